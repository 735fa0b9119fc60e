"""Finds a place's words that were dropped into a text rather than used in it."""

from collections.abc import Sequence
from typing import Literal

from ai.language.judge import grammar
from ai.language.judge.places import Mention
from ai.language.judge.reading import Words
from ai.language.judge.wordlists import listed

Fit = Literal["used", "doubtful", "loose"]

# Log odds of having been dropped in, and how much an everyday remainder adds to them.
_DOUBTFUL, _LOOSE, _SUSPICION = -0.7, 1.5, 8
# A remainder this mundane is not saved by naming the place at the end.
_MUNDANE = 0.17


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
    found: dict[Mention, Fit] = {}
    for mention in mentions:
        odds = round(float(dropped[mention.span].mean()) + _SUSPICION * mundane, 3)
        if odds > _LOOSE or (mundane > _MUNDANE and mention.span.start in tail):
            found[mention] = "loose"
        else:
            found[mention] = "doubtful" if odds > _DOUBTFUL else "used"
    return found
