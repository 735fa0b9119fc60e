"""The chance to veto a line or object to a card. It is offered once, to all the people at once."""

from collections.abc import Callable
from functools import partial

from game.committee.actions import Object, Veto
from game.committee.rules import View
from game.committee.steps.base import Interruption
from game.core.contract import Pass
from game.screens.cards.frame import Menu
from game.screens.cards.show import Show
from game.screens.match.controls import Button, Pick
from game.screens.match.show import reading_time
from game.ui import theme

_TIME_TO_REACH = 1.0
_WORDS = {
    "veto": (
        "Does that line show the card helping?",
        "They may try that card once more, with a new line.",
    ),
    "object": (
        "Does that card belong in the story?",
        "The card is dropped. A second objection ends their turn.",
    ),
}


def is_weighing(view: View) -> bool:
    return isinstance(view.step, Interruption)


def listeners(view: View, show: Show) -> list[int]:
    assert view.window
    return [seat for seat in view.window.seats if show.seats[seat].is_person]


def weighing_time(show: Show) -> float | None:
    """Silence is consent, once there has been time to read. A line said aloud is not timed here."""
    if line := show.line:
        return None if line.aloud else reading_time(line.text) + _TIME_TO_REACH
    return reading_time(show.proposal.text if show.proposal else "") + 2 * _TIME_TO_REACH


def weighing_menu(view: View, show: Show, act: Callable[..., object]) -> Menu:
    people, vetoing = listeners(view, show), Veto() in view.actions
    protest, verb = (Veto(), "veto") if vetoing else (Object(), "object")
    question, hint = _WORDS[verb]
    labels = [show.names[seat] for seat in people] if len(people) > 1 else [verb.title()]
    how = f"press your name to {verb}" if len(people) > 1 else f"you may {verb}"
    buttons = [
        Button(
            label,
            Pick(partial(act, *[Pass()] * ahead, protest), hint=hint),
            theme.PINK,
            "cross" * (len(people) < 4),
            0,
        )
        for ahead, label in enumerate(labels)
    ]
    allow = Pick(
        partial(act, *[Pass()] * len(people)), hint="Nobody speaks against it, and play goes on."
    )
    buttons.append(Button("Allow it", allow, theme.PAPER, rank=7, low=True))
    return Menu(f"{question} If not, {how}.", buttons)
