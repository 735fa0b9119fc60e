"""English words: splitting text into them, and what we know about each."""

import gzip
import re
import unicodedata
from array import array
from functools import cache, lru_cache
from io import BytesIO
from typing import NamedTuple

from game.content.paths import shipped

WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")

# Letters that Unicode does not decompose, and the marks that people type for an apostrophe.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ŧ": "t", "æ": "ae", "œ": "oe"}
    | dict.fromkeys("’‘`\u00b4\u02bc\u2032", "'")
)


class Entry(NamedTuple):
    """`zipf` is log10 of uses per billion words. `level` runs from 10 (everyone knows it) to 60.

    `parts` holds n, v, a, r (adverb) or p (a name), likeliest first. `sounds` are CMU phones.
    """

    rank: int
    zipf: float
    level: int
    parts: str
    root: str
    sounds: tuple[str, ...]


def fold(text: str) -> str:
    """Lower case, with no accents or invisible marks and one kind of apostrophe."""
    if text.isascii():
        return text.lower().replace("`", "'")
    apart = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN)).casefold()
    return "".join(mark for mark in apart if unicodedata.category(mark) not in ("Mn", "Cf"))


def words(text: str) -> list[str]:
    """The folded words of a text. Hyphens part words; apostrophes inside one do not."""
    return WORD.findall(fold(text))


class _Table(NamedTuple):
    """The rows stay in one piece, which takes far less memory than a string for each."""

    ranks: dict[str, int]
    rows: bytes
    starts: "array[int]"


@cache
def _table() -> _Table:
    rows = gzip.decompress(shipped("assets", "language", "words.tsv.gz").read_bytes()) + b"\n"
    table = _Table({}, rows, array("I", [0]))
    for rank, row in enumerate(BytesIO(rows)):
        table.ranks[row[: row.index(b"\t")].decode()] = rank
        table.starts.append(table.starts[-1] + len(row))
    return table


@cache
def vocabulary() -> tuple[str, ...]:
    """Every known word, commonest first."""
    return tuple(_table().ranks)


@lru_cache(maxsize=1 << 12)
def entry(word: str) -> Entry | None:
    """What we know of a folded word. A possessive is its owner."""
    ranks, rows, starts = _table()
    rank = ranks.get(word.removesuffix("'s"))
    if rank is None:
        return None
    row = rows[starts[rank] : starts[rank + 1] - 1].decode()
    spelt, zipf, level, parts, base, sounds = row.split("\t")
    said = tuple(sounds.split(",")) if sounds else ()
    return Entry(rank, int(zipf) / 10, int(level), parts, base or spelt, said)


def known(word: str) -> bool:
    return fold(word).removesuffix("'s") in _table().ranks


def root(word: str) -> str:
    """A folded word without its inflection: "elves" gives "elf", and "flew" gives "fly"."""
    found = entry(word)
    return found.root if found else word.removesuffix("'s")


def known_among(candidates: set[str]) -> set[str]:
    """The known words among many folded ones, faster than asking about each."""
    return _table().ranks.keys() & candidates
