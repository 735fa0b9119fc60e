"""The log: what went wrong, in full, for whoever would mend it."""

import platform
import traceback
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from game import __version__
from game.content.paths import home, spare_home
from game.core.errors import PlayerError
from game.core.storage import write_atomically

MOST_BYTES = 200_000
_LONGEST_ENTRY = 20_000
_RULE = b"\n=== "


def summary(error: BaseException) -> str:
    """One line. A bug is named by its kind, since its words alone may say nothing."""
    words = " ".join(str(error).splitlines())
    if isinstance(error, PlayerError | OSError):
        return words
    return f"{type(error).__name__}: {words}".removesuffix(": ")


def _entry(what: str, error: BaseException | None) -> bytes:
    system = f"{platform.system()} {platform.release()}, Python {platform.python_version()}"
    head = f"{datetime.now():%Y-%m-%d %H:%M:%S}, imagination {__version__}, {system}"
    trace = "".join(traceback.format_exception(error)) if error else ""
    entry = f"{head}\n{what}\n{trace}".encode(errors="backslashreplace")
    if len(entry) > _LONGEST_ENTRY:
        entry = entry[: _LONGEST_ENTRY // 2] + b"\n[...]\n" + entry[-_LONGEST_ENTRY // 2 :]
    return _RULE + entry


def _append(path: Path, entry: bytes) -> None:
    """The oldest entries make room."""
    data = (path.read_bytes() if path.exists() else b"") + entry
    if len(data) > MOST_BYTES:
        data = data[data.find(_RULE, len(data) - MOST_BYTES) :]
    write_atomically(path, data)


def log(what: str, error: BaseException | None = None) -> Path | None:
    """Returns where it was written, or None if no folder would take it."""
    entry = _entry(what, error)
    for folder in home, partial(spare_home, make=True):
        with suppress(OSError, PlayerError):
            _append(path := folder() / "log.txt", entry)
            return path
    return None
