"""Turns typed text into words, with typos mended and the pauses between them kept."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from ai.language import lexicon
from ai.language.judge import typos
from ai.language.judge.wordlists import grammar_words, listed

State = Literal["known", "mended", "unknown"]

# Past this many unknown words the text is not a child's spelling, and guessing costs time.
_MOST_MENDED = 24
# How many words a quotation reaches to either side.
_QUOTED = 4
_NUMBER = re.compile(r"\d{1,9}(st|nd|rd|th|s|am|pm)?")
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘`\u00b4\u02bc", "'"))
_ODD = re.compile(r"[^\n -~]")
# With a capital, these begin a sentence even where the full stop was left out.
_OPENERS = ("The", "My", "Our", "We", "He", "She", "They", "It", "This", "There", "Then")
_TITLES = ("mr", "mrs", "ms", "dr", "st")


class Pause(IntEnum):
    NONE = 0
    COMMA = 1
    STOP = 2
    LINE = 3


class Word(NamedTuple):
    """`text` is the word as we understand it, and `pause` is what comes before it."""

    written: str
    typed: str
    text: str
    root: str
    state: State
    zipf: float
    parts: str
    # Not a grammar word or a cry.
    content: bool
    # The spellings under which a list of words may hold this one.
    forms: frozenset[str]
    pause: Pause = Pause.NONE


Words = Sequence[Word]


def _visible(match: re.Match[str]) -> str:
    mark = match[0]
    if mark in "\r\x0b\x85\u2028\u2029":
        return "\n"
    return {"Cf": "", "Mn": "", "Cc": " ", "Cs": " "}.get(unicodedata.category(mark), mark)


def tidy(text: str) -> str:
    """The text without control or invisible characters, and with plain apostrophes."""
    return _ODD.sub(_visible, unicodedata.normalize("NFC", text).translate(_APOSTROPHES))


@lru_cache(maxsize=256)
def _pause(gap: str) -> Pause:
    if not set(gap).isdisjoint("\n/|♪♫🎵🎶"):
        return Pause.LINE
    if not set(gap).isdisjoint(".!?;:…"):
        return Pause.STOP
    dashed = "-" in gap and gap != "-"
    return Pause.COMMA if dashed or not set(gap).isdisjoint(",—–()") else Pause.NONE


@lru_cache(maxsize=1 << 12)
def _word(written: str, expected: frozenset[str], mending: bool) -> Word:
    typed = lexicon.fold(written)
    number = _NUMBER.fullmatch(typed)
    text = "three" if number else typos.usual(typed)
    state: State = "known"
    allowed = (listed("cries", "pirate_cries", "pirate_talk"), expected)
    spellings = (text, text.removesuffix("s"))
    if not lexicon.known(text) and all(each.isdisjoint(spellings) for each in allowed):
        guess = (typos.mend(text, expected) or typos.compound(text)) if mending else None
        text, state = (guess, "mended") if guess else (text, "unknown")
    found, root = lexicon.entry(text), lexicon.root(text)
    content = text not in grammar_words() and text not in listed("cries", "pirate_cries")
    bare = text.removesuffix("'s")
    singular = bare[:-1] if len(bare) > 3 and re.search("[^s]s$", bare) else bare
    forms = frozenset((typed, text, bare, singular, root))
    zipf, parts = (found.zipf, found.parts) if found else (2.0, "p")
    return Word(written, typed, text, root, state, zipf, parts, content, forms)


def read(text: str, expected: frozenset[str] = frozenset()) -> list[Word]:
    """The words of a text. `expected` words are known, and are the first guess at a typo."""
    text = tidy(text)
    words: list[Word] = []
    end = odd = 0
    for match in lexicon.WORD.finditer(text):
        word = _word(match[0], expected, odd < _MOST_MENDED)
        odd += word.state != "known"
        pause = _pause(text[end : match.start()]) if words else Pause.LINE
        if not pause and word.written in _OPENERS and words[-1].content:
            pause = Pause.STOP
        if pause and not (pause == Pause.STOP and words[-1].typed in _TITLES):
            word = word._replace(pause=pause)
        words.append(word)
        end = match.end()
    return words


def split(words: Words, at: Pause) -> list[list[Word]]:
    """The stretches between pauses at least this long."""
    stretches: list[list[Word]] = []
    for word in words:
        if word.pause >= at or not stretches:
            stretches.append([])
        stretches[-1].append(word)
    return stretches


def matches(words: Words, start: int, phrase: Sequence[str]) -> bool:
    stretch = words[start : start + len(phrase)]
    return len(stretch) == len(phrase) and all(
        part in word.forms for part, word in zip(phrase, stretch, strict=True)
    )


@cache
def _openings(names: tuple[str, ...]) -> dict[str, list[list[str]]]:
    phrases: dict[str, list[list[str]]] = {}
    for phrase in map(str.split, sorted(listed(*names))):
        phrases.setdefault(phrase[0], []).append(phrase)
    return phrases


def find(words: Words, *names: str) -> Iterator[range]:
    """Where the entries of the named word lists occur, in order."""
    openings = _openings(names)
    opens = openings.keys()
    for start in [at for at, word in enumerate(words) if not opens.isdisjoint(word.forms)]:
        for form in sorted(opens & words[start].forms):
            for phrase in openings[form]:
                if matches(words, start, phrase):
                    yield range(start, start + len(phrase))


def covered(words: Words, *names: str) -> set[int]:
    return {at for span in find(words, *names) for at in span}


def quote(words: Words) -> str:
    return " ".join(word.written for word in words)


def phrase_at(words: Words, span: range) -> str:
    """These words with a little of their clause, to quote back to the player."""

    def breaks(at: int) -> bool:
        return at >= len(words) or bool(words[at].pause) or words[at].text in listed("joiners")

    start, stop = span.start, min(span.stop, len(words))
    while start > 0 and span.start - start < _QUOTED and not breaks(start):
        start -= 1
    while stop - span.stop < _QUOTED and not breaks(stop):
        stop += 1
    # A cut through the middle of a clause should at least fall beside a main word.
    while start < span.start and (
        words[start].text in listed("joiners", "cries", "pirate_cries")
        or stop - start > _QUOTED + len(span) + 1
        or not (breaks(start) or words[start].content or words[start].text in listed("determiners"))
    ):
        start += 1
    while stop > span.stop and not breaks(stop) and not _ends_phrase(words[stop - 1], words[stop]):
        stop -= 1
    return quote(words[start:stop])


def _ends_phrase(word: Word, following: Word) -> bool:
    return word.content and word.parts[:1] in ("n", "p") and following.parts[:1] != "n"
