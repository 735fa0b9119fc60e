"""The morning paper's opinion, from what happened on stage and nothing else."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.text import listed
from game.theatre import ambitions, applause, course
from game.theatre.aspects import CRAFTS
from game.theatre.script import Play
from game.theatre.wording import capital, differences
from game.theatre.world import PLAYWRIGHT, Source, World

_HEADLINES = {
    "tragedy": (
        "The Only Tragedy Is That We Paid",
        "Much Shouting, Little Sorrow",
        "A Decent Night's Misery",
        "Not a Dry Eye in the House",
        "They Will Be Weeping for Years",
    ),
    "comedy": (
        "Somebody Laughed, Once, at the Back",
        "A Comedy, We Are Assured",
        "Good for a Chuckle",
        "The Rafters Rang",
        "We Laughed Until the Candles Went Out",
    ),
}
_CRIES = ("Outrage", "Muddle", "Surprise", "Sensation", "Triumph")
_PRAISE: dict[Source, str] = {
    "lines": "hardly wasted a line",
    "aspects": "played every side of the character",
    "edits": "bent the whole play to their will",
    "stage": "was scarcely ever off the stage",
}
# Stage time and lines are the bulk of everyone's Applause, so the rest count for more here.
_NOTABLE: dict[Source, float] = {"lines": 1.0, "stage": 0.8, "aspects": 1.3, "edits": 1.1}


class Review(NamedTuple):
    headline: str
    paragraphs: tuple[str, ...]
    stars: int


def _the_news(play: Play, world: World) -> str:
    """The one change to the ending that matters most: the one that the best Actor wished for."""
    ending, written = world.ending, course.ending(course.as_written(play).facts, world.cast)
    assert ending
    wishes = (world.actors[seat].ambition for seat in sorted(world.actors, key=world.total))
    rank = {
        wish.who: place for place, wish in enumerate(wishes) if wish and ambitions.met(wish, ending)
    }
    news = [
        *((who, "Lives") for who in written.dead if who not in ending.dead),
        *((who, "Reigns") for who in ending.crowned if who not in written.crowned),
        *((who, "Dies") for who in ending.dead if who not in written.dead),
        *((who, "Weds") for pair in ending.wed if pair not in written.wed for who in pair),
    ]
    who, fate = max(news, key=lambda item: rank.get(item[0], -1), default=("", ""))
    return who and f"{capital(world.roles[who].name)} {fate}"


def _the_plot(play: Play, world: World) -> str:
    written = course.as_written(play)
    pairs = zip(world.course, written.beats, strict=True)
    kept = sum(bool(beat and beat.same_as(first)) for beat, first in pairs)
    assert world.ending
    news = differences(world, course.ending(written.facts, world.cast), world.ending)
    if kept == len(written.beats):
        tally = "Not one beat of the script was changed."
    else:
        tally = f"Of the script's {len(written.beats)} beats, {kept or 'none'} reached the stage."
    if not news:
        return f"{tally} It all ends just as the author meant it to."
    shock = "Purists should sit down" if len(news) > 2 else "There is a surprise at the end"
    return f"{tally} {shock}. {' '.join(news[:4])}"


def _the_company(world: World) -> Iterator[str]:
    assert world.ending
    first = max(map(world.total, world.actors))
    stars = [seat for seat in world.actors if world.total(seat) == first]
    roles = listed([world.roles[world.actors[seat].role].name for seat in stars])
    actor, tally = world.actors[stars[0]], world.applause[stars[0]]
    if stars[1:] or not actor.type:
        yield f"The night belonged equally to {roles}."
    else:
        best = max(_NOTABLE, key=lambda source: _NOTABLE[source] * tally.get(source, 0))
        craft = CRAFTS[actor.type].name.replace("The", "the")
        yield f"The night belonged to {craft} who ended it as {roles}, and {_PRAISE[best]}."
    wishes = [actor.ambition for actor in world.actors.values() if actor.ambition]
    if met := sum(ambitions.met(wish, world.ending) for wish in wishes):
        some = ("one", "two", "three", "four", "five")[met - 1]
        yield f"We hear that {some} of the Actors had been scheming for this ending all along."
    else:
        yield "We hear that not one of the Actors got the ending that they wanted."


def _the_author(world: World, stars: int) -> str:
    tally, beats = world.applause[PLAYWRIGHT], len(world.course) * applause.BEAT_KEPT
    if tally.get("beats", 0) < 0.6 * beats:
        return "The Playwright lost hold of the company, and at times we lost the thread."
    if tally.get("enlivened", 0) < 0.35 * beats:
        return (
            "The Playwright kept a tight grip, where a few more surprises would have been welcome."
        )
    if stars < applause.HIT:
        return "The Playwright gave a little and held a little, and nearly got it right."
    return "The Playwright knew just when to give way, and when to stand firm."


def review(play: Play, world: World) -> Review:
    """Only for a play that has ended."""
    stars = applause.stars(play, world)
    paragraphs = _the_plot(play, world), " ".join(_the_company(world)), _the_author(world, stars)
    news = _the_news(play, world)
    headline = f"{_CRIES[stars - 1]}: {news}!" if news else _HEADLINES[play.genre][stars - 1]
    return Review(headline, paragraphs, stars)
