"""Shuffles players' packs into a match's decks."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game.content import limits
from game.content.board_cards import teleports_for
from game.content.decks import load_pack
from game.content.paths import gallery
from game.content.reading import about
from game.core.text import fold, shortened
from game.imagination.cards import OWN, AnyCard, FallEvent, GameCard, KindEvent, RuleCard
from game.imagination.mode import Content, Mode

LONGEST_NAME, LONGEST_TEXT = 32, 130
BLANK = "unknown"
"""The picture of a blank card and a crayon."""


@cache
def pictures() -> tuple[str, ...]:
    paths = (path for name, path in gallery().items() if name.startswith("cards/"))
    named = sorted(path.stem for path in paths if not path.stem.startswith(("back-", BLANK)))
    return (BLANK, *named)


def as_dealt(card: AnyCard, pack: int = 0) -> AnyCard:
    """With an id that no other pack has, a picture that we ship, and no more words than fit."""
    card = replace(
        card,
        id=f"{OWN}{pack}:{card.id}",
        name=shortened(card.name, LONGEST_NAME),
        text=shortened(card.text, LONGEST_TEXT),
        art=card.art if card.art in pictures() else BLANK,
    )
    if isinstance(card, GameCard):
        most = min(card.most_performers, 2) if card.game == "joke" else card.most_performers
        card = replace(card, group=shortened(card.group, LONGEST_TEXT), most_performers=most)
    return card


def _fitting(packs: Sequence[Path], mode: Mode) -> Iterator[AnyCard]:
    """A mode that lists its decks has other items and no Events, but takes Games and Rules."""
    for number, path in enumerate(packs):
        for card in load_pack(path):
            if card.copies and (not mode.decks or isinstance(card, GameCard | RuleCard)):
                yield as_dealt(card, number)


def with_packs(content: Content, packs: Sequence[Path]) -> Content:
    own = list(teleports_for(content.board, list(_fitting(packs, content.mode))))
    with about("your packs together"):
        limits.CARDS.check(sum(card.copies for card in own))
    falls = {fold(card.land): card for card in own if isinstance(card, FallEvent)}

    def reworded(card: AnyCard) -> AnyCard:
        """Each Land has one Fall, so a pack's takes the place of the printed one."""
        if not isinstance(card, FallEvent):
            return card
        fall = falls.get(fold(card.land)) or falls.get("") or card
        return replace(card, name=fall.name, text=fall.text.replace("{land}", card.land))

    # A mode that thins out the kind Events keeps the first ones.
    first = [card for card in own if isinstance(card, KindEvent)]
    last = [card for card in own if not isinstance(card, KindEvent | FallEvent)]
    return Content(content.board, (*first, *map(reworded, content.cards), *last), content.mode)
