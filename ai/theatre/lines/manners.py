"""When an AI Actor who is only looking on keeps quiet, and when they fluff their line."""

from ai.theatre.lines import speaking
from ai.theatre.lines.book import pool
from ai.theatre.lines.moment import Moment, Tier, source
from ai.theatre.lines.rating import rating
from game.core.dice import Dice
from game.theatre.kinds import DEADLY

_SLIP_RATE, _MOST_SLIPS = 0.4, 3
_SOLEMN = (*DEADLY, "lament")
_PRIVATE = ("woo", "scheme", "disguise")
# The odds of keeping quiet once this many onlookers have spoken, and in a private or small beat.
_CROWD, _CROWDED, _TACTFUL = 2, 0.85, 0.6


def _idle(moment: Moment) -> bool:
    """Nothing is asked of them: not by the beat, the Playwright or the script."""
    scripted = (who for who, _ in moment.take.lines) if moment.take else ()
    asked = (*moment.beat.principals, *(who for who, _ in moment.world.spurs), *scripted)
    return moment.role not in asked


def keeps_quiet(moment: Moment, dice: Dice) -> bool:
    if not _idle(moment):
        return False
    lines = (line for line in moment.world.lines if not line.soliloquy)
    if sum(line.role not in moment.beat.principals for line in lines) >= _CROWD:
        return dice.chance(_CROWDED)
    small = moment.beat.kind in _PRIVATE or moment.kind.size == "trivial"
    return small and dice.chance(_TACTFUL)


def is_slip(text: str) -> bool:
    return any(speech.mark in text for speech in pool("slips.anyone"))


def slip(moment: Moment, dice: Dice) -> str:
    """At times, a line that will earn nothing. One a beat at most, and never over a death."""
    if not _idle(moment) or moment.beat.kind in _SOLEMN or not dice.chance(_SLIP_RATE):
        return ""
    slips = source("slips.anyone", Tier.BOOK, 1, moment.role, moment.beat.who)
    heard = "\n".join(moment.said)
    spent = sum(speech.mark in heard for speech in slips.speeches) >= _MOST_SLIPS
    if spent or any(is_slip(line.text) for line in moment.world.lines):
        return ""
    texts = speaking.texts(moment, [slips], dice)
    return next((text for text in texts if not rating(moment, text).earned), "")
