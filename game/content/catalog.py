"""The games that this client holds, and how each gets its content."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.committee.rules import PlayRight
from game.content import plays, stories
from game.content.boards import load_board
from game.content.homemade import is_shipped
from game.content.mode_content import content_for
from game.content.modes import load_mode
from game.content.own_cards import with_packs
from game.content.paths import shipped
from game.core.contract import AnyGame
from game.core.errors import PlayerError, unknown
from game.core.seats import Setup
from game.imagination.mode import Content
from game.imagination.rules import ImagiNation
from game.theatre.rules import PlaysTheThing
from game.theatre.script import Play
from game.theatre.wording import NUMERALS


@dataclass(frozen=True)
class Listing:
    rules: type[AnyGame]
    default_mode: str
    load: Callable[[Setup, Path | None], object]
    title: Callable[[Any], str]
    """What a match is of, from its content."""
    progress: Callable[[Any], str]
    """How far a match has got, from its world."""
    dealt: Callable[[Setup], bool] = lambda setup: False
    """Whether the content depends on the seed, and so is no use for another match."""


def _board_game(setup: Setup, level: Path | None) -> Content:
    board = load_board(level or shipped("levels", "classic.tmx"))
    mode = load_mode(setup.mode, len(setup.seats), setup.difficulty)
    return content_for(board, mode)


def _play(setup: Setup, level: Path | None) -> Play:
    if setup.mode != "classic":
        raise PlayerError(unknown("mode", setup.mode, ["classic"]))
    return plays.load_content(setup, level)


CATALOG = {
    ImagiNation.id: Listing(
        ImagiNation,
        "classic",
        _board_game,
        lambda content: content.mode.name,
        lambda world: f"Age {world.age}, Faith {world.faith}",
    ),
    PlaysTheThing.id: Listing(
        PlaysTheThing,
        "classic",
        _play,
        lambda play: play.title,
        lambda world: f"Act {NUMERALS[world.act]}" if world.act else "At the casting table",
        lambda setup: plays.is_generated(setup.source),
    ),
    PlayRight.id: Listing(
        PlayRight,
        stories.DEFAULT_MODE,
        stories.load_content,
        lambda content: content.story.name,
        lambda world: f"Sitting {world.sitting}",
    ),
}
GAMES = {game_id: entry.rules for game_id, entry in CATALOG.items()}


def listing(game_id: str) -> Listing:
    if game_id not in CATALOG:
        raise PlayerError(unknown("game", game_id, CATALOG))
    return CATALOG[game_id]


def new_game(setup: Setup, level: Path | None = None, packs: Sequence[Path] = ()) -> AnyGame:
    """`packs` are players' cards, for the board game alone."""
    entry = listing(setup.game)
    if packs or (level and not is_shipped(level)):
        setup = replace(setup, homemade=True)
    content = entry.load(setup, level)
    if packs and isinstance(content, Content):
        content = with_packs(content, packs)
    return entry.rules(setup, content)
