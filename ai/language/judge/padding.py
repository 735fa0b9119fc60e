"""Finds a place's words that were dropped into a text rather than used in it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from ai.language.judge import seams
from ai.language.judge.places import Mention
from ai.language.judge.reading import Pause, Words
from ai.language.judge.wordlists import listed, table

Fit = Literal["used", "doubtful", "loose"]

# The log odds that a run needs to count as used. One that stands alone is seldom an honest
# piece's only evidence, so it can be asked for more.
_USED: dict[seams.Position, float] = {"alone": 2.5, "opening": 0.1, "closing": 0, "inside": -0.7}
# This far short of that, it does not even back up other evidence.
_LOOSE = -2
# A remainder this mundane is not saved by naming the place at the end.
_MUNDANE = 0.17
# One this fanciful may sing a name as a refrain, or call out to it: "Thank you, Granny".
_FANCIFUL = 0.08


def _roll_calls(words: Words, mentions: Sequence[Mention]) -> set[int]:
    """Sentences, among others, that only name the place's things: "Also Santa and the elves"."""
    cued = {at for mention in mentions for at in mention.span}
    glue = listed("determiners", "particles") | {"and", "plus", "of"}
    starts = [at for at, word in enumerate(words) if word.pause >= Pause.STOP]
    found: set[int] = set()
    for start, stop in pairwise([*starts, len(words)]) if len(starts) > 1 else ():
        if all(at in cued or words[at].text in glue for at in range(start, stop)):
            found.update(range(start, stop))
    return found


def _afterthought(words: Words, mentions: Sequence[Mention]) -> range:
    """A phrase at the very end that only names the place: "...at the North Pole"."""
    cued = {at for mention in mentions for at in mention.span}
    glue = listed("determiners", "prepositions", "particles") | {"and", "said", "says"}
    start = len(words)
    while start and (start - 1 in cued or words[start - 1].text in glue):
        start -= 1
    # What a verb or "with" asks for is part of the story, and no mere setting.
    opener = next((word for word in words[start:] if word.text not in listed("determiners")), None)
    wanted = opener and not opener.pause and (opener.content or opener.text == "with")
    return range(0) if wanted else range(start, len(words))


def _odds(found: seams.Seams) -> float:
    """Above 0 when the run is used in its sentence."""
    weights = table("weights.toml")["seams"][found.position]
    total = sum(weights[name] * value for name, value in found.measures.items())
    return round(float(weights["bias"] + total - _USED[found.position]), 3)


def fits(words: Words, mentions: Sequence[Mention], mundane: float) -> dict[Mention, Fit]:
    """Whether each mention has a place in its sentence.

    `mundane` is how much nearer the other words are to everyday life than to the place.
    """
    tail, roll_calls = _afterthought(words, mentions), _roll_calls(words, mentions)
    only_at_end = all(m.span.start in tail for m in mentions if m.cue.strength != "hint")
    found: dict[Mention, Fit] = {}
    ends: dict[int, float] = {}
    for run in seams.runs(words, mentions):
        start, joined = run[0].span.start, seams.measure(words, run, mentions, mundane)
        odds = _odds(joined)
        if joined.position == "closing" and words[start - 1].text == "and" and start - 2 in ends:
            # The last item of a list is only as well attached as the one before it.
            odds = min(odds, ends[start - 2])
        called = joined.position == "alone" and joined.measures["spoken"]
        if mundane < _FANCIFUL and (called or joined.measures["refrain"]):
            odds = max(odds, 0)
        if odds < _LOOSE or (only_at_end and mundane > _MUNDANE and start in tail):
            fit: Fit = "loose"
        else:
            fit = "doubtful" if odds < 0 or start in roll_calls else "used"
        ends[run[-1].span[-1]] = odds
        found.update(dict.fromkeys(run, fit))
    return found
