"""Phases 4d to 4f: roll, spend successes, score and reinvest (R13 to R17)."""

from collections.abc import Iterable, Iterator
from itertools import count

from game.committee import measures, odds
from game.committee.actions import Create, Delete, Enhance, Invest, Reduce, Reword
from game.committee.events import (
    Created,
    Deleted,
    DiceChanged,
    Invested,
    Reworded,
    Rolled,
    SceneClosed,
    Scored,
)
from game.committee.play import Play
from game.committee.steps.base import Automatic, CardDecision
from game.committee.wording import as_wording, element_fault, wording_fault
from game.committee.world import Card, Roll
from game.core.contract import Action, Pass
from game.core.steps import Option

ELEMENT_COST = 2

_OWN_CARD = "You cannot invest in your own cards."


class RollDice(Automatic, frozen=True, tag="roll-dice"):
    def run(self, play: Play) -> None:
        scene = play.world.staged
        due = measures.forecast(play.mode, play.world, scene)
        for rerolls in count():
            first, second = (self._throw(play, dice) for dice in due.dice)
            if result := odds.compare(first, second):
                roll = Roll((first, second), *result, due.multiplier, due.points, due.paid)
                play.emit(Rolled(play.with_outcome(roll), rerolls))
                play.then(Spend(scene.seats[roll.winner]), Payout())
                return

    @staticmethod
    def _throw(play: Play, dice: int) -> tuple[int, ...]:
        return tuple(sorted([1 + play.dice.below(odds.FACES) for _ in range(dice)], reverse=True))


class Spend(CardDecision, frozen=True, tag="spend"):
    """The winner uses a success, or passes and leaves the rest unspent."""

    def waits(self, play: Play) -> bool:
        return play.world.staged.successes > 0

    def options_for(self, play: Play, cards: Iterable[Card]) -> Iterator[Option]:
        scene = play.world.staged
        involved = scene.cards
        yield from play.creations()
        for card in cards:
            unowned = "Only a member's cards have permanent dice." if card.owner is None else ""
            yield Enhance(card.id), unowned
            yield Reduce(card.id), unowned or self._reduce_ban(card)
            yield Reword(card.id), "" if card.id in involved else "It was not in this scene."
            yield Delete(card.id), self._delete_ban(card, scene.successes)
        yield Pass(), ""

    @staticmethod
    def _reduce_ban(card: Card) -> str:
        if card.kind == "character" and card.dice <= 1:
            return "A character always keeps one die."
        return "" if card.dice else "It has no permanent dice to lose."

    @staticmethod
    def _delete_ban(card: Card, successes: int) -> str:
        if card.owner is not None:
            return "Only a card in the middle can be deleted."
        if card.kind == "climax":
            return "A Climax cannot be deleted."
        cost = measures.deletion_cost(card)
        return f"It takes {cost} successes, and you have {successes}." if cost > successes else ""

    def objection(self, play: Play, action: Action) -> str:
        if isinstance(action, Reword):
            card = play.world.cards[action.card]
            return wording_fault(play.world, card.kind, action.text, card.of)
        return element_fault(play.world, action) if isinstance(action, Create) else ""

    def choose(self, play: Play, seat: int, action: Action) -> None:
        cards = play.world.cards
        match action:
            case Create():
                play.emit(Created(play.new_card(seat, action), successes=1))
            case Enhance(card):
                play.emit(DiceChanged(seat, card, 1))
            case Reduce(card):
                play.emit(DiceChanged(seat, card, -1))
            case Reword(card, text):
                beads = int(cards[card].owner is None)
                play.emit(Reworded(seat, card, cards[card].text, as_wording(text), beads))
            case Delete(card):
                attached = (other for other in cards.values() if card in other.of)
                cost = measures.deletion_cost(cards[card])
                play.emit(Deleted(seat, (cards[card], *attached), cost))
            case _:
                return
        play.then(self)


class Payout(Automatic, frozen=True, tag="payout"):
    """The points were fixed at the roll. Beads come off whichever cards are still there."""

    def run(self, play: Play) -> None:
        world, scene = play.world, play.world.staged
        assert scene.roll is not None
        winner = scene.seats[scene.roll.winner]
        won_with = measures.on_table(world, scene.sides[scene.roll.winner])
        beads = [(seat, card) for seat, card in scene.roll.paid if card in world.cards]
        beads += [(winner, card.id) for card in won_with if card.beads[winner]]
        play.emit(Scored(scene.roll.points, tuple(beads)))
        play.emit(SceneClosed())


class Reinvest(CardDecision, frozen=True, tag="reinvest"):
    """A bead an action, until the member passes or runs out. `made` is their one new element."""

    made: bool = False

    def waits(self, play: Play) -> bool:
        return play.world.members[self.seat].pool > 0

    def options_for(self, play: Play, cards: Iterable[Card]) -> Iterator[Option]:
        seat = self.seat
        for card in cards:
            yield Invest(card.id), _OWN_CARD if card.owner == seat else ""
        if self.made:
            yield from play.creations("You may make only one new element each time.")
        else:
            poor = play.world.members[seat].pool < ELEMENT_COST
            yield from play.creations("A new element takes two beads." if poor else "")
        yield Pass(), ""

    def objection(self, play: Play, action: Action) -> str:
        if not isinstance(action, Create):
            return ""
        if fault := element_fault(play.world, action):
            return fault
        return _OWN_CARD if play.new_card(self.seat, action).owner == self.seat else ""

    def choose(self, play: Play, seat: int, action: Action) -> None:
        if isinstance(action, Invest):
            play.emit(Invested(seat, action.card))
            play.then(self)
        elif isinstance(action, Create):
            play.emit(Created(play.new_card(seat, action), beads=ELEMENT_COST))
            play.then(Reinvest(seat, made=True))
