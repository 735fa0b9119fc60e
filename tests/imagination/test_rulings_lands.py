"""Rulings on Falls, the Heart, equipment and decks. docs/imagi-nation.md numbers them."""

import pytest

from game.core.contract import Pass
from game.imagination.actions import (
    Bolster,
    BreakTheHeart,
    BringBackFaith,
    BringTheFall,
    Discard,
    DiscardTrophy,
    Guess,
    Move,
    PickSeat,
    PickSpace,
    UseCard,
)
from game.imagination.events.board import RealmFell
from tests.imagination.scene import (
    AVALON,
    BIRTHDAYS,
    BOOTH,
    BRONZE,
    EMERALD,
    FORTRESS,
    GARDEN,
    HEART,
    HONNAH,
    MYTHVILLE,
    PALACE,
    PICNIC,
    POLE,
    SILVER,
    STAR,
    TOYLAND,
    WEB,
    Scene,
    acting,
    arriving,
    battling,
    fall_of,
)

THREE = ["word"] * 3


def besieged(*events):
    """Creature 1 stands on the Heart, and the Realist holds one card."""
    scene = Scene().creature(HEART).rules("word").deck("events", *events)
    return scene.put(1, POLE).put(2, POLE).put(3, POLE)


@pytest.mark.parametrize("spent", [1, 2, 3])
def test_f13_any_number_of_trophies_give_one_faith_each(spent):
    scene = acting(trophies=["despair"] * 3).do(Bolster(spent))
    assert (scene.world.faith, len(scene[1].trophies)) == (1 + spent, 3 - spent)
    assert scene[1].points == 5 * spent


def test_f13_bolstering_happens_at_the_heart_and_ends_the_move():
    scene = acting(STAR, trophies=["lie"])
    assert scene.offered(Bolster) == []
    assert scene.do(Move(HEART)).offered(Bolster) == [Bolster(1)]
    assert scene.do(Bolster(1)).offered(Move) == []


def test_f13_trophies_count_toward_the_hand_limit_of_seven():
    assert acting(hand=["hug"] * 6, trophies=["lie"]).do(Pass()).decider == 2
    scene = acting(hand=["hug"] * 7, trophies=["lie"]).do(Pass())
    assert (scene.decider, scene.actions) == (1, [Discard("hug"), DiscardTrophy("lie")])
    assert scene.do(Discard("hug")).decider == 2


@pytest.mark.parametrize(("already", "cost"), [([], 5), ([WEB], 5), ([WEB, GARDEN], 4)])
def test_f14_a_fall_costs_five_or_four_for_the_last_land_and_then_draws_one(already, cost):
    scene = Scene().fallen(POLE, *already).creature(AVALON).deck("rules", "title", "place")
    reason = scene.rules(*["word"] * (cost - 1)).refusal(BringTheFall(1))
    assert reason == f"It costs {cost} cards, and you hold {cost - 1}."
    scene.rules("pirate", *["word"] * cost).do(BringTheFall(1), *[Discard("word")] * cost)
    assert scene.world.fallen == (POLE, *already, AVALON)
    assert scene.world.rule_hand == ["pirate", "title"]


@pytest.mark.parametrize("space", [HEART, STAR, WEB])
def test_f14_only_a_standing_bronze_land_can_be_felled(space):
    scene = Scene().fallen(WEB).creature(space).rules(*["word"] * 5)
    assert scene.offered(BringTheFall) == []


def test_f14_no_creature_spawns():
    scene = Scene().creature(AVALON).rules(*["word"] * 5).do(BringTheFall(1))
    assert scene.creature_spaces() == [AVALON]


def test_f14_each_creature_may_do_it_once_a_turn_having_moved_or_not():
    scene = Scene().creature(AVALON, "lie").creature(WEB).rules(*["word"] * 15)
    pay = [Discard("word")] * 5
    scene.do(BringTheFall(1), *pay, Move(GARDEN, 2), BringTheFall(2), *pay)
    assert (scene.world.fallen, scene.actions) == ((AVALON, GARDEN), [Pass()])
    assert BringTheFall(1) in scene.next_turn().do(Move(WEB, 1)).actions


def test_f15_it_costs_one_discard():
    assert besieged().rules().refusal(BreakTheHeart(1)) == "It costs 1 card, and you hold 0."
    scene = besieged().rules("word", "title").do(BreakTheHeart(1), Discard("title"))
    assert (scene.world.rule_hand, scene.discards("rules")) == (["word"], ["title"])


def test_f15_once_per_creature_per_turn():
    scene = besieged().creature(HEART).rules(*THREE).do(BreakTheHeart(1), Discard("word"))
    assert scene.offered(BreakTheHeart) == [BreakTheHeart(2)]


def test_f15_with_five_realms_fallen_the_realist_wins():
    assert besieged().fallen(*BRONZE, *SILVER).do(BreakTheHeart(1)).world.ending == "heart"


def test_f15_felling_the_last_land_this_way_is_not_yet_the_win():
    scene = besieged(fall_of(POLE)).fallen(*BRONZE[:-1], BOOTH, STAR).do(BreakTheHeart(1))
    assert (len(scene.world.fallen), scene.world.ending) == (18, None)


def test_f15_events_are_turned_until_one_names_a_land():
    scene = besieged("lost-tooth", fall_of(AVALON), fall_of(WEB)).do(BreakTheHeart(1))
    assert (scene.world.faith, scene.world.fallen) == (1, (AVALON,))
    assert (scene.creature_spaces(), scene.left_in("events")) == ([HEART, AVALON], [fall_of(WEB)])


def test_f15_the_search_goes_on_into_the_discards():
    scene = besieged().deck("events", "lost-tooth", discards=[fall_of(AVALON)])
    assert (scene.do(BreakTheHeart(1)).world.fallen, scene.world.faith) == ((AVALON,), 1)


def test_f15_the_event_is_played_even_if_it_only_spawns():
    scene = besieged(fall_of(AVALON), fall_of(WEB)).fallen(AVALON).do(BreakTheHeart(1))
    assert (scene.world.fallen, scene.creature_spaces()) == ((AVALON,), [HEART, AVALON])


def test_f15_that_creature_acts_next_turn():
    scene = besieged(fall_of(AVALON)).do(BreakTheHeart(1))
    assert scene.actions == [Pass()]
    assert Move(WEB, 2) in scene.next_turn().actions


def test_f15_other_new_creatures_act_at_once():
    turned = Scene().deck("events", fall_of(AVALON)).next_turn()
    paid = Scene().deck("events", fall_of(AVALON)).rules("one-thing-after-another", *THREE)
    summoned = Scene().fallen(AVALON).rules("nagging-doubt", *THREE)
    paid.use("one-thing-after-another")
    summoned.use("nagging-doubt", PickSpace(AVALON))
    assert [Move(WEB, 1) in scene.actions for scene in (turned, paid, summoned)] == [True] * 3


def test_f16_silver_falls_only_with_the_last_land_of_its_realm():
    scene = Scene().fallen(FORTRESS).deck("events", fall_of(PICNIC), fall_of(PALACE))
    assert scene.next_turn().world.fallen == (FORTRESS, PICNIC)
    assert scene.next_turn().world.fallen == (*TOYLAND, BOOTH)
    assert scene.happened(RealmFell) == [RealmFell("Toyland")]


def test_f16_a_realm_with_no_silver_falls_too():
    scene = Scene().fallen(AVALON, WEB).deck("events", fall_of(GARDEN)).next_turn()
    assert (scene.world.fallen, scene.happened(RealmFell)) == (MYTHVILLE, [RealmFell("Mythville")])


def test_f16_creatures_enter_silver_only_once_it_has_fallen():
    scene = Scene().creature(PICNIC)
    reason = scene.refusal(Move(BOOTH, 1))
    assert reason == "Creatures cannot enter a Silver Land until its Realm has Fallen."
    assert Move(BOOTH, 1) in scene.fallen(*TOYLAND, BOOTH).actions


def test_f16_silver_falls_for_good():
    scene = acting(BOOTH, ["joke"]).fallen(*TOYLAND, BOOTH)
    assert scene.refusal(BringBackFaith()) == "This whole Realm has Fallen, for good."


def test_f16_the_marker_leaves_with_the_phantom_tollbooth_and_no_other_realm():
    scene = Scene().fallen(FORTRESS, PICNIC, AVALON, WEB)
    scene.deck("events", fall_of(GARDEN), fall_of(PALACE)).world.tollbooth = (HEART, STAR)
    assert scene.next_turn().world.tollbooth == (HEART, STAR)
    assert scene.next_turn().world.tollbooth is None


def test_f17_a_usable_rule_costs_itself_and_three_other_cards():
    scene = Scene().rules("cold-hard-facts", "word", "word")
    assert scene.refusal(UseCard("cold-hard-facts")) == "It costs 4 cards, and you hold 3."
    scene.rules("cold-hard-facts", "title", *THREE)
    scene.use("cold-hard-facts", *map(Discard, THREE), PickSeat(1))
    assert scene.world.rule_hand == ["title"]
    assert scene.discards("rules") == ["cold-hard-facts", *THREE]


def test_f17_one_a_turn():
    scene = Scene().rules("one-thing-after-another", "cold-hard-facts", *THREE * 2)
    scene.use("one-thing-after-another", *map(Discard, THREE))
    assert scene.refusal(UseCard("cold-hard-facts")) == "Only one Usable Rule a turn."
    assert UseCard("cold-hard-facts") in scene.next_turn().actions


def test_f17_usable_and_proper_rules_each_keep_to_their_moment():
    scene = Scene().rules("cold-hard-facts", *THREE)
    assert scene.actions == [UseCard("cold-hard-facts"), Pass()]
    assert battling().rules("cold-hard-facts").play("joke").actions == [Pass()]


def test_a_make_believer_uses_one_card_a_turn_and_only_within_its_truth():
    scene = acting(hand=["wooden-sword", "hug", "hobby-horse"], love=2, truth=2)
    assert scene.refusal(UseCard("hobby-horse")) == "It needs Truth 3, and you have 2."
    reason = scene.use("wooden-sword").refusal(UseCard("hug"))
    assert reason == "You have used all the cards you may this turn."


def test_f18_one_each_of_weapon_armor_and_charm():
    scene = acting(hand=["blanket-cape"], worn=["wooden-sword", "roller-skates"])
    assert scene.use("blanket-cape")[1].worn == ("wooden-sword", "roller-skates", "blanket-cape")


def test_f18_a_second_of_a_kind_changes_places_with_the_first():
    me = acting(hand=["hobby-horse"], worn=["wooden-sword"]).use("hobby-horse")[1]
    assert (me.worn, me.hand) == (("hobby-horse",), ["wooden-sword"])


def test_f18_an_item_above_the_wearers_truth_returns_to_the_hand_at_once():
    me = battling(worn=["hobby-horse", "roller-skates", "blanket-cape"]).loses()[1]
    assert (me.truth, me.worn, me.hand) == (2, ("blanket-cape",), ["hobby-horse", "roller-skates"])


def test_f18_losing_armor_takes_its_bonus_and_may_shake_more_loose():
    scene = Scene().put(1, worn=["pirates-eyepatch", "cardboard-armor"])
    scene.rules("cold-hard-facts", *THREE).use("cold-hard-facts", PickSeat(1))
    assert scene.stats(1) == {"love": 2, "truth": 1}
    assert (scene[1].worn, scene[1].hand) == ((), ["cardboard-armor", "pirates-eyepatch"])


def test_f18_losing_armor_never_takes_the_last_love():
    scene = battling(worn=["cardboard-armor"], love=2).loses()
    assert (scene[1].alive, scene[1].worn, scene.stats(1)) == (True, (), {"love": 1, "truth": 1})


def test_f18_losing_armor_does_not_save_the_destroyed():
    assert battling(worn=["cardboard-armor"], love=1).loses()[1].alive is False


def test_f18_armor_cannot_be_taken_off_by_choice_at_love_one():
    scene = acting(hand=["cardboard-armor"], worn=["blanket-cape"], love=1)
    assert scene.refusal(UseCard("cardboard-armor")) == "Armor cannot come off at Love 1."
    assert scene.put(1, love=2).use("cardboard-armor").stats(1) == {"love": 2, "truth": 4}


def test_f18_changing_to_lesser_armor_gives_up_the_difference():
    scene = acting(hand=["blanket-cape"], worn=["cardboard-armor", "hobby-horse"])
    assert scene.use("blanket-cape").stats(1) == {"love": 3, "truth": 2}
    assert scene[1].worn == ("blanket-cape",)


def test_f19_an_empty_deck_is_remade_from_its_discards():
    scene = arriving(EMERALD).deck("whimsy", discards=["hug", "hug"]).do(Pass())
    assert (scene[1].hand, scene.left_in(), scene.discards()) == (["hug"], ["hug"], [])


def test_f19_rules_and_events_are_remade_too():
    scene = Scene().deck("events", discards=[fall_of(AVALON)]).deck("rules", discards=["word"])
    assert (scene.next_turn().world.fallen, scene.world.rule_hand) == ((AVALON,), ["word"])


def test_f19_a_draw_takes_the_last_of_the_deck_before_the_discards():
    scene = battling().deck("rules", "title", discards=THREE).play("joke")
    assert scene.world.rule_hand == ["title", "word"]


def test_f19_the_discards_are_really_shuffled():
    def drawn(seed):
        scene = Scene(seed=seed).deck("whimsy", discards=["hug", "poem", "joke"])
        return scene.do(Pass())[1].hand[0]

    assert {drawn(seed) for seed in range(20)} == {"hug", "poem", "joke"}


def test_f19_with_both_empty_the_draw_gives_nothing():
    assert arriving(EMERALD).do(Pass())[1].hand == []


def test_f19_a_search_goes_on_into_the_discards():
    scene = arriving(HONNAH).deck("whimsy", "poem", discards=["hug"]).do(Pass())
    assert (scene[1].hand, scene.left_in()) == (["hug"], ["poem"])


def test_f19_with_no_card_of_the_kind_sought_the_draw_gives_nothing():
    scene = arriving(PALACE).deck("whimsy", "poem", discards=["hug"]).do(Pass())
    assert (scene[1].hand, sorted(scene.left_in() + scene.discards())) == ([], ["hug", "poem"])


def guessing(*deck, hand=()):
    return arriving(BIRTHDAYS, hand, deck).do(Pass())


def test_f20_a_right_guess_is_kept_and_the_player_may_stop_or_go_again():
    scene = guessing("hug", "poem", "joke").do(Guess("item"), Guess("game"))
    assert scene.actions == [Guess("game"), Guess("equipment"), Guess("item"), Pass()]
    assert (scene.do(Pass())[1].hand, scene.offered(Guess)) == (["hug", "poem"], [])


@pytest.mark.parametrize(("lost", "kept"), [("hug", "poem"), ("poem", "hug")])
def test_f20_a_wrong_guess_is_kept_costs_any_card_and_stops(lost, kept):
    scene = guessing("hug", "joke", hand=["poem"]).do(Guess("game"), Discard(lost))
    assert (scene[1].hand, scene.discards(), scene.offered(Guess)) == ([kept], [lost], [])


def test_f20_an_empty_draw_ends_it_with_no_penalty():
    scene = guessing(hand=["poem"]).do(Guess("game"))
    assert scene[1].hand == ["poem"]
    assert scene.offered(Guess) == scene.offered(Discard) == []
