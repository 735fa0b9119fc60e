"""What every game must do. Each check plays one random match, through the contract alone."""

from collections import deque
from typing import Any, NamedTuple

from msgspec import Struct, json, structs

from game.core import saves
from game.core.contract import Pass
from game.core.errors import IllegalActionError
from game.core.history import Entry
from game.core.saves import Match
from game.core.seats import JUDGE
from game.core.table import Table
from tests.core.fakes import FakeMinds


class Move(NamedTuple):
    """`before` is a copy. `after` is the live state, which the next move changes."""

    before: Any
    seat: int
    action: Any
    events: list
    after: Any


def pick(adapter, game, state, dice):
    """A random legal move. Each kind of action is as likely as any other, so rare ones come up."""
    seats = game.window(state).seats
    assert seats, "dead end: nobody is asked"
    seat = dice.choice(seats)
    kinds = {}
    for action in game.actions(state, seat):
        kinds.setdefault(type(action), []).append(action)
    assert kinds, "dead end: a seat is asked and has no action"
    if adapter.idleness and Pass in kinds and dice.chance(adapter.idleness):
        return seat, Pass()
    if len(kinds) > 1 and dice.chance(0.6):
        kinds.pop(Pass, None)
    return seat, adapter.fill(game, state, dice.choice(dice.choice(list(kinds.values()))), dice)


def playthrough(adapter, game, dice):
    state = game.start()
    for _ in range(adapter.most_actions):
        if game.window(state) is None:
            return
        seat, action = pick(adapter, game, state, dice)
        before = game.copy(state)
        yield Move(before, seat, action, game.apply(state, seat, action), state)
    raise AssertionError("the match never ends")


def sampled(moves, dice, odds):
    """Some moves, always including the first at each kind of action."""
    seen = set()
    for move in moves:
        if type(move.action) not in seen or dice.chance(odds):
            seen.add(type(move.action))
            yield move


def viewers(game):
    return [*range(len(game.setup.seats)), JUDGE, None]


def round_trip(value, kind):
    return json.decode(json.encode(value), type=kind)


def mutable_parts(value):
    """The id of everything inside the value that can be changed in place."""
    if isinstance(value, Struct):
        parts, fixed = structs.astuple(value), value.__struct_config__.frozen
    elif isinstance(value, dict):
        parts, fixed = value.values(), False
    elif isinstance(value, list | set | tuple | frozenset):
        parts, fixed = value, isinstance(value, tuple | frozenset)
    else:
        return set()
    inside = (mutable_parts(part) for part in parts if not isinstance(part, str | int))
    return set(() if fixed else [id(value)]).union(*inside)


def legal_play_reaches_an_ending(adapter, game, dice):
    for move in playthrough(adapter, game, dice):
        window = game.window(move.after)
        assert (window is None) != (game.outcome(move.after) is None)
        if window and window.clock:
            for seat in window.seats:
                assert Pass() in game.actions(move.after, seat), "a timeout could not be played"
    outcome = game.outcome(move.after)
    assert outcome.ending in game.endings
    assert set(outcome.winners) <= set(range(len(game.setup.seats)))


def every_listed_action_can_be_played(adapter, game, dice):
    for move in sampled(playthrough(adapter, game, dice), dice, 0.1):
        for action in game.actions(move.before, move.seat):
            assert action == action.blank()
            filled = adapter.fill(game, move.before, action, dice)
            game.apply(game.copy(move.before), move.seat, filled)


def an_illegal_action_says_why_and_changes_nothing(adapter, game, dice):
    def refused(state, seat, action):
        before = json.encode(state)
        try:
            game.apply(state, seat, action)
        except IllegalActionError as error:
            assert str(error), "a refusal gave no reason"
            assert json.encode(state) == before, "a refusal changed the state"
            return str(error)
        raise AssertionError(f"seat {seat} was allowed {action}")

    earlier = deque(maxlen=12)
    for move in sampled(playthrough(adapter, game, dice), dice, 0.15):
        state, legal = move.before, game.actions(move.before, move.seat)
        for seat in {*viewers(game), 99} - {*game.window(state).seats, None}:
            assert not game.actions(state, seat)
            refused(state, seat, move.action)
        for action, reason in game.view(state, move.seat).barred:
            assert refused(state, move.seat, action) == reason
        for action in legal:
            for spoilt in adapter.spoil(game, state, action):
                refused(state, move.seat, spoilt)
        for action in earlier:
            if action.blank() not in legal:
                refused(state, move.seat, action)
        earlier.append(move.action)


def cards_and_tokens_are_conserved(adapter, game, dice):
    box = adapter.inventory(game, game.start())
    for move in playthrough(adapter, game, dice):
        assert adapter.inventory(game, move.after) == box, "a card or token came or went"


def copies_and_views_are_independent(adapter, game, dice):
    for move in sampled(playthrough(adapter, game, dice), dice, 0.05):
        live, twin = mutable_parts(move.after), game.copy(move.after)
        assert twin == move.after
        assert not live & mutable_parts(twin), "a copy shares something"
        for seat in move.seat, None:
            view = game.view(move.after, seat)
            assert not live & mutable_parts(view), "a view shares something"
        assert not live & mutable_parts(tuple(move.events)), "an event shares something"


def a_save_round_trips_and_plays_on_identically(adapter, game, dice):
    match, formats = Match.begin(game), game.formats
    resumed_game, resumed = game, round_trip(match.state, formats.state)
    for move in playthrough(adapter, game, dice):
        action = round_trip(move.action, formats.action)
        assert resumed_game.apply(resumed, move.seat, action) == move.events, "play differed"
        resumed = round_trip(resumed, formats.state)
        assert resumed == move.after, "the state differed"
        view = game.view(move.after, move.seat) if dice.chance(0.05) else None
        match.history.append(Entry(move.seat, move.action, tuple(move.events), "Why not?", view))
        if dice.chance(0.005) or game.window(move.after) is None:
            match.state = move.after
            loaded = saves.decode(saves.encode(match), {game.id: type(game)})
            resumed_game, resumed = loaded.game, loaded.state
            assert (resumed_game.setup, resumed_game.content) == (game.setup, game.content)
            assert (loaded.opening, loaded.history) == (match.opening, match.history)


def views_and_events_hold_nothing_hidden(adapter, game, dice):
    for move in sampled(playthrough(adapter, game, dice), dice, 0.15):
        for seat in {move.seat, dice.choice(viewers(game)), None}:
            other = game.copy(move.after)
            adapter.scramble(game, other, seat, dice)
            assert game.view(other, seat) == game.view(move.after, seat), "a view leaks"
            for event in move.events:
                scrambled = adapter.scramble_event(event, seat)
                assert scrambled.seen_by(seat) == event.seen_by(seat), "an event leaks"


def undo_never_crosses_a_roll_or_a_reveal(adapter, game, dice):
    """An action that can be undone has the same result whatever is hidden, so it taught nothing."""
    table = Table(Match.begin(game), FakeMinds())
    while table.window:
        before = game.copy(table.match.state)
        seat, action = pick(adapter, game, before, dice)
        table.act(seat, action)
        if not table.can_undo:
            continue
        after, events = table.match.state, table.match.history[-1].events
        assert seat in game.setup.people and table.window.seats == (seat,)
        assert adapter.dice(after) == adapter.dice(before), "undo crosses a roll"
        assert adapter.secrets(after, seat) == adapter.secrets(before, seat), "undo hides a reveal"
        other = game.copy(before)
        adapter.scramble(game, other, seat, dice)
        assert tuple(game.apply(other, seat, action)) == events, "undo hides a reveal"
        assert game.view(other, seat) == table.view(seat), "undo hides a reveal"
        table.undo()
        assert table.match.state == before
        table.act(seat, action)


CHECKS = (
    legal_play_reaches_an_ending,
    every_listed_action_can_be_played,
    an_illegal_action_says_why_and_changes_nothing,
    cards_and_tokens_are_conserved,
    copies_and_views_are_independent,
    a_save_round_trips_and_plays_on_identically,
    views_and_events_hold_nothing_hidden,
    undo_never_crosses_a_roll_or_a_reveal,
)
