"""Fits templates to the Rules once, so that writing a piece only ever draws ones that work.

A template holds `[either|or]` choices and `{slots}`; " // " divides a set-up from its payoff.
"""

import re
from functools import cache, lru_cache
from hashlib import blake2b

from msgspec import Struct

from ai.language.performer.books import Book, tables

BREAK = " // "
CHOICE = re.compile(r"\[([^\]]*)\]")
SLOT = re.compile(r"\{([^}]*)\}")


# Thousands are cached, so the garbage collector is spared from visiting them.
class Frame(Struct, frozen=True, gc=False):
    """A template that keeps the Rules. `name` is the same under every Rule."""

    name: str
    text: str


@cache
def swaps_for(banned: str) -> tuple[re.Pattern[str], dict[str, str]]:
    """Stand-ins for the phrases that hold the letter. A phrase with none stands for itself."""
    swaps = {
        phrase: next((other for other in others if banned not in other.lower()), phrase)
        for phrase, others in tables().swaps.items()
        if banned in phrase
    }
    phrases = "|".join(sorted(swaps, key=len, reverse=True)) or "(?!)"
    return re.compile(rf"(?<![\w'-])(?:{phrases})(?![\w'-])", re.IGNORECASE), swaps


def _without(banned: str, words: str) -> str:
    pattern, swaps = swaps_for(banned)

    def swap(hit: re.Match[str]) -> str:
        other = swaps[hit[0].lower()]
        if hit[0][0].islower():
            return other
        in_a_name = re.search(r"\w $", words[: hit.start()]) or re.match(
            " [A-Z]", words[hit.end() :]
        )
        return hit[0] if in_a_name and hit[0] != "The" else other[0].upper() + other[1:]

    return pattern.sub(swap, words)


def _piratical(banned: str, words: str) -> str:
    def swap(hit: re.Match[str]) -> str:
        other = tables().pirate.get(hit[0].lower())
        if other is None or (banned and banned in other):
            return hit[0]
        return other if hit[0].islower() else other.capitalize()

    # A word before a stop may be a rhyme, so it stays.
    return re.sub(r"[\w'-]+(?= (?!//))", swap, words)


def _fit_plain(text: str, banned: str, pirate: bool) -> str | None:
    pieces = SLOT.split(text)
    for index in range(0, len(pieces), 2):
        words = _piratical(banned, pieces[index]) if pirate else pieces[index]
        if banned and banned in words.lower():
            words = _without(banned, words)
            if banned in words.lower():
                return None
        pieces[index] = words
    pieces[1::2] = [f"{{{slot}}}" for slot in pieces[1::2]]
    return "".join(pieces)


def _fit(text: str, banned: str, pirate: bool) -> str | None:
    # Articles are settled last, when the next word is known.
    text = re.sub(r"\b([Aa])n ", r"\1 ", text)
    fitted = []
    for index, piece in enumerate(CHOICE.split(text)):
        tried = (_fit_plain(option, banned, pirate) for option in piece.split("|"))
        options = [option for option in tried if option is not None]
        if not options:
            return None
        fitted.append(f"[{'|'.join(options)}]" if index % 2 else options[0])
    return "".join(fitted)


@lru_cache(maxsize=32768)
def frames(book: Book, pool: str, banned: str, pirate: bool) -> tuple[Frame, ...]:
    """The pool's templates that can be said under these Rules."""
    return tuple(
        Frame(blake2b(text.encode(), digest_size=5).hexdigest(), fitted)
        for text in book.pools[pool]
        if (fitted := _fit(text, banned, pirate)) is not None
    )
