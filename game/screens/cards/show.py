"""The committee's history as timed beats, with the beads that are in the air."""

from dataclasses import dataclass
from typing import cast

from game.committee import events
from game.committee.rules import PlayRight
from game.committee.world import Card, Line, World
from game.core.contract import Event, Pass
from game.core.history import AnyEntry
from game.core.saves import Match
from game.core.text import counted
from game.screens.cards.captions import RUN_SECONDS, UNTIL_PRESSED, Minutes
from game.screens.match.show import Beat, Caption, LogLine, Playback

_FLIGHT_SECONDS = 0.6


@dataclass
class Flight:
    """A bead on its way to a card, or `home` from one."""

    seat: int
    card: int
    home: bool = False
    progress: float = 0.0


class Show(Playback[World]):
    def __init__(self, match: Match, viewer: int | None) -> None:
        super().__init__(match, viewer)
        content = cast(PlayRight, match.game).content
        self.story, self.mode = content.story, content.mode
        self.names = [seat.name for seat in self.seats]
        self.flights: list[Flight] = []
        self.touched: int | None = None
        """The card that the latest event concerned."""
        self._run: list[int] = []
        self._run_ends: tuple[int, int] | None = None
        self._minutes = Minutes(self.seats, self.mode, present=viewer is not None)
        self.call_to_order()

    def call_to_order(self) -> None:
        """The beat before the first event, which introduces the story."""
        seconds = 4 if self.viewer is None else UNTIL_PRESSED
        self.beat = self._first = Beat(None, self.world, Caption("", seconds), "")

    @property
    def opening(self) -> bool:
        return self.beat is self._first

    @property
    def in_recess(self) -> bool:
        return isinstance(self.event, events.SittingBegan) and self.event.number > 1

    @property
    def line(self) -> Line | None:
        """The line that is being weighed, or has just been vetoed."""
        scene = self.world.scene
        if scene is None or not scene.lines:
            return None
        standing = sum(line.vetoed_by is None for line in scene.lines)
        weighed = standing > sum(scene.picks) or isinstance(self.event, events.Vetoed)
        return scene.lines[-1] if weighed else None

    @property
    def proposal(self) -> Card | None:
        return self.event.card if isinstance(self.event, events.Objected) else self.world.proposal

    def caption(self, event: Event, before: World) -> Caption:
        return self._minutes.caption(event, before, self.world)

    def passed(self, entry: AnyEntry) -> Caption:
        assert isinstance(entry.action, Pass)
        name, world = self.names[entry.seat], self.world
        if world.phase == "mapping" and not world.proposal:
            return Caption(f"{name} passes.", 0.5, entry.seat)
        if entry.events and isinstance(entry.events[0], events.Rolled) and not self.line:
            seconds = 0 if self.seats[entry.seat].is_person else 1.6
            return Caption(f"{name} calls for the roll.", seconds, entry.seat)
        run_ended = self._run_ends == (entry.seat, self.position - 2)
        return Caption(seconds=RUN_SECONDS * (run_ended and not self.seats[entry.seat].is_person))

    def played(self, event: Event, before: World) -> None:
        match event:
            case events.Invested(seat, card):
                self.flights.append(Flight(seat, card))
                self.touched = card
                if self.world.phase == "playing":
                    self._extend_run(seat, card)
            case events.Scored(_, beads):
                for index, (seat, card) in enumerate(beads):
                    self.flights.append(Flight(seat, card, True, -2 * index / len(beads)))
            case events.Created(card):
                self.touched = card.id
            case events.DiceChanged(_, card) | events.Reworded(_, card) | events.Chose(_, card):
                self.touched = card
            case events.SceneOpened(scene) if scene.opening:
                # Above the event's own line, which stays last so that the prompt bar shows it.
                self.log.insert(-1, LogLine(self.log[-1].entry, scene.opening, None, ""))

    def _extend_run(self, seat: int, card: int) -> None:
        """An AI's beads, one after another, share a line in the log."""
        line = self.log[-1]
        if self.seats[seat].is_person or self._run_ends != (seat, line.entry - 1):
            self._run = []
        self._run.append(card)
        self._run_ends = seat, line.entry
        if len(self._run) > 1:
            titles = [f"“{self.world.cards[each].title}”" for each in dict.fromkeys(self._run)]
            cards = titles[0] + f" and {counted(len(titles) - 1, 'other card')}" * (len(titles) > 1)
            text = f"{self.names[seat]} puts {len(self._run)} beads on {cards}."
            self.log[-2:] = [self.log[-2]._replace(text=text)]

    def skip_beat(self) -> None:
        """A roll's result is logged only once the dice have been seen."""
        if isinstance(self.event, events.Rolled):
            roll, entry = self.event.roll, self.log[-1].entry
            seat = self.world.staged.seats[roll.winner]
            result = (
                f"{self.names[seat]} wins, with {counted(roll.successes, 'success', 'successes')}."
            )
            self.log += [LogLine(entry, roll.outcome, None, "")] * bool(roll.outcome)
            self.log.append(LogLine(entry, result, seat, ""))
            self.headlines.append(roll.outcome or result)
        super().skip_beat()

    def advance(self, seconds: float) -> None:
        for flight in self.flights:
            flight.progress += seconds / _FLIGHT_SECONDS
        self.flights = [flight for flight in self.flights if flight.progress < 1]
        super().advance(seconds)

    def hush(self) -> None:
        self.flights, self.touched = [], None
