"""Reads the line book: named pools of speeches. docs/performer.md describes the format."""

import re
from functools import cache
from typing import Literal, NamedTuple

from game.content.paths import shipped
from game.content.reading import read_record

Attitude = Literal["bold", "heartfelt", "wry", "plain"]

_SIGNS: dict[str, Attitude] = {"! ": "bold", "~ ": "heartfelt", "^ ": "wry"}
_NEEDS = re.compile(r"\[(.*?)\] ")
_SLOT = re.compile(r"\{(\w)\}")
_OPENING_SLOT = re.compile(r"(^|[.!?] |“)\{(\w)\}")
_FOND = re.compile(r"\bfond (\w \w)")


class Speech(NamedTuple):
    """`mark` is its longest run of fixed words, by which it is known whoever it names."""

    template: str
    mark: str
    attitude: Attitude = "plain"
    needs: str = ""
    letters: frozenset[str] = frozenset()
    reply: "Speech | None" = None


Pool = tuple[Speech, ...]


def verbatim(text: str) -> Speech:
    """A play's own line, which may be a player's and so is never a template."""
    return Speech(text.replace("{", "{{").replace("}", "}}"), text)


def _speech(entry: str, needs: str = "") -> Speech:
    if found := _NEEDS.match(entry):
        fond = r"family \1 or love \1 or forsworn \1 or friend \1, not enemy \1"
        needs, entry = _FOND.sub(fond, found[1]), entry[found.end() :]
    text, _, reply = entry.partition(" // ")
    attitude = _SIGNS.get(text[:2], "plain")
    text = text if attitude == "plain" else text[2:]
    return Speech(
        _OPENING_SLOT.sub(r"\1{\2_first}", text),
        max(_SLOT.split(text)[::2], key=len),
        attitude,
        needs,
        frozenset(_SLOT.findall(entry)),
        _speech(reply) if reply else None,
    )


@cache
def pools() -> dict[str, Pool]:
    """Every pool, under a name such as "banish.played"."""
    found: dict[str, Pool] = {}
    for path in sorted(shipped("assets", "theatre", "lines").glob("*/*.toml")):
        for table, texts in read_record(path, dict[str, dict[str, str]]).items():
            for name, text in texts.items():
                found[f"{table}.{name}"] = tuple(map(_speech, text.splitlines()))
    # Any opening goes with any close, so that even a very long play does not run dry.
    found["anyone.spare"] = tuple(
        verbatim(f"{first.template} {second.template}")
        for first in found["anyone.openings"]
        for second in found["anyone.closes"]
    )
    return found


def pool(name: str) -> Pool:
    return pools().get(name, ())
