"""Everything on the table. Nothing in this game is hidden but the dice to come."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from game.committee.story import Kind
from game.core.text import listed

Phase = Literal["mapping", "investing", "choosing", "playing", "climaxes", "over"]

FOR, AGAINST = 0, 1
"""The sides of a conflict: the active member's, and the opposition's."""


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Card(Struct, frozen=True, omit_defaults=True):
    """An element. `text` reads as it would in mid-sentence, and `beads` has a count per seat.

    `of` holds the character that it belongs to, or those that a Relationship joins.
    """

    id: int
    kind: Kind
    text: str
    beads: tuple[int, ...]
    of: tuple[int, ...] = ()
    maker: int = 0
    owner: int | None = None
    """None while it lies in the middle of the table."""
    dice: int = 0
    """Its permanent dice."""

    @property
    def title(self) -> str:
        return capital(self.text)

    @property
    def holder(self) -> int | None:
        """The character that this Emotion or Item belongs to."""
        return self.of[0] if self.of and self.kind != "relationship" else None

    @property
    def is_chosen(self) -> bool:
        """Whether it is a member's own character."""
        return self.owner is not None and self.kind == "character"

    @property
    def strength(self) -> int:
        """The dice that it gives to a side (R9)."""
        return self.dice + sum(self.beads)


class Member(Struct, frozen=True, omit_defaults=True):
    """`vetoes` counts the lines that they stopped, and `allowed` those that they let stand."""

    pool: int = 0
    points: int = 0
    character: int | None = None
    vetoes: int = 0
    allowed: int = 0


class Line(Struct, frozen=True, omit_defaults=True):
    """An attempt to bring a card. A line said `aloud` has only its caption for `text`."""

    side: int
    card: int
    text: str
    aloud: bool = False
    vetoed_by: int | None = None


class Roll(Struct, frozen=True, omit_defaults=True):
    """Each hand runs from high to low, and its first `tied` dice are dropped (R13).

    `points` is what each seat will score, and `paid` the (seat, card) of each bystander's point.
    """

    hands: tuple[tuple[int, ...], tuple[int, ...]]
    tied: int
    winner: int
    successes: int
    multiplier: int
    points: tuple[int, ...]
    paid: tuple[tuple[int, int], ...] = ()
    outcome: str = ""


class Scene(Struct, frozen=True, omit_defaults=True):
    """A conflict. Pairs are indexed by side, and each side's first card is its starting card."""

    seats: tuple[int, int]
    sides: tuple[tuple[int, ...], tuple[int, ...]]
    stake: str = ""
    """What the active character wants to do; empty if it was only said aloud."""
    names: tuple[str, str] = ("", "")
    """Who acts for each side in the story."""
    opening: str = ""
    lines: tuple[Line, ...] = ()
    picks: tuple[int, int] = (0, 0)
    steals: tuple[int, ...] = ()
    """A card's id for each time that it has changed sides."""
    roll: Roll | None = None
    successes: int = 0
    """Those still to be spent."""

    @property
    def cards(self) -> tuple[int, ...]:
        return self.sides[FOR] + self.sides[AGAINST]

    def side_of(self, card: int) -> int | None:
        return next((side for side in (FOR, AGAINST) if card in self.sides[side]), None)

    def sides_with(self, card: int, side: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The sides, once the card has gone to that one."""
        first, second = self.sides
        if card in first or card in second:
            first, second = (tuple([c for c in cards if c != card]) for cards in self.sides)
        return ((*first, card), second) if side == FOR else (first, (*second, card))

    def vetoes(self, side: int, card: int) -> int:
        tries = (line for line in self.lines if line.side == side and line.card == card)
        return sum(line.vetoed_by is not None for line in tries)


class World(Struct):
    members: list[Member]
    cards: dict[int, Card] = field(default_factory=dict)
    phase: Phase = "mapping"
    sitting: int = 1
    chair: int = 0
    """Who began this phase or, once scenes are played, whose turn it is."""
    proposal: Card | None = None
    """A new element that may still be objected to."""
    scene: Scene | None = None
    past: tuple[Scene, ...] = ()
    gone: tuple[Card, ...] = ()
    """Cards that were deleted, or objected to."""

    def copy(self) -> "World":
        return replace(self, members=self.members[:], cards=self.cards.copy())

    @property
    def staged(self) -> Scene:
        assert self.scene is not None
        return self.scene

    @property
    def next_id(self) -> int:
        return len(self.cards) + len(self.gone) + 1

    def seats_from(self, first: int) -> list[int]:
        """Every seat, going left from this one."""
        return [*range(first, len(self.members)), *range(first)]

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.members)

    def character(self, seat: int) -> Card:
        chosen = self.members[seat].character
        assert chosen is not None
        return self.cards[chosen]

    def of_kind(self, kind: Kind) -> list[Card]:
        return [card for card in self.cards.values() if card.kind == kind]

    def with_belongings(self, character: int) -> list[Card]:
        return [card for card in self.cards.values() if character in (card.id, card.holder)]

    def label(self, card: Card) -> str:
        """Its wording with the characters that it concerns, to stand alone in a log."""
        names = listed([self.cards[other].text for other in card.of if other in self.cards])
        return f"{card.title} ({names})" if names else card.title

    def winners(self) -> tuple[int, ...]:
        best = max(member.points for member in self.members)
        return tuple(seat for seat, member in enumerate(self.members) if member.points == best)
