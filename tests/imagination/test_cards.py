"""Every shipped card, and the make-up of the three decks."""

import pytest

from game.core.contract import Pass
from game.core.improv import MOST_WORDS, Rule
from game.core.seats import JUDGE
from game.imagination.actions import (
    BringBackFaith,
    BringTheFall,
    Move,
    PickCard,
    PickCreature,
    PickSeat,
    PickSpace,
    PlayRule,
    Say,
    UseCard,
)
from game.imagination.cards import FallEvent, GameCard, KindEvent, RuleCard, UsableRule, deck_of
from game.imagination.events.battle import Said
from tests.imagination.coverage import Coverage
from tests.imagination.scene import (
    AVALON,
    BOOTH,
    BRONZE,
    FIRST_SIGHT,
    GARDEN,
    GRANNY,
    HALLOWS,
    HEART,
    HONNAH,
    MYTHVILLE,
    POLE,
    STAR,
    TOYLAND,
    WEB,
    Scene,
    acting,
    battling,
    content,
    fall_of,
    restoring,
)

cards = Coverage("card")
THREE = ["word"] * 3
LONG_WALK = [STAR, HONNAH, AVALON, GARDEN, HALLOWS, POLE]


def copies(kind):
    return {card.id: card.copies for card in content().cards if isinstance(card, kind)}


def performing(game, helpers=(), seats=4):
    return battling([game], seats=seats).play(game, helpers).do(Pass())


def speakers(scene):
    return [said.seat for said in scene.happened(Said)]


def spaces_walked(scene):
    return len([scene.do(Move(to)) for to in LONG_WALK if Move(to) in scene.actions])


def after_event(scene, card):
    """The tie passes to seat 1, who turns this Event."""
    return scene.until(3).deck("events", card).next_turn()


def test_every_shipped_card_has_a_test():
    assert cards.tested == set(content().card)


# The decks


def test_about_three_whimsy_cards_in_seven_are_games():
    whimsy = sum(card.copies for card in content().cards if deck_of(card) == "whimsy")
    assert 7 * sum(copies(GameCard).values()) / whimsy == pytest.approx(3, abs=0.15)


def test_spelling_bee_has_the_most_copies_of_any_game():
    games = copies(GameCard)
    assert games.pop("spelling-bee") > max(games.values())


def test_there_are_seven_proper_rules_with_few_alliterations_and_three_usable():
    rules = copies(RuleCard)
    assert (len(rules), len(copies(UsableRule))) == (7, 3)
    assert rules.pop("alliteration") < min(rules.values())


def test_there_is_one_fall_for_each_bronze_land_and_several_kind_events():
    assert copies(FallEvent) == {fall_of(land): 1 for land in BRONZE}
    assert len({content().card[card].name for card in copies(FallEvent)}) == 15
    assert len({content().card[card].effect for card in copies(KindEvent)}) == 5


def test_cards_have_the_points_that_the_rulebook_and_its_playtests_give():
    stated = {
        1: "story-words joke spelling-bee certificate-of-courage hug pirate word",
        2: "poem metaphor new-crayons box-in-the-attic over-the-meadow alliteration title place",
        3: "story-sentences song orpheus-lyre cardboard-armor shiny-rubber-ball mother-reading "
        "old-drawings but-why",
        4: "family-christmas banned-letter",
    }
    expected = {card: points for points, ids in stated.items() for card in ids.split()}
    assert {card: content().card[card].points for card in expected} == expected


# Games


@cards.each("story-sentences", "story-words", "song", "poem", "joke", "metaphor")
def test_a_single_game_is_one_piece_about_the_space(card):
    scene = performing(card).do(Say("A fox came by.\nHe left."))
    prompt, piece = scene.world.prompt, scene.world.battle.piece
    assert (prompt.game, prompt.place.name, scene.decider) == (card, GARDEN, JUDGE)
    assert piece.text(prompt) == "A fox came by.\nHe left."


def test_a_group_story_takes_a_sentence_each():
    assert speakers(performing("story-sentences", [2, 3]).perform()) == [1, 2, 3]


def test_a_group_story_in_words_goes_round_until_a_full_stop():
    sentence = "Oh! The old fox ran home again."
    scene = performing("story-words", [2, 3]).do(*map(Say, sentence.split()))
    assert (speakers(scene), scene.decider) == ([1, 2, 3, 1, 2, 3, 1], JUDGE)
    assert scene.world.battle.piece.text(scene.world.prompt) == sentence


def test_a_group_story_in_words_cannot_run_for_ever():
    assert len(speakers(performing("story-words", [2]).perform())) == MOST_WORDS


@pytest.mark.parametrize("game", ["song", "poem"])
@pytest.mark.parametrize(("helpers", "lines"), [([2], [1, 2]), ([2, 3], [1, 2, 3, 1])])
def test_group_verse_takes_a_line_each_in_pairs(game, helpers, lines):
    assert speakers(performing(game, helpers).perform()) == lines


def test_a_group_joke_has_a_customer_and_a_bartender():
    assert speakers(performing("joke", [3]).perform()) == [1, 3]


@cards("spelling-bee")
def test_spelling_bee_is_the_realists_word_spelt_and_then_used():
    scene = battling(["spelling-bee"]).play("spelling-bee")
    assert scene.refusal(Say("two words")) == "Give one word, in letters only."
    scene.do(Say(" Fable "), Pass(), Say("F-A-B-E-L"), Say("The fox told a fable."))
    piece = scene.world.battle.piece
    assert (scene.world.prompt.word, piece.spelling) == ("fable", "fabel")
    assert (piece.parts, scene.decider) == (("The fox told a fable.",), JUDGE)


def test_a_group_spells_a_letter_each_and_then_takes_a_word_each():
    scene = battling(["spelling-bee"]).play("spelling-bee", [2]).do(Say("fox"), Pass())
    assert scene.refusal(Say("fo")) == "One letter each, please."
    assert speakers(scene.do(*map(Say, "FOX"))) == [1, 2, 1]
    assert scene.world.battle.piece.spelling == "fox"
    assert scene.refusal(Say("The fox")) == "One word each, please."


# Equipment


@cards("certificate-of-courage")
def test_the_certificate_keeps_truth_in_a_lost_battle_but_not_in_a_failed_faith():
    assert battling(worn=["certificate-of-courage"]).loses().stats(1) == {"love": 2, "truth": 3}
    scene = restoring(worn=["certificate-of-courage"]).do(BringBackFaith()).loses(helpers=[2])
    assert scene[1].truth == 2


@cards("pirates-eyepatch")
def test_the_eyepatch_allows_two_cards_a_turn():
    scene = acting(hand=["hug"] * 3, worn=["pirates-eyepatch"], love=1).put(2, love=1)
    scene.use("hug", PickSeat(1)).use("hug", PickSeat(1))
    assert (scene[1].love, scene.offered(UseCard)) == (3, [])


def test_putting_on_the_eyepatch_is_the_first_of_the_two():
    scene = acting(hand=["pirates-eyepatch", "hobby-horse", "blanket-cape"])
    assert scene.use("pirates-eyepatch").use("hobby-horse").offered(UseCard) == []


@cards.each("roller-skates", "hobby-horse")
def test_move_equipment_adds_a_space_at_once(card):
    assert spaces_walked(acting(hand=[card]).use(card)) == 3


def test_skates_and_horse_add_up():
    assert spaces_walked(acting(worn=["roller-skates", "hobby-horse"])) == 4


@cards("orpheus-lyre")
def test_the_lyre_keeps_a_song_win_or_lose_and_no_other_game():
    assert battling(["song"], worn=["orpheus-lyre"]).wins("song")[1].hand == ["song"]
    assert battling(["poem"], worn=["orpheus-lyre"]).wins("poem")[1].hand == []
    scene = battling(["song"], worn=["orpheus-lyre"]).loses("song")
    assert (scene[1].hand, scene.discards()) == (["song", "orpheus-lyre"], [])


@cards("wooden-sword")
@pytest.mark.parametrize("kind", ["despair", "lie"])
def test_the_sword_turns_one_rule_aside_but_never_the_last(kind):
    scene = battling(kind=kind, worn=["wooden-sword"]).rules("pirate", "word").play("joke")
    assert scene.do(PlayRule("pirate")).decider == 1


@cards("cardboard-armor")
def test_cardboard_armor_raises_love_and_truth_and_their_limits():
    scene = acting(hand=["cardboard-armor"]).use("cardboard-armor")
    assert scene.stats(1) == {"love": 4, "truth": 4}
    scene = acting(hand=["pinky-promise"], worn=["cardboard-armor"])
    assert scene.use("pinky-promise", PickSeat(1))[1].truth == 4


@cards("blanket-cape")
def test_the_cape_raises_love_and_its_limit():
    assert acting(hand=["blanket-cape"]).use("blanket-cape").stats(1) == {"love": 4, "truth": 3}
    assert acting(hand=["hug"], worn=["blanket-cape"]).use("hug", PickSeat(1))[1].love == 4


# Usable Items


@cards("shiny-rubber-ball")
def test_the_ball_moves_any_creature_one_space():
    scene = acting(hand=["shiny-rubber-ball"]).creature(POLE).creature(WEB)
    scene.use("shiny-rubber-ball", PickCreature(2))
    assert scene.actions == [PickSpace(GARDEN), PickSpace(AVALON)]
    assert scene.do(PickSpace(GARDEN)).creature_spaces() == [POLE, GARDEN]
    assert (scene[1].hand, scene.discards()) == ([], ["shiny-rubber-ball"])


@cards.each("hug", "pinky-promise")
def test_a_comfort_recovers_one_for_any_make_believer_who_needs_it(card):
    scene = acting(hand=[card])
    assert scene.refusal(UseCard(card)) == "Nobody needs it yet."
    scene.put(3, POLE, love=1, truth=1).put(2, love=0, truth=1, alive=False).use(card)
    assert scene.actions == [PickSeat(3)]
    expected = {"love": 2, "truth": 1} if card == "hug" else {"love": 1, "truth": 2}
    assert scene.do(PickSeat(3)).stats(3) == expected


@cards("new-crayons")
def test_new_crayons_draw_two_keep_one_and_discard_the_other():
    scene = acting(hand=["new-crayons"]).deck("whimsy", "hug", "poem", "joke").use("new-crayons")
    assert [scene.view(seat).world.offered for seat in (1, 2)] == [("hug", "poem"), ("", "")]
    assert scene.do(PickCard("poem"))[1].hand == ["poem"]
    assert (scene.discards(), scene.left_in()) == (["new-crayons", "hug"], ["joke"])


@cards("box-in-the-attic")
def test_the_box_takes_any_other_card_from_the_discards():
    scene = acting(hand=["box-in-the-attic"])
    assert scene.refusal(UseCard("box-in-the-attic")) == "The discard pile holds nothing else."
    scene.deck("whimsy", discards=["song", "hug"]).use("box-in-the-attic")
    assert scene.actions == [PickCard("song"), PickCard("hug")]
    assert scene.do(PickCard("song"))[1].hand == ["song"]
    assert scene.discards() == ["hug", "box-in-the-attic"]


@cards.each("mother-reading", "old-drawings", "over-the-meadow")
def test_a_memory_teleports_without_using_up_the_move(card):
    lands = {"mother-reading": MYTHVILLE, "old-drawings": FIRST_SIGHT}.get(card, [GRANNY])
    scene = acting(BOOTH, [card]).use(card)
    assert scene.actions == [PickSpace(land) for land in lands]
    assert scene.do(PickSpace(lands[0]))[1].space == lands[0]
    for _ in range(2):
        scene.do(scene.offered(Move)[0])
    assert scene.offered(Move) == []


@cards("family-christmas")
def test_christmas_needs_truth_4_and_gives_every_make_believer_a_card_and_a_love():
    scene = acting(hand=["family-christmas"]).deck("whimsy", "hug", "poem", "joke", "song")
    assert scene.refusal(UseCard("family-christmas")) == "It needs Truth 4, and you have 3."
    scene.put(1, worn=["cardboard-armor"], truth=4).put(0, love=1).put(2, love=1)
    table = [(me.love, me.hand) for me in scene.use("family-christmas").world.believers]
    assert table == [(1, []), (4, ["hug"]), (2, ["poem"]), (3, ["joke"])]


@cards("paper-plane")
def test_the_plane_adds_two_spaces_before_or_after_the_move():
    assert spaces_walked(acting(hand=["paper-plane"]).use("paper-plane")) == 4
    scene = acting(hand=["paper-plane"]).do(Move(BOOTH), Move(HEART)).use("paper-plane")
    assert spaces_walked(scene) == 2


@cards("phoenix-feather")
def test_the_feather_plays_itself_whatever_the_truth():
    scene = battling(["phoenix-feather", "joke", "hug"], love=1, truth=1).loses()
    me = scene[1]
    assert (me.alive, me.beaten, me.space, me.hand) == (True, True, HEART, ["hug"])
    assert scene.stats(1) == {"love": 3, "truth": 3}
    assert scene.discards() == ["joke", "phoenix-feather"]


def test_the_feather_waits_until_it_is_needed():
    assert acting(hand=["phoenix-feather"]).offered(UseCard) == []
    assert battling(["phoenix-feather"], love=2)[1].hand == ["phoenix-feather"]


# Rules


def ruled(card, value="", game="poem", helpers=()):
    return battling([game]).rules(card).play(game, helpers).do(PlayRule(card, value), Pass())


@cards.each("pirate", "alliteration")
def test_a_manner_of_speaking_is_put_to_the_judge(card):
    assert ruled(card).perform().world.prompt.rules == (Rule(card),)


@cards.each("title", "place")
def test_a_title_or_place_is_the_realists_own_words(card):
    assert ruled(card, "  The  Moon ").world.prompt.rules == (Rule(card, "The Moon"),)
    scene = battling(["poem"]).rules(card).play("poem")
    assert scene.refusal(PlayRule(card, " 42 ")) == f"Give a {card}, in words."
    assert scene.refusal(PlayRule(card, "a" * 49)) == "Keep it to 48 characters."


@cards("word")
def test_the_required_word_is_one_word():
    assert ruled("word", "turnip").world.prompt.rules == (Rule("word", "turnip"),)
    scene = battling().rules("word").play("joke")
    assert scene.refusal(PlayRule("word", "a turnip")) == "Give one word, in letters only."


@cards("banned-letter")
@pytest.mark.parametrize("bad", ["", "e", "st", "7"])
def test_the_banned_letter_is_one_consonant(bad):
    assert ruled("banned-letter", "T").world.prompt.rules == (Rule("banned-letter", "t"),)
    scene = battling().rules("banned-letter").play("joke")
    assert scene.refusal(PlayRule("banned-letter", bad)) == "Choose one letter that is not a vowel."


@cards("but-why")
def test_but_why_brings_three_questions_which_a_group_answers_in_turn():
    scene = ruled("but-why", helpers=[2]).do(Say("One line"), Say("Another"))
    scene.do(*[Say("Why?"), Say("Because.")] * 3)
    assert (speakers(scene), scene.decider) == ([0, 1, 0, 2, 0, 1], JUDGE)
    piece = scene.world.battle.piece
    assert (piece.questions, piece.answers) == (("Why?",) * 3, ("Because.",) * 3)


def test_the_realist_may_ask_fewer_questions():
    assert ruled("but-why").do(Say("A poem"), Pass()).decider == JUDGE


@cards("nagging-doubt")
def test_nagging_doubt_spawns_on_any_fallen_space():
    scene = Scene().rules("nagging-doubt", *THREE)
    assert scene.refusal(UseCard("nagging-doubt")) == "No space has Fallen."
    scene.fallen(*TOYLAND, BOOTH).use("nagging-doubt")
    assert scene.actions == [PickSpace(space) for space in (*TOYLAND, BOOTH)]
    assert scene.do(PickSpace(BOOTH)).creature_spaces() == [BOOTH]


@cards("one-thing-after-another")
def test_one_thing_after_another_turns_an_event_cruel_or_kind():
    def turned(event):
        scene = Scene().deck("events", event).rules("one-thing-after-another", *THREE)
        return scene.use("one-thing-after-another").world

    assert turned(fall_of(POLE)).fallen == (POLE,)
    assert turned("lost-tooth").faith == 2


@cards("cold-hard-facts")
@pytest.mark.parametrize(("before", "after"), [(3, 2), (1, 1)])
def test_cold_hard_facts_take_one_truth_from_a_make_believer_in_play(before, after):
    scene = Scene().put(2, truth=before).put(3, alive=False).rules("cold-hard-facts", *THREE)
    assert scene.use("cold-hard-facts").actions == [PickSeat(1), PickSeat(2)]
    assert scene.do(PickSeat(2)).stats(2) == {"love": 3, "truth": after}


# Events


@cards.each(*map(fall_of, BRONZE))
def test_a_fall_fells_its_land_and_spawns_there_and_later_only_spawns(card):
    land = card.removeprefix("fall:")
    scene = after_event(Scene(), card)
    assert (scene.world.fallen, scene.creature_spaces()) == ((land,), [land])
    assert (scene.next_turn().world.fallen, scene.creature_spaces()) == ((land,), [land, land])


@cards("snow-day")
def test_a_snow_day_stops_creatures_moving_for_this_turn_only():
    scene = after_event(Scene().creature(AVALON).rules(*["word"] * 5), "snow-day")
    assert scene.actions == [BringTheFall(1), Pass()]
    assert Move(WEB, 1) in scene.deck("events").next_turn().actions


def test_a_snow_day_stops_creatures_that_appear_later_in_the_turn():
    scene = after_event(Scene().fallen(AVALON).rules("nagging-doubt", *THREE), "snow-day")
    assert scene.use("nagging-doubt", PickSpace(AVALON)).offered(Move) == []
    assert Move(WEB, 1) in scene.deck("events").next_turn().actions


def test_a_snow_day_stops_the_ball():
    scene = after_event(Scene().creature(AVALON), "snow-day").until(2)
    assert scene.put(2, hand=["shiny-rubber-ball"]).offered(UseCard) == []


@cards("library-card")
def test_the_library_card_gives_a_card_to_all_but_the_tie_wearer():
    scene = Scene().until(3).deck("whimsy", "hug", "poem", "joke", "song")
    hands = [me.hand for me in after_event(scene, "library-card").world.believers]
    assert hands == [["joke"], [], ["hug"], ["poem"]]


@cards.each("sleepover", "new-puppy")
def test_a_kind_event_heals_all_but_the_tie_wearer_and_the_destroyed(card):
    scene = Scene(seats=5).until(4).put(4, alive=False, love=0, truth=1)
    scene.put(0, love=1, truth=1).put(1, love=1, truth=1)
    scene.deck("events", card).next_turn()
    healed = (2, 1) if card == "sleepover" else (1, 2)
    stats = [(me.love, me.truth) for me in scene.world.believers]
    assert stats == [healed, (1, 1), (3, 3), (3, 3), (0, 1)]


@cards("lost-tooth")
def test_a_coin_under_the_pillow_raises_faith():
    scene = after_event(Scene(), "lost-tooth")
    assert (scene.world.faith, scene.discards("events")) == (2, ["lost-tooth"])
