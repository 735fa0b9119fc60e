"""What part a card's wording can play in a sentence, whoever typed it."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from ai.language.judge import syntax
from ai.language.judge.reading import Words, read
from ai.language.judge.wordlists import listed
from game.committee.story import Kind

Shape = Literal["thing", "clause", "other"]

_SUBORDINATE = ("that", "which", "who", "where", "when")
_WHEN = ("night", "day")
_FIRST_PERSON = frozenset({"i", "my", "me", "we", "our", "you", "your"})


class Phrase(NamedTuple):
    """`text` is ready for mid-sentence. Nothing is safe to do with an `other` but quote it."""

    shape: Shape
    text: str


def _is_clause(words: Words, likely: bool) -> bool:
    """`likely` where a card usually is one, so that "Jack robs the bank" needs no clear verb."""
    openers = listed("determiners", "prepositions")
    for at, word in enumerate(words[1:], 1):
        before = words[at - 1]
        if word.text in _SUBORDINATE or (before.text in _WHEN and word.text == "the"):
            return False
        if word.text in listed("auxiliaries"):
            return True
        if before.text in openers or before.text.endswith("'s") or word.written.istitle():
            continue
        following = words[at + 1].text if at + 1 < len(words) else ""
        takes_object = following in listed("determiners", "particles", "pronouns")
        acts = "v" in word.parts and word.text != word.root and not word.text.endswith("ing")
        if (syntax.finite(word) and before.parts[:1] != "a") or (acts and (likely or takes_object)):
            return True
    return False


def _lowered(text: str, words: Words, names: frozenset[str]) -> str:
    """Without the capital that a typist puts on any first word. A name keeps its own."""
    first = words[0]
    named = first.parts[:1] == "p" or first.state != "known" or first.text.endswith("'s")
    titled = len(words) > 1 and words[1].written.istitle()
    return text if named or titled or first.written in names else text[0].lower() + text[1:]


@lru_cache(maxsize=1024)
def phrase(kind: Kind, text: str, names: frozenset[str] = frozenset()) -> Phrase:
    """`names` are the words of the characters' names."""
    words = read(text)
    if kind == "character" or not words:
        bare = text.islower() and words and words[0].content and words[0].parts[:1] != "p"
        return Phrase("thing", re.sub(r"^an? ", "the ", f"the {text}" if bare else text))
    if not _FIRST_PERSON.isdisjoint(word.text for word in words):
        return Phrase("other", text)
    text, first = _lowered(text, words, names), words[0]
    if kind != "item" and _is_clause(words, likely=kind == "backstory"):
        return Phrase("clause", text)
    if kind == "emotion":
        text = re.sub(r"^(an?|the|his|her|their) ", "", text)
        head = re.split(r" (?:of|for|to|at|in|about|with) ", text)[0]
        felt = read(head)[-1:]
        a_noun = felt and felt[0].content and (felt[0].parts[:1] == "n" or "n" in felt[0].parts[:2])
        an_adjective = felt and felt[0].parts[:1] == "a"
        return Phrase("thing" if a_noun and not an_adjective else "other", text)
    if first.text in ("a", "an", "the"):
        return Phrase("thing", "the " + text.split(" ", 1)[-1])
    if kind == "relationship" or (kind != "item" and first.parts[:1] == "v"):
        return Phrase("other", text)
    needs_article = text[0].islower() and first.content and not first.text.endswith("'s")
    return Phrase("thing", f"the {text}" if needs_article else text)
