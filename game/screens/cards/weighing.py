"""The chance to veto a line or object to a card."""

from collections.abc import Callable
from functools import partial

from game.committee.actions import Object, Veto
from game.committee.rules import View
from game.committee.steps.base import Interruption
from game.core.contract import Action, Pass
from game.screens.cards.frame import Menu
from game.screens.cards.show import Show
from game.screens.couch.floor import Call
from game.screens.match.controls import Button, Pick
from game.screens.match.show import reading_time
from game.ui import theme

_TIME_TO_REACH, _TIME_TO_LOOK_ROUND = 1.0, 7.0
_PROTESTS: dict[Action, tuple[Call, str]] = {
    Veto(): (
        Call("Does that line show the card helping? If not, veto it.", "Veto"),
        "They may try that card once more, with a new line.",
    ),
    Object(): (
        Call("Does that card belong in the story? If not, object.", "Object"),
        "The card is dropped. A second objection ends their turn.",
    ),
}


def is_weighing(view: View) -> bool:
    return isinstance(view.step, Interruption)


def _protest(view: View) -> Action:
    return next(action for action in view.actions if action in _PROTESTS)


def call(view: View) -> Call:
    return _PROTESTS[_protest(view)][0]


def weighing_time(show: Show) -> float | None:
    """Silence is consent, once there has been time to read. None if there is nothing to read."""
    if line := show.line:
        return None if line.aloud else reading_time(line.text) + _TIME_TO_REACH
    return reading_time(show.proposal.text) + _TIME_TO_LOOK_ROUND if show.proposal else None


def weighing_menu(view: View, act: Callable[[Action], object], timed: bool) -> Menu:
    """For a lone person. With company, everybody has a buzzer."""
    protest = _protest(view)
    words, hint = _PROTESTS[protest]
    allow = Pick(
        partial(act, Pass()), hint="It is allowed anyway when the time runs out." if timed else ""
    )
    buttons = [
        Button(words.verb, Pick(partial(act, protest), hint=hint), theme.PINK, "cross", rank=0),
        Button("Allow it", allow, theme.PAPER, rank=7, low=True),
    ]
    return Menu(words.question, buttons)
