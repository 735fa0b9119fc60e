"""`check`: validate files, and say what was read from each."""

from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from game.content import plays, stories
from game.content.boards import load_board
from game.content.decks import load_pack
from game.content.homemade import Kind, kind_of
from game.core.errors import PlayerError
from game.core.text import counted
from game.imagination.cards import GameCard, RuleCard
from game.imagination.conditions import in_words


def _board(path: Path) -> str:
    board = load_board(path)
    sizes = {"Realm": board.realms, "space": board.spaces, "path": board.paths}
    lines = [f"board {board.name!r}: " + ", ".join(counted(len(v), k) for k, v in sizes.items())]
    for space in sorted(board.spaces, key=lambda space: (space.realm, space.name)):
        facts = ", ".join(filter(None, [space.realm, space.ring, space.power]))
        lines.append(f"  {space.name} ({facts}): {', '.join(board.neighbours[space.name])}")
    if blank := [space.name for space in board.spaces if not space.about]:
        lines.append(f"  With no `about`, the AI knows only the name of: {', '.join(blank)}")
    return "\n".join(lines)


def _pack(path: Path) -> str:
    cards = load_pack(path)
    copies: Counter[str] = Counter()
    for card in cards:
        copies[str(card.__struct_config__.tag)] += card.copies
    kinds = ", ".join(f"{count} {kind}" for kind, count in copies.items())
    lines = [f"card pack: {counted(copies.total(), 'card')} ({kinds})"]
    for card in cards:
        lines.append(f"  {card.name} x{card.copies}")
        if isinstance(card, GameCard | RuleCard):
            lines += [f"    {in_words(each)}" for each in card.asks()]
    return "\n".join(lines)


_READERS: dict[Kind, Callable[[Path], str]] = {
    "board": _board,
    "pack": _pack,
    "play": plays.summary,
    "story": stories.summary,
}


def check(options: Namespace) -> None:
    """Every file is read, even after a bad one."""
    problems = []
    for path in options.files:
        try:
            print(f"{path}: {_READERS[kind_of(path)](path)}")
        except PlayerError as error:
            problems.append(str(error))
    if problems:
        raise PlayerError("; ".join(problems))
