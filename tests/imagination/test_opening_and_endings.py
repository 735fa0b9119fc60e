"""Rock-Paper-Scissors, the deal, and the four endings."""

import pytest
from msgspec.structs import replace

from game.core.contract import Outcome, Pass, Window
from game.imagination.actions import Bolster, BreakTheHeart, BringBackFaith, Throw
from game.imagination.events.board import Ended, Thrown
from game.imagination.rules import ImagiNation
from tests.imagination.scene import (
    BRONZE,
    HEART,
    SILVER,
    Opening,
    Scene,
    acting,
    battling,
    content,
    restoring,
    setup_for,
)


@pytest.mark.parametrize(
    ("winning", "losing"), [("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")]
)
def test_the_winning_throw_takes_the_first_tie(winning, losing):
    opening = Opening(3).throw(losing, losing, winning)
    assert (opening.world.realist, opening.decider, opening.world.age) == (2, 2, 1)


def test_throws_are_sealed_until_all_are_in():
    opening = Opening(3).do(Throw("paper"), seat=1)
    assert (opening.window, opening.events) == (Window((0, 2), "sealed"), [])
    assert [opening.view(seat).world.sealed for seat in (0, 1)] == [((1, ""),), ((1, "paper"),)]
    assert opening.refusal(Throw("rock"), seat=1) == "It is not your turn to decide."
    signs = ((0, "rock"), (1, "paper"), (2, "rock"))
    assert opening.throw("rock", "rock").happened(Thrown) == [Thrown(signs, (1,))]


def test_joint_winners_throw_again_without_the_rest():
    opening = Opening(4).throw("rock", "paper", "rock", "paper")
    assert opening.window.seats == (1, 3)
    assert opening.throw("rock", "paper").world.realist == 3


@pytest.mark.parametrize("signs", [["rock"] * 3, ["rock", "paper", "scissors"]])
def test_a_draw_is_thrown_again_and_the_fourth_goes_to_lots(signs):
    opening = Opening(3).throw(*signs * 3)
    assert opening.window.seats == (0, 1, 2)
    (thrown,) = opening.throw(*signs).happened(Thrown)
    assert (thrown.by_lot, thrown.winners) == (True, (opening.world.realist,))


def test_the_seed_decides_the_deal():
    assert Opening(seed=5).state == Opening(seed=5).state
    assert Opening(seed=5)[0].hand != Opening(seed=6)[0].hand


def test_by_the_book_nothing_has_fallen_whatever_the_difficulty():
    assert Opening(difficulty="harsh").world.fallen == ()


@pytest.mark.parametrize(("head_start", "fallen"), [(4, 4), (10, 10)])
def test_a_head_start_spares_every_realm_while_it_can(head_start, fallen):
    tuned = replace(content(), mode=replace(content().mode, head_start=head_start))
    lands = set(ImagiNation(setup_for(), tuned).start().world.fallen)
    assert len(lands & set(BRONZE)) == len(lands) == fallen
    assert not any(lands >= set(realm) for realm in tuned.board.bronze.values())


@pytest.mark.parametrize(("head_start", "realms"), [(11, 1), (13, 3), (99, 4)])
def test_a_deeper_head_start_takes_realms_with_their_silver_but_never_the_last(head_start, realms):
    tuned = replace(content(), mode=replace(content().mode, head_start=head_start))
    fallen, board = set(ImagiNation(setup_for(), tuned).start().world.fallen), tuned.board
    lost = [realm for realm, lands in board.bronze.items() if fallen >= set(lands)]
    assert len(lost) == realms
    assert fallen - set(BRONZE) == {land for realm in lost for land in board.lands(realm, "silver")}


@pytest.mark.parametrize("count", [0, 2, 12])
def test_a_mode_sets_how_many_events_are_kind(count):
    tuned = replace(content(), mode=replace(content().mode, kind_events=count))
    deck = ImagiNation(setup_for(), tuned).start().world.piles["events"].deck
    assert sum(not card.startswith("fall") for card in deck) == count == len(deck) - len(BRONZE)


def test_creatures_lurk_on_the_head_start_and_come_from_the_bag():
    tuned = replace(content(), mode=replace(content().mode, head_start=5, lurking=3))
    world = ImagiNation(setup_for(), tuned).start().world
    lairs = {creature.space for creature in world.creatures.values()}
    assert len(lairs) == 3 and lairs < set(world.fallen)
    assert sum(world.bag.values()) == 17


def with_tracks(scene, age=1, faith=1):
    scene.world.age, scene.world.faith = age, faith
    return scene


def grown_up():
    return with_tracks(Scene(), age=20).next_turn()


def bolstered():
    return with_tracks(acting(trophies=["lie"]), faith=20).do(Bolster(1))


def restored():
    return with_tracks(restoring(), faith=20).do(BringBackFaith()).wins(helpers=[2])


def blessed():
    return with_tracks(Scene(), faith=20).deck("events", "lost-tooth").next_turn()


def broken():
    return Scene().fallen(*BRONZE, *SILVER).creature(HEART).rules("word").do(BreakTheHeart(1))


def wiped_out():
    return battling(love=1).put(2, alive=False).put(3, alive=False).loses()


@pytest.mark.parametrize(
    ("finish", "ending", "winners"),
    [
        (grown_up, "age", (0, 1, 2, 3)),
        (bolstered, "faith", (0, 1, 2, 3)),
        (restored, "faith", (0, 1, 2, 3)),
        (blessed, "faith", (0, 1, 2, 3)),
        (broken, "heart", ()),
        (wiped_out, "wiped", ()),
    ],
)
def test_each_ending_is_won_or_lost_by_all_and_nothing_follows_it(finish, ending, winners):
    scene = finish()
    assert scene.game.outcome(scene.state) == Outcome(ending, winners)
    assert (scene.events[-1], scene.window) == (Ended(ending), None)
    assert scene.refusal(Pass(), seat=0) == "The match is over."


def test_the_destroyed_share_the_win():
    scene = with_tracks(Scene(), age=20).put(2, alive=False).next_turn()
    assert scene.game.outcome(scene.state) == Outcome("age", (0, 1, 2, 3))


def test_five_fallen_realms_lose_nothing_while_the_heart_holds():
    scene = with_tracks(Scene(), age=19).fallen(*BRONZE, *SILVER).next_turn()
    assert scene.game.outcome(scene.state) is None
    assert scene.next_turn().world.ending == "age"
