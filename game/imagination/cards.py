"""The cards of the three decks. Copies of a card share its id."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.core.improv import GameId, PrintedRule, Rule

Slot = Literal["weapon", "armor", "charm"]
WhimsyType = Literal["game", "equipment", "item", "memory"]
Deck = Literal["whimsy", "rules", "events"]
Count = Annotated[int, Meta(ge=0, le=99)]

OWN = "own:"
"""Begins the id of every card that is dealt from a player's pack."""


class Card(Struct, frozen=True, kw_only=True, tag_field="type", forbid_unknown_fields=True):
    id: str
    name: str
    text: str
    copies: Count = 1
    points: Count = 0
    art: str = ""

    @property
    def own(self) -> bool:
        return self.id.startswith(OWN)


def _as_played(conditions: tuple[Rule, ...], text: str) -> tuple[Rule, ...]:
    """What the table judges is the card's own wording."""
    return tuple(Rule("table", text) if each.rule == "table" else each for each in conditions)


class GameCard(Card, frozen=True, kw_only=True, tag="game"):
    """`text` is the Single Game. With no `group` text there is no Group Game."""

    game: GameId
    group: str = ""
    most_performers: Count = 99
    conditions: tuple[Rule, ...] = ()

    def asks(self, performers: int = 1) -> tuple[Rule, ...]:
        return self.conditions and _as_played(
            self.conditions, self.group if performers > 1 else self.text
        )


class Equipment(Card, frozen=True, kw_only=True, tag="equipment"):
    slot: Slot
    love: Count = 0
    truth: Count = 0
    move: Count = 0
    courage: Count = 0
    extra_cards: Count = 0
    fewer_rules: Count = 0
    keeps_game: GameId | None = None
    keeps_truth: bool = False


class Item(Card, frozen=True, kw_only=True, tag="item"):
    """A Usable Item. A teleport's `destination` names a Realm or a space."""

    effect: Literal[
        "push", "love", "truth", "draw-two", "recall", "teleport", "feast", "move", "phoenix"
    ]
    amount: Count = 1
    destination: str = ""


class Memory(Item, frozen=True, kw_only=True, tag="memory"):
    """Used as an Item is, but a type of its own when a space seeks or guesses one."""


class RuleCard(Card, frozen=True, kw_only=True, tag="rule"):
    """A proper Rule: a printed one, or `conditions`. With `games` it applies to those alone."""

    rule: Literal[PrintedRule, "own"] = "own"
    games: tuple[GameId, ...] = ()
    conditions: tuple[Rule, ...] = ()

    def asks(self) -> tuple[Rule, ...]:
        return _as_played(self.conditions, self.text)

    def played(self, value: str = "") -> Rule:
        if self.conditions:
            return Rule("own", self.name, self.asks())
        return Rule(self.rule, value)


class UsableRule(Card, frozen=True, kw_only=True, tag="usable-rule"):
    effect: Literal["spawn", "event", "doubt"]


class FallEvent(Card, frozen=True, kw_only=True, tag="fall"):
    land: str


class KindEvent(Card, frozen=True, kw_only=True, tag="kind"):
    effect: Literal["draw", "love", "truth", "faith", "freeze"]


AnyCard = GameCard | Equipment | Item | Memory | RuleCard | UsableRule | FallEvent | KindEvent

WHIMSY_TYPES: dict[WhimsyType, type[Card]] = {
    "game": GameCard,
    "equipment": Equipment,
    "item": Item,
    "memory": Memory,
}


def deck_of(card: Card) -> Deck:
    if isinstance(card, RuleCard | UsableRule):
        return "rules"
    return "events" if isinstance(card, FallEvent | KindEvent) else "whimsy"
