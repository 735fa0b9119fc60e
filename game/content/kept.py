"""A versioned file in the player's folder. One that cannot be read is never overwritten."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from msgspec import json

from game.content.paths import home
from game.core.errors import PlayerError
from game.core.storage import NewerFormatError, read_versioned, write_atomically

T = TypeVar("T")


@dataclass(frozen=True)
class Kept(Generic[T]):
    """`name` is both the file's, before ".json", and what the player is told that it holds."""

    name: str
    kind: type[T]
    format: int

    @property
    def path(self) -> Path:
        return home() / f"{self.name}.json"

    def load(self) -> tuple[T, str]:
        """The record, or a fresh one and the reason why the file could not be used."""
        record, problem, _ = self._read()
        return record, problem

    def _read(self) -> tuple[T, str, bool]:
        """Also whether the file is a later version's."""
        fresh: Callable[[], T] = self.kind
        try:
            return read_versioned(self.path.read_bytes(), self.kind, self.format), "", False
        except (FileNotFoundError, NotADirectoryError):
            return fresh(), "", False
        except OSError as error:
            return fresh(), f"Your {self.name} could not be read: {error.strerror}.", False
        except PlayerError as error:
            newer = isinstance(error, NewerFormatError)
            return fresh(), f"Your {self.name} file was not used: {error}.", newer

    def save(self, record: T) -> None:
        """A damaged file is set aside. A later version's stays as it is, and nothing is saved."""
        path, (_, problem, newer) = self.path, self._read()
        if newer:
            raise PlayerError(f"{problem} Nothing was saved over it.")
        if problem:
            spares = (path.with_name(f"{self.name}-unread-{number}.json") for number in count(1))
            try:
                path.rename(next(spare for spare in spares if not spare.exists()))
            except OSError as error:
                raise PlayerError(f"cannot set {path} aside: {error.strerror}") from error
        write_atomically(path, json.format(json.encode(record)))
