"""What a performer knows about where it is: a shipped place, a made-up one, or a Rule's."""

import re
from functools import lru_cache

from ai.language.judge.places import only_a_namesake
from ai.language.performer.books import Book, book, place_book, tables
from ai.language.performer.described import cast_and_props, labels_for
from ai.language.performer.grammar import kind_of
from game.core.improv import Place

_LONGEST_VALUE = 80


def tidy(value: str) -> str:
    """A player's words on one line, without the marks that templates and quotations use."""
    printable = "".join(mark if mark.isprintable() else " " for mark in value[:_LONGEST_VALUE])
    return " ".join(re.sub(r'[\[\]{}|"“”]|//', " ", printable).split())


def shipped_book(place: Place) -> Book | None:
    """A family's "Grandma's House" need not be ours."""
    found = place_book(place.name)
    return found if found and not only_a_namesake(place) else None


@lru_cache(maxsize=64)
def lore_of(place: Place) -> Book:
    """A shipped place's book, or one made from a name and a description."""
    if shipped := shipped_book(place):
        return shipped
    name = tidy(place.name) or "Nowhere"
    cast, props = cast_and_props(" ".join(place.about[:400].split()))
    labels = labels_for(name, props)
    pools = dict(book("anywhere").pools)
    # In mid-sentence, as the shipped books have it.
    pools["place"] = [re.sub(r"^(The|Our|My) ", lambda start: start[0].lower(), name)]
    pools["label"] = labels
    pools["cues"], pools["hints"] = [name, *labels, *(one.split()[-1] for one in cast)], []
    pools["who"] = cast * 12 + pools["who"]
    pools["thing"] = props * 7 + pools["thing"]
    return Book(pools)


def setting(value: str, banned: str) -> dict[str, str]:
    """A Rule's place as `venue` ("the moon") and as `there` ("on the moon")."""
    words = value.lower().split()
    lists = {name: listed.split() for name, listed in tables().settings.items()}
    if kind_of(words[0]) == "preposition" and len(words) > 1:
        return {"there": value}
    if value.islower() and kind_of(words[0]) != "article" and words[-1] not in lists["bare"]:
        value = f"{'our' if banned in ('t', 'h') else 'the'} {value}"
    head = words[words.index("of") - 1] if "of" in words else words[-1]
    best = next((word for word in ("on", "at") if head in lists[word]), "in")
    if banned and banned in best:
        best = {"at": "in", "on": "atop", "in": "at"}[best]
    return {"venue": value, "there": f"{best} {value}"}
