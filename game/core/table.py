"""The Table runs a match: it asks the AI, keeps the clock, records actions, and allows undo."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import chain, count
from typing import Any

from msgspec.structs import replace

from game.core.contract import Action, Pass, Window
from game.core.dice import Dice
from game.core.errors import IllegalActionError, MindError
from game.core.history import Entry
from game.core.minds import Minds, Question
from game.core.saves import Match

# Ids never repeat, so an answer cannot outlive an undo or a change of match.
_question_ids = count()
_STOOD_IN = "I lost my place, so I guessed."
_STOCK_WORDS = ("mystery", "shadow", "stranger", "wind", "echo", "puzzle", "fog", "visitor")


class Table:
    def __init__(
        self, match: Match, minds: Minds, on_change: Callable[[Match], None] | None = None
    ) -> None:
        self.match = match
        self.game = match.game
        self.clocks: Mapping[str, float] = {}
        """Seconds that people get, by a window's clock. A missing clock never runs out."""
        self.window: Window | None = None
        self.waved: frozenset[int] = frozenset()
        """People who would let an open floor go by. Until it does, they may still claim it."""
        self._claimant: int | None = None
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
    def waiting(self) -> tuple[int, ...]:
        """The people in the window. They always decide before the AI."""
        seats = self.window.seats if self.window else ()
        return tuple(sorted(self._people.intersection(seats)))

    @property
    def floor_is_open(self) -> bool:
        """With company, a first-come window goes to whoever claims it."""
        racing = self.window is not None and self.window.kind == "first-come"
        return racing and len(self._people) > 1 and self._claimant is None and bool(self.waiting)

    @property
    def asked(self) -> tuple[int, ...]:
        """The people who may answer now."""
        return self.waiting if self._claimant is None else (self._claimant,)

    @property
    def person(self) -> int | None:
        """The first of them."""
        return next(iter(self.asked), None)

    @property
    def time_left(self) -> float | None:
        clock = self.window.clock if self.window else None
        if clock and self._claimant is not None:
            clock = "performance"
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

    def claim(self, seat: int) -> None:
        """Give an open floor to one person, with time to make up their mind."""
        if not self.floor_is_open or seat not in self.waiting:
            raise IllegalActionError("Somebody else was quicker.")
        self._claimant, self._elapsed = seat, 0.0
        self.waved -= {seat}

    def wave(self, seats: Iterable[int]) -> bool:
        """Once everyone has waved an open floor on, they all pass. True if they now have."""
        if not self.floor_is_open:
            return False
        self.waved |= set(seats).intersection(self.waiting)
        return self.waved.issuperset(self.waiting) and self._pass_together()

    def _pass_together(self) -> bool:
        for seat, timed_out in [(seat, seat not in self.waved) for seat in self.waiting]:
            if seat in self.waiting:
                self.act(seat, Pass(timed_out))
        self.waved = frozenset()
        return True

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
            if self.floor_is_open:
                return self._pass_together()
            try:
                self.act(person, self._held or Pass(timed_out=True))
            except IllegalActionError:
                self.act(person, Pass(timed_out=True))
            return True
        if self._question and (choice := self._minds.answer(self._question.id)):
            self.act(self._question.seat, choice.action, choice.reason)
            return True
        return False

    def stand_in(self, seed: int) -> bool:
        """Make the move of an AI that has failed, by chance. True if one was due."""
        if self._question is None:
            return False
        seat, dice = self._question.seat, Dice.seeded(seed, len(self.match.history))
        legal = list(self.game.stand_ins(self.match.state, seat))
        dice.shuffle(legal)
        wordy = (move for move in legal if "text" in move.free)
        worded = (replace(move, text=word) for move in wordy for word in _STOCK_WORDS)
        for move in chain(legal, [Pass(timed_out=True)], worded):
            with suppress(IllegalActionError):
                self.act(seat, move, _STOOD_IN)
                return True
        raise MindError("nothing could be played in the AI's place")

    def _changed(self) -> None:
        self._open_window()
        if self._on_change:
            self._on_change(self.match)

    def _open_window(self) -> None:
        self.window = self.game.window(self.match.state)
        self._held, self._question, self._claimant, self._elapsed = None, None, None, 0.0
        self.waved = self.waved.intersection(self.waiting if self.floor_is_open else ())
        if self.window and self.person is None:
            seat = self.window.seats[0]
            seed = Dice.seeded(self.game.setup.seed, len(self.match.history), seat).state
            self._question = Question(next(_question_ids), seat, self.view(seat), seed)
            self._minds.ask(self._question)
