"""Measures how well a run of a place's words joins the words on either side of it."""

from collections.abc import Iterable, Sequence, Set
from itertools import pairwise, takewhile
from math import log1p
from typing import Literal, NamedTuple

from ai.language.judge import grammar, pairs
from ai.language.judge.places import Mention
from ai.language.judge.reading import Pause, Word, Words
from ai.language.judge.syntax import finite, noun, someone_acts, verb
from ai.language.judge.wordlists import listed

# Where the run stands between one pause and the next.
Position = Literal["alone", "opening", "closing", "inside"]

_SUBJECTS = ("i", "he", "she", "it", "we", "they", "there")
# Beyond these log odds the network is no surer, only louder.
_SURE = 6


class Seams(NamedTuple):
    position: Position
    measures: dict[str, float]


def runs(words: Words, mentions: Sequence[Mention]) -> list[list[Mention]]:
    """Mentions that touch, with no pause between them."""
    found: list[list[Mention]] = []
    for mention in mentions:
        start = mention.span.start
        if found and found[-1][-1].span.stop == start and not words[start].pause:
            found[-1].append(mention)
        else:
            found.append([mention])
    return found


def span(run: Sequence[Mention]) -> range:
    return range(run[0].span.start, run[-1].span.stop)


def _begins_clause(word: Word) -> bool:
    return word.text.partition("'")[0] in _SUBJECTS or word.text in listed("determiners")


def _adverb(word: Word) -> bool:
    return word.text in listed("particles") or (word.content and word.parts[:1] == "r")


def _pull(first: Word | None, second: Word | None) -> float:
    return pairs.pull(first, second) if first and second else 0


def _leads(before: Word, first: Word) -> bool:
    """Whether the word before asks for what the run begins with."""
    if first.text in listed("prepositions"):
        return before.parts[:1] == "v" or before.text in listed("auxiliaries")
    if first.parts[:1] == "v" and before.text.partition("'")[0] in (*_SUBJECTS, "you", "to"):
        return True
    small = before.text in listed("prepositions", "determiners", "auxiliaries", "joiners")
    return small or before.text.endswith("'s") or (before.content and before.parts[:1] == "v")


def _clause(words: Words, inside: range, cued: Set[int]) -> tuple[Words, Words]:
    """The words to either side, as far as the nearest pauses."""
    start, stop = inside.start, inside.stop
    while start and not words[start].pause:
        start -= 1
    while stop < len(words) and not words[stop].pause:
        stop += 1
    left, right = words[start : inside.start], words[inside.stop : stop]
    # More of the place's words after "and" give the run no sentence to lean on.
    rest = range(inside.stop + 1, stop)
    if rest and right[0].text == "and" and all(at in cued for at in rest):
        right = ()
    # "The North Pole," stands as much alone as "Narnia,".
    only_article = not right and all(word.text in listed("articles") for word in left)
    return () if only_article else left, right


def _crowd(side: Iterable[Word]) -> int:
    """How many words in their dictionary form are piled against the run."""
    return len([*takewhile(lambda word: word.content and word.text == word.root, side)])


def _grammar(words: Words, run: Sequence[Mention], left: Words, right: Words) -> dict[str, float]:
    """Signs that the sentence needs the run, or is whole without it."""
    inside = span(run)
    first, last = words[inside.start], words[inside.stop - 1]
    action = next((word for word in right[:2] if not _adverb(word)), None)
    ends_phrase = not right or right[0].text in listed("joiners", "prepositions", "auxiliaries")
    led = bool(left) and _leads(left[-1], first)
    acts = action is not None and finite(action) and not verb(last)
    one_thing = len(run) == 1 and (run[0].cue.strength == "name" or len(inside) < 3)
    person = one_thing and run[0].cue.strength == "sign" and first.written.istitle()
    quoted = len(run) == 1 and any(
        word.root == "say" for word in words[inside.stop : inside.stop + 1]
    )
    clause = [*left, *words[inside.start : inside.stop], *right]
    near = [word for word in (*left[-2:], *right[:2]) if word.content]
    return {
        "led": led,
        "subject": one_thing and acts and (led or len(left) < 2),
        "object": one_thing and led and ends_phrase and first.content and not verb(first),
        "needed": bool(left) and left[-1].text in listed("articles") and ends_phrase,
        "placed": any(word.text in listed("prepositions") for word in (*left[-2:], first)),
        "acts": acts,
        "acts_within": len(run) > 1 and someone_acts(words[inside.start : inside.stop]),
        "chimes": sum(word.typed[0] == first.typed[0] == last.typed[0] for word in near) > 1,
        "bare": all(word.content for word in (*left, *right)) and not any(map(finite, clause)),
        "may_act": action is not None and action.content and "v" in action.parts,
        "possesses": bool(right) and last.text.endswith("'s"),
        "inflected": any(word.text != word.root for word in words[inside.start : inside.stop]),
        "spoken": quoted or (person and any(word.root in ("you", "your") for word in words)),
        "after_noun": bool(left) and noun(left[-1]) and noun(first),
        "before_noun": bool(right) and noun(last) and noun(right[0]),
        "restarts": bool(right) and _begins_clause(right[0]) and not verb(last),
        "capital": bool(right) and right[0].written.istitle() and right[0].parts[:1] != "p",
    }


def _repeats(words: Words, mentions: Sequence[Mention]) -> bool:
    """Whether a pair of the writer's own words comes round again, as in a chorus."""
    cued = {at for m in mentions if m.cue.strength != "hint" for at in m.span}
    said = [*pairwise(word.text for at, word in enumerate(words) if at not in cued)]
    return len(set(said)) < 0.85 * len(said)


def _company(words: Words, run: Sequence[Mention], mentions: Sequence[Mention]) -> dict[str, float]:
    """The place's other words may be fellow items in a list, or this run's own refrain."""
    inside, cues = span(run), {mention.cue for mention in run}
    others = [mention for mention in mentions if mention not in run]
    beside = (m for m in others if inside.start == m.span.stop or inside.stop == m.span.start)
    return {
        "listed": any(mention.cue not in cues for mention in beside),
        "refrain": any(mention.cue in cues for mention in others) and _repeats(words, mentions),
    }


def measure(
    words: Words, run: Sequence[Mention], mentions: Sequence[Mention], mundane: float
) -> Seams:
    """`mundane` is how much nearer the other words are to everyday life than to the place."""
    inside = span(run)
    left, right = _clause(words, inside, {at for m in mentions for at in m.span})
    before, after = left[-1] if left else None, right[0] if right else None
    dropped = grammar.fit(words).dropped.clip(-2 * _SURE, _SURE)
    own = dropped[inside.start : inside.stop].tolist()
    beside = dropped[inside.start - bool(left) : inside.stop + bool(right)]
    joins = [_pull(words[m.span.start - 1], words[m.span.start]) for m in run[1:]]
    following = words[inside.stop : inside.stop + 1]
    measures = (
        _grammar(words, run, left, right)
        | _company(words, run, mentions)
        | {
            "pull_before": _pull(before, words[inside.start]),
            "pull_after": _pull(words[inside.stop - 1], after),
            "pull_within": min(joins, default=0),
            "pull_across": _pull(before, after),
            "dropped": sum(own) / len(own),
            "dropped_most": max(own),
            "dropped_beside": float(beside.max()),
            "heaped": log1p(len(joins)),
            "crowded": log1p(max(_crowd(reversed(left)) + _crowd(right) - 1, 0)),
            "signs": log1p(sum(mention.cue.strength != "hint" for mention in run)),
            "phrase": log1p(
                sum(len(m.span) - 1 for m in run if not words[m.span[-1]].written.istitle())
            ),
            "first": inside.start < 2 or inside.start == len(left) < 3,
            "last": len(words) - inside.stop == len(right) < 3,
            "fragment": words[inside.start].pause >= Pause.STOP
            and all(word.pause >= Pause.STOP for word in following),
            "mundane": mundane,
        }
    )
    positions: tuple[Position, ...] = ("alone", "opening", "closing", "inside")
    return Seams(positions[2 * bool(left) + bool(right)], measures)
