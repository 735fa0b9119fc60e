"""Finds a place's words that were dropped into a text rather than used in it."""

from collections.abc import Sequence
from typing import Literal

from ai.language.judge import grammar
from ai.language.judge.places import Mention
from ai.language.judge.reading import Pause, Words
from ai.language.judge.wordlists import listed

Fit = Literal["used", "doubtful", "loose"]

# Log odds of having been dropped in, and how much an everyday remainder adds to them.
_DOUBTFUL, _LOOSE, _SUSPICION = -0.7, 1.5, 8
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


def _stands_alone(words: Words, span: range) -> bool:
    """One sentence among others that is nothing but the place's words."""
    edges = (words[at].pause for at in (span.start, span.stop) if at < len(words))
    return len(span) < len(words) and all(pause >= Pause.STOP for pause in edges)


def _sets_the_scene(words: Words, run: Sequence[Mention]) -> bool:
    """The network takes a long name for a heap of nouns, even in "at Teddy Bear Picnic"."""
    start = run[0].span.start
    leading = [word.text for word in words[max(start - 2, 0) : start] if word.text != "the"]
    named = len(run) == 1 and run[0].cue.strength == "name" and not words[start].pause
    return named and not listed("prepositions").isdisjoint(leading[-1:])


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
    only_at_end = all(m.span.start in tail for m in mentions if m.cue.strength != "hint")
    found: dict[Mention, Fit] = {}
    for run in _runs(words, mentions):
        span = range(run[0].span.start, run[-1].span.stop)
        odds = round(float(dropped[span].mean()) + _SUSPICION * mundane, 3)
        if only_at_end and mundane > _MUNDANE and span.start in tail:
            fit: Fit = "loose"
        elif _sets_the_scene(words, run):
            fit = "used"
        elif odds > _LOOSE:
            fit = "loose"
        else:
            fit = "doubtful" if odds > _DOUBTFUL or _stands_alone(words, span) else "used"
        found.update(dict.fromkeys(run, fit))
    return found
