"""The theatre's playback: the curtain, the Cut, and the coins and Applause in the air."""

from dataclasses import dataclass
from typing import NamedTuple, cast

from game.core.contract import Event, Pass
from game.core.history import AnyEntry
from game.core.saves import Match
from game.screens.match.show import Caption, Playback
from game.screens.stage import words
from game.screens.stage.captions import Narrator
from game.theatre import course, edits
from game.theatre.events import cuts, stage
from game.theatre.events.base import Applauded, Paid
from game.theatre.events.casting import BidMade, RoleTaken
from game.theatre.script import Play
from game.theatre.world import PLAYWRIGHT, Ambition, Edit, World

_FLIGHT_SECONDS = 0.9
_SCRIPTED = (
    stage.Said
    | stage.BeatPlayed
    | stage.Entered
    | stage.Spurred
    | stage.Struck
    | stage.Rumoured
    | stage.Died
    | stage.CurtainRose
    | cuts.Carried
    | BidMade
    | RoleTaken
)


class Jotting(NamedTuple):
    """A line of the script so far, from the history's action at `position`."""

    position: int
    text: str
    spoken: bool


@dataclass
class Flight:
    """Coins or Applause on their way. They hold nothing up."""

    event: Paid | Applauded
    progress: float = 0.0


class Show(Playback[World]):
    def __init__(self, match: Match, viewer: int | None) -> None:
        super().__init__(match, viewer)
        self.play = cast(Play, match.game.content)
        self.written = course.as_written(self.play).beats
        self.flights: list[Flight] = []
        self.script: list[Jotting] = []
        self.curtain_down = True
        self.ruling: cuts.Ruled | None = None
        """The Playwright's word on the Edit under discussion."""
        self._cutting = False
        self._narrator = Narrator(self.play, self.seats)
        self._foretold: tuple[object, list[str]] = None, []

    @property
    def casting(self) -> bool:
        return self.world.act == 0

    @property
    def stopped(self) -> bool:
        """Between "Cut!" and "Action!"."""
        return self._cutting or bool(self.world.sides)

    @property
    def solo(self) -> bool:
        return len(self.match.game.setup.people) == 1

    @property
    def ambition(self) -> Ambition | None:
        """The viewer's. There is no viewer while it is hidden from the room."""
        actor = self.world.actors.get(self.viewer or PLAYWRIGHT)
        return actor.ambition if actor else None

    def foretell(self, edit: Edit) -> list[str]:
        """How an Edit would change the ending. The last answer is kept."""
        world = self.world
        if self._foretold[0] != (asked := (edit, world.slot, world.facts, world.course)):
            events = edits.consequences(self.play, world, edit)
            self._foretold = asked, words.upshot(self.play, world, events)
        return self._foretold[1]

    def caption(self, event: Event, before: World) -> Caption:
        caption = self._narrator.caption(event, before, self.world)
        # An AI's reason belongs only with what that seat did.
        return caption if caption.seat == self.acting else caption._replace(quotation=True)

    def passed(self, entry: AnyEntry) -> Caption:
        name = self.seats[entry.seat].name
        if entry.action == Pass(timed_out=True):
            return Caption(f"{name} ran out of time.", 0.6, entry.seat)
        return Caption(f"{name} passes.", 0.5, entry.seat) if self.world.lot else Caption()

    def played(self, event: Event, before: World) -> None:
        if isinstance(event, _SCRIPTED):
            self.script.append(
                Jotting(self.position, self.log[-1].text, isinstance(event, stage.Said))
            )
        match event:
            case Paid() | Applauded():
                self.flights.append(Flight(event))
            case cuts.CutCalled() | cuts.ActionCalled():
                self._cutting = isinstance(event, cuts.CutCalled)
                self.ruling = None
            case cuts.Ruled():
                self.ruling = event
            case stage.CurtainFell() | stage.CurtainRose():
                self.curtain_down = isinstance(event, stage.CurtainFell)
            case stage.ActDrafted():
                # A Playwright at the screen needs to see the stage in order to set it.
                self.curtain_down = not self.seats[PLAYWRIGHT].is_person

    def advance(self, seconds: float) -> None:
        for flight in self.flights:
            flight.progress += seconds / _FLIGHT_SECONDS
        self.flights = [flight for flight in self.flights if flight.progress < 1]
        super().advance(seconds)

    def hush(self) -> None:
        self.flights.clear()

    def rewind(self) -> None:
        super().rewind()
        self._cutting = False
        self.script = [line for line in self.script if line.position <= self.position]
        self.hush()
