"""A place's own tiles, cut from the performer's phrase book for it."""

from collections.abc import Iterable
from functools import lru_cache

from ai.language.lexicon import known
from ai.language.performer.books import place_key, tables
from ai.language.performer.grammar import first_sound, kind_of, present, with_articles
from ai.language.performer.lore import lore_of
from ai.language.tiles.book import extras
from ai.language.tiles.phrases import bare, plural
from ai.language.tiles.relevance import relevance
from game.core.improv import Place

Texts = dict[str, list[str]]

_LABELS = 2


def _simple(nouns: Iterable[str]) -> list[list[str]]:
    """The words of each noun phrase such as "a sly fox", whose last word is the noun."""
    found = (bare(noun).split() for noun in nouns if bare(noun) != noun)
    return [
        words
        for words in found
        if len(words) <= 2 and "'" not in words[0] and words[-1][0].islower()
    ]


def _standing_alone(phrases: list[list[str]], place: Place) -> list[str]:
    """A sly fox is still a fox, but a toy maker is not much of a "maker"."""
    return [
        noun
        for *label, noun in phrases
        if not label or kind_of(label[0]) == "adjective" or relevance(place, (noun,))
    ]


def _single_words(texts: Texts, place: Place) -> Texts:
    beings, items = _simple(texts["who"]), _simple(texts["thing"])
    pairs = [words for words in beings + items if len(words) == 2]
    deeds = (deed.split() for deed in texts["do"])
    return {
        "being": _standing_alone(beings, place),
        "item": _standing_alone(items, place),
        "label": [words[0] for words in pairs],
        "pair": [" ".join(words) for words in pairs],
        "several": [
            form for noun in _standing_alone(beings + items, place) for form in plural(noun)
        ],
        "name": [who for who in texts["who"] if who[0].isupper() and " " not in who],
        # "Carve a pumpkin" shows that "carve" takes an object and needs nothing after it.
        "knack": [words[0] for words in deeds if len(words) == 3 and words[1] in ("a", "the")],
    }


@lru_cache(maxsize=32)
def local(place: Place) -> Texts:
    """What the book holds, less the templates that only the performer can fill."""
    book = lore_of(place).pools
    name = book["place"][0]
    labels = [label.lower() if known(label) else label for label in book.get("label", [""])]
    texts: Texts = {}
    for pool in ("who", "thing", "do", "spot", "here"):
        filled = (
            with_articles(text.replace("{label}", label).replace("{place}", name))
            for text in book[pool]
            for label in labels[:_LABELS]
        )
        texts[pool] = [text for text in dict.fromkeys(filled) if {*"{["}.isdisjoint(text)]
    texts["spot"] += texts["here"]
    puns = {place_key(where): said for where, said in extras().puns.items()}
    texts["pun"] = puns["anywhere"] + [
        pun for alias in book.get("names", ()) for pun in puns.get(place_key(alias), ())
    ]
    return texts | _single_words(texts, place)


def _chiming(nouns: Iterable[str]) -> list[str]:
    """Each noun with adjectives that begin as it does: "a plump pumpkin", "silly Santa"."""
    found = []
    for noun in nouns:
        head = bare(noun)
        sound = tables().sounds.get(first_sound(head))
        described = kind_of(head.split()[0]) == "adjective" or "'" in head
        if sound and not described and (head != noun or noun[0].isupper()):
            article = "" if head == noun else "the " if noun.startswith("the ") else "a "
            found += [f"{article}{word} {head}" for word in sound.adjectives.split()]
    return found


@lru_cache(maxsize=32)
def alliterative(place: Place) -> Texts:
    """More tiles for each pool, so that there is always one to carry a sound on."""
    sounds = tables().sounds.values()
    return {
        "who": _chiming(local(place)["who"]),
        "thing": _chiming(local(place)["thing"]),
        "oddment": [
            f"{adjective} {thing}"
            for sound in sounds
            for at, thing in enumerate(sound.objects.split())
            for adjective in sound.adjectives.split()[at :: len(sound.objects.split())]
        ],
        "handle": [verb for sound in sounds for verb in map(present, sound.verbs.split()) if verb],
        "adjective": [word for sound in sounds for word in sound.adjectives.split()],
        "stuff": [word for sound in sounds for word in sound.objects.split()],
    }
