"""Help for a person who is about to speak: lines to pick from, and how their own would fare."""

from ai.theatre.lines import sources, speaking
from ai.theatre.lines.book import Attitude
from ai.theatre.lines.moment import Moment, Tier
from ai.theatre.lines.notes import note
from ai.theatre.lines.rating import rating
from ai.theatre.lines.rumours import rumours
from game.core.dice import Dice
from game.core.improv import Verdict
from game.core.minds import Advice, Rehearsal
from game.theatre.limits import tidy
from game.theatre.rules import PlaysTheThing, View
from game.theatre.steps.lines import Speak

_MOST = 4
_ATTITUDES = 3


def suggestions(moment: Moment, dice: Dice) -> tuple[str, ...]:
    """The line that the AI would say, then a bold, a heartfelt and a wry one if there are any."""
    found = sources.sources(moment)
    first = speaking.line(moment, dice)
    # Beyond the first, the script takes its chance with the book, so that a new seed gives others.
    level = [each._replace(tier=max(each.tier, Tier.BOOK)) for each in found]
    picks: dict[Attitude, str] = {}
    spares: list[str] = []
    for each in speaking.ordered(level, dice):
        if len(picks) == _ATTITUDES or (each.tier == Tier.SPARE and spares):
            break
        for speech, text in speaking.drafts(moment, each, dice):
            if text in first or text in spares:
                continue
            spares.append(text)
            if speech.attitude != "plain":
                picks.setdefault(speech.attitude, text)
    rest = list(dict.fromkeys([*picks.values(), *spares]))[: _MOST - 1]
    return first, *(speaking.with_aside(moment, text, dice, scripted=True) for text in rest)


def advise(game: PlaysTheThing, rehearsal: Rehearsal[View]) -> Advice:
    world, step = rehearsal.view.world, rehearsal.view.step
    dice = Dice.seeded("rehearsal", rehearsal.seed, world.slot)
    match rehearsal.about.split():
        case ["rumour", hearer, about] if {hearer, about} <= world.roles.keys():
            moment = Moment(game.content, world, world.actors[rehearsal.seat].role)
            return Advice(tiles=tuple(rumours(moment, hearer, about, dice, shared=False)[:_MOST]))
        case [] if isinstance(step, Speak):
            moment = Moment(game.content, world, step.role, step.soliloquy)
            tiles, verdict = suggestions(moment, dice), None
            if text := tidy(rehearsal.text):
                rated = rating(moment, text)
                said = note(moment, rated, dice)
                verdict = Verdict(rated.earned, 100 * rated.earned, rated.earned, notes=(said,))
            return Advice(verdict, tiles=tiles)
    return Advice()
