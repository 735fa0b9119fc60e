"""Writes the editor's changes to a pack, and never loses what anybody else put there."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

import tomli_w
from msgspec import structs

from game.content import limits
from game.content.card_conditions import as_table
from game.content.decks import cards_in
from game.content.homemade import folder
from game.content.reading import FORMAT, about, parse_pack, read_bytes
from game.core.errors import PlayerError
from game.core.storage import write_atomically
from game.core.text import fold
from game.imagination.cards import AnyCard

_HEADING = "# Cards for The Imagi-Nation. To share them, drop this file on a friend's game.\n"


class Written(NamedTuple):
    """`backup` holds the pack as it was, if it had anything that rewriting would lose."""

    path: Path
    backup: Path | None = None


def _fields(card: AnyCard) -> str:
    fields: dict[str, object] = {"type": card.__struct_config__.tag}
    for field in structs.fields(card):
        if (value := getattr(card, field.name)) != field.default:
            fields[field.name] = value
    conditions = as_table(getattr(card, "conditions", ()))
    fields.pop("conditions", None)
    table = f"\n[card.conditions]\n{tomli_w.dumps(conditions)}" if conditions else ""
    return f"\n[[card]]\n{tomli_w.dumps(fields)}{table}"


def encoded(cards: Sequence[AnyCard]) -> bytes:
    return f"{_HEADING}format = {FORMAT}\n{''.join(map(_fields, cards))}".encode()


def _unused(paths: Iterator[Path]) -> Path:
    return next(path for path in paths if not os.path.lexists(path))


def fresh_pack() -> Path:
    """Where a new pack can go."""
    names = (f"Our cards{f' {number}' * (number > 1)}.toml" for number in count(1))
    return _unused(folder("pack") / name for name in names)


def _read(path: Path) -> tuple[bytes, list[AnyCard]]:
    with about(path.name):
        data = read_bytes(path, limits.TOML_BYTES)
        return data, list(cards_in(parse_pack(data)))


def _rewrite(path: Path, data: bytes, before: list[AnyCard], after: list[AnyCard]) -> Written:
    with about(path.name):
        limits.TOML_BYTES.check(len(fresh := encoded(after)))
        if after and list(cards_in(parse_pack(fresh))) != after:
            raise PlayerError("that card would not read back as it was written")
        backup = None
        if data and data != encoded(before):
            backup = _unused(path.with_name(f"{path.name}.{number}.bak") for number in count(1))
            write_atomically(backup, data)
        if after:
            write_atomically(Path(os.path.realpath(path)), fresh)
        else:
            path.unlink()
    return Written(path, backup)


def _with_id(card: AnyCard, others: Sequence[AnyCard]) -> AnyCard:
    stem = "-".join(re.findall(r"[a-z0-9]+", fold(card.name))) or "card"
    ids = (stem + f"-{number}" * (number > 1) for number in count(1))
    taken = {other.id for other in others}
    return structs.replace(card, id=next(name for name in ids if name not in taken))


def put_card(path: Path, card: AnyCard, old: AnyCard | None = None) -> Written:
    """In place of `old`, if that is still there as it was, or else as one more card.

    A pack that cannot be read is left alone, and the card starts another.
    """
    try:
        data, before = _read(path) if os.path.lexists(path) else (b"", [])
    except PlayerError:
        path, data, before = fresh_pack(), b"", []
    if old and old in before:
        after = [structs.replace(card, id=old.id) if each == old else each for each in before]
    else:
        after = [*before, _with_id(card, before)]
    return _rewrite(path, data, before, after)


def remove_card(path: Path, card: AnyCard) -> Written:
    """The file goes with its last card."""
    data, before = _read(path)
    if card not in before:
        raise PlayerError(f"“{card.name}” has been changed in {path.name}, so it was not deleted")
    return _rewrite(path, data, before, [each for each in before if each != card])
