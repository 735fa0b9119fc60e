"""Everything on the table. A view holds the same world with unseen cards turned face down."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from game.core.improv import Heard, Piece, Prompt, Verdict
from game.imagination.board import Path
from game.imagination.cards import Deck

Ending = Literal["age", "faith", "heart", "wiped"]
VICTORIES: tuple[Ending, ...] = ("age", "faith")
Bonus = Literal["streak", "rout", "victory", "standing"]
BattleKind = Literal["whimsy", "whimsical", "common", "group", "answer"]
"""The Final rules' Whimsy Battle; then the Prototype's two Combats, Group Whimsy and answer."""
Sign = Literal["rock", "paper", "scissors"]

FACE_DOWN = ""
"""Stands for a card that the viewer may not see."""


def face_down(cards: list[str] | tuple[str, ...]) -> list[str]:
    return [FACE_DOWN] * len(cards)


class Believer(Struct):
    """A seat's Make-Believer. `beaten` and `battled` last until the tie next moves."""

    space: str
    love: int
    truth: int
    hand: list[str]
    worn: tuple[str, ...] = ()
    trophies: tuple[str, ...] = ()
    alive: bool = True
    beaten: bool = False
    battled: bool = False
    points: int = 0
    realist_points: int = 0
    streak: int = 0
    character: str = ""
    """The sheet that it took, in a mode that has them."""
    inspired: bool = False
    halted: bool = False
    gave: bool = False
    """It has passed its one card this turn."""

    def copy(self) -> "Believer":
        return replace(self, hand=self.hand[:])


class Creature(Struct):
    """A Lie or a Despair. Once `spent` it does nothing more this turn."""

    id: int
    kind: str
    space: str
    steps: int = 0
    spent: bool = False
    held: bool = False


class Pile(Struct):
    """The top of the deck is the end of the list."""

    deck: list[str]
    discards: list[str] = field(default_factory=list)


class Bar(Struct, frozen=True):
    """The Fortress's bar against creatures, raised by `seat` at this `age`."""

    space: str
    seat: int
    age: int


class Laid(Struct, frozen=True):
    """A card lying face down. It counts as in its hand until it is turned up."""

    seat: int
    card: str
    trophy: bool = False

    def seen_by(self, seat: int | None) -> "Laid":
        return self if seat == self.seat else Laid(self.seat, FACE_DOWN)


class Battle(Struct):
    """A Whimsy Battle, or, with no creature, an attempt to Bring Back Faith."""

    seat: int
    space: str
    creature: int | None
    card: str = ""
    performers: tuple[int, ...] = ()
    rule_cards: tuple[str, ...] = ()
    prompt: Prompt | None = None
    piece: Piece = Piece()
    spoken: bool = False
    verdict: Verdict | None = None
    overruled: bool = False
    kind: BattleKind = "whimsy"
    laid: tuple[Laid, ...] = ()


class World(Struct):
    age: int
    faith: int
    believers: list[Believer]
    piles: dict[Deck, Pile]
    rule_hand: list[str]
    bag: dict[str, int]
    creatures: dict[int, Creature] = field(default_factory=dict)
    spawned: int = 0
    fallen: tuple[str, ...] = ()
    realist: int = -1
    """Nobody's seat until Rock-Paper-Scissors is settled."""
    active: int = -1
    offered: tuple[str, ...] = ()
    """Cards that the active seat has drawn and must choose among."""
    frozen: bool = False
    """An Event has stopped every creature, even new ones, until the tie next moves."""
    tollbooth: Path | None = None
    bars: tuple[Bar, ...] = ()
    battle: Battle | None = None
    heard: Heard = Heard()
    sealed: tuple[tuple[int, str], ...] = ()
    """Choices made so far in a sealed window."""
    overrules: int = 1
    ending: Ending | None = None
    banished: tuple[str, ...] = ()
    """Creatures that have left the game."""

    def copy(self) -> "World":
        twin = replace(self)
        twin.believers = [believer.copy() for believer in self.believers]
        twin.piles = {name: Pile(p.deck[:], p.discards[:]) for name, p in self.piles.items()}
        twin.rule_hand = self.rule_hand[:]
        twin.bag = self.bag.copy()
        twin.creatures = {key: replace(creature) for key, creature in self.creatures.items()}
        twin.battle = self.battle and replace(self.battle)
        return twin

    def seen_by(self, seat: int | None) -> "World":
        seen = self.copy()
        for pile in seen.piles.values():
            pile.deck = face_down(pile.deck)
        for index, believer in enumerate(seen.believers):
            if index != seat:
                believer.hand = face_down(believer.hand)
        if seat != self.realist or self.realist < 0:
            seen.rule_hand = face_down(self.rule_hand)
        if seat != self.active:
            seen.offered = tuple(face_down(self.offered))
        if seen.battle and seen.battle.laid:
            seen.battle.laid = tuple(laid.seen_by(seat) for laid in seen.battle.laid)
        seen.sealed = tuple((s, choice if s == seat else FACE_DOWN) for s, choice in self.sealed)
        return seen

    @property
    def staged(self) -> Battle:
        """The battle under way."""
        assert self.battle is not None
        return self.battle

    @property
    def prompt(self) -> Prompt:
        """What the battle's performers are asked for, once its Game has been played."""
        prompt = self.staged.prompt
        assert prompt is not None
        return prompt

    def hand(self, seat: int, deck: Deck) -> list[str]:
        return self.believers[seat].hand if deck == "whimsy" else self.rule_hand

    def seats_from(self, seat: int) -> list[int]:
        """The other seats in order, starting on that seat's right."""
        return [*range(seat + 1, len(self.believers)), *range(seat)]

    def in_play(self) -> list[int]:
        """The seats whose Make-Believers are on the board, in turn order."""
        believers = self.believers
        return [seat for seat in self.seats_from(self.realist) if believers[seat].alive]

    def creatures_at(self, space: str) -> list[Creature]:
        return [creature for creature in self.creatures.values() if creature.space == space]

    def defenders_at(self, space: str) -> list[int]:
        """The Make-Believers there whom a creature could attack."""
        believers = self.believers
        for believer in believers:
            if believer.space == space:
                here = (seat for seat in self.in_play() if believers[seat].space == space)
                return [seat for seat in here if not believers[seat].beaten]
        return []
