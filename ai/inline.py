"""The AI answering in the caller's own process, for `simulate` and inside the worker."""

from collections.abc import Callable
from typing import Any

from ai import coach
from ai.committee import hint as committee_hint
from ai.committee import policy as committee_policy
from ai.imagination import hint as board_hint
from ai.imagination import policy as board_policy
from ai.theatre import hint as theatre_hint
from ai.theatre import policy as theatre_policy
from game.committee.rules import PlayRight
from game.core.contract import Action, AnyGame
from game.core.dice import Dice
from game.core.minds import Advice, Choice, Draft, Hint, Question, Rehearsal
from game.imagination.rules import ImagiNation
from game.theatre.rules import PlaysTheThing

_POLICIES: dict[str, Callable[[Any, int, Any, Dice], Choice[Action]]] = {
    ImagiNation.id: board_policy.decide,
    PlaysTheThing.id: theatre_policy.decide,
    PlayRight.id: committee_policy.decide,
}
_HINTS: dict[str, Callable[[Any, int, Any, Dice], Hint[Action]]] = {
    ImagiNation.id: board_hint.hint,
    PlaysTheThing.id: theatre_hint.hint,
    PlayRight.id: committee_hint.hint,
}
_PROMPTERS: dict[str, Callable[[Any, Rehearsal[Any]], Advice]] = {
    PlaysTheThing.id: theatre_policy.advise,
    PlayRight.id: committee_policy.advise,
}


class InlineMinds:
    """Thinks when the answer is asked for, so that an unwanted question costs nothing."""

    def __init__(self) -> None:
        self._game: AnyGame | None = None
        self._question: Question[object] | None = None
        self._plea: Question[object] | None = None
        self._draft: Draft | Rehearsal[Any] | None = None
        self._advice: Advice | None = None

    def sit(self, game: AnyGame) -> None:
        self._game, self._question = game, None

    def ask(self, question: Question[object]) -> None:
        self._question = question

    def answer(self, question_id: int) -> Choice[Action] | None:
        game, asked = self._game, self._question
        if game is None or asked is None or asked.id != question_id:
            return None
        return _POLICIES[game.id](game, asked.seat, asked.view, Dice(asked.seed))

    def ask_hint(self, question: Question[object]) -> None:
        self._plea = question

    def hint(self, question_id: int) -> Hint[Action] | None:
        game, asked = self._game, self._plea
        if game is None or asked is None or asked.id != question_id:
            return None
        return _HINTS[game.id](game, asked.seat, asked.view, Dice(asked.seed))

    def consult(self, draft: Draft | Rehearsal[Any]) -> None:
        self._draft, self._advice = draft, None

    def advice(self) -> Advice | None:
        if self._advice is None and isinstance(self._draft, Draft):
            self._advice = coach.advise(self._draft)
        elif self._advice is None and isinstance(self._draft, Rehearsal) and self._game:
            self._advice = _PROMPTERS[self._game.id](self._game, self._draft)
        return self._advice
