"""What every screen shares: the window, the AI, and the settings."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from msgspec.structs import replace

from game.content.controls import CONTROLS, KeptControls
from game.content.homemade import Find, Kind
from game.content.logfile import log
from game.content.settings import load_settings, save_settings
from game.core.errors import PlayerError
from game.core.minds import Minds
from game.core.storage import BackgroundWriter
from game.screens.couch.colours import wardrobe
from game.screens.couch.party import Party
from game.screens.dropping import receive
from game.screens.mishaps.alarms import Alarms
from game.screens.soundtrack import Soundtrack
from game.ui.bindings import Bindings
from game.ui.window import Screen, Window


@runtime_checkable
class _Adopter(Protocol):
    def adopt(self, find: Find) -> None: ...


class Client:
    def __init__(self, window: Window, minds: Minds, censor: Callable[[str], str]) -> None:
        self.window = window
        self.minds = minds
        self.autosave: BackgroundWriter | None = None
        self.alarms = Alarms(self)
        self.guest = False
        """Another copy of the game may be using the player's folder, so nothing is kept."""
        self.setbacks: Counter[tuple[Path, int]] = Counter()
        """How often the AI's move has failed, by the match and its number of actions."""
        self.draft: tuple[object, str] = None, ""
        """The decision last written for, and its text, which outlives a visit to the title."""
        self.picked: dict[Kind, Find] = {}
        """The file of each kind that was last chosen or dropped, for the next lobby to offer."""
        self._censor = censor
        self.party = Party(window.inputs.pads)
        self.sound = Soundtrack(self)
        window.on_frame, window.on_feedback = self._frame, self.sound.feedback
        window.on_close = lambda: self.alarms.leave(self.quit)
        window.on_fullscreen = lambda: self.change(fullscreen=not self.settings.fullscreen)
        window.on_drop = lambda files: window.notify(receive(files, self.adopt))
        self.read_settings()

    def read_settings(self) -> None:
        self.settings, problem = load_settings()
        controls, trouble = CONTROLS.load()
        self.window.inputs.bindings = Bindings.of(controls.keys, controls.buttons)
        self.apply_settings()
        self.window.notify(f"{problem} {trouble}".strip())

    def _frame(self, seconds: float) -> None:
        self.alarms.frame(seconds)
        self.sound.frame(seconds)

    @property
    def censor(self) -> Callable[[str], str]:
        return self._censor if self.settings.family_filter else str

    def apply_settings(self) -> None:
        self.window.configure(self.settings.text_scale / 100, self.censor, self.settings.fullscreen)
        self.window.sparkles.calm = self.settings.reduced_motion
        wardrobe.safe = self.settings.colour_safe

    def keep_bindings(self) -> None:
        chosen = self.window.inputs.bindings.chosen
        controls = KeptControls(keys=chosen["keys"], buttons=chosen["buttons"])
        if not self.guest:
            self.attempt(lambda: CONTROLS.save(controls))

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.apply_settings()
        if not self.guest:
            self.attempt(lambda: save_settings(self.settings))

    def attempt(self, deed: Callable[[], object]) -> bool:
        """Do it, or tell the player why it could not be done."""
        try:
            deed()
        except PlayerError as error:
            message = str(error)
            if isinstance(error.__cause__, OSError):
                log(message, error)
            self.window.notify(message[:1].upper() + message[1:], "barred")
            return False
        return True

    def adopt(self, find: Find) -> None:
        """Choose a file, and tell any lobby that is open."""
        self.picked[find.kind] = find
        for screen in self.window.screens:
            if isinstance(screen, _Adopter):
                screen.adopt(find)

    def flush(self) -> None:
        if self.autosave:
            self.autosave.flush()

    def push(self, screen: Screen) -> None:
        self.window.screens.append(screen)

    def pop(self) -> None:
        self.window.screens.pop()

    def over_title(self, *screens: Screen) -> None:
        """Leave everything but the first screen, and put these on it."""
        self.flush()
        self.window.screens[1:] = screens

    def quit(self) -> None:
        self.window.screens.clear()
