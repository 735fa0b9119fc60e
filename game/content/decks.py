"""Card packs, and the three decks that they make for a board."""

from collections import Counter
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.content.paths import shipped
from game.content.reading import about, read_record
from game.core.errors import PlayerError
from game.core.text import fold
from game.imagination.board import Board
from game.imagination.cards import AnyCard, FallEvent

_SHIPPED = ("whimsy", "rules", "events")


class _Pack(Struct, forbid_unknown_fields=True):
    card: list[dict[str, object]]


def load_pack(path: Path) -> tuple[AnyCard, ...]:
    cards: list[AnyCard] = []
    for number, fields in enumerate(read_record(path, _Pack).card, 1):
        with about(f"{path}: card {fields.get('name') or number!r}"):
            card: AnyCard = msgspec.convert(fields, AnyCard)
            if not card.id.strip() or not card.name.strip():
                raise PlayerError("it needs an id and a name")
            cards.append(card)
    for card_id, count in Counter(card.id for card in cards).items():
        if count > 1:
            raise PlayerError(f"{path}: {count} cards have the id {card_id!r}; use `copies`")
    return tuple(cards)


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
