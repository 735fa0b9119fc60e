"""Whether a text is about its subject, rather than another place or everyday life."""

from collections.abc import Iterable, Sequence, Set
from math import log1p
from typing import NamedTuple

import numpy as np

from ai.language.judge import meaning, padding, places
from ai.language.judge.finding import Finding
from ai.language.judge.places import Mention, Subject
from ai.language.judge.reading import Words, quote
from ai.language.judge.weights import weigh

_WORTH = {"name": 1.5, "sign": 1.0, "hint": 0.35}
# Words less alike than this are unrelated.
_KINSHIP = 0.35
# A remainder this long, and this much nearer to everyday life, is not saved by a closing name.
_REMAINDER, _MUNDANE = 4, 0.15
_WINDOW = 120


class Relevance(NamedTuple):
    """`margin` is above 0 when on topic. `best` is the player's most telling words."""

    margin: float
    best: str
    flaw: Finding


class Evidence(NamedTuple):
    measures: dict[str, float]
    used: list[Mention]
    loose: list[Mention]


def _total(mentions: Iterable[Mention], *strengths: str) -> float:
    cues = dict.fromkeys(mention.cue for mention in mentions)
    return sum(c.weight * _WORTH[c.strength] for c in cues if c.strength in (strengths or _WORTH))


def _free(mentions: Iterable[Mention], ignored: Set[int]) -> list[Mention]:
    return [mention for mention in mentions if any(at not in ignored for at in mention.span)]


def _roots(words: Words, ignored: Set[int]) -> list[str]:
    kept = (word for at, word in enumerate(words) if word.content and at not in ignored)
    return list(dict.fromkeys(word.root for word in kept if word.state != "unknown"))


def _nearest(rows: meaning.Floats, gist: meaning.Floats) -> float:
    return float(np.sort(rows @ gist)[-2:].mean())


def _tacked_on(
    words: Words, subject: Subject, mentions: Sequence[Mention], given: Set[int]
) -> list[Mention]:
    loose = padding.dropped_in(words, mentions)
    tail = padding.afterthought(words, mentions)
    rest = _roots(words, {*given, *tail, *(at for mention in loose for at in mention.span)})
    if tail and len(rest) >= _REMAINDER:
        gist = meaning.gist(rest)
        if _nearest(places.everyday(), gist) - _nearest(subject.lore, gist) > _MUNDANE:
            loose += [m for m in mentions if m.span.start in tail and m not in loose]
    return loose


def evidence(words: Words, subject: Subject, given: Set[int] = frozenset()) -> Evidence:
    """Measures a text against its subject. `given` words were not the writer's choice."""
    words = words[:_WINDOW]
    every = list(subject.mentions(words))
    loose = _free(_tacked_on(words, subject, every, given), given)
    ignored = {*given, *(at for mention in loose for at in mention.span)}
    used = _free(every, ignored)
    own = _total(used)
    roots = _roots(words, ignored)
    gist = meaning.gist(roots)
    uncued = _roots(words, {*ignored, *(at for mention in used for at in mention.span)})
    kinship = (meaning.vectors(uncued) @ subject.things.T).max(axis=1) - _KINSHIP
    others = [other for other in dict.fromkeys(places.board().values()) if other is not subject]
    rival = max(_total(_free(other.mentions(words), ignored)) for other in others)
    central = float(subject.centre @ gist)
    # Everyday sentences that a made-up place resembles are no evidence against it.
    mundane = places.everyday()[places.everyday() @ subject.centre < 0.45]
    measures = {
        "signs": log1p(2 * _total(used, "name", "sign")),
        "hints": log1p(2 * _total(used, "hint")),
        # A required word of the place's own backs up other evidence, but is nothing alone.
        "backing": min(_total(m for m in every if m not in used and m not in loose), own, 1),
        "kin": log1p(float(kinship.clip(0) @ np.array([*map(meaning.weight, uncued)]))),
        "lore": _nearest(subject.lore, gist),
        "centre": central,
        "rival": log1p(max(rival - own, 0)),
        "rival_centre": max(max(float(other.centre @ gist) for other in others) - central, 0),
        "everyday": _nearest(mundane, gist),
        "length": log1p(len(roots)),
        "loose": min(_total(loose), 2) * (own < 1),
    }
    return Evidence(measures, used, loose)


def _telling(words: Words, mention: Mention) -> str:
    """The mention with the word that describes it, if there is one: "sticky paws"."""
    start, stop = mention.span.start, mention.span.stop
    if start and not words[start].pause:
        before = words[start - 1]
        start -= before.content and (before.parts[:1] == "a" or before.text.endswith("'s"))
    return quote(words[start:stop])


def relevance(words: Words, subject: Subject, given: Set[int] = frozenset()) -> Relevance:
    measures, used, loose = evidence(words, subject, given)
    margin = weigh("topic" if subject in places.board().values() else "made_up", measures)
    chosen = [word for at, word in enumerate(words) if word.content and at not in given]
    rarest = min(chosen or words, key=lambda word: (word.state != "known", word.zipf), default=None)
    stray = rarest.written if rarest else ""
    # The place's bare name is the dullest thing to praise.
    best = max(
        used,
        key=lambda m: m.cue.weight * {"name": 0.3, "sign": 1, "hint": 0.6}[m.cue.strength],
        default=None,
    )
    flaw = Finding("off_topic", stray)
    if _total(loose) >= 0.7:
        flaw = Finding("tacked_on", quote([words[at] for m in loose for at in m.span][:4]))
    return Relevance(margin, _telling(words, best) if best else stray, flaw)
