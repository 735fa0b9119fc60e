"""The player's saved matches. Each match has a file of its own, so none overwrites another."""

import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.content.paths import home, spare_home
from game.content.reading import about
from game.core.errors import PlayerError
from game.core.storage import DRAFTS, BackgroundWriter, write_atomically

_STAMP = re.compile(r"-\d{8}-\d{6}-\d{6}$")


def new_save_path(game_id: str) -> Path:
    return home() / "saves" / f"{game_id}-{datetime.now():%Y%m%d-%H%M%S-%f}.json"


def _folders() -> list[Path]:
    """The player's own, and then the spare one if it has ever been needed."""
    folders = [home() / "saves"]
    with suppress(OSError):
        folders.append(spare_home() / "saves")
    return folders


def _twins(save: Path) -> list[Path]:
    folders = _folders()
    return [folder / save.name for folder in folders] if save.parent in folders else [save]


def autosaver(save: Path) -> BackgroundWriter:
    """It writes to the player's folder whenever it can, and otherwise to the spare one."""
    return BackgroundWriter(_twins(save)[0], lambda: spare_home(make=True) / "saves" / save.name)


def all_saves() -> list[Path]:
    """The newest first, and each match once. A file that vanishes while we look is left out."""
    dated = []
    for folder in _folders():
        with suppress(OSError):
            for path in folder.glob("*.json"):
                with suppress(OSError):
                    dated.append((path.stat().st_mtime_ns, path))
    newest: dict[str, Path] = {}
    for _, path in sorted(dated, reverse=True):
        newest.setdefault(path.name, path)
    return list(newest.values())


def tidy() -> None:
    """Sweep up after a kill, and bring spare saves home. Only for the copy that holds the lock."""
    own, *spares = folders = _folders()
    for folder in home(), *folders:
        with suppress(OSError):
            for draft in folder.glob(DRAFTS):
                draft.unlink()
    for save in (save for save in all_saves() if save.parent in spares):
        with suppress(OSError, PlayerError):
            when = save.stat().st_mtime_ns
            write_atomically(own / save.name, save.read_bytes())
            os.utime(own / save.name, ns=(when, when))
            save.unlink()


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
        for twin in filter(os.path.lexists, _twins(save)):
            twin.unlink()


def storybook_path(save: Path) -> Path:
    return home() / "storybooks" / f"{save.stem}.html"
