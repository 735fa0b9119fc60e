"""A mode is a record of every number and turn step that the rules read."""

from functools import cached_property
from itertools import cycle, islice
from typing import Literal, TypeVar, get_args

from msgspec import Struct

from game.core.contract import Clock
from game.core.improv import GameId
from game.imagination.board import Board, Power
from game.imagination.cards import AnyCard, Card, Deck, KindEvent, Slot, WhimsyType, deck_of

K = TypeVar("K", bound=Card)

TurnStep = Literal["pass-tie", "event", "siege", "realist", "make-believers", "age"]
Opening = Literal["rock-paper-scissors", "take-sheets"]


class Stats(Struct, frozen=True):
    truth: int
    love: int
    move: int
    courage: int = 0


class Character(Struct, frozen=True, forbid_unknown_fields=True):
    """A character sheet. `special` says in words what the fields after it allow."""

    name: str
    stats: Stats
    special: str
    slots: tuple[Slot, ...] = get_args(Slot)
    searches: GameId | None = None
    inspires: bool = False
    switches: bool = False
    gives: bool = False


class CreatureKind(Struct, frozen=True):
    name: str
    truth: int
    move: int
    tokens: int
    ferocity: int = 0
    toughness: int = 0
    one: str = ""
    """What to say after "a", if its name will not do."""

    @property
    def noun(self) -> str:
        return self.one or self.name


class Tracks(Struct, frozen=True):
    """Faith begins with Age, unless it has a `faith` of its own."""

    start: int
    end: int
    faith: int | None = None


class Hands(Struct, frozen=True):
    deal: int
    limit: int
    rule_limit: int
    rule_draw: int


class Combat(Struct, frozen=True):
    extra_rule_draw: int
    faith_rules: int
    fall_cost: int
    last_land_cost: int
    usable_rule_cost: int
    heart_cost: int
    first_land_cost: int | None = None
    """In a Realm where nothing has Fallen, if not `fall_cost`."""


class Points(Struct, frozen=True):
    """Scores stand beside the team's result and never change it."""

    battle: int
    faith: int
    helping: int
    bolster: int
    flair: int
    fall: int
    refusal: int
    streak: int = 0
    """For each battle won in a row before this one, up to `longest_streak`."""
    longest_streak: int = 0
    rout: int = 0
    """To the Realist, for beating a Make-Believer who has no Game to play."""
    victory: int = 0
    standing: int = 0
    """To everyone, for each Land left standing after a victory."""


class Landmark(Struct, frozen=True):
    name: str
    about: str
    art: str


class Mode(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    about: str
    turn: tuple[TurnStep, ...]
    tracks: Tracks
    believer: Stats
    creatures: dict[str, CreatureKind]
    hands: Hands
    combat: Combat
    points: Points
    head_start: int = 0
    clock: Clock = "performance"
    kind_events: int | None = None
    """How many the Event deck holds, if not as many as were printed."""
    lurking: int = 0
    """How many of the head start's Lands begin with a creature on them."""
    opening: Opening = "rock-paper-scissors"
    """The first step, which leads on to its own ruleset's turns."""
    realist: int | None = None
    """The seat that plays against all the others, unless the tie goes round."""
    characters: dict[str, Character] = {}
    card_types: tuple[WhimsyType, ...] = ("game", "equipment", "item")
    decks: dict[str, int] = {}
    """The only cards dealt, Falls apart, and the copies of each. Empty for all, as printed."""
    pack: str = ""
    """Cards of the mode's own, which replace any with the same id."""
    heart: Landmark | None = None
    powers: dict[str, Power] = {}
    """What a space does instead, by its name or else by the power that its board gives it."""


class Content(Struct, frozen=True, dict=True):
    """The board, cards and mode of one match. A save carries its own copy."""

    board: Board
    cards: tuple[AnyCard, ...]
    mode: Mode

    @cached_property
    def card(self) -> dict[str, AnyCard]:
        return {card.id: card for card in self.cards}

    @cached_property
    def decks(self) -> dict[Deck, tuple[str, ...]]:
        """Every copy of every card, unshuffled."""
        decks: dict[Deck, tuple[str, ...]] = dict.fromkeys(get_args(Deck), ())
        for card in self.cards:
            decks[deck_of(card)] += (card.id,) * card.copies
        if self.mode.kind_events is not None:
            kind = [card for card in decks["events"] if isinstance(self.card[card], KindEvent)]
            falls = [card for card in decks["events"] if card not in kind]
            decks["events"] = (*islice(cycle(kind), self.mode.kind_events), *falls)
        return decks

    def card_of(self, kind: type[K], card_id: str) -> K:
        card = self.card[card_id]
        assert isinstance(card, kind)
        return card
