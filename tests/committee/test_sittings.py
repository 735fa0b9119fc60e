"""R18 to R21: sittings, Climaxes and the end."""

import pytest

from game.committee.actions import Create, Delete, Oppose
from game.committee.events import Created, Rolled, SittingBegan
from game.committee.steps.conflict import StartConflict
from game.committee.steps.sittings import MakeClimax, Playing
from game.core.contract import Outcome, Pass
from tests.committee.meeting import Meeting

BOB = 2


@pytest.mark.parametrize(
    ("mode", "sittings", "climaxes_after"), [("full", 10, 8), ("short", 3, 1), ("lesson", 1, None)]
)
def test_r18_and_r21_everyone_chairs_once_a_sitting(mode, sittings, climaxes_after):
    meeting = Meeting.seated((2, 2, 2), mode=mode)
    meeting.begin(Playing(1))
    made = []
    while meeting.game.window(meeting.state):
        if isinstance(meeting.step, MakeClimax):
            made.append(meeting.world.sitting)
            meeting.do(Create("climax", f"the end {len(made)}"))
            assert meeting.last(Created).card.beads[meeting.last(Created).card.maker] == 1
        elif isinstance(meeting.step, StartConflict):
            meeting.do(meeting.game.actions(meeting.state, meeting.asked[0])[0])
        else:
            meeting.do(Pass())
    assert [scene.seats[0] for scene in meeting.world.past] == [1, 2, 0] * sittings
    assert made == ([climaxes_after] * 3 if climaxes_after else [])
    assert meeting.last(SittingBegan).number == sittings


@pytest.mark.parametrize(("mode", "sitting"), [("full", 9), ("short", 2)])
def test_r19_a_rising_climax_cannot_oppose_or_be_deleted_and_doubles_only_the_scenes_points(
    mode, sitting
):
    meeting = Meeting.seated((2, 3, 2, 2), mode=mode)
    meeting.world.sitting = sitting
    end, other = meeting.lay("climax", beads=(0, 0, 1)), meeting.lay("climax", beads=(1,))
    hat = meeting.lay("item", beads=(0, 0, 0, 1))
    meeting.turn()
    meeting.refuses(Oppose(end), "until the last sitting")
    meeting.do(Oppose(BOB))
    meeting.bring(end, other)
    meeting.roll(6, 6, 1, 2, 2, 2, 2)
    meeting.refuses(Delete(end), "cannot be deleted")
    meeting.do(Delete(hat), Pass())
    assert meeting.points == [3 * 2, 1 * 2, 1 * 2, 1]


def test_r19_a_scene_without_a_climax_pays_as_usual():
    meeting = Meeting.seated((2, 3, 2, 2))
    meeting.world.sitting = 2
    meeting.lay("climax", beads=(1,))
    meeting.turn(against=BOB)
    meeting.do(Pass())
    assert meeting.last(Rolled).roll.points == (2, 1, 0, 0)


@pytest.mark.parametrize(("mode", "sitting"), [("full", 10), ("short", 3)])
def test_r19_the_last_sitting_faces_a_climax_even_ones_own_and_pays_triple(mode, sitting):
    meeting = Meeting.seated(mode=mode)
    meeting.world.sitting = sitting
    mine = meeting.lay("climax", beads=(2, 1, 2), maker=0)
    meeting.turn()
    meeting.refuses(Oppose(BOB), "must face a Climax")
    meeting.do(Oppose(mine), Pass())
    assert meeting.last(Rolled).roll.points == (2 * 3, 1 * 3, 1 * 3, 0)


@pytest.mark.parametrize(
    ("points", "outcome"),
    [((5, 9, 7), Outcome("ovation", (1,))), ((9, 2, 9), Outcome("shared", (0, 2)))],
)
def test_r20_most_points_wins_and_a_tie_is_shared(points, outcome):
    meeting = Meeting.seated((1, 1, 1))
    for seat, score in enumerate(points):
        meeting.give(seat, points=score)
    meeting.begin()
    assert meeting.game.outcome(meeting.state) == outcome
