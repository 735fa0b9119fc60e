"""The `strong` member, and the futures that it imagines."""

import pytest
from msgspec.structs import replace

from ai.committee import policy, strong
from ai.committee.playout import Playout
from ai.committee.sight import Sight
from game.committee.actions import Bring, Invest, Join
from game.committee.steps.resolution import Reinvest
from game.committee.steps.sittings import Turn
from game.committee.world import AGAINST, FOR
from game.core.contract import Pass
from game.core.dice import Dice
from scripts import measure_committee as measure
from tests.committee.meeting import Meeting

ANN, BOB, CAT = 1, 2, 3


def choose(meeting, seed=0):
    seat = meeting.asked[0]
    view = meeting.game.view(meeting.state, seat)
    return strong.choose(Sight(meeting.game, view, seat, Dice(seed)))


def imagine(meeting, seed=0):
    view = meeting.game.view(meeting.state, meeting.asked[0])
    return Playout(meeting.game, view, Dice(seed), [1] * len(meeting.world.members))


def test_an_imagined_scene_reaches_its_roll_and_leaves_the_view_alone():
    meeting = Meeting.seated((3, 9, 2, 2))
    meeting.lay("item", beads=(5,))
    meeting.turn(against=BOB)
    view = meeting.game.view(meeting.state, 0)
    roll = Playout(meeting.game, view, Dice(0), [1] * 4).to_the_roll()
    assert sum(map(len, roll.hands)) > 12 and view == meeting.game.view(meeting.state, 0)


def test_imagined_lines_are_vetoed_as_often_as_real_ones_have_been():
    def vetoed(**record):
        meeting = Meeting.seated()
        meeting.give(3, **record)
        meeting.turn(against=BOB)
        meeting.speak(meeting.lay("item", beads=(1,)))
        playouts = [imagine(meeting, seed) for seed in range(40)]
        for playout in playouts:
            playout.to_the_roll()
        return sum(playout.world.staged.lines[0].vetoed_by == 3 for playout in playouts)

    assert vetoed(allowed=20) == 0 and 12 <= vetoed(vetoes=10, allowed=10) <= 28


def test_it_takes_the_card_that_leaves_it_just_the_underdog():
    meeting = Meeting.seated((3, 9, 2, 2))
    _, best, _ = (meeting.lay("item", beads=(beads,)) for beads in (1, 5, 7))
    meeting.turn(against=BOB)
    meeting.world.scene = replace(meeting.world.staged, picks=(0, 5))
    choice = choose(meeting)
    assert choice.action == Bring(best) and "8 dice to 9" in choice.reason


@pytest.mark.parametrize(("leader", "side"), [(0, FOR), (1, AGAINST)])
def test_as_a_guest_it_takes_the_underdogs_points_from_the_leader(leader, side):
    meeting = Meeting.seated((8, 8, 3, 1))
    meeting.give(leader, points=60)
    meeting.turn(against=BOB)
    meeting.world.scene = replace(meeting.world.staged, picks=(4, 5))
    meeting.bring(CAT)
    assert choose(meeting).action == Join(side)


def test_it_bids_just_enough_to_play_the_next_climax_and_keeps_the_rest():
    meeting = Meeting.seated((9, 2, 2, 2))
    meeting.world.sitting = 3
    climax = meeting.lay("climax", beads=(0, 0, 8, 7))
    meeting.give(3, pool=8)
    meeting.begin(Reinvest(3), Turn(0), Turn(1))
    assert "I mean to be the one who plays it" in choose(meeting).reason
    for _ in range(2):
        assert choose(meeting).action == Invest(climax)
        meeting.do(Invest(climax))
    assert choose(meeting).action == Pass()


def test_strong_members_finish_a_match_with_a_one_line_reason_for_every_choice():
    game = measure.new_game(10, ["strong", "random", "strong"], "short")
    state, reasons = game.start(), []
    while window := game.window(state):
        seat = window.seats[0]
        choice = policy.decide(game, seat, game.view(state, seat), Dice(len(reasons)))
        reasons.append(choice.reason)
        game.apply(state, seat, choice.action)
    assert all(0 < len(reason) <= 120 and "\n" not in reason for reason in reasons)
    assert 1 not in game.outcome(state).winners
