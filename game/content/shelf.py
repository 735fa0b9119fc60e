"""The player's saved matches. Each match has a file of its own, so none overwrites another."""

import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.content.paths import home
from game.content.reading import about
from game.core.storage import write_atomically

_STAMP = re.compile(r"-\d{8}-\d{6}-\d{6}$")


def new_save_path(game_id: str) -> Path:
    return home() / "saves" / f"{game_id}-{datetime.now():%Y%m%d-%H%M%S-%f}.json"


def all_saves() -> list[Path]:
    """The newest first. A file that vanishes while we look is left out."""
    dated = []
    with suppress(OSError):
        for path in (home() / "saves").glob("*.json"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def latest_save() -> Path | None:
    return next(iter(all_saves()), None)


def keep_copy(save: Path) -> Path:
    """A slot of its own, dated just before the original so that Continue still opens that."""
    with about(f"cannot copy {save}"):
        copy = new_save_path(_STAMP.sub("", save.stem))
        write_atomically(copy, save.read_bytes())
        earlier = save.stat().st_mtime - 2
        os.utime(copy, (earlier, earlier))
    return copy


def throw_away(save: Path) -> None:
    with about(f"cannot delete {save}"):
        save.unlink(missing_ok=True)


def storybook_path(save: Path) -> Path:
    return home() / "storybooks" / f"{save.stem}.html"
