"""Whether a line suits the genre and the character (T10). Only its words count, never its seat."""

from typing import NamedTuple

from ai.language.judge import novelty
from ai.theatre.lines import bearing, hearing, sources
from ai.theatre.lines.moment import Moment, Source, Tier


class Rating(NamedTuple):
    """`why` names a set of notes, and `quote` is the speaker's own words for one."""

    earned: bool
    why: str
    quote: str = ""


def _without_aside(moment: Moment, text: str) -> tuple[str, bool]:
    """The line proper, and whether what was added to it answers a Compel or a Direction."""
    for each in sources.asides(moment):
        for speech in each.speeches:
            if speech.mark in text:
                aside = moment.words(speech, each)
                rest = text.removeprefix(f"{aside} ").removesuffix(f" {aside}")
                return rest, each.tier == Tier.SPURRED
    return text, False


def _why(source: Source, attitude: str) -> str:
    if source.tier == Tier.SPURRED:
        return "spurred"
    return "script" if attitude == "plain" else attitude


def prompted(moment: Moment, text: str) -> Rating | None:
    """A line that the script or the book gives this character at this moment suits it."""
    proper, spurred = _without_aside(moment, text)
    for each in sources.sources(moment):
        for speech in each.speeches:
            if speech.mark in text and moment.words(speech, each) in (text, proper):
                why = "soliloquy" if moment.soliloquy else _why(each, speech.attitude)
                return Rating(True, "spurred" if spurred else why)
    return None


def weighed(moment: Moment, text: str) -> Rating:
    """The rating of a line in somebody's own words."""
    heard = hearing.hear(text, tuple(role.name for role in moment.world.roles.values()))
    if jarring := bearing.jarring(moment, heard):
        return Rating(False, jarring.kind, jarring.quote)
    if flaw := hearing.flaw(heard):
        return Rating(False, flaw.kind, flaw.quote)
    if novelty.staleness(text, moment.said) >= novelty.RECYCLED:
        return Rating(False, "stale")
    margin, finding = bearing.bearing(moment, heard)
    return Rating(margin > 0, finding.kind, finding.quote)


def rating(moment: Moment, text: str) -> Rating:
    if text in moment.said:
        return Rating(False, "stale" if text else "empty")
    return prompted(moment, text) or weighed(moment, text)
