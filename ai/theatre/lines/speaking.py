"""Chooses a character's line."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ai.theatre.lines import sources
from ai.theatre.lines.book import Attitude, Speech
from ai.theatre.lines.moment import Moment, Source, Tier
from game.core.dice import Dice
from game.theatre.actions import MAX_LINE

LONGEST = 140
_ASIDE_RATE = 0.25
# A speech written for just these facts beats one that would do anywhere.
_APT = 3
_LEANINGS: dict[str, Attitude] = {
    "comedy": "wry",
    "tragedy": "heartfelt",
    "fool A": "wry",
    "ruler A": "bold",
    "knight A": "bold",
    "hero A": "bold",
    "maiden A": "heartfelt",
}


def _draw(weights: Sequence[float], dice: Dice) -> int:
    roll = dice.fraction() * sum(weights)
    for index, weight in enumerate(weights):
        roll -= weight
        if roll < 0:
            return index
    return len(weights) - 1


def ordered(found: Sequence[Source], dice: Dice) -> Iterator[Source]:
    """Tier by tier, and by weighted lot within one."""
    for tier in sorted({each.tier for each in found}):
        left = [each for each in found if each.tier == tier]
        while left:
            yield left.pop(_draw([each.weight for each in left], dice))


def drafts(moment: Moment, source: Source, dice: Dice) -> Iterator[tuple[Speech, str]]:
    """A source's lines in a drawn order, leaning to the genre's attitude and the Part's."""
    left = moment.usable(source)
    if not left:
        return
    leanings = Counter(
        attitude
        for fact, attitude in _LEANINGS.items()
        if fact.replace("A", moment.role) in moment.facts
    )
    weights = [(1 + leanings[s.attitude]) * (_APT if s.needs else 1) for s in left]
    while left:
        del weights[index := _draw(weights, dice)]
        speech = left.pop(index)
        text = moment.words(speech, source)
        if len(text) <= (MAX_LINE if moment.soliloquy or not speech.letters else LONGEST):
            yield speech, text


def texts(moment: Moment, found: Sequence[Source], dice: Dice) -> Iterator[str]:
    return (text for each in ordered(found, dice) for _, text in drafts(moment, each, dice))


def with_aside(moment: Moment, speech: Speech, text: str, dice: Dice) -> str:
    """An aside goes at the far end from the other speaker, so that the exchange stays whole.

    A Compel or a Direction gets one, and a state does at times. None leads into an author's line.
    """
    found, scripted = sources.asides(moment), speech.attitude == "plain"
    opening = moment.role == moment.beat.who
    if not found or (scripted and opening):
        return text
    if scripted or not dice.chance(_ASIDE_RATE):
        found = [each for each in found if each.tier == Tier.SPURRED]
    for aside in texts(moment, found, dice):
        if len(aside) + len(text) < LONGEST:
            return f"{aside} {text}" if opening else f"{text} {aside}"
    return text


def line(moment: Moment, dice: Dice) -> str:
    found = sources.sources(moment)
    fresh = (draft for each in ordered(found, dice) for draft in drafts(moment, each, dice))
    speech, text = next(fresh, None) or (spare := dice.choice(found[-1].speeches), spare.mark)
    return with_aside(moment, speech, text, dice)
