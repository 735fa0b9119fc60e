"""Phases 2 and 3: invest, then choose primary characters (R4, R5)."""

from collections.abc import Iterable, Iterator

from game.committee import measures
from game.committee.actions import Choose, Invest
from game.committee.events import Chose, Invested, PhaseBegan
from game.committee.play import Play
from game.committee.steps.base import Automatic, CardDecision, SeatDecision
from game.committee.world import Card
from game.core.contract import Action
from game.core.steps import Option


class Investment(Automatic, frozen=True, tag="investment"):
    chair: int

    def run(self, play: Play) -> None:
        play.emit(PhaseBegan("investing", self.chair, measures.full_pool(play.mode, play.world)))
        play.then(PlaceBead(self.chair))


class PlaceBead(CardDecision, frozen=True, tag="place-bead"):
    def waits(self, play: Play) -> bool:
        return play.world.members[self.seat].pool > 0

    def options_for(self, play: Play, cards: Iterable[Card]) -> Iterator[Option]:
        return ((Invest(card.id), "") for card in cards)

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, Invest)
        play.emit(Invested(seat, action.card))
        play.then(PlaceBead(play.world.left_of(seat)))


class Casting(Automatic, frozen=True, tag="casting"):
    chair: int

    def run(self, play: Play) -> None:
        play.emit(PhaseBegan("choosing", self.chair))
        play.then(*map(ChooseCharacter, play.world.seats_from(self.chair)))


class ChooseCharacter(SeatDecision, frozen=True, tag="choose-character"):
    def options(self, play: Play, seat: int) -> Iterator[Option]:
        world = play.world
        free = [card.id for card in world.of_kind("character") if card.owner is None]
        wanted = [card for card in free if measures.colours(world, card) >= 2] or free
        for card in world.cards.values():
            if card.kind != "character":
                ban = "Only a character can be chosen."
            elif card.owner is not None:
                ban = f"{play.name(card.owner)} has chosen that character."
            else:
                ban = "" if card.id in wanted else "A character needs beads of two colours."
            yield Choose(card.id), ban

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, Choose)
        play.emit(Chose(seat, action.card, measures.dowry(play.world, seat, action.card)))
