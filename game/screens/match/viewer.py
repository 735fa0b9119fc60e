"""A match as anyone watching sees it. With a game's drawing, it is the replay viewer."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from pygame import FRect

from game.core.saves import Match
from game.core.text import shortened
from game.screens.client import Client
from game.screens.couch import colours
from game.screens.guide import Guide
from game.screens.match.controls import Button, Choices, Pick, Tools, draw_advice, draw_clock
from game.screens.match.logbook import Logbook
from game.screens.match.placings import Placings
from game.screens.match.scrubber import Scrubber
from game.screens.match.show import Beat, Playback
from game.screens.pause import Pause
from game.screens.toys import portrait
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.chores import Chore
from game.ui.focus import Target
from game.ui.geometry import around, cut_left, cut_right, inset
from game.ui.intents import Intent
from game.ui.widgets import Ui, button
from game.ui.window import Screen

P = TypeVar("P", bound=Playback[Any])

_HINT = "A hint: what the AI would do here, and why."


class Viewer(Screen, Generic[P]):
    playback: type[P]
    guide: ClassVar[type[Guide]]

    @property
    def replay(self) -> bool:
        return True

    def __init__(self, client: Client, match: Match, path: Path, viewer: int | None = None) -> None:
        super().__init__()
        self.client, self.match, self.path = client, match, path
        colours.wear(match.game.setup.seats)
        self.show = self.playback(match, viewer)
        self.scrubber = Scrubber(self.show) if self.replay else None
        self.after_update: Callable[[], None] = lambda: None
        """For a lesson's tutor, or whoever else looks over the players' shoulders."""
        self.placings: Placings | None = None
        """Once a match played here has finished."""
        self._greeted: Beat[Any] | None = None

    @staticmethod
    def prepare(canvas: Canvas) -> Iterable[Chore]:
        """The slowest pictures of the first frame, for a lobby to get ready."""
        return ()

    def results(self) -> Screen:
        raise NotImplementedError

    @property
    def setting(self) -> str:
        """A word for the kind of scene on screen, which begins the moment's name."""
        return "table"

    @property
    def asked(self) -> int | None:
        return self.show.viewer

    def draw_face(self, canvas: Canvas, seat: int, box: FRect) -> None:
        portrait(canvas, self.show.seats[seat].character, box)

    @property
    def busy(self) -> bool:
        return not (self.scrubber and self.scrubber.paused)

    @property
    def moment(self) -> str:
        event = self.show.event
        return f"{self.setting}-{event.__struct_config__.tag}" if event else self.setting

    def beat_began(self) -> bool:
        """True the first time that it is asked during each beat: the cue for sparkles."""
        fresh, self._greeted = self.show.beat is not self._greeted, self.show.beat
        return fresh

    def update(self, seconds: float) -> None:
        if self.scrubber:
            self.scrubber.advance(seconds * self.client.settings.pace)
        else:
            self.show.advance(seconds * self.client.settings.pace)
        if self.show.idle and self.match.outcome and not self.scrubber:
            self._finish()
        else:
            self.after_update()

    def _finish(self) -> None:
        self.client.over_title(self.results())

    def hint(self) -> Callable[[], object] | None:
        """What opens a hint, while a person is being asked."""
        return None

    def rematch(self) -> Callable[[], object] | None:
        return None

    def seconds_left(self) -> float | None:
        return None

    def onlooking(self) -> Choices:
        """What can be pressed while nobody is being asked."""
        if not self.show.idle:
            return Choices(buttons=self.scrubber.buttons() if self.scrubber else [])
        if self.match.outcome:
            return Choices("That was the whole match.", [Button("The results", Pick(self._finish))])
        leave = Button("Back to the title", Pick(self.client.over_title))
        return Choices("The saved match goes no further.", [leave])

    def tools(self) -> Tools:
        client = self.client
        return {
            "log": ("Log (L)", Pick(lambda: client.push(Logbook(client, self.show)))),
            "back": ("Menu (Esc)", Pick(lambda: client.push(Pause(client, self.guide)))),
        }

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "hint" and (hint := self.hint()):
            hint()
            return True
        if intent.kind not in (tools := self.tools()):
            return False
        pick = tools[intent.kind][1]
        if pick.barred:
            self.client.window.notify(pick.barred)
        else:
            pick.press()
        return True

    def draw_prompt(self, ui: Ui, box: FRect, asking: str) -> None:
        """What to do, or what is happening. It tells of the focus, so draw it after the targets."""
        show = self.show
        ui.canvas.panel(box, theme.YELLOW if asking else theme.PAPER)
        last = show.log[-1] if show.log else None
        seat = self.asked if asking else last.seat if last else None
        face, box = cut_left(inset(box, 10, 4), 76, 12)
        if seat is not None:
            self.draw_face(ui.canvas, seat, around(face.center, 76))
        if self.scrubber:
            place, box = cut_right(box, box.w * 0.42, 14)
            self.scrubber.draw(ui, around(place.center, place.w, 64))
        if hint := self.hint():
            place, box = cut_right(box, 76, 8)
            target = Target("hint", around(place.center, 68), hint, hint=_HINT, rank=0)
            button(ui, target, "", theme.WHITE, "hint")
        if (left := self.seconds_left()) is not None:
            box = draw_clock(ui, box, left)
        reason = f"“{last.reason}”" if not asking and last and last.reason else ""
        news = shortened(last.text if last else "", 72 if self.scrubber else 96)
        draw_advice(ui, box, asking or news, reason)
