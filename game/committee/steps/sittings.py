"""Phase 4, sitting by sitting, to the Climaxes and the end (R6, R18 to R21)."""

from collections.abc import Iterator

from game.committee import measures
from game.committee.actions import Create
from game.committee.events import Created, Ended, PhaseBegan, SittingBegan, TurnBegan
from game.committee.play import Play
from game.committee.steps.base import Automatic, SeatDecision
from game.committee.steps.conflict import StartConflict
from game.committee.steps.resolution import Reinvest, RollDice
from game.committee.wording import element_fault
from game.core.contract import Action
from game.core.steps import Option


class Playing(Automatic, frozen=True, tag="playing"):
    chair: int

    def run(self, play: Play) -> None:
        play.emit(PhaseBegan("playing", self.chair, measures.full_pool(play.mode, play.world)))
        play.then(Sitting(1, self.chair))


class Sitting(Automatic, frozen=True, tag="sitting"):
    number: int
    chair: int

    def run(self, play: Play) -> None:
        play.emit(SittingBegan(self.number))
        seats = play.world.seats_from(self.chair)
        if self.number == play.mode.sittings:
            play.then(*map(Turn, seats[:-1]), Turn(seats[-1], last=True), Ovation())
            return
        climaxes = [Climaxes(self.chair)] if self.number == play.mode.climaxes_after else []
        play.then(*map(Turn, seats), *climaxes, Sitting(self.number + 1, self.chair))


class Turn(Automatic, frozen=True, tag="turn"):
    """Nobody reinvests after the `last` scene, when beads can no longer matter."""

    seat: int
    last: bool = False

    def run(self, play: Play) -> None:
        world = play.world
        play.emit(TurnBegan(self.seat, measures.full_pool(play.mode, world)))
        investors = [] if self.last else world.seats_from(world.left_of(self.seat))
        play.then(StartConflict(self.seat), RollDice(), *map(Reinvest, investors))


class Climaxes(Automatic, frozen=True, tag="climaxes"):
    chair: int

    def run(self, play: Play) -> None:
        play.emit(PhaseBegan("climaxes", self.chair))
        play.then(*map(MakeClimax, play.world.seats_from(self.chair)))


class MakeClimax(SeatDecision, frozen=True, tag="make-climax"):
    def options(self, play: Play, seat: int) -> Iterator[Option]:
        yield Create("climax"), ""

    def objection(self, play: Play, action: Action) -> str:
        assert isinstance(action, Create)
        return element_fault(play.world, action)

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, Create)
        play.emit(Created(play.new_card(seat, action)))


class Ovation(Automatic, frozen=True, tag="ovation"):
    def run(self, play: Play) -> None:
        play.emit(Ended(play.world.winners()))
