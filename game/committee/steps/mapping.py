"""Phase 1: map the situation (R2, R3)."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.committee import deal
from game.committee.actions import Create, Invest, Object
from game.committee.events import Created, Invested, Objected, PhaseBegan, Proposed
from game.committee.play import Play
from game.committee.steps.base import Automatic, Interruption, SeatDecision
from game.committee.wording import element_fault
from game.core.contract import Action, Pass
from game.core.steps import Option


class DealSituation(Automatic, frozen=True, tag="deal-situation"):
    chair: int

    def run(self, play: Play) -> None:
        world = play.world
        seats, cast = world.seats_from(self.chair), {}
        for index, element in enumerate(deal.situation(play.content.story, len(seats), play.dice)):
            if element.kind == "character":
                cast[element.text] = world.next_id
            new = Create(element.kind, element.text, tuple(cast[name] for name in element.of))
            play.emit(Created(play.new_card(seats[index % len(seats)], new)))
        play.then(FillCast(self.chair))


class MapSituation(Automatic, frozen=True, tag="map-situation"):
    chair: int

    def run(self, play: Play) -> None:
        play.emit(PhaseBegan("mapping", self.chair, play.mode.mapping_beads))
        play.then(MapTurn(self.chair), FillCast(self.chair))


class MapTurn(SeatDecision, frozen=True, tag="map-turn"):
    """`passes` counts those in a row before this turn. A member with no beads passes."""

    passes: int = 0
    retry: bool = False

    def waits(self, play: Play) -> bool:
        return play.world.members[self.seat].pool > 0

    def run(self, play: Play) -> None:
        if self.passes + 1 < len(play.world.members):
            play.then(MapTurn(play.world.left_of(self.seat), self.passes + 1))

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        yield from play.creations()
        yield from ((Invest(card), "") for card in play.world.cards)
        yield Pass(), ""

    def objection(self, play: Play, action: Action) -> str:
        return element_fault(play.world, action) if isinstance(action, Create) else ""

    def choose(self, play: Play, seat: int, action: Action) -> None:
        if isinstance(action, Create):
            play.emit(Proposed(play.new_card(seat, action)))
            play.then(Objections(tuple(play.world.seats_from(seat)[1:]), self.retry))
        elif isinstance(action, Invest):
            play.emit(Invested(seat, action.card))
            play.then(MapTurn(play.world.left_of(seat)))
        else:
            self.run(play)


class Objections(Interruption, frozen=True, tag="objections"):
    retry: bool = False

    def run(self, play: Play) -> None:
        card = play.world.proposal
        assert card is not None
        play.emit(Created(card, beads=1))
        play.then(MapTurn(play.world.left_of(card.maker)))

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        yield Object(), ""
        yield Pass(), ""

    def choose(self, play: Play, seat: int, action: Action) -> None:
        card = play.world.proposal
        assert card is not None
        if isinstance(action, Pass):
            play.then(replace(self, seats=self.without(seat)))
            return
        play.emit(Objected(seat, card, final=self.retry))
        following = play.world.left_of(card.maker)
        play.then(MapTurn(following) if self.retry else MapTurn(card.maker, retry=True))


class FillCast(SeatDecision, frozen=True, tag="fill-cast"):
    """Seats create characters in turn until there is one for everybody."""

    def waits(self, play: Play) -> bool:
        return len(play.world.of_kind("character")) < len(play.world.members)

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        yield Create("character"), ""

    def objection(self, play: Play, action: Action) -> str:
        assert isinstance(action, Create)
        return element_fault(play.world, action)

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, Create)
        play.emit(Created(play.new_card(seat, action)))
        play.then(FillCast(play.world.left_of(seat)))
