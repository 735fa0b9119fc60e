"""The boards, card packs, plays and stories in the player's folder."""

import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from game.content.boards import load_board
from game.content.decks import load_pack
from game.content.paths import home, shipped
from game.content.plays import load_play
from game.content.reading import about, one_line, read_pack
from game.content.story_files import read_story_file
from game.core.errors import PlayerError
from game.core.text import counted

Kind = Literal["board", "pack", "play", "story"]
Stamp = tuple[int, int]

FOLDERS: dict[Kind, str] = {"board": "boards", "pack": "cards", "play": "plays", "story": "stories"}
_TABLES: dict[Kind, set[str]] = {
    "play": {"play", "role", "act"},
    "story": {"story", "twist", "character"},
    "pack": {"card", "cards"},
}
_OURS = ("saves", "storybooks", "__MACOSX")
_MOST_FOLDERS = 500


class Find(NamedTuple):
    """A file, with what it holds; or with no content, and `problem` saying why."""

    path: Path
    kind: Kind
    title: str
    about: str = ""
    content: object = None
    problem: str = ""
    stamp: Stamp = (0, 0)

    @property
    def own(self) -> bool:
        return not is_shipped(self.path)

    def refreshed(self) -> "Find":
        """Read again only if it has been saved since."""
        return self if _stamp(self.path) == self.stamp else examine(self.path, self.kind)


def folder(kind: Kind) -> Path:
    return home() / FOLDERS[kind]


@lru_cache(maxsize=64)
def is_shipped(path: Path) -> bool:
    # Not `resolve`, which raises on a link that leads to itself.
    real = Path(os.path.realpath(path))
    return any(real.is_relative_to(shipped(top).resolve()) for top in ("assets", "levels"))


def kind_of(path: Path) -> Kind:
    """TOML is known by its top tables."""
    with about(path):
        if path.suffix.lower() == ".tmx":
            return "board"
        if path.suffix.lower() == ".tmj":
            raise PlayerError("it is JSON: in Tiled, choose Save As and the TMX format")
        if path.suffix.lower() != ".toml":
            raise PlayerError("expected a board (.tmx) or a card pack, play or story (.toml)")
        tables = read_pack(path).keys()
        for kind, known in _TABLES.items():
            if tables & known:
                return kind
        raise PlayerError("it must start with [play], [story], [twist] or [[card]]")


@lru_cache(maxsize=4096)
def _kinds(path: Path, stamp: Stamp) -> list[Kind]:
    """Broken TOML goes by the folder that it is in, or else is shown with every kind."""
    try:
        return [kind_of(path)]
    except PlayerError:
        return [kind for kind in _TABLES if path.is_relative_to(folder(kind))] or list(_TABLES)


def own_files(kind: Kind) -> list[Path]:
    """Wherever they are in the player's folder."""

    def belongs(path: Path) -> bool:
        return kind == "board" or kind in _kinds(path, _stamp(path))

    suffixes = (".tmx", ".tmj") if kind == "board" else (".toml",)
    paths: list[Path] = []
    for _, (place, inner, names) in zip(range(_MOST_FOLDERS), os.walk(home()), strict=False):
        inner[:] = sorted(name for name in inner if name not in _OURS and name[0] != ".")
        wanted = (name for name in names if name.lower().endswith(suffixes) and name[0] != ".")
        paths += filter(belongs, (Path(place, name) for name in wanted))
    return sorted(paths, key=lambda path: (path.stem.casefold(), path))


def shipped_boards() -> list[Path]:
    paths = shipped("levels").glob("*.tmx")
    return sorted(paths, key=lambda path: (path.stem != "classic", path.stem))


def _stamp(path: Path) -> Stamp:
    """Changes whenever the file is saved."""
    with suppress(OSError):
        return (facts := path.stat()).st_mtime_ns, facts.st_size
    return 0, 0


def examine(path: Path, kind: Kind) -> Find:
    # Stamped first, so that a save made during the reading is noticed next time.
    stamp = _stamp(path)
    return _read(path, kind)._replace(stamp=stamp)


def _read(path: Path, kind: Kind) -> Find:
    name = one_line(path.stem)
    try:
        match kind:
            case "board":
                board = load_board(path)
                return Find(path, kind, board.name, board.about, board)
            case "pack":
                cards = load_pack(path)
                return Find(path, kind, name, counted(sum(c.copies for c in cards), "card"), cards)
            case "play":
                play = load_play(path)
                return Find(path, kind, play.title, play.synopsis, play)
            case "story":
                story = read_story_file(path)
                return Find(path, kind, story.name, story.about, story)
    except PlayerError as error:
        return Find(path, kind, name, problem=one_line(str(error).removeprefix(f"{path}: ")))
