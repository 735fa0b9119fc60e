"""Reading data files, with errors that name the file and the cause."""

import codecs
import re
import stat
import tomllib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.content.limits import TOML_BYTES, Limit
from game.content.toml_text import tidied
from game.core.errors import PlayerError, unknown
from game.core.storage import refuse_newer
from game.core.text import clean, fold

T = TypeVar("T")
N = TypeVar("N", bound=str)

FORMAT = 1
"""Of the files that players make, which need not state it."""

_NOT_TEXT = "it is not text; save it as UTF-8"


@contextmanager
def about(subject: Path | str) -> Iterator[None]:
    """Put the file or object in front of any error raised inside."""
    try:
        yield
    except OSError as error:
        raise PlayerError(f"{subject}: {error.strerror}") from error
    except (PlayerError, msgspec.ValidationError) as error:
        raise PlayerError(f"{subject}: {error}") from error


def read_bytes(path: Path, limit: Limit) -> bytes:
    limit.check(size := size_of(path))
    with path.open("rb") as file:
        return file.read(size)


def size_of(path: Path) -> int:
    """Only of an ordinary file: to open a pipe is to wait, and a device may never end."""
    facts = path.stat()
    if not stat.S_ISREG(facts.st_mode):
        what = "a folder" if stat.S_ISDIR(facts.st_mode) else "a device or a pipe"
        raise PlayerError(f"it is {what}, not a file")
    return facts.st_size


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
        raise PlayerError(_NOT_TEXT) from error


def file_text(data: bytes) -> str:
    if "\0" in (text := decode_text(data)):
        raise PlayerError(_NOT_TEXT)
    return text


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


def one_of(what: str, given: str, known: Sequence[N]) -> N:
    """The known name, whatever its case and its dashes, or an error that offers the choices."""
    wanted = fold(given)
    for spelling in wanted, re.sub(r"[\s_\u2010-\u2015-]+", "-", wanted):
        for name in known:
            if name == spelling:
                return name
    raise PlayerError(unknown(what, given.lower(), known))


def read_toml(path: Path) -> dict[str, Any]:
    """One of the game's own files, whose keys are as written."""
    return _parsed(decode_text(path.read_bytes()), str)


def read_pack(path: Path) -> dict[str, Any]:
    """A card pack, play or story, which a player may have typed. Its keys come in lower case."""
    return parse_pack(read_bytes(path, TOML_BYTES))


def parse_pack(data: bytes) -> dict[str, Any]:
    pack = _parsed(file_text(data), tidied)
    version = pack.pop("format", FORMAT)
    if type(version) is not int or version < 1:
        raise PlayerError(f"format must be {FORMAT}, unquoted")
    refuse_newer(version, FORMAT)
    return pack


def _parsed(text: str, tidy: Callable[[str], str]) -> dict[str, Any]:
    text = re.sub(r"\r\r?\n|\r", "\n", text)
    try:
        return tomllib.loads(tidy(text))
    except (ValueError, RecursionError) as error:
        found = re.search(r"at line (\d+),", str(error))
        line = one_line(text.split("\n")[int(found[1]) - 1][:60]) if found else ""
        raise PlayerError(f"not valid TOML: {error}" + f": {line}" * bool(line)) from error


def read_record(path: Path, kind: type[T]) -> T:
    with about(path):
        return msgspec.convert(read_toml(path), kind)
