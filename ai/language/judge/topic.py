"""Whether a text is about its subject, rather than another place or everyday life."""

from collections.abc import Iterable, Sequence, Set
from functools import lru_cache
from math import log1p
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.language.judge import grammar, meaning, padding, places
from ai.language.judge.finding import Finding
from ai.language.judge.places import Mention, Subject
from ai.language.judge.reading import Words, phrase_at, quote
from ai.language.judge.wordlists import listed, table

# The place's bare name is the dullest thing to praise.
_PRAISE = {"name": 0.3, "sign": 1.0, "hint": 0.6}
_NOTABLE = 0.7
# Words less alike than this are unrelated.
_KINSHIP = 0.35
_EVERYDAY_KIN = 0.4
# Any text is this like some everyday sentence, however fanciful it is.
_WHIMSY = 0.15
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
    return round(sum(cue.worth for cue in cues), 3)


def _free(mentions: Iterable[Mention], ignored: Set[int]) -> list[Mention]:
    return [mention for mention in mentions if any(at not in ignored for at in mention.span)]


def _roots(words: Words, ignored: Set[int]) -> list[str]:
    kept = (word for at, word in enumerate(words) if word.content and at not in ignored)
    return list(dict.fromkeys(word.root for word in kept if word.state != "unknown"))


def _best(likeness: meaning.Floats, count: int = 2) -> float:
    return float(sum(sorted(likeness.tolist())[-count:])) / min(count, len(likeness))


@lru_cache(maxsize=64)
def _apart(subject: Subject) -> NDArray[np.bool_]:
    """Everyday sentences that the place itself resembles are no evidence against it."""
    return (places.everyday() @ subject.centre).round(3) < _EVERYDAY_KIN


def _everyday(subject: Subject, gist: meaning.Floats, count: int = 2) -> float:
    return _best((places.everyday() @ gist)[_apart(subject)], count)


def _lead(subject: Subject, roots: Sequence[str]) -> float:
    """How much nearer these words are to everyday life than to the place."""
    gist = meaning.gist(roots)
    lead = _everyday(subject, gist) - max(_best(subject.lore @ gist), _WHIMSY)
    return round(lead * min(len(roots) / _REMAINDER, 1) ** 2, 3)


def _covering(mentions: Iterable[Mention]) -> set[int]:
    return {at for mention in mentions for at in mention.span}


def _sureness(words: Words, mention: Mention) -> float:
    """How surely one mention settles the matter: a name does, and a common noun nearly."""
    cue, word = mention.cue, words[mention.span.start]
    if cue.strength == "hint":
        return 0
    return 1 if cue.strength == "name" or word.parts[:1] == "p" else 0.8 * cue.weight**4


def mundanity(
    words: Words, subject: Subject, mentions: Iterable[Mention], given: Set[int]
) -> float:
    """How everyday the text is without its telling words."""
    telling = _covering(mention for mention in mentions if mention.cue.strength != "hint")
    return _lead(subject, _roots(words, given | telling))


def evidence(words: Words, subject: Subject, given: Set[int] = frozenset()) -> Evidence:
    """Measures a text against its subject. `given` words were not the writer's choice."""
    words = words[: grammar.WINDOW]
    every = list(subject.mentions(words))
    chosen = _free(every, given)
    fits = padding.fits(words, every, mundanity(words, subject, every, given))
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
    others = [other for other in places.rivals(subject.home) if other is not subject]
    rival = max(
        (
            _total(_free(found, ignored))
            for other, found in places.spotted(words, subject.home)
            if other is not subject
        ),
        default=0,
    )
    central = float(subject.centre @ gist)
    lore = _best(subject.lore @ gist)
    sure = max((_sureness(words, mention) for mention in used), default=0)
    measures = {
        "sure": sure,
        "cues": log1p(2 * (own + backing)),
        "several": log1p(max(len({mention.cue for mention in used}) - 1, 0)),
        "kin": log1p(float(kinship.sum())),
        "lore": lore,
        "centre": central,
        "rival": log1p(max(rival - own, 0)),
        "rival_centre": max(max(float(other.centre @ gist) for other in others) - central, 0),
        "everyday": _everyday(subject, gist) * (1 - sure),
        "mundane": max(_everyday(subject, gist, 1) - lore, 0) * (1 - sure),
        "unsupported": max(_lead(subject, uncued), 0) * (1 - sure),
        "stuck": log1p(_total(m for m in loose if m.cue.strength != "hint")) * (1 - sure),
        "length": log1p(len(roots)),
    }
    return Evidence(measures, used, loose + doubtful)


def _margin(measures: dict[str, float], subject: Subject) -> float:
    """Rounded, so that every machine agrees."""
    if not subject.centre.any():
        # Nothing is known of "Zorbleton", so anything but everyday life may happen there.
        return round(10 * (_EVERYDAY_KIN - measures["everyday"]), 3)
    has_lore = subject in places.rivals(subject.home)
    weights = table("weights.toml")["topic" if has_lore else "made_up"]
    return round(float(weights["bias"]) + sum(weights[k] * measures[k] for k in measures), 3)


def _flaw(words: Words, found: Evidence, given: Set[int]) -> Finding:
    """What to say should the piece fail."""
    if _total(found.used) >= _NOTABLE:
        span = max(found.used, key=lambda mention: mention.cue.worth).span
        return Finding("thin", quote(words[span.start : span.stop]))
    if _total(found.loose) >= _NOTABLE:
        return Finding("tacked_on", quote([words[at] for at in sorted(_covering(found.loose))][:4]))
    return Finding("off_topic", phrase_at(words, _rarest(words, given | _covering(found.used))))


def _rarest(words: Words, ignored: Set[int]) -> range:
    main = [at for at, word in enumerate(words) if word.content and at not in ignored]
    at = min(main, key=lambda at: (words[at].state != "known", words[at].zipf), default=0)
    return range(at, at + 1)


def relevance(words: Words, subject: Subject, given: Set[int] = frozenset()) -> Relevance:
    found = evidence(words, subject, given)
    named = _covering(mention for mention in found.used if mention.cue.strength == "name")
    said = (word for at, word in enumerate(words) if word.content and at not in named)
    if named and all(word.root in listed("announcing") for word in said):
        return Relevance(-1, "", Finding("only_named", quote([words[at] for at in sorted(named)])))
    best = max(found.used, key=lambda m: m.cue.weight * _PRAISE[m.cue.strength], default=None)
    telling = phrase_at(words, best.span if best else _rarest(words, given))
    return Relevance(_margin(found.measures, subject), telling, _flaw(words, found, given))
