"""Where the shipped data and the player's own files live."""

import errno
import os
import stat
import sys
import tempfile
import zlib
from functools import cache
from pathlib import Path
from typing import Literal

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: Literal["assets", "levels"], *parts: str) -> Path:
    """A shipped file: inside `game/` in a wheel or frozen build, beside it in a checkout."""
    installed = _PACKAGE / folder
    return (installed if installed.is_dir() else _PACKAGE.parent / folder).joinpath(*parts)


@cache
def gallery() -> dict[str, Path]:
    """Every picture, as "folder/name". Names come from players' files: never make paths of them."""
    found = shipped("assets", "art").glob("*/*.svg")
    return {f"{path.parent.name}/{path.stem}": path for path in found}


def home() -> Path:
    """The folder for saves and settings. It may not exist yet."""
    chosen = os.environ.get("IMAGINATION_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Imagi-Nation", appauthor=False)


def spare_home(make: bool = False) -> Path:
    """A temporary folder, for what `home` will not take. Raises OSError if there is none."""
    mark = zlib.crc32(os.fsencode(home().absolute()))
    folder = Path(tempfile.gettempdir(), f"imagi-nation-{mark:08x}")
    if make:
        folder.mkdir(0o700, exist_ok=True)
    facts = folder.lstat()
    # Other accounts may write where it lies, and could have taken its name.
    if not stat.S_ISDIR(facts.st_mode) or (sys.platform != "win32" and facts.st_uid != os.getuid()):
        raise OSError(errno.EEXIST, "It is not ours", str(folder))
    return folder
