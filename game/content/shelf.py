"""The player's saved matches. Each match has a file of its own, so none overwrites another."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.content.paths import home


def new_save_path(game_id: str) -> Path:
    return home() / "saves" / f"{game_id}-{datetime.now():%Y%m%d-%H%M%S-%f}.json"


def latest_save() -> Path | None:
    with suppress(OSError):
        files = (home() / "saves").glob("*.json")
        return max(files, key=lambda path: (path.stat().st_mtime_ns, path.name), default=None)
    return None


def storybook_path(save: Path) -> Path:
    return home() / "storybooks" / f"{save.stem}.html"
