"""Files that are written whole or not at all, and read only by a version that knows them."""

import codecs
import os
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import Struct, json

from game.core.errors import PlayerError

T = TypeVar("T")

DRAFTS = ".*.part"
"""What a write that was cut short leaves beside its file."""


class _Versioned(Struct):
    format: int


class NewerFormatError(PlayerError):
    """The file may be sound, but only a later version can read it."""


def refuse_newer(found: int, newest: int) -> None:
    if found > newest:
        raise NewerFormatError(f"it comes from a newer version of the game (format {found})")


def read_versioned(data: bytes, kind: type[T], newest: int) -> T:
    """Decode JSON that carries a `format` number, or raise PlayerError with the cause."""
    data = data.removeprefix(codecs.BOM_UTF8)
    if not data.strip():
        raise PlayerError("it is empty")
    try:
        found = json.decode(data, type=_Versioned).format
        refuse_newer(found, newest)
        if found < 1:
            raise PlayerError(f"it is damaged (there is no format {found})")
        return json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise PlayerError(f"it is damaged ({error})") from error


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the drive's own cache. Not every file system can go further.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    """A new name is safe only once its folder is. Windows and some shares cannot sync one."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _make_folder(folder: Path) -> None:
    if not folder.exists() and folder != folder.parent:
        _make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        _sync_folder(folder.parent)


def write_atomically(path: Path, data: bytes) -> None:
    """After a crash or a power cut the file holds its old contents or the new, never a part."""
    draft = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        _make_folder(path.parent)
        file = draft.open("wb")
        try:
            with file:
                file.write(data)
                file.flush()
                _sync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise PlayerError(f"cannot write {path}: {error.strerror}") from error
    _sync_folder(path.parent)


class Written(NamedTuple):
    """How a write went: why not to its own file, and where it went in that case, if anywhere."""

    problem: PlayerError | None = None
    spare: Path | None = None

    @property
    def lost(self) -> bool:
        return self.problem is not None and self.spare is None


class BackgroundWriter:
    """Keeps one file up to date without holding up a frame. Only the newest data is written.

    `spare` says where the data may go while the file cannot be written.
    """

    def __init__(self, path: Path, spare: Callable[[], Path] | None = None) -> None:
        self.path = path
        self.written = Written()
        self.data: Callable[[], bytes] | None = None
        """The newest that it was given, which outlasts a failure to write it."""
        self._spare = spare
        # Even an unplanned exit waits for this thread's work.
        self._thread = ThreadPoolExecutor(1, "autosave")
        self._latest: Future[None] | None = None
        self._owed: Future[None] | None = None

    @property
    def busy(self) -> bool:
        return self._latest is not None and not self._latest.done()

    def write(self, data: Callable[[], bytes]) -> None:
        """`data` is called on the writing thread."""
        self.data, stale = data, self._latest
        overtaken = stale is not None and stale.cancel()
        self._latest = self._thread.submit(self._write, data)
        self._owed = self._latest if overtaken else stale

    def retry(self) -> None:
        if self.data and self.written.problem and not self.busy:
            self.write(self.data)

    def keep_up(self) -> None:
        """Wait until the file is at most one write behind. Usually it already is."""
        if self._owed:
            self._owed.result()

    def flush(self) -> None:
        if self._latest:
            self._latest.result()

    def _write(self, make: Callable[[], bytes]) -> None:
        data, spare = make(), self.written.spare
        try:
            write_atomically(self.path, data)
        except PlayerError as error:
            self.written = Written(error, self._write_spare(data))
            return
        self.written = Written()
        if spare:
            with suppress(OSError):
                spare.unlink()

    def _write_spare(self, data: bytes) -> Path | None:
        with suppress(OSError, PlayerError):
            if self._spare:
                write_atomically(spare := self._spare(), data)
                return spare
        return None
