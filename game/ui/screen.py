"""One screen of the window's stack."""

from collections.abc import Callable
from typing import get_args

from game.ui.chores import Chores
from game.ui.focus import Focus
from game.ui.intents import DIRECTIONS, Editing, Intent
from game.ui.widgets import Ui

_HEARD = dict.fromkeys(get_args(Editing), "type") | dict.fromkeys(DIRECTIONS, "move")
_HEARD |= {"back": "back", "scroll": "", "point": ""}


class Screen:
    """Only the top screen is updated and drawn."""

    communal = False
    """Any device may steer it and what lies on it, whatever the screens beneath would refuse."""

    def __init__(self) -> None:
        self.focus = Focus()
        self.chores = Chores()

    @property
    def moment(self) -> str:
        """A name for what is showing."""
        return type(self).__name__.lower()

    @property
    def busy(self) -> bool:
        """Whether something is moving. An idle screen sleeps between inputs."""
        return False

    @property
    def hides_pointer(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        """Let time pass."""

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def refuses(self, intent: Intent) -> bool:
        """Whether the device has no say at present, here or on the sheets that lie on this."""
        return False

    def intercept(self, intent: Intent) -> bool:
        """Take an intent before it can move the focus or press anything."""
        return False

    def intent(self, intent: Intent) -> bool:
        """First refusal of an intent that the focused target did not take."""
        return False

    def steer(self, intent: Intent, typing: bool, notify: Callable[[str, str], None]) -> str:
        """Offer an intent to the focused target, then the screen, then the focus.

        Returns the feedback that it deserves, or "".
        """
        focus, target, before = self.focus, self.focus.target, self.focus.id
        if intent.at:
            target = focus.at(intent.at, intent.kind == "inspect")
            if target and (target.live or not typing):
                focus.id = target.id
        if (target and target.handle and target.handle(intent)) or self.intent(intent):
            return _HEARD.get(intent.kind, "press")
        if intent.kind == "menu":
            return "back" * self.intent(intent._replace(kind="back"))
        if intent.kind in DIRECTIONS:
            focus.move(intent.kind)
        elif intent.kind in ("next", "previous"):
            focus.cycle(1 if intent.kind == "next" else -1)
        elif target and intent.kind == "confirm" and target.barred:
            notify(target.barred, "barred")
            return ""
        elif target and intent.kind == "confirm" and target.press:
            notify("", "")
            target.press()
            return "press"
        elif target and intent.kind in ("confirm", "inspect") and target.inspect:
            target.inspect()
            return "press"
        return "move" * (focus.id != before)
