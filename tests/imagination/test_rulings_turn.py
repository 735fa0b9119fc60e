"""Rulings on seats, tracks, the bag, the tie and defeat. docs/imagi-nation.md numbers them."""

from collections import Counter

import pytest

from game.core.contract import Pass
from game.core.errors import PlayerError
from game.imagination.actions import (
    Bolster,
    Discard,
    DiscardTrophy,
    Fight,
    Move,
    PickCreature,
    PickSeat,
    PickSpace,
    PlayGame,
    UseCard,
)
from game.imagination.events.battle import BattleBegan
from game.imagination.events.board import Spawned, TiePassed, TurnBegan
from tests.imagination.scene import (
    AVALON,
    BOOTH,
    FORTRESS,
    GARDEN,
    HALLOWS,
    HEART,
    HONNAH,
    PALACE,
    PICNIC,
    POLE,
    STAR,
    WEB,
    Opening,
    Scene,
    acting,
    arriving,
    battling,
    fall_of,
)


def walled():
    """Seat 2 has raised the Fortress's bar on turn one."""
    scene = Scene().put(2, FORTRESS, ["hug"]).until(1).do(Pass(), Discard("hug"))
    return scene.deck("whimsy")


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_f1_three_to_six_seats_start_on_the_heart_with_seven_cards(seats):
    world = Opening(seats).world
    assert [(me.space, len(me.hand)) for me in world.believers] == [(HEART, 7)] * seats
    assert len(world.rule_hand) == 7


@pytest.mark.parametrize("seats", [0, 2, 7])
def test_f1_other_tables_are_refused(seats):
    with pytest.raises(PlayerError, match=f"seats 3 to 6, not {seats}"):
        Opening(seats)


def test_f1_the_first_make_believer_to_act_is_the_next_realist():
    scene = Scene()
    for order in ([1, 2, 3], [2, 3, 0], [3, 0, 1], [0, 1, 2]):
        scene.next_turn()
        assert [event.seat for event in scene.happened(TurnBegan)] == order
        assert [event.seat for event in scene.happened(TiePassed)] == order[:1]


def test_f1_the_rule_hand_travels_with_the_tie():
    scene = Scene().rules("pirate", "word")
    assert [scene.view(seat).world.rule_hand for seat in (0, 1)] == [["pirate", "word"], ["", ""]]
    scene.next_turn()
    assert [scene.view(seat).world.rule_hand for seat in (0, 1)] == [["", ""], ["pirate", "word"]]


@pytest.mark.parametrize(("creatures", "drawn"), [(0, 0), (1, 1), (3, 3), (4, 3)])
def test_the_realist_draws_a_rule_for_each_creature_up_to_three(creatures, drawn):
    scene = Scene().deck("rules", *["pirate"] * 9)
    for _ in range(creatures):
        scene.creature(AVALON)
    assert scene.next_turn().world.rule_hand == ["pirate"] * drawn


def test_the_realist_discards_down_to_seven_before_anyone_else_acts():
    scene = Scene().rules("word", "title", *["pirate"] * 7).do(Pass())
    assert (scene.decider, Pass() in scene.actions) == (0, False)
    scene.do(Discard("word"), Discard("title"))
    assert (scene.decider, scene.world.rule_hand) == (1, ["pirate"] * 7)


def test_f2_age_and_faith_start_at_one():
    world = Opening().world
    assert (world.age, world.faith) == (1, 1)


def test_f2_there_are_at_most_twenty_turns():
    scene, turns = Scene(), 0
    while scene.window:
        scene.next_turn()
        turns += 1
    assert (turns, scene.world.age) == (20, 21)


def test_f2_faith_of_21_ends_the_game_in_the_middle_of_a_turn():
    scene = acting(trophies=["lie"] * 3)
    scene.world.faith = 19
    scene.do(Bolster(3))
    assert (scene.world.faith, scene.world.age, scene.window) == (21, 1, None)


def test_f3_a_make_believer_has_truth_3_love_3_and_move_2():
    scene = acting()
    assert scene.stats(1) == {"love": 3, "truth": 3}
    assert scene.do(Move(STAR), Move(HONNAH)).refusal(Move(AVALON)) == "You have no Move left."


def test_f3_pieces_move_only_along_paths():
    assert acting().offered(Move) == [Move("Grandmother's House"), Move(BOOTH), Move(STAR)]


@pytest.mark.parametrize(("kind", "route"), [("despair", [WEB]), ("lie", [WEB, GARDEN])])
def test_f3_a_despair_moves_one_and_a_lie_two_each_turn(kind, route):
    scene = Scene().creature(AVALON, kind).do(*(Move(space, 1) for space in route))
    assert scene.refusal(Move(AVALON, 1)) == "It has no Move left."
    assert Move(AVALON, 1) in scene.next_turn().actions


def test_f4_the_bag_holds_twenty_tokens_and_one_in_five_is_a_lie():
    assert Opening().world.bag == {"despair": 16, "lie": 4}


def test_f4_creatures_come_out_of_the_bag_until_it_is_empty():
    scene, kinds = Scene().deck("events", fall_of(AVALON)), Counter()
    for _ in range(23):
        scene.world.age = 1
        kinds.update(event.kind for event in scene.next_turn().happened(Spawned))
    assert kinds == {"despair": 16, "lie": 4}


def test_f4_an_empty_bag_spawns_nothing_but_the_land_still_falls():
    scene = Scene().deck("events", fall_of(AVALON))
    scene.world.bag = {"despair": 0, "lie": 0}
    assert (scene.next_turn().world.fallen, scene.world.creatures) == ((AVALON,), {})


def test_f4_spent_trophies_go_back_in_the_bag():
    scene = acting(trophies=["lie", "despair"])
    assert scene.world.bag == {"despair": 15, "lie": 3}
    assert scene.do(Bolster(2)).world.bag == {"despair": 16, "lie": 4}


def test_f4_discarded_trophies_go_back_in_the_bag():
    scene = acting(hand=["hug"] * 7, trophies=["lie"]).do(Pass(), DiscardTrophy("lie"))
    assert (scene.world.bag["lie"], scene[1].trophies, scene.world.faith) == (4, (), 1)


def test_f4_a_trophy_never_pays_a_card_cost():
    scene = arriving(HALLOWS, ["poem"], deck=["hug"], trophies=["lie"]).do(Pass())
    assert scene.refusal(DiscardTrophy("lie")) == "A trophy cannot pay for anything."
    scene = arriving(FORTRESS, trophies=["lie"]).do(Pass())
    assert scene.offered(DiscardTrophy) == scene.offered(Discard) == []


def test_f5_the_tie_wearers_piece_blocks_no_creature_and_cannot_be_attacked():
    scene = Scene().put(0, WEB).creature(AVALON, "lie").do(Move(WEB, 1))
    assert scene.happened(BattleBegan) == scene.offered(Fight) == []
    assert scene.do(Move(GARDEN, 1)).creature_spaces() == [GARDEN]


def test_f5_no_card_reaches_the_tie_wearers_piece():
    scene = acting(hand=["hug"], love=2).put(0, love=1).use("hug")
    assert scene.actions == [PickSeat(1)]


def test_f5_the_tie_wearer_joins_no_group():
    assert battling().do(PlayGame("joke", group=True)).window.seats == (2, 3)


def test_f5_the_piece_returns_where_it_was_with_its_hand_and_equipment():
    scene = Scene().put(0, AVALON, ["hug"], worn=["hobby-horse"], love=2)
    assert UseCard("hug") not in scene.actions
    me = scene.next_turn().until(0)[0]
    assert (me.space, me.hand, me.worn, me.love) == (AVALON, ["hug"], ("hobby-horse",), 2)


def test_f6_the_destroyed_discard_everything():
    scene = battling(["hug"], love=1, worn=["wooden-sword"], trophies=["lie"]).deck("whimsy")
    me = scene[1]
    assert (me.alive, me.hand, me.worn, me.trophies) == (False, [], (), ())
    assert scene.world.bag["lie"] == 4


def test_f6_their_cards_go_to_the_discards():
    scene = acting(AVALON, ["hug"], love=1, worn=["wooden-sword"]).deck("whimsy", "poem")
    scene.creature(GARDEN).do(Move(GARDEN))
    assert sorted(scene.discards()) == ["hug", "wooden-sword"]


def test_f6_the_destroyed_still_take_the_tie_but_have_no_other_turn():
    scene = battling([], love=1).next_turn()
    assert (scene.world.realist, scene.decider) == (1, 1)
    assert [event.seat for event in scene.next_turn().next_turn().happened(TurnBegan)] == [3, 0]


def test_f6_the_destroyed_may_join_a_group():
    scene = battling().put(2, alive=False, love=0).play("joke", helpers=[2])
    assert scene.world.battle.performers == (1, 2)


def test_f6_the_realist_wins_when_a_destruction_leaves_only_the_tie_wearer():
    scene = battling(seats=3, love=1).put(2, alive=False).loses()
    assert (scene[0].alive, scene.world.ending) == (True, "wiped")


def test_f6_the_realist_wins_when_the_tie_passes_to_the_last_one_alive():
    scene = Scene(seats=3).put(0, alive=False).put(2, alive=False)
    assert scene.until(1).world.ending is None
    assert (scene.do(Pass()).world.ending, scene.world.realist) == ("wiped", 1)


def test_f7_moving_onto_a_creature_forces_a_battle():
    scene = battling()
    assert scene.happened(BattleBegan) == [BattleBegan(1, GARDEN, 1)]
    assert scene.actions == [PlayGame("joke"), PlayGame("joke", group=True)]


def test_f7_teleporting_onto_a_creature_forces_a_battle():
    scene = acting(hand=["mother-reading", "joke"]).creature(WEB)
    scene.use("mother-reading", PickSpace(WEB))
    assert scene.happened(BattleBegan) == [BattleBegan(1, WEB, 1)]


def test_f7_a_make_believer_battles_every_creature_there_in_its_own_order():
    scene = acting(AVALON, ["joke", "poem"]).creature(WEB).creature(WEB, "lie").do(Move(WEB))
    assert scene.actions == [PickCreature(1), PickCreature(2)]
    scene.do(PickCreature(2)).wins("joke").wins("poem")
    assert scene[1].trophies == ("lie", "despair")


def test_f7_a_loss_ends_the_run_of_battles():
    scene = acting(AVALON, ["joke", "poem"]).creature(WEB).creature(WEB)
    scene.do(Move(WEB), PickCreature(1)).loses("joke")
    assert (scene.world.battle, scene[1].love, scene[1].hand) == (None, 2, ["poem"])


def test_f7_a_creature_battles_every_make_believer_there_in_the_realists_order():
    scene = Scene().put(1, WEB).put(2, WEB).creature(AVALON).do(Move(WEB, 1))
    assert (scene.decider, scene.actions) == (0, [PickSeat(1), PickSeat(2)])
    assert [event.seat for event in scene.do(PickSeat(2)).happened(BattleBegan)] == [2, 1]


def test_f7_a_captured_creature_battles_nobody_else():
    scene = Scene().put(1, WEB, ["joke"]).put(2, WEB).creature(AVALON)
    scene.do(Move(WEB, 1), PickSeat(1)).wins()
    assert (scene.world.creatures, scene[2].space, scene.actions) == ({}, WEB, [Pass()])


def test_f7_a_spawn_starts_no_battle():
    scene = Scene().put(2, AVALON).deck("events", fall_of(AVALON)).next_turn()
    assert (scene.creature_spaces(), scene.happened(BattleBegan)) == ([AVALON], [])


def test_f7_a_push_starts_no_battle():
    scene = acting(hand=["shiny-rubber-ball"]).put(2, WEB).creature(AVALON)
    scene.use("shiny-rubber-ball", PickCreature(1), PickSpace(WEB))
    assert (scene.creature_spaces(), scene.happened(BattleBegan)) == ([WEB], [])


def test_f7_a_retreat_starts_no_battle():
    scene = battling(["joke", "poem"]).creature(HEART).loses("joke")
    assert (scene[1].space, scene.world.battle, scene[1].love) == (HEART, None, 2)


def test_f7_a_return_from_the_tie_starts_no_battle():
    scene = Scene().put(0, AVALON).creature(AVALON).next_turn()
    assert scene.happened(BattleBegan) == scene.until(0).happened(BattleBegan) == []


def test_f7_a_make_believer_that_starts_beside_a_creature_may_fight_or_leave():
    assert acting(AVALON).creature(AVALON).do(Move(WEB)).happened(BattleBegan) == []
    scene = acting(AVALON, ["joke"]).creature(AVALON).do(Fight()).wins()
    assert scene.do(Move(GARDEN), Move(HALLOWS))[1].trophies == ("despair",)


def test_f7_a_creature_that_starts_beside_a_make_believer_may_fight_or_leave():
    assert Scene().put(1, AVALON).creature(AVALON).do(Move(WEB, 1)).happened(BattleBegan) == []
    scene = Scene().put(1, AVALON).creature(AVALON).do(Fight(1))
    assert scene.happened(BattleBegan) == [BattleBegan(1, AVALON, 1)]


def test_f7_a_winning_make_believer_may_finish_its_move_and_no_more():
    scene = battling().wins().do(Move(HALLOWS))
    assert scene.refusal(Move(POLE)) == "You have no Move left."


def test_f7_a_winning_creature_may_finish_its_move():
    scene = Scene().put(1, WEB).creature(AVALON, "lie").do(Move(WEB, 1), Move(GARDEN, 1))
    assert (scene[1].space, scene.creature_spaces()) == (HEART, [GARDEN])


def test_f7_the_ball_obeys_silver_the_bar_and_the_tollbooth():
    scene = walled().put(2, hand=["shiny-rubber-ball"]).creature(PICNIC)
    scene.world.tollbooth = (PALACE, PICNIC)
    assert scene.refusal(UseCard("shiny-rubber-ball")) == "There is no creature that it could move."
    scene.world.tollbooth = None
    assert scene.use("shiny-rubber-ball", PickCreature(1)).actions == [PickSpace(PALACE)]


def test_f7_the_fortress_does_not_stop_spawns():
    scene = walled().deck("events", fall_of(FORTRESS)).next_turn()
    assert (scene.creature_spaces(), len(scene.world.bars)) == ([FORTRESS], 1)


def test_f7_the_bar_ends_when_its_owner_takes_the_tie():
    scene = arriving(FORTRESS, ["hug"]).creature(POLE).do(Pass(), Discard("hug")).next_turn()
    assert (scene.world.realist, Move(FORTRESS, 1) in scene.actions) == (1, True)


def test_f7_the_bar_ends_when_its_owner_is_destroyed():
    scene = walled().put(2, love=1).creature(POLE)
    assert (scene.do(Move(POLE))[2].alive, scene.world.bars) == (False, ())


def test_f8_the_beaten_go_to_the_heart_with_one_less_love_and_truth():
    scene = battling().loses()
    assert (scene[1].space, scene.stats(1)) == (HEART, {"love": 2, "truth": 2})
    assert scene.creature_spaces() == [GARDEN]


def test_f8_truth_never_goes_below_one():
    assert battling(truth=1).loses().stats(1) == {"love": 2, "truth": 1}


@pytest.mark.parametrize("action", [Move(STAR), Fight(), UseCard("over-the-meadow")])
def test_f8_the_beaten_cannot_move_or_attack(action):
    scene = battling(["over-the-meadow"]).creature(HEART)
    assert scene.refusal(action) == "You were beaten this turn, and must rest at the Heart."


def test_f8_the_beaten_cannot_be_attacked():
    scene = Scene(seats=3).put(1, AVALON).put(2, POLE).fallen(STAR)
    scene.creature(WEB).creature(STAR).do(Move(AVALON, 1)).do(Move(HEART, 2))
    assert scene.happened(BattleBegan) == scene.offered(Fight) == []


def test_f8_the_beaten_still_use_the_hearts_power_an_item_and_bolster():
    scene = Scene().put(1, AVALON, trophies=["lie"]).deck("whimsy", "hug").creature(WEB)
    scene.do(Move(AVALON, 1), Pass())
    assert (scene[1].hand, scene.offered(Move)) == (["hug"], [])
    scene.use("hug", PickSeat(1), Bolster(1))
    assert (scene[1].love, scene.world.faith) == (3, 2)


def test_f8_being_beaten_lasts_one_turn():
    scene = Scene().put(2, AVALON).creature(WEB).do(Move(AVALON, 1))
    assert Move(STAR) in scene.next_turn().until(2).actions
