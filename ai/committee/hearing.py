"""Whether a typed line shows how its card helps, and whether a new card is words at all."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from ai.language import lexicon
from ai.language.judge import grammar, meaning, realness
from ai.language.judge.places import content_roots
from ai.language.judge.reading import Words, read
from game.committee import phrasing, plots
from game.committee.story import Kind, Story
from game.committee.world import Card, World

Fault = Literal["nonsense", "unrelated", "bare"]

_TERSE = 7
_FEWEST_WORDS = 4
# Words this alike stand for each other, as "shoe" does for "slipper".
_KIN = 0.29
_GIST = 0.32
_TELLING = 0.45
_DROPPED = 0.2
_MASH = re.compile(r"[^aeiouy\W\d]{6}|(.)\1{3}|asdf|sdfg|dfgh|ghjk|hjkl|qwer|zxcv")


class Brief(NamedTuple):
    """A card as a listener knows it. `leads` are the two who are acting out the scene."""

    kind: Kind
    text: str
    holders: tuple[str, ...]
    leads: tuple[str, str]
    lore: tuple[str, ...] = ()


def brief(story: Story, world: World, card: Card, leads: tuple[str, str]) -> Brief:
    known = plots.lore(story, card)
    holders = tuple(world.cards[other].text for other in card.of)
    return Brief(card.kind, card.text, holders, leads, known.lines + known.own if known else ())


def _roots(*texts: str) -> list[str]:
    return list(dict.fromkeys(root for text in texts for root in content_roots(text)))


def _keys(card: Brief) -> list[str]:
    """The words that stand for the card. A lead's name does not: every line has those."""
    roots, leads = _roots(card.text), _roots(*card.leads)
    own = [root for root in roots if root not in leads] or roots
    return [root for root in own if meaning.weight(root) >= _TELLING] or own


def _naming(card: Brief, words: Words) -> list[int]:
    keys = _keys(card)
    return [at for at, word in enumerate(words) if not word.forms.isdisjoint(keys)]


def _names_the_pair(card: Brief, words: Words) -> bool:
    """A Relationship is shown by bringing up whichever of its people are not the leads."""
    forms = {form for word in words for form in word.forms}
    absent = [name for name in card.holders if name not in card.leads]
    named = all(not forms.isdisjoint(_roots(name)) for name in absent)
    return card.kind == "relationship" and bool(absent) and named


def _alludes(card: Brief, words: Words) -> bool:
    """Whether some word is akin to the card, or the whole line is like what is known of it."""
    leads = _roots(*card.leads)
    said = [word.root for word in words if word.content and word.root not in leads]
    likeness = meaning.vectors([*said, ""]) @ meaning.vectors([*_keys(card), ""]).T
    if round(float(likeness.max()), 3) >= _KIN:
        return True
    gist = meaning.gist(said)
    texts = [card.text, *(phrasing.SLOT.sub("", line) for line in card.lore)]
    known = [meaning.gist(root for root in _roots(text) if root not in leads) for text in texts]
    return round(max(float(each @ gist) for each in known), 3) >= _GIST


def _dropped_in(words: Words, places: list[int]) -> bool:
    odds = grammar.fit(words).dropped
    return all(odds[at] > _DROPPED for at in places if at < len(odds))


@lru_cache(maxsize=64)
def fault(card: Brief, line: str) -> Fault | None:
    """Why a fair listener would veto the line, if they would."""
    if any(len(mark := phrasing.signature(known)) > 15 and mark in line for known in card.lore):
        return None
    given = frozenset(lexicon.words(" ".join((card.text, *card.holders, *card.leads))))
    words = read(line, given)
    excused = {at for at, word in enumerate(words) if word.typed in given and word.content}
    if realness.flaw(words, "terse" if len(words) <= _TERSE else "bent", excused):
        return "nonsense"
    places = _naming(card, words)
    if not (places or _names_the_pair(card, words) or _alludes(card, words)):
        return "unrelated"
    adds = any(word.content and word.typed not in given for word in words)
    if len(words) < _FEWEST_WORDS or not adds or (places and _dropped_in(words, places)):
        return "bare"
    return None


def is_mash(wording: str) -> bool:
    """Made-up names are welcome on a card; a fist on the keyboard is not."""
    odd = [word for word in lexicon.words(wording) if not lexicon.known(word)]
    return any(word.isascii() and _MASH.search(word) for word in odd)
