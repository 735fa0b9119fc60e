"""Whether a text is about its subject, rather than another place or everyday life."""

from collections.abc import Iterable, Sequence, Set
from math import log1p
from typing import NamedTuple

import numpy as np

from ai.language.judge import grammar, meaning, padding, places
from ai.language.judge.finding import Finding
from ai.language.judge.places import Mention, Subject
from ai.language.judge.reading import Words, quote
from ai.language.judge.wordlists import table

_WORTH = {"name": 1.5, "sign": 1.0, "hint": 0.35}
# Words less alike than this are unrelated.
_KINSHIP = 0.35
_EVERYDAY_KIN = 0.4
# Fewer main words than this say little about what a text is really about.
_REMAINDER = 5


class Relevance(NamedTuple):
    """`margin` is above 0 when on topic. `best` is the player's most telling words."""

    margin: float
    best: str
    flaw: Finding


class Evidence(NamedTuple):
    measures: dict[str, float]
    used: list[Mention]
    loose: list[Mention]


def _total(mentions: Iterable[Mention]) -> float:
    cues = dict.fromkeys(mention.cue for mention in mentions)
    return round(sum(cue.weight * _WORTH[cue.strength] for cue in cues), 3)


def _free(mentions: Iterable[Mention], ignored: Set[int]) -> list[Mention]:
    return [mention for mention in mentions if any(at not in ignored for at in mention.span)]


def _roots(words: Words, ignored: Set[int]) -> list[str]:
    kept = (word for at, word in enumerate(words) if word.content and at not in ignored)
    return list(dict.fromkeys(word.root for word in kept if word.state != "unknown"))


def _nearest(rows: meaning.Floats, gist: meaning.Floats) -> float:
    return float(np.sort(rows @ gist)[-2:].mean())


def _everyday(subject: Subject, gist: meaning.Floats) -> float:
    """Everyday sentences that the place itself resembles are no evidence against it."""
    apart = (places.everyday() @ subject.centre).round(3) < _EVERYDAY_KIN
    return _nearest(places.everyday()[apart], gist)


def _mundane(words: Words, subject: Subject, ignored: Set[int]) -> float:
    rest = _roots(words, ignored)
    gist = meaning.gist(rest)
    lead = _everyday(subject, gist) - _nearest(subject.lore, gist)
    return round(lead * min(len(rest) / _REMAINDER, 1) ** 2, 3)


def _covering(mentions: Iterable[Mention]) -> set[int]:
    return {at for mention in mentions for at in mention.span}


def _sureness(words: Words, mention: Mention) -> float:
    """How surely one mention settles the matter: a name does, and a common noun nearly."""
    cue, word = mention.cue, words[mention.span.start]
    if cue.strength == "hint":
        return 0
    return 1 if cue.strength == "name" or word.parts[:1] == "p" else 0.8 * cue.weight**2


def evidence(words: Words, subject: Subject, given: Set[int] = frozenset()) -> Evidence:
    """Measures a text against its subject. `given` words were not the writer's choice."""
    words = words[: grammar.WINDOW]
    every = list(subject.mentions(words))
    chosen = _free(every, given)
    telling = _covering(mention for mention in every if mention.cue.strength != "hint")
    fits = padding.fits(words, every, _mundane(words, subject, given | telling))
    used, doubtful, loose = (
        [mention for mention in chosen if fits[mention] == fit]
        for fit in ("used", "doubtful", "loose")
    )
    own = _total(used)
    # A doubtful word, or a required one, backs up other evidence but is little or nothing alone.
    backing = min(_total(m for m in every if m not in used and fits[m] != "loose"), own, 1.5)
    ignored = {*given, *_covering(loose), *_covering(doubtful if own < 0.5 else ())}
    roots = _roots(words, ignored)
    gist = meaning.gist(roots)
    uncued = _roots(words, ignored | _covering(chosen))
    likeness = (meaning.vectors(uncued) @ subject.things.T).max(axis=1)
    kinship = (likeness - _KINSHIP).clip(0) * np.array([*map(meaning.weight, uncued)])
    others = [other for other in dict.fromkeys(places.board().values()) if other is not subject]
    rival = max(_total(_free(other.mentions(words), ignored)) for other in others)
    central = float(subject.centre @ gist)
    sure = max((_sureness(words, mention) for mention in used), default=0)
    measures = {
        "sure": sure,
        "cues": log1p(2 * (own + backing)),
        "several": log1p(max(len({mention.cue for mention in used}) - 1, 0)),
        "kin": log1p(float(kinship.sum())),
        "lore": _nearest(subject.lore, gist),
        "centre": central,
        "rival": log1p(max(rival - own, 0)),
        "rival_centre": max(max(float(other.centre @ gist) for other in others) - central, 0),
        "everyday": _everyday(subject, gist) * (1 - sure),
        "length": log1p(len(roots)),
    }
    return Evidence(measures, used, loose + doubtful)


def _telling(words: Words, mention: Mention) -> str:
    """The mention with the word that describes it, if there is one: "sticky paws"."""
    start, stop = mention.span.start, mention.span.stop
    if start and not words[start].pause:
        before = words[start - 1]
        start -= before.content and (before.parts[:1] == "a" or before.text.endswith("'s"))
    return quote(words[start:stop])


def _margin(measures: dict[str, float], subject: Subject) -> float:
    """Rounded, so that every machine agrees."""
    if not subject.centre.any():
        # Nothing is known of "Zorbleton", so anything but everyday life may happen there.
        return round(10 * (_EVERYDAY_KIN - measures["everyday"]), 3)
    weights = table("weights.toml")["topic" if subject in places.board().values() else "made_up"]
    return round(float(weights["bias"]) + sum(weights[k] * measures[k] for k in measures), 3)


def relevance(words: Words, subject: Subject, given: Set[int] = frozenset()) -> Relevance:
    measures, used, loose = evidence(words, subject, given)
    spoken_for = given | _covering(used)
    chosen = [word for at, word in enumerate(words) if word.content and at not in spoken_for]
    rarest = min(chosen or words, key=lambda word: (word.state != "known", word.zipf), default=None)
    stray = rarest.written if rarest else ""
    # The place's bare name is the dullest thing to praise.
    best = max(
        used,
        key=lambda m: m.cue.weight * {"name": 0.3, "sign": 1, "hint": 0.6}[m.cue.strength],
        default=None,
    )
    flaw = Finding("off_topic", stray)
    if _total(used) >= 0.7:
        flaw = Finding("thin", _telling(words, best or used[0]))
    elif _total(loose) >= 0.7:
        flaw = Finding("tacked_on", quote([words[at] for m in loose for at in m.span][:4]))
    return Relevance(_margin(measures, subject), _telling(words, best) if best else stray, flaw)
