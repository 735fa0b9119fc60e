"""Who and what is at a player's own place, going by the few words written about it."""

import re
from collections.abc import Iterator

from ai.language.family import is_clean
from ai.language.judge import meaning
from ai.language.lexicon import entry, known, root
from ai.language.performer.books import tables
from ai.language.performer.grammar import kind_of, singular
from ai.language.performer.listening import Mention, mentions, words_in

_LONGEST_ITEM = 3
_SURELY_ALIVE = 0.1


def _is(sort: str, word: str) -> bool:
    return word.lower() in tables().described[sort].split()


def _alive(noun: str) -> bool:
    """An unlisted word goes by the listed ones that are most like it."""
    kinds = tables().kinds
    creatures = f"{kinds['creature']} {tables().described['people']}"
    lists = creatures.split(), f"{kinds['noun']} {kinds['stuff']}".split()
    if any(noun in words for words in lists):
        return noun in lists[0]
    vector = meaning.vectors([noun])[0]
    living, lifeless = (sum(sorted(meaning.vectors(words) @ vector)[-3:]) for words in lists)
    return round(float(living - lifeless), 3) > _SURELY_ALIVE


def _describes(word: str) -> bool:
    """Whether it can stand before a noun: "noisy", "biscuit", but not "hides"."""
    if kind_of(word) == "unknown":
        return "'" in word or not word.endswith("s") or _is("unseen", word)
    return kind_of(word) in ("adjective", "noun", "stuff")


def _listed(about: str) -> Iterator[Mention]:
    """A description is often a list, whose items lack the article that marks a noun."""
    for item in re.split(r"[,.;:!?()]| and | with ", about):
        words = [word for word in words_in(item) if kind_of(word) != "article"]
        if not 0 < len(words) <= _LONGEST_ITEM or not is_clean(item):
            continue
        *before, noun = words
        found = entry(root(noun.lower()))
        announced = kind_of(words_in(item)[0]) == "article" and noun.islower()
        is_noun = announced or (found and found.parts[:1] == "n" and (noun.islower() or not before))
        if is_noun and not noun.endswith("ing") and all(map(_describes, before)):
            said = [word.lower() for word in words if "'" not in word and not _is("unseen", word)]
            if said[-1:] == [noun.lower()]:
                yield Mention(" ".join(said), kind_of(noun))


def _one(mention: Mention) -> str:
    """A single one of something, as the place books list them."""
    *adjectives, noun = mention.words.split()
    if mention.kind == "name":
        return mention.words
    if _is("kin", mention.words):
        return noun.title()
    if mention.kind in ("stuff", "notion"):
        return f"a heap of {mention.words}"
    one = singular(noun.lower()) or (root(noun) if noun.endswith("s") else noun)
    if one == noun and (mention.kind == "plural" or re.search("[^su]s$", noun)):
        return f"a heap of {mention.words}"
    return " ".join(["a", *adjectives, one])


def cast_and_props(about: str) -> tuple[list[str], list[str]]:
    cast, props, seen = list[str](), list[str](), set[str]()
    for mention in (*_listed(about), *mentions(about)):
        words = mention.words.lower().split()
        noun = words[-1]
        if seen.issuperset(words) or _is("unseen", root(noun)) or kind_of(noun) == "vague":
            continue
        if mention.kind == "unknown" and noun.endswith("ing"):
            continue
        seen.update(words)
        alive = mention.kind == "name" or _is("kin", noun) or _alive(root(noun))
        (cast if alive else props).append(_one(mention))
    return cast, props


def labels_for(name: str, props: list[str]) -> list[str]:
    """Words that can label a thing: "the swamp bus", "the pickle inspector"."""
    words = [word for word in words_in(name) if "'" not in word] or [name]
    nouns = [word for word in words[:-1] if kind_of(word) in ("noun", "stuff") and len(word) > 3]
    # Half of a "fish finger" is no use.
    whole = (one.split() for one in props)
    heads = [said[-1] for said in whole if kind_of(said[-2]) not in ("noun", "creature", "unknown")]
    labels = [*nouns, words[-1], *heads]
    plain = (singular(w.lower()) or w.lower() if known(w.lower()) else w for w in labels)
    return list(dict.fromkeys(plain))
