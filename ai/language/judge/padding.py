"""Finds a place's words that were dropped into a text rather than used in it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from ai.language.judge import grammar
from ai.language.judge.places import Mention
from ai.language.judge.reading import Pause, Words
from ai.language.judge.wordlists import listed

Fit = Literal["used", "doubtful", "loose"]

# Log odds of having been dropped in, and how much an everyday remainder adds to them.
_DOUBTFUL, _LOOSE, _SUSPICION = -1.3, 1.5, 8
# A remainder this mundane is not saved by naming the place at the end.
_MUNDANE = 0.17


def _runs(words: Words, mentions: Sequence[Mention]) -> list[list[Mention]]:
    """Mentions that touch, within one sentence or line."""
    runs: list[list[Mention]] = []
    for mention in mentions:
        start = mention.span.start
        if runs and runs[-1][-1].span.stop == start and words[start].pause < Pause.STOP:
            runs[-1].append(mention)
        else:
            runs.append([mention])
    return runs


def _roll_calls(words: Words, mentions: Sequence[Mention]) -> set[int]:
    """Sentences, among others, that only name the place's things: "Also Santa and the elves"."""
    cued = {at for mention in mentions for at in mention.span}
    glue = listed("determiners", "particles") | {"and", "plus"}
    starts = [at for at, word in enumerate(words) if word.pause >= Pause.STOP]
    found: set[int] = set()
    for start, stop in pairwise([*starts, len(words)]) if len(starts) > 1 else ():
        if all(at in cued or words[at].text in glue for at in range(start, stop)):
            found.update(range(start, stop))
    return found


def _sets_the_scene(words: Words, run: Sequence[Mention]) -> bool:
    """The network takes a long name for a heap of nouns, even in "at Teddy Bear Picnic"."""
    start = run[0].span.start
    leading = [word.text for word in words[max(start - 2, 0) : start] if word.text != "the"]
    named = len(run) == 1 and run[0].cue.strength == "name" and not words[start].pause
    return named and not listed("prepositions").isdisjoint(leading[-1:])


def _acts(words: Words, run: Sequence[Mention]) -> bool:
    """One of the place's own, opening a clause and doing something, however humdrum."""
    start, stop = run[0].span.start, run[0].span.stop
    opens = words[start].pause or words[start - 1].text in listed("joiners", "determiners")
    if not opens or stop == len(words) or words[stop].pause or words[stop - 1].parts[:1] == "v":
        return False
    verb = words[stop]
    if len(run) > 1 and verb.text.endswith("s"):
        return False
    finite = verb.parts[:1] == "v" and verb.text != verb.root and not verb.text.endswith("ing")
    return finite or verb.text in listed("auxiliaries")


def _needed(words: Words, span: range) -> bool:
    """Without it an article would be left hanging: "like a wax doodle, because"."""
    after = words[span.stop : span.stop + 1]
    closes = all(word.pause or word.text in listed("joiners", "prepositions") for word in after)
    # "Also the elves." has its article, but no sentence around it.
    inside = span.start > 2 and not any(
        word.pause for word in words[span.start - 2 : span.start + 1]
    )
    return closes and inside and len(span) < 3 and words[span.start - 1].text in ("a", "an", "the")


def _afterthought(words: Words, mentions: Sequence[Mention]) -> range:
    """A phrase at the very end that only names the place: "...at the North Pole"."""
    cued = {at for mention in mentions for at in mention.span}
    glue = listed("determiners", "prepositions", "particles") | {"and", "said", "says"}
    start = len(words)
    while start and (start - 1 in cued or words[start - 1].text in glue):
        start -= 1
    return range(start, len(words))


def fits(words: Words, mentions: Sequence[Mention], mundane: float) -> dict[Mention, Fit]:
    """Whether each mention has a place in its sentence.

    `mundane` is how much nearer the other words are to everyday life than to the place.
    """
    dropped, tail = grammar.fit(words).dropped, _afterthought(words, mentions)
    roll_calls = _roll_calls(words, mentions)
    only_at_end = all(m.span.start in tail for m in mentions if m.cue.strength != "hint")
    found: dict[Mention, Fit] = {}
    for run in _runs(words, mentions):
        span = range(run[0].span.start, run[-1].span.stop)
        odds = round(float(dropped[span].mean()) + _SUSPICION * mundane, 3)
        if only_at_end and mundane > _MUNDANE and span.start in tail:
            fit: Fit = "loose"
        elif _sets_the_scene(words, run) or _acts(words, run) or _needed(words, span):
            fit = "used"
        elif odds > _LOOSE:
            fit = "loose"
        else:
            fit = "doubtful" if odds > _DOUBTFUL or span.start in roll_calls else "used"
        found.update(dict.fromkeys(run, fit))
    return found
