"""The shapes that many steps share."""

from collections.abc import Iterable, Iterator

from game.core.contract import Action, Window
from game.core.steps import Decision, Option, Step
from game.imagination.actions import Discard, DiscardTrophy, PickCard
from game.imagination.cards import Deck
from game.imagination.events.board import TrophiesReturned
from game.imagination.events.cards import Kept, Offered
from game.imagination.play import Play


def legal(actions: Iterable[Action]) -> Iterator[Option]:
    return ((action, "") for action in actions)


def distinct(cards: Iterable[str]) -> Iterable[str]:
    return dict.fromkeys(cards)


def truth_ban(points: int, truth: int) -> str:
    return f"It needs Truth {points}, and you have {truth}." if points > truth else ""


class Automatic(Step[Play], frozen=True):
    """A step that asks nobody."""


class SeatDecision(Decision[Play], frozen=True):
    """A decision for one seat."""

    seat: int

    def window(self, play: Play) -> Window:
        return Window((self.seat,))


class Pay(SeatDecision, frozen=True, tag="pay"):
    """Discard cards as a cost. A trophy never pays one (F4)."""

    count: int
    deck: Deck = "whimsy"

    def waits(self, play: Play) -> bool:
        return 0 < self.count < len(play.world.hand(self.seat, self.deck))

    def run(self, play: Play) -> None:
        hand = play.world.hand(self.seat, self.deck)
        play.discard(self.seat, *hand[: self.count], deck=self.deck)

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        yield from legal(map(Discard, distinct(play.world.hand(seat, self.deck))))
        if self.deck == "whimsy":
            for kind in distinct(play.world.believers[seat].trophies):
                yield DiscardTrophy(kind), "A trophy cannot pay for anything."

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, Discard)
        play.discard(seat, action.card, deck=self.deck)
        play.then(Pay(seat, self.count - 1, self.deck))


class HandLimit(SeatDecision, frozen=True, tag="hand-limit"):
    """Discard down to the limit. Trophies count toward it (F13)."""

    limit: int
    deck: Deck = "whimsy"

    def trophies(self, play: Play) -> tuple[str, ...]:
        return play.world.believers[self.seat].trophies if self.deck == "whimsy" else ()

    def waits(self, play: Play) -> bool:
        return len(play.world.hand(self.seat, self.deck)) + len(self.trophies(play)) > self.limit

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        yield from legal(map(Discard, distinct(play.world.hand(seat, self.deck))))
        yield from legal(map(DiscardTrophy, distinct(self.trophies(play))))

    def choose(self, play: Play, seat: int, action: Action) -> None:
        if isinstance(action, Discard):
            play.discard(seat, action.card, deck=self.deck)
        elif isinstance(action, DiscardTrophy):
            play.emit(TrophiesReturned(seat, (action.kind,)))
        play.then(self)


class KeepOne(SeatDecision, frozen=True, tag="keep-one"):
    """Keep one of the offered cards; the rest are discarded or shuffled back."""

    discard_rest: bool

    def offer(self, play: Play, count: int) -> None:
        play.emit(Offered(self.seat, play.top("whimsy", count)))
        play.then(self)

    def waits(self, play: Play) -> bool:
        return bool(play.world.offered)

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        return legal(map(PickCard, distinct(play.world.offered)))

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, PickCard)
        rest = list(play.world.offered)
        rest.remove(action.card)
        play.emit(Kept(seat, (action.card,), tuple(rest) if self.discard_rest else ()))
        if not self.discard_rest:
            play.shuffle()
