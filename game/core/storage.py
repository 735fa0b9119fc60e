"""Files that are written whole or not at all, and read only by a version that knows them."""

import codecs
import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct, json

from game.core.errors import PlayerError

T = TypeVar("T")


class _Versioned(Struct):
    format: int


class NewerFormatError(PlayerError):
    """The file may be sound, but only a later version can read it."""


def read_versioned(data: bytes, kind: type[T], newest: int) -> T:
    """Decode JSON that carries a `format` number, or raise PlayerError with the cause."""
    data = data.removeprefix(codecs.BOM_UTF8)
    if not data.strip():
        raise PlayerError("it is empty")
    try:
        found = json.decode(data, type=_Versioned).format
        if found > newest:
            raise NewerFormatError(f"it comes from a newer version of the game (format {found})")
        if found < 1:
            raise PlayerError(f"it is damaged (there is no format {found})")
        return json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise PlayerError(f"it is damaged ({error})") from error


def write_atomically(path: Path, data: bytes) -> None:
    """After a crash the file holds either its old contents or the new, never a part."""
    draft = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise PlayerError(f"cannot write {path}: {error.strerror}") from error


class BackgroundWriter:
    """Keeps one file up to date without holding up a frame. Only the newest data is written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem = ""
        """Why the last write failed, or ""."""
        # Even an unplanned exit waits for this thread's work.
        self._thread = ThreadPoolExecutor(1, "autosave")
        self._latest: Future[None] | None = None

    def write(self, data: Callable[[], bytes]) -> None:
        """`data` is called on the writing thread."""
        stale, self._latest = self._latest, self._thread.submit(self._write, data)
        if stale:
            stale.cancel()

    def flush(self) -> None:
        if self._latest:
            self._latest.result()

    def _write(self, data: Callable[[], bytes]) -> None:
        try:
            write_atomically(self.path, data())
            self.problem = ""
        except PlayerError as error:
            self.problem = str(error)
