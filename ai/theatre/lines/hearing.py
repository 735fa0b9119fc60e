"""Hears a line as the judge would, once its names and its thees and thous are made plain."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import Struct

from ai.language import lexicon
from ai.language.judge import realness
from ai.language.judge.finding import Finding
from ai.language.judge.reading import Word, read, tidy
from game.content.paths import shipped
from game.content.reading import read_record

# Every character is heard as one name that the judge knows.
NAME = "John"
_ENDING = re.compile(r"(.{2,}?)(eth|est|'st|st|'d)")
_THOU_ART = re.compile(r"(?<=thou )art\b|\bart(?= thou)", re.IGNORECASE)
_INVERTED = re.compile(r"\b(\w{2,}[e']st) (thou)\b", re.IGNORECASE)
# A line this short is too little for the judge to call a jumble or a repeat.
_CURT = 3


class Vocabulary(Struct, frozen=True):
    """Everything in words.toml."""

    lists: dict[str, str]
    beats: dict[str, str]
    period: dict[str, str]


class Hearing(NamedTuple):
    """`names` and `period` hold the words that were made plain, as they were written."""

    words: tuple[Word, ...]
    names: tuple[str, ...]
    period: tuple[str, ...]
    urgent: bool
    """It exclaims or asks."""


@cache
def vocabulary() -> Vocabulary:
    return read_record(shipped("assets", "theatre", "lines", "words.toml"), Vocabulary)


@lru_cache(maxsize=16)
def _naming(names: tuple[str, ...]) -> re.Pattern[str]:
    """A name that is also a word, such as Bottom or the Fool, needs its capital."""
    forms = []
    for name in sorted({tidy(name).removeprefix("the ") for name in names}, key=_longest_first):
        common = (found := lexicon.entry(lexicon.fold(name))) and found.parts[:1] not in ("", "p")
        forms.append(f"(?:[Tt]he )?{re.escape(name)}" if common else f"(?i:{re.escape(name)})")
    return re.compile(rf"(?<!\w)(?:{'|'.join(forms)})(?!\w)")


def _longest_first(name: str) -> tuple[int, str]:
    return -len(name), name


def _plain(word: str) -> str | None:
    """Today's form of "hath", "speakest" or "banish'd". None for a word that needs none."""
    if word in vocabulary().period:
        return vocabulary().period[word]
    if lexicon.known(word) or not (found := _ENDING.fullmatch(word)):
        return None
    stem, ending = found.groups()
    for verb in (f"{stem}e", stem, stem[:-1], f"{stem[:-1]}y"):
        if (entry := lexicon.entry(verb)) and "v" in entry.parts:
            tails = {"eth": ("s", "es"), "'d": ("ed", "d")}.get(ending, ())
            return next((verb + tail for tail in tails if lexicon.known(verb + tail)), verb)
    return None


@lru_cache(maxsize=2048)
def hear(text: str, names: tuple[str, ...]) -> Hearing:
    period = []

    def modern(match: re.Match[str]) -> str:
        plain = _plain(lexicon.fold(match[0]))
        if plain is None:
            return match[0]
        period.append(match[0])
        return plain

    text = _INVERTED.sub(r"\2 \1", _THOU_ART.sub("are", tidy(text)))
    named = tuple(_naming(names).findall(text))
    text = lexicon.WORD.sub(modern, _naming(names).sub(NAME, text))
    return Hearing(tuple(read(text)), named, tuple(period), "!" in text or "?" in text)


def flaw(heard: Hearing) -> Finding | None:
    """Why this is not speech, if it is not. Old words bring an old word order with them."""
    if len(heard.period) == len(heard.words) > _CURT:
        return Finding("list")
    found = realness.flaw(heard.words, "chiming" if heard.period else "verse")
    curt = len(heard.words) <= _CURT
    return None if found and curt and found.kind in ("salad", "list", "repeat") else found
