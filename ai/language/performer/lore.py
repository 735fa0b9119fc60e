"""What a performer knows about where it is: a shipped place, a made-up one, or a Rule's."""

import re
from functools import lru_cache

from ai.language.performer.books import Book, book, place_book, tables
from ai.language.performer.grammar import kind_of, singular
from ai.language.performer.listening import Mention, mentions, words_in
from game.core.improv import Place

_LONGEST_VALUE = 80


def tidy(value: str) -> str:
    """A player's words on one line, without the marks that templates and quotations use."""
    printable = "".join(mark if mark.isprintable() else " " for mark in value[:_LONGEST_VALUE])
    return " ".join(re.sub(r'[\[\]{}|"“”]|//', " ", printable).split())


def _one(mention: Mention) -> str:
    """A single one of something, as the place books list them."""
    *adjectives, noun = mention.words.split()
    if mention.kind == "name":
        return mention.words
    if mention.kind in ("stuff", "notion"):
        return f"a heap of {mention.words}"
    return " ".join(["a", *adjectives, singular(noun.lower()) or noun])


@lru_cache(maxsize=64)
def lore_of(place: Place) -> Book:
    """A shipped place's book, or one made from a name and a description."""
    if shipped := place_book(place.name):
        return shipped
    name = tidy(place.name) or "Nowhere"
    about = " ".join(place.about[:400].split())
    cast, props = [], []
    for mention in mentions(f"{about}. {name.lower()}"):
        noun = mention.words.split()[-1].lower()
        if mention.kind == "unknown" and noun.endswith("s"):
            continue
        if mention.kind == "name" or kind_of(singular(noun) or noun) == "creature":
            cast.append(_one(mention))
        else:
            props.append(_one(mention))
    # Any telling word can label a thing: "the swamp bus", "the pickle inspector".
    labels = [word for word in words_in(name) if kind_of(word) in ("noun", "stuff", "unknown")]
    labels += [one.split()[-1] for one in props]
    pools = dict(book("anywhere").pools)
    pools["place"] = [name]
    pools["label"] = labels or [name]
    pools["cues"], pools["hints"] = [name, *labels, *(one.split()[-1] for one in cast)], []
    pools["who"] = cast * 4 + pools["who"]
    pools["thing"] = props * 3 + pools["thing"]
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
