"""Copies a file into the player's folder, without ever replacing another."""

import filecmp
import os
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.content.homemade import Find, Kind, examine, folder, kind_of
from game.content.paths import home, shipped
from game.content.reading import about
from game.content.tiled import read_drawing
from game.core.errors import PlayerError
from game.core.storage import write_atomically

STARTERS: dict[Kind, str] = {
    "board": "our-street.tmx",
    "play": "the-millers-crown.toml",
    "story": "the-three-pigs.toml",
}


class Arrival(NamedTuple):
    """`renamed` if a different file already had its name."""

    find: Find
    fresh: bool
    renamed: bool = False


def take_in(path: Path) -> Arrival:
    """A board that uses other files gets a folder of its own, where they lie as they did."""
    path = Path(os.path.normpath(path.absolute()))
    find = examine(path, kind_of(path))
    if find.problem:
        raise PlayerError(f"{path}: {find.problem}")
    if path.resolve().is_relative_to(home().resolve()):
        return Arrival(find, fresh=False)
    with about(path):
        files = [path, *(read_drawing(path).links if find.kind == "board" else ())]
        top = Path(os.path.commonpath([file.parent for file in files]))
        for number in count(1):
            place = folder(find.kind) / (path.stem + f" {number}" * (number > 1))
            copies = {file: place / file.relative_to(top) for file in files}
            if len(files) == 1:
                copies[path] = place = place.with_name(place.name + path.suffix)
            if (fresh := not os.path.lexists(place)) or all(map(_same, files, copies.values())):
                break
        # The board goes last, so that it is never found without the rest.
        for file in reversed(files if fresh else []):
            write_atomically(copies[file], file.read_bytes())
    return Arrival(find._replace(path=copies[path]), fresh, fresh and number > 1)


def _same(file: Path, copy: Path) -> bool:
    return copy.is_file() and filecmp.cmp(file, copy, shallow=False)


def starter(kind: Kind) -> Arrival:
    """A copy to change. One that the player has already changed is left alone."""
    return take_in(shipped("assets", "starter", STARTERS[kind]))
