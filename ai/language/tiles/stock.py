"""Gathers the pools for one prompt: common tiles, the place's own, and those its Rules add."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from ai.language.performer.books import place_key, tables
from ai.language.performer.grammar import first_sound, gerund, past, present, with_articles
from ai.language.performer.lore import lore_of
from ai.language.tiles.book import common, extras
from ai.language.tiles.dues import dues
from ai.language.tiles.phrases import LONGEST, Pool, bare
from game.core.improv import Place, Prompt

Texts = dict[str, list[str]]

NOUN_POOLS = ("who", "thing", "folk", "oddment")
_ENDINGS: dict[str, Callable[[str], str]] = {"ed": past, "ing": gerund}
# A word at a time, these still arrive whole: "tin" is followed by the offer of "man".
COMPOUND_POOLS = ("being", "item", "name")


def _heads(nouns: Iterable[str]) -> list[str]:
    """Common nouns without their article, ready to follow another one."""
    return [bare(noun) for noun in nouns if bare(noun) != noun and noun.count(" ") < 3]


@lru_cache(maxsize=32)
def _local(place: Place) -> Texts:
    """What the performer's book holds for a place, less the templates that only it can fill."""
    book = lore_of(place).pools
    texts: Texts = {}
    for pool in ("who", "thing", "do", "spot", "here"):
        filled = (
            with_articles(text.replace("{label}", label).replace("{place}", book["place"][0]))
            for text in book[pool]
            for label in book.get("label", [""])[:3]
        )
        texts[pool] = [text for text in dict.fromkeys(filled) if {*"{["}.isdisjoint(text)]
    texts["spot"] += texts["here"]
    texts["being"], texts["item"] = _heads(texts["who"]), _heads(texts["thing"])
    texts["name"] = [who for who in texts["who"] if who[0].isupper() and who.count(" ") < 2]
    puns = {place_key(name): said for name, said in extras().puns.items()}
    texts["pun"] = puns["anywhere"] + puns.get(place_key(book["place"][0]), [])
    return texts


def _chiming(nouns: Iterable[str]) -> list[str]:
    """Each noun with adjectives that begin as it does: "a plump pumpkin", "silly Santa"."""
    found = []
    for noun in nouns:
        head = bare(noun)
        if sound := tables().sounds.get(first_sound(head)):
            article = "" if head == noun else "the " if noun.startswith("the ") else "a "
            if article or noun[0].isupper():
                found += [f"{article}{word} {head}" for word in sound.adjectives.split()]
    return found


def _alliterative(local: Texts) -> Texts:
    sounds = tables().sounds.values()
    treats = [
        f"{adjective} {thing}"
        for sound in sounds
        for at, thing in enumerate(sound.objects.split())
        for adjective in sound.adjectives.split()[at::4]
    ]
    return {
        "who": _chiming(local["who"]),
        "thing": _chiming(local["thing"]),
        "oddment": treats,
        "handle": [verb for sound in sounds for verb in map(present, sound.verbs.split()) if verb],
        "adjective": [word for sound in sounds for word in sound.adjectives.split()],
        "stuff": [word for sound in sounds for word in sound.objects.split()],
    }


def inflected(pool: str, texts: Texts) -> list[str]:
    """The texts of a pool such as "do", "do.ed" or "do.ing"."""
    name, _, ending = pool.partition(".")
    if not ending:
        return texts.get(name, [])
    split = (text.partition(" ") for text in texts.get(name, []))
    return [_ENDINGS[ending](verb) + gap + rest for verb, gap, rest in split]


def rewordings(noun: str) -> Sequence[str]:
    """A noun as it is, as one already met, and as one that does without T, H and N."""
    head = bare(noun)
    return (noun, f"the {head}", f"our {head}") if head != noun else (noun,) * 3


class Stock:
    """The pools of one prompt, each built when it is first needed."""

    def __init__(self, prompt: Prompt) -> None:
        self._sources = [common(), _local(prompt.place)]
        if prompt.value("alliteration") is not None:
            self._sources.append(_alliterative(_local(prompt.place)))
        if prompt.value("pirate") is not None:
            self._sources.append(extras().pirate)
        self._dues = dues(prompt)
        self._wordwise = prompt.unit == "word"
        self._pools: dict[str, Pool] = {}

    def _fits(self, pool: str, text: str) -> bool:
        whole = not self._wordwise or pool in COMPOUND_POOLS or " " not in text
        return whole and len(text) <= LONGEST

    def pool(self, name: str) -> Pool:
        if name not in self._pools:
            texts = [text for source in self._sources for text in inflected(name, source)]
            texts = [text for text in texts if self._fits(name, text)]
            also = [text for due in self._dues for text in inflected(name, due.tiles)]
            if name in NOUN_POOLS:
                also = [other for text in (*texts, *also) for other in rewordings(text)]
            self._pools[name] = Pool(texts, also)
        return self._pools[name]


@lru_cache(maxsize=8)
def stock(prompt: Prompt) -> Stock:
    return Stock(prompt)
