"""The suite can fail: each of these games has one fault, and the check for it finds it."""

import pytest
from msgspec.structs import replace

from game.core.dice import Dice
from game.core.errors import IllegalActionError
from game.imagination.actions import Discard, Move
from game.imagination.events.cards import Drew
from game.imagination.rules import ImagiNation
from tests.conformance import suite
from tests.conformance.board import BoardGame


class ShallowCopy(ImagiNation):
    def copy(self, state):
        twin = super().copy(state)
        twin.world.bag = state.world.bag
        return twin


class SharedView(ImagiNation):
    def view(self, state, seat):
        view = super().view(state, seat)
        view.world.creatures = state.world.creatures
        return view


class LeakingView(ImagiNation):
    def view(self, state, seat):
        view = super().view(state, seat)
        view.world.piles["events"].deck[-1:] = state.world.piles["events"].deck[-1:]
        return view


class OpenDraw(Drew, frozen=True, tag="drew"):
    def seen_by(self, seat):
        return self


class LeakingEvent(ImagiNation):
    def apply(self, state, seat, action):
        events = super().apply(state, seat, action)
        return [OpenDraw(e.seat, e.cards, e.deck) if isinstance(e, Drew) else e for e in events]


class LosesCards(ImagiNation):
    def apply(self, state, seat, action):
        events = super().apply(state, seat, action)
        if isinstance(action, Discard):
            state.world.piles["whimsy"].discards.clear()
        return events


class DeadEnd(ImagiNation):
    def actions(self, state, seat):
        return [] if state.world.age == 2 else super().actions(state, seat)


class Endless(ImagiNation):
    def apply(self, state, seat, action):
        return []


class CostlyRefusal(ImagiNation):
    def apply(self, state, seat, action):
        try:
            return super().apply(state, seat, action)
        except IllegalActionError:
            state.world.faith += 1
            raise


class AnyoneMayAct(ImagiNation):
    def apply(self, state, seat, action):
        seats = self.window(state).seats
        return super().apply(state, seat if seat in seats else seats[0], action)


class StateOutsideTheSave(ImagiNation):
    def start(self):
        self.started = super().start()
        return self.started

    def apply(self, state, seat, action):
        state.world.overrules += state is getattr(self, "started", None)
        return super().apply(state, seat, action)


class SilentRoll(ImagiNation):
    def apply(self, state, seat, action):
        events = super().apply(state, seat, action)
        state.dice.below(6)
        return events


class SilentPeek(ImagiNation):
    def apply(self, state, seat, action):
        events = super().apply(state, seat, action)
        if isinstance(action, Move):
            state.world.heard = replace(
                state.world.heard, texts=(*state.world.piles["events"].deck,)
            )
        return events


@pytest.mark.parametrize(
    ("rules", "check", "complaint"),
    [
        (ShallowCopy, suite.copies_and_views_are_independent, "a copy shares"),
        (SharedView, suite.copies_and_views_are_independent, "a view shares"),
        (LeakingView, suite.views_and_events_hold_nothing_hidden, "a view leaks"),
        (LeakingEvent, suite.views_and_events_hold_nothing_hidden, "an event leaks"),
        (LosesCards, suite.cards_and_tokens_are_conserved, "came or went"),
        (DeadEnd, suite.legal_play_reaches_an_ending, "dead end"),
        (Endless, suite.legal_play_reaches_an_ending, "never ends"),
        (CostlyRefusal, suite.an_illegal_action_says_why_and_changes_nothing, "changed the state"),
        (AnyoneMayAct, suite.an_illegal_action_says_why_and_changes_nothing, "was allowed"),
        (StateOutsideTheSave, suite.a_save_round_trips_and_plays_on_identically, "differed"),
        (SilentRoll, suite.undo_never_crosses_a_roll_or_a_reveal, "crosses a roll"),
        (SilentPeek, suite.undo_never_crosses_a_roll_or_a_reveal, "hides a reveal"),
    ],
)
def test_the_suite_finds_the_fault(rules, check, complaint):
    adapter, dice = BoardGame(rules), Dice.seeded("broken")
    adapter.most_actions = 3000
    with pytest.raises(AssertionError, match=complaint):
        check(adapter, adapter.new_game(4, {0, 1, 2, 3}, dice), dice)
