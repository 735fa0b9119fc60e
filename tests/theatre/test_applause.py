"""Lines, Applause and ambitions."""

import pytest

from game.content.characters import seat_toys
from game.content.plays import load_content, playbills
from game.core.contract import Pass
from game.core.dice import Dice
from game.core.seats import Setup
from game.theatre import actions as do
from game.theatre import ambitions, course
from game.theatre.course import Ending
from game.theatre.events import stage
from game.theatre.script import Beat
from game.theatre.steps.lines import RateLines, Speak
from game.theatre.world import Ambition, Edit
from tests.theatre.troupe import RULER, Troupe


def pair(*more, **options):
    return Troupe("ham lear", "lead cordelia", *more, **options)


def spoken(troupe, *lines):
    """Lear's line, then Cordelia's."""
    troupe.notes().until(Speak)
    for seat, line in enumerate(lines, 1):
        troupe.do(seat, line)
    return troupe


def test_a_rewarded_line_earns_a_point_and_applause():
    troupe = spoken(pair(), do.Say("Go."), do.Say("No.")).do(0, do.Reward((2,)))
    assert troupe.points == [5, 5, 6]
    assert [troupe.world.applause[seat].get("lines") for seat in (1, 2)] == [None, 1]


def test_silence_cannot_be_rewarded():
    spoken(pair(), do.Say("Go."), Pass()).refuses(0, do.Reward((2,)), "just spoken")


def test_t10_two_lines_in_one_beat_earn_one_point():
    troupe = pair().notes().do(0, do.Direct(1)).do(1, do.Say("Alone at last."))
    spoken(troupe, do.Say("Go."), Pass()).do(0, do.Reward((1, 1)))
    assert troupe.points[1] == 6


def test_no_seats_score_depends_on_how_it_rates_a_line():
    totals = {
        spoken(pair(), do.Say("Go."), do.Say("No.")).do(0, do.Reward(seats)).finish().world.total(0)
        for seats in ((), (1, 2))
    }
    assert len(totals) == 1


def test_only_a_person_speaks_aloud():
    troupe = spoken(pair(people={2}))
    troupe.refuses(1, do.SpeakAloud())
    assert troupe.do(1, Pass()).can(2, do.SpeakAloud)


def test_a_human_playwright_rates_a_spoken_line():
    assert spoken(pair(people={0, 1}), do.SpeakAloud(), Pass()).step == RateLines((1,))


@pytest.mark.parametrize(
    ("people", "votes", "earned"),
    [
        ({1}, {1: True}, True),
        ({1}, {1: False}, False),
        ({1, 2}, {2: False}, False),
        ({1, 2, 3}, {2: False, 3: True}, True),
    ],
)
def test_the_ai_cannot_hear_so_the_other_people_vote_on_a_spoken_line(people, votes, earned):
    troupe = spoken(pair("lead edgar", people=people), do.SpeakAloud(), Pass())
    assert set(troupe.asked) == set(votes)
    for seat, vote in votes.items():
        troupe.do(seat, do.Vote(vote))
    assert troupe.points[1] == 5 + earned


def test_applause_is_for_stage_time_aspects_played_and_edits_carried():
    troupe = pair().notes().do(0, do.Compel(1, RULER)).do(1, do.Obey())
    tally = troupe.wings().carry(2, Edit("prevent")).notes(slot=1).world.applause
    assert (set(tally[1]), set(tally[2])) == ({"stage", "aspects"}, {"stage", "edits"})


def test_a_greater_edit_earns_more_and_a_flood_of_cuts_earns_less_than_one():
    def earned(*edits):
        troupe = pair()
        for slot, edit in enumerate(edits):
            troupe.wings(slot=slot).carry(2, edit)
        return troupe.world.applause[2]["edits"]

    rain, doom = Edit("detail", value="Rain."), Edit("wound", "regan", mortal=True)
    assert earned(rain, rain, rain) < earned(rain) < earned(doom)
    assert earned(Edit("place", value="Moat")) == earned(rain)


def test_the_playwright_does_best_by_accepting_some_edits_but_not_all():
    def score(beats_an_act):
        troupe = pair(beats={})
        for slot in range(20):
            if slot % 4 < beats_an_act:
                woo = Edit("replace", beat=Beat("woo", "edgar", "regan"))
                troupe.wings(slot=slot).carry(1, woo)
        return troupe.finish().world.total(0)

    assert score(1) > max(score(0), score(4))


@pytest.mark.parametrize(
    ("wish", "granted", "denied"),
    [
        (Ambition("survive", "a"), Ending(exiled=("a",)), Ending(dead=("a",))),
        (Ambition("fall", "a"), Ending(exiled=("a",)), Ending(dead=("b",))),
        (Ambition("fall", "a"), Ending(dead=("a",)), Ending()),
        (Ambition("crown", "a"), Ending(crowned=("a",)), Ending(crowned=("a", "b"))),
        (Ambition("wed", "a", "b"), Ending(wed=(("b", "a"),)), Ending(wed=(("a", "c"),))),
        (Ambition("unwed", "a"), Ending(wed=(("b", "c"),)), Ending(wed=(("b", "a"),))),
    ],
)
def test_an_ambition_is_met_by_the_ending(wish, granted, denied):
    assert ambitions.met(wish, granted) and not ambitions.met(wish, denied)


def test_an_ambition_is_private_until_the_curtain_call_where_it_is_applauded():
    troupe = pair().cast()
    troupe.world.change_actor(1, ambition=Ambition("crown", "kent"))
    troupe.world.change_actor(2, ambition=Ambition("fall", "cordelia"))
    for seat, known in ((0, []), (1, [1]), (None, [])):
        actors = troupe.game.view(troupe.state, seat).world.actors
        assert [each for each in actors if actors[each].ambition] == known
    troupe.finish()
    assert [shown.met for shown in troupe.seen(stage.AmbitionShown)] == [False, True]
    assert ["ambition" in troupe.world.applause[seat] for seat in (1, 2)] == [False, True]
    best = max((1, 2), key=troupe.world.total)
    assert best in troupe.game.outcome(troupe.state).winners


@pytest.mark.parametrize("source", [bill.id for bill in playbills()])
def test_no_ambition_comes_true_by_doing_nothing(source):
    setup = Setup("plays-the-thing", seat_toys(["quick"] * 6), 1, "classic", source=source)
    play = load_content(setup)
    written = course.ending(course.as_written(play).facts, tuple(role.id for role in play.cast))
    for seed in range(10):
        assert not any(ambitions.met(wish, written) for wish in ambitions.deal(play, 5, Dice(seed)))
