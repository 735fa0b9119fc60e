"""Card packs, and the three decks that they make for a board."""

from collections import Counter
from pathlib import Path
from typing import get_args

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from game.content.paths import shipped
from game.content.reading import about, one_line, one_of, read_toml
from game.core.errors import PlayerError, unknown
from game.core.text import fold
from game.imagination.board import Board
from game.imagination.cards import AnyCard, FallEvent, GameCard, Item

_SHIPPED = ("whimsy", "rules", "events")
_TYPES = {
    str(info.tag): info
    for info in inspect.multi_type_info(get_args(AnyCard))
    if isinstance(info, inspect.StructType)
}


def load_pack(path: Path) -> tuple[AnyCard, ...]:
    cards: list[AnyCard] = []
    with about(path):
        for number, fields in enumerate(_card_tables(path), 1):
            with about(f"card {fields.get('name') or number!r}"):
                cards.append(_card(fields))
        for card_id, count in Counter(card.id for card in cards).items():
            if count > 1:
                raise PlayerError(f"{count} cards have the id {card_id!r}; use `copies`")
    return tuple(cards)


def _card_tables(path: Path) -> list[dict[str, object]]:
    pack = read_toml(path)
    tables = pack.pop("card", None)
    if pack:
        raise PlayerError(f"{next(iter(pack))!r} is outside any card: start each with [[card]]")
    if not tables or not isinstance(tables, list) or not all(isinstance(t, dict) for t in tables):
        raise PlayerError("it holds no cards: start each with [[card]]")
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
    values = {name: _value(name, value, known[name].type) for name, value in fields.items()}
    card: AnyCard = msgspec.convert(values | {"type": tag}, AnyCard)
    if not card.id or not card.name:
        raise PlayerError("it needs an id and a name")
    if isinstance(card, Item) and card.effect == "teleport" and not card.destination:
        raise PlayerError("a teleport needs a destination: name a Realm or a space")
    if isinstance(card, GameCard) and card.group and card.most_performers < 2:
        raise PlayerError("a Group is two or more: raise most_performers, or remove group")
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


def load_cards(board: Board) -> tuple[AnyCard, ...]:
    """The shipped cards, with one Fall for each of this board's Bronze Lands."""
    packs = (load_pack(shipped("assets", "cards", f"{name}.toml")) for name in _SHIPPED)
    cards = [card for pack in packs for card in pack]
    written = {fold(card.land): card for card in cards if isinstance(card, FallEvent)}
    falls = (
        replace(
            written.get(fold(space.name), written[""]),
            id=f"fall:{space.name}",
            land=space.name,
            art=space.art,
        )
        for space in board.spaces
        if space.ring == "bronze"
    )
    return (*(card for card in cards if not isinstance(card, FallEvent)), *falls)
