"""The Table runs a match: it asks the AI, keeps the clock, records actions, and allows undo."""

from collections.abc import Callable, Mapping
from itertools import count
from typing import Any

from game.core.contract import Action, Pass, Window
from game.core.dice import Dice
from game.core.errors import IllegalActionError
from game.core.history import Entry
from game.core.minds import Minds, Question
from game.core.saves import Match

# Ids never repeat, so an answer cannot outlive an undo or a change of match.
_question_ids = count()


class Table:
    def __init__(
        self, match: Match, minds: Minds, on_change: Callable[[Match], None] | None = None
    ) -> None:
        self.match = match
        self.game = match.game
        self.clocks: Mapping[str, float] = {}
        """Seconds that people get, by a window's clock. A missing clock never runs out."""
        self.window: Window | None = None
        self._minds = minds
        self._on_change = on_change
        self._people = frozenset(self.game.setup.people)
        self._earlier: list[Any] = []
        self._held: Action | None = None
        self._question: Question[object] | None = None
        self._elapsed = 0.0
        minds.sit(self.game)
        self._open_window()

    @property
    def person(self) -> int | None:
        """The person whom the Table is waiting for. People always decide before the AI."""
        seats = self.window.seats if self.window else ()
        return next((seat for seat in seats if seat in self._people), None)

    @property
    def time_left(self) -> float | None:
        clock = self.window.clock if self.window else None
        if clock is None or clock not in self.clocks or self.person is None:
            return None
        return max(0.0, self.clocks[clock] - self._elapsed)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def view(self, seat: int | None) -> Any:
        return self.game.view(self.match.state, seat)

    def act(self, seat: int, action: Action, reason: str = "") -> None:
        """Apply and record an action, or raise IllegalActionError and change nothing."""
        game, state = self.game, self.match.state
        before = game.copy(state) if seat in self._people else None
        turn = game.turn(state)
        events = game.apply(state, seat, action)
        view = game.view(state, None) if game.turn(state) != turn else None
        self.match.history.append(Entry(seat, action, tuple(events), reason, view))
        window = game.window(state)
        same_seat = window is not None and window.seats == (seat,)
        if before is not None and same_seat and not any(event.reveals for event in events):
            self._earlier.append(before)
        else:
            self._earlier.clear()
        self._changed()

    def undo(self) -> None:
        """Take back one action: never past a reveal, a roll or a change of seat."""
        if not self._earlier:
            raise IllegalActionError("There is nothing to take back.")
        self.match.state = self._earlier.pop()
        self.match.history.pop()
        self._changed()

    def hold(self, action: Action | None) -> None:
        """What the waiting person has drafted, to be played for them if their time runs out."""
        self._held = action

    def tick(self, seconds: float = 0.0) -> bool:
        """Let time pass, and play an AI answer or a timeout if one is due. True if one was."""
        if (person := self.person) is not None:
            self._elapsed += seconds
            if self.time_left != 0:
                return False
            try:
                self.act(person, self._held or Pass(timed_out=True))
            except IllegalActionError:
                self.act(person, Pass(timed_out=True))
            return True
        if self._question and (choice := self._minds.answer(self._question.id)):
            self.act(self._question.seat, choice.action, choice.reason)
            return True
        return False

    def _changed(self) -> None:
        self._open_window()
        if self._on_change:
            self._on_change(self.match)

    def _open_window(self) -> None:
        self.window = self.game.window(self.match.state)
        self._held, self._question, self._elapsed = None, None, 0.0
        if self.window and self.person is None:
            seat = self.window.seats[0]
            seed = Dice.seeded(self.game.setup.seed, len(self.match.history), seat).state
            self._question = Question(next(_question_ids), seat, self.view(seat), seed)
            self._minds.ask(self._question)
