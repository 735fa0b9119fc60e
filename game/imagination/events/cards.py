"""Cards changing places."""

from typing import Self

from msgspec.structs import replace

from game.imagination.cards import Deck, WhimsyType
from game.imagination.events.base import Happening, take, without
from game.imagination.world import World, face_down


class _Private(Happening, frozen=True):
    """Cards that only their seat sees."""

    seat: int
    cards: tuple[str, ...]
    reveals = True

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=tuple(face_down(self.cards)))


class Drew(_Private, frozen=True, tag="drew"):
    deck: Deck = "whimsy"

    def happen(self, world: World) -> None:
        deck = world.piles[self.deck].deck
        del deck[len(deck) - len(self.cards) :]
        world.hand(self.seat, self.deck).extend(self.cards)


class Offered(_Private, frozen=True, tag="offered"):
    def happen(self, world: World) -> None:
        deck = world.piles["whimsy"].deck
        del deck[len(deck) - len(self.cards) :]
        world.offered += self.cards


class Kept(_Private, frozen=True, tag="kept"):
    """The rest of the offer goes to the discards if named here, or else back into the deck."""

    discarded: tuple[str, ...] = ()

    def happen(self, world: World) -> None:
        rest, pile = list(world.offered), world.piles["whimsy"]
        for card in self.cards + self.discarded:
            take(rest, card)
        world.believers[self.seat].hand.extend(self.cards)
        pile.discards.extend(self.discarded)
        pile.deck.extend(rest)
        world.offered = ()


class HandReturned(Happening, frozen=True, tag="hand-returned"):
    seat: int
    reveals = True

    def happen(self, world: World) -> None:
        hand = world.believers[self.seat].hand
        world.piles["whimsy"].deck.extend(hand)
        hand.clear()


class Reshuffled(Happening, frozen=True, tag="reshuffled"):
    """The discards go under whatever is left of the deck."""

    deck: Deck
    reveals = True

    def happen(self, world: World) -> None:
        pile = world.piles[self.deck]
        pile.deck[:0] = pile.discards
        pile.discards.clear()


class Discarded(Happening, frozen=True, tag="discarded"):
    seat: int
    cards: tuple[str, ...]
    deck: Deck = "whimsy"

    def happen(self, world: World) -> None:
        for card in self.cards:
            take(world.hand(self.seat, self.deck), card)
        world.piles[self.deck].discards.extend(self.cards)


class Used(Discarded, frozen=True, tag="used"):
    """A card played for its effect."""


class Recalled(Happening, frozen=True, tag="recalled"):
    """A card taken from the discards."""

    seat: int
    card: str

    def happen(self, world: World) -> None:
        world.piles["whimsy"].discards.remove(self.card)
        world.believers[self.seat].hand.append(self.card)


class Equipped(Happening, frozen=True, tag="equipped"):
    seat: int
    card: str

    def happen(self, world: World) -> None:
        believer = world.believers[self.seat]
        take(believer.hand, self.card)
        believer.worn += (self.card,)


class Unequipped(Happening, frozen=True, tag="unequipped"):
    seat: int
    card: str

    def happen(self, world: World) -> None:
        believer = world.believers[self.seat]
        believer.worn = without(believer.worn, self.card)
        believer.hand.append(self.card)


class Guessed(Happening, frozen=True, tag="guessed"):
    seat: int
    type: WhimsyType
    right: bool


class EventTurned(Happening, frozen=True, tag="event-turned"):
    """Breaking the Heart turns past kind Events without playing them."""

    card: str
    played: bool = True
    freezes: bool = False
    reveals = True

    def happen(self, world: World) -> None:
        world.frozen |= self.freezes
        pile = world.piles["events"]
        pile.deck.pop()
        pile.discards.append(self.card)
