import pytest

from game.core.contract import Pass, Window
from game.core.errors import IllegalActionError
from game.core.history import Entry, digest
from game.core.saves import Match
from game.core.table import Table
from tests.core.fakes import FakeMinds, Peek, Peeked, Write, scripted

TIMED = Window((1,), clock="performance")


def seated(*windows, seed=1, on_change=None):
    minds = FakeMinds()
    table = Table(Match.begin(scripted(*windows, seed=seed)), minds, on_change)
    table.clocks = {"performance": 10}
    return table, minds


def played(table):
    return [(entry.seat, entry.action) for entry in table.match.history]


def test_an_ai_is_asked_once_with_its_own_view_and_its_answer_is_recorded():
    table, minds = seated(2, 1)
    assert (table.tick(99), table.tick(99), minds.game) == (False, False, table.game)
    assert [(question.seat, question.view) for question in minds.questions] == [(2, (2, 0))]
    minds.reply(Peek(), "Curious.")
    assert table.tick() is True
    assert table.match.history == [Entry(2, Peek(), (Peeked(),), "Curious.")]


def test_people_decide_before_the_ai_is_even_asked():
    windows = [Window(seats, "first-come") for seats in [(0, 1, 2, 3), (0, 2, 3), (0, 2)]]
    table, minds = seated(*windows)
    for person in (1, 3):
        assert (table.person, minds.questions, table.tick(99)) == (person, [], False)
        table.act(person, Pass())
    assert (table.person, [question.seat for question in minds.questions]) == (None, [0])


def test_an_ais_seed_depends_on_the_match_and_the_moment_alone():
    def seeds(seed):
        table, minds = seated(0, 0, seed=seed)
        table.act(0, Pass())
        return [question.seed for question in minds.questions]

    assert seeds(1) == seeds(1)
    assert len({*seeds(1), *seeds(2)}) == 4


def test_a_stale_answer_is_never_played():
    table, minds = seated(0, 0)
    table.act(0, Pass())
    minds.reply(Write("late"), to=0)
    assert (table.tick(), played(table)) == (False, [(0, Pass())])


def test_an_answer_does_not_outlive_its_match():
    _, minds = seated(0)
    minds.reply(Write("late"))
    assert Table(Match.begin(scripted(0)), minds).tick() is False


def test_a_timeout_is_recorded_as_a_pass():
    table, _ = seated(TIMED, 1)
    assert (table.tick(6), table.time_left) == (False, 4)
    assert (table.tick(5), played(table)) == (True, [(1, Pass(timed_out=True))])


def test_each_decision_gets_a_fresh_clock():
    table, _ = seated(TIMED, TIMED)
    table.tick(9)
    table.act(1, Write("just in time"))
    assert table.time_left == 10


@pytest.mark.parametrize(
    "window", [Window((1,)), Window((1,), clock="buzzer"), Window((0,), clock="performance")]
)
def test_no_time_runs_out_without_a_set_clock_or_for_the_ai(window):
    table, _ = seated(window)
    assert (table.tick(1e6), table.time_left, played(table)) == (False, None, [])


def test_a_held_draft_is_played_when_time_runs_out_and_only_once():
    table, _ = seated(TIMED, TIMED)
    table.hold(Write("half a po"))
    assert [table.tick(10), table.tick(10)] == [True, True]
    assert played(table) == [(1, Write("half a po")), (1, Pass(timed_out=True))]


def test_a_held_draft_that_is_illegal_becomes_a_timeout():
    table, _ = seated(TIMED)
    table.hold(Write(""))
    assert (table.tick(10), played(table)) == (True, [(1, Pass(timed_out=True))])


def test_an_illegal_action_leaves_no_trace():
    changes = []
    table, _ = seated(1, TIMED, on_change=changes.append)
    table.act(1, Pass())
    table.tick(3)
    with pytest.raises(IllegalActionError):
        table.act(3, Pass())
    assert (len(played(table)), len(changes), table.time_left, table.can_undo) == (1, 1, 7, True)


def test_the_history_keeps_a_spectators_view_of_each_new_turn():
    table, _ = seated(*[1] * 7)
    for _ in range(7):
        table.act(1, Pass())
    views = [entry.view for entry in table.match.history]
    assert views == [None, None, (None, 3), None, None, (None, 6), None]


def test_a_finished_match_waits_for_nobody():
    table, minds = seated(1)
    table.act(1, Pass())
    assert (table.window, table.person, table.tick(99), minds.questions) == (None, None, False, [])
    assert (table.match.outcome.ending, table.can_undo) == ("done", False)


def test_undo_takes_back_one_action_at_a_time_and_reports_each_change():
    states = []
    table, _ = seated(1, 1, 1, on_change=lambda match: states.append(match.state.texts[:]))
    table.act(1, Write("a"))
    table.act(1, Write("b"))
    table.undo()
    table.undo()
    assert (states, played(table)) == ([["a"], ["a", "b"], ["a"], []], [])
    with pytest.raises(IllegalActionError, match="nothing to take back"):
        table.undo()


def test_undo_stops_at_a_reveal():
    table, _ = seated(1, 1, 1, 1)
    for action in Write("a"), Peek(), Write("b"):
        table.act(1, action)
    table.undo()
    assert (table.can_undo, played(table)) == (False, [(1, Write("a")), (1, Peek())])


@pytest.mark.parametrize("following", [0, 3, Window((1, 3), "sealed")])
def test_undo_stops_at_a_change_of_seat(following):
    table, _ = seated(1, 1, following)
    table.act(1, Pass())
    table.act(1, Pass())
    assert table.can_undo is False


def test_an_ais_action_cannot_be_undone():
    table, _ = seated(0, 0)
    table.act(0, Pass())
    assert table.can_undo is False


def test_the_digest_covers_seats_actions_and_order_but_not_reasons():
    a, b = Entry(0, Write("a")), Entry(1, Write("b"))
    others = [b, a], [a], [a, Entry(0, Write("b"))], [a, Entry(1, Write("c"))]
    assert digest([a, b]) == digest([a, Entry(1, Write("b"), reason="Why not?")])
    assert digest([a, b]) not in map(digest, others)


def racing(*seats):
    table, _ = seated(*(Window(each, "first-come", "buzzer") for each in seats))
    table.clocks = {"buzzer": 5, "performance": 10}
    return table


def test_the_floor_goes_to_the_first_to_claim_it_with_time_to_choose():
    table = racing((0, 1, 3))
    table.tick(4)
    table.claim(3)
    assert (table.person, table.asked, table.time_left) == (3, (3,), 10)
    with pytest.raises(IllegalActionError, match="quicker"):
        table.claim(1)


def test_nobody_passes_until_all_have_waved():
    table = racing((0, 1, 3), (0, 3), (0,))
    assert (table.wave([3, 0]), played(table)) == (False, [])
    assert (table.wave([1]), played(table)) == (True, [(1, Pass()), (3, Pass())])


def test_a_wave_lasts_through_anothers_buzz_but_not_into_another_window():
    table = racing((1, 3), (1, 3), (1,), (1, 3))
    table.wave([3])
    table.act(1, Write("Cut!"))
    assert table.waved == {3}
    table.act(1, Write("Cut!"))
    assert not table.waved
