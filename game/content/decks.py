"""Card packs, and the three decks that they make for a board."""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import get_args

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from game.content import limits
from game.content.board_cards import falls_for, teleports_for
from game.content.card_conditions import impossibility, read_conditions
from game.content.paths import shipped
from game.content.reading import about, one_line, one_of, read_pack
from game.core.errors import PlayerError, unknown
from game.core.improv import Rule
from game.imagination.board import Board
from game.imagination.cards import AnyCard, FallEvent, GameCard, Item, RuleCard

_SHIPPED = ("whimsy", "rules", "events")
_TYPES = {
    str(info.tag): info
    for info in inspect.multi_type_info(get_args(AnyCard))
    if isinstance(info, inspect.StructType)
}


def load_pack(path: Path) -> tuple[AnyCard, ...]:
    with about(path):
        return cards_in(read_pack(path))


def cards_in(pack: dict[str, object]) -> tuple[AnyCard, ...]:
    cards: list[AnyCard] = []
    for number, fields in enumerate(_card_tables(pack), 1):
        with about(f"card {fields.get('name') or number!r}"):
            cards.append(_card(fields))
    limits.CARDS.check(sum(card.copies for card in cards))
    for card_id, count in Counter(card.id for card in cards).items():
        if count > 1:
            raise PlayerError(f"{count} cards have the id {card_id!r}; use `copies`")
    return tuple(cards)


def _card_tables(pack: dict[str, object]) -> list[dict[str, object]]:
    tables = pack.pop("card", None)
    if pack:
        raise PlayerError(f"{next(iter(pack))!r} is outside any card: start each with [[card]]")
    if not tables or not isinstance(tables, list) or not all(isinstance(t, dict) for t in tables):
        raise PlayerError("it holds no cards: start each with [[card]]")
    limits.CARDS.check(len(tables))
    return tables


def _card(fields: dict[str, object]) -> AnyCard:
    if "type" not in fields:
        raise PlayerError(f"it needs a type: choose from {', '.join(_TYPES)}")
    tag = one_of("type", str(fields.pop("type")), list(_TYPES))
    known = {field.name: field for field in _TYPES[tag].fields}
    for name in fields:
        if name not in known:
            raise PlayerError(unknown("field", name, known))
    for name, field in known.items():
        if field.required and name not in fields:
            raise PlayerError(f"it needs a line `{name} = ...`")
    conditions = read_conditions(fields.pop("conditions", {}))
    values = {name: _value(name, value, known[name].type) for name, value in fields.items()}
    card: AnyCard = msgspec.convert(values | {"type": tag}, AnyCard)
    if not card.id or not card.name:
        raise PlayerError("it needs an id and a name")
    if isinstance(card, Item) and card.effect == "teleport" and not card.destination:
        raise PlayerError("a teleport needs a destination: name a Realm or a space")
    if isinstance(card, GameCard) and card.group and card.most_performers < 2:
        raise PlayerError("a Group is two or more: raise most_performers, or remove group")
    return _with(card, conditions) if isinstance(card, GameCard | RuleCard) else card


def _with(card: GameCard | RuleCard, conditions: tuple[Rule, ...]) -> AnyCard:
    if isinstance(card, RuleCard) and bool(conditions) != (card.rule == "own"):
        raise PlayerError("a Rule needs a line `rule = ...` or else [card.conditions], not both")
    card = replace(card, conditions=conditions)
    if conditions and (why := impossibility(card)):
        raise PlayerError(why.rstrip("."))
    return card


def _value(name: str, value: object, kind: inspect.Type) -> object:
    """One field, tidied, with errors in a player's words where msgspec's would name no fix."""
    match kind, value:
        case inspect.UnionType(), _:
            return _value(name, value, kind.types[0])
        case inspect.LiteralType(), _:
            return one_of(name, str(value), list(map(str, kind.values)))
        case inspect.VarTupleType(), list():
            return [_value(name, item, kind.item_type) for item in value]
        case inspect.VarTupleType(), _:
            raise PlayerError(f"{name} must be a list in square brackets")
        case inspect.StrType(), str():
            return one_line(value)
        case inspect.StrType(), _:
            raise PlayerError(f"{name} must be text in quotes")
        case inspect.IntType(ge=int(least), le=int(most)), _:
            if type(value) is not int or not least <= value <= most:
                raise PlayerError(f"{name} must be a whole number from {least} to {most}, unquoted")
        case inspect.BoolType(), _ if not isinstance(value, bool):
            raise PlayerError(f"{name} must be true or false, unquoted")
    return value


@cache
def _shipped(*patterns: str) -> tuple[AnyCard, ...]:
    folder = shipped("assets", "cards")
    paths = (path for pattern in patterns for path in sorted(folder.glob(f"{pattern}.toml")))
    return tuple(card for path in paths for card in load_pack(path))


def load_cards(board: Board) -> tuple[AnyCard, ...]:
    """The shipped cards, with this board's teleports and a Fall for each of its Bronze Lands."""
    cards, local = _shipped(*_SHIPPED), _shipped("boards/*")
    dealt = (card for card in teleports_for(board, cards, local) if not isinstance(card, FallEvent))
    return (*dealt, *falls_for(board, (*local, *cards)))
