"""What each space does for a Make-Believer whose turn starts there, or in the Prototype ends."""

from collections.abc import Callable, Iterator

from game.core.contract import Action, Pass
from game.core.steps import Option
from game.imagination import measures
from game.imagination.actions import Discard, Draw, Guess, PickCreature, PickPath, Redraw
from game.imagination.board import Power
from game.imagination.cards import WHIMSY_TYPES, Equipment, GameCard, Item, Memory
from game.imagination.events.board import BarRaised, CreaturesHeld, PowerUsed, TollboothMoved
from game.imagination.events.cards import Guessed, HandReturned
from game.imagination.play import Play
from game.imagination.steps.base import Automatic, KeepOne, Pay, SeatDecision, distinct, legal
from game.imagination.world import Bar

FRESH_HAND = 5
GOOD_CHILD = 3


class SpacePower(Automatic, frozen=True, tag="space-power"):
    seat: int

    def run(self, play: Play) -> None:
        space = play.board.named[play.world.believers[self.seat].space]
        if space.name not in play.world.fallen:
            play.emit(PowerUsed(self.seat, space.name))
            _POWERS[space.power](play, self.seat)


class Bargain(SeatDecision, frozen=True):
    """Discard a card for something better, or take what the space gives anyway."""

    def otherwise(self) -> Action:
        return Draw()

    def ban(self, play: Play, card: str) -> str:
        return ""

    def reward(self, play: Play) -> None:
        raise NotImplementedError

    def waits(self, play: Play) -> bool:
        return any(not self.ban(play, card) for card in play.world.believers[self.seat].hand)

    def run(self, play: Play) -> None:
        self.choose(play, self.seat, self.otherwise())

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        for card in distinct(play.world.believers[seat].hand):
            yield Discard(card), self.ban(play, card)
        yield self.otherwise(), ""

    def choose(self, play: Play, seat: int, action: Action) -> None:
        if isinstance(action, Discard):
            play.discard(seat, action.card)
            self.reward(play)
        elif isinstance(action, Draw):
            play.draw(seat)


class BarCreatures(Bargain, frozen=True, tag="bar-creatures"):
    def otherwise(self) -> Action:
        return Pass()

    def reward(self, play: Play) -> None:
        space = play.world.believers[self.seat].space
        play.emit(BarRaised(Bar(space, self.seat, play.world.age)))


class TradeForLove(Bargain, frozen=True, tag="trade-for-love"):
    def otherwise(self) -> Action:
        return Pass()

    def ban(self, play: Play, card: str) -> str:
        me = play.world.believers[self.seat]
        return (
            "Your Love is already full."
            if me.love >= measures.limits(play.content, me).love
            else ""
        )

    def reward(self, play: Play) -> None:
        play.recover(self.seat, love=1)


class TradeEquipment(Bargain, frozen=True, tag="trade-equipment"):
    def waits(self, play: Play) -> bool:
        # Asking only those who hold Equipment would tell the table what is in the hand.
        return bool(play.world.believers[self.seat].hand)

    def ban(self, play: Play, card: str) -> str:
        return "" if isinstance(play.content.card[card], Equipment) else "It must be Equipment."

    def reward(self, play: Play) -> None:
        play.draw(self.seat, 2)


class ShareCards(Bargain, frozen=True, tag="share-cards"):
    def ban(self, play: Play, card: str) -> str:
        return "There is nobody to share with." if len(play.world.in_play()) == 1 else ""

    def reward(self, play: Play) -> None:
        for other in play.world.in_play():
            if other != self.seat:
                play.draw(other)


class WebCreature(Bargain, frozen=True, tag="web-creature"):
    def ban(self, play: Play, card: str) -> str:
        return (
            "There is nothing to catch."
            if all(c.held for c in play.world.creatures.values())
            else ""
        )

    def reward(self, play: Play) -> None:
        play.then(AimWeb(self.seat))


class AimWeb(SeatDecision, frozen=True, tag="aim-web"):
    def options(self, play: Play, seat: int) -> Iterator[Option]:
        for creature in play.world.creatures.values():
            yield PickCreature(creature.id), "It is already caught." if creature.held else ""

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, PickCreature)
        play.emit(CreaturesHeld((action.creature,)))


class BestOfThree(Bargain, frozen=True, tag="best-of-three"):
    def ban(self, play: Play, card: str) -> str:
        me = play.world.believers[self.seat]
        return "Truth and Love must both be above 2." if min(me.love, me.truth) < GOOD_CHILD else ""

    def reward(self, play: Play) -> None:
        KeepOne(self.seat, discard_rest=False).offer(play, 3)


class FreshHand(SeatDecision, frozen=True, tag="fresh-hand"):
    def options(self, play: Play, seat: int) -> Iterator[Option]:
        return legal((Draw(), Redraw()))

    def choose(self, play: Play, seat: int, action: Action) -> None:
        if isinstance(action, Redraw):
            play.emit(HandReturned(seat))
            play.shuffle()
        play.draw(seat, FRESH_HAND if isinstance(action, Redraw) else 1)


class GuessCards(SeatDecision, frozen=True, tag="guess-cards"):
    """Name a type and draw; a wrong guess costs a card and ends it (F20)."""

    may_stop: bool = False

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        yield from legal(map(Guess, play.mode.card_types))
        if self.may_stop:
            yield Pass(), ""

    def choose(self, play: Play, seat: int, action: Action) -> None:
        if isinstance(action, Guess) and (drawn := play.draw(seat)):
            right = type(play.content.card[drawn[0]]) is WHIMSY_TYPES[action.type]
            play.emit(Guessed(seat, action.type, right))
            play.then(GuessCards(seat, may_stop=True) if right else Pay(seat, 1))


class PlaceTollbooth(SeatDecision, frozen=True, tag="place-tollbooth"):
    def options(self, play: Play, seat: int) -> Iterator[Option]:
        yield from legal(PickPath(p) for p in play.board.paths if p != play.world.tollbooth)
        yield Pass(), ""

    def choose(self, play: Play, seat: int, action: Action) -> None:
        if isinstance(action, PickPath):
            play.emit(TollboothMoved(action.path))


def _trick_or_treat(play: Play, seat: int) -> None:
    for card in play.draw(seat):
        if play.content.card[card].points % 2 == 0:
            play.draw(seat)
        else:
            play.then(Pay(seat, 1))


_POWERS: dict[Power, Callable[[Play, int], object]] = {
    "draw": lambda play, seat: play.draw(seat),
    "seek-item-or-game": lambda play, seat: play.seek(seat, Item, GameCard),
    "seek-equipment": lambda play, seat: play.seek(seat, Equipment),
    "seek-item": lambda play, seat: play.seek(seat, Item),
    "seek-memory": lambda play, seat: play.seek(seat, Memory),
    "seek-memory-or-game": lambda play, seat: play.seek(seat, Memory, GameCard),
    "best-of-two": lambda play, seat: KeepOne(seat, discard_rest=True).offer(play, 2),
    "recover-truth": lambda play, seat: play.recover(seat, truth=1),
    "recover-love": lambda play, seat: play.recover(seat, love=1),
    "trick-or-treat": _trick_or_treat,
    "bar-creatures": lambda play, seat: play.then(BarCreatures(seat)),
    "trade-equipment": lambda play, seat: play.then(TradeEquipment(seat)),
    "trade-for-love": lambda play, seat: play.then(TradeForLove(seat)),
    "fresh-hand": lambda play, seat: play.then(FreshHand(seat)),
    "share-cards": lambda play, seat: play.then(ShareCards(seat)),
    "web-creature": lambda play, seat: play.then(WebCreature(seat)),
    "best-of-three": lambda play, seat: play.then(BestOfThree(seat)),
    "guess-cards": lambda play, seat: play.then(GuessCards(seat)),
    "place-tollbooth": lambda play, seat: play.then(PlaceTollbooth(seat)),
}
