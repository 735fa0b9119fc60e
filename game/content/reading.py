"""Reading data files, with errors that name the file and the cause."""

import codecs
import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.core.errors import PlayerError, unknown
from game.core.text import clean, fold

T = TypeVar("T")
N = TypeVar("N", bound=str)


@contextmanager
def about(subject: Path | str) -> Iterator[None]:
    """Put the file or object in front of any error raised inside."""
    try:
        yield
    except OSError as error:
        raise PlayerError(f"{subject}: {error.strerror}") from error
    except (PlayerError, msgspec.ValidationError) as error:
        raise PlayerError(f"{subject}: {error}") from error


def decode_text(data: bytes) -> str:
    """UTF-8, or what Windows editors save: UTF-16 with a byte-order mark, or Western ANSI."""
    try:
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return data.decode("utf-16")
        try:
            return data.decode("utf-8-sig")
        except UnicodeDecodeError:
            return data.decode("cp1252")
    except UnicodeDecodeError as error:
        raise PlayerError("it is not text; save it as UTF-8") from error


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


def one_of(what: str, given: str, known: Sequence[N]) -> N:
    """The known name, whatever its letter case, or an error that offers the choices."""
    for name in known:
        if name == fold(given):
            return name
    raise PlayerError(unknown(what, given, known))


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(re.sub(r"\r\n?", "\n", decode_text(path.read_bytes())))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise PlayerError(f"not valid TOML: {error}") from error


def read_record(path: Path, kind: type[T]) -> T:
    with about(path):
        return msgspec.convert(read_toml(path), kind)
