"""Help for a person who is about to speak: lines to pick from, and how their own would fare."""

from itertools import islice

from ai.theatre.guesses import guesses
from ai.theatre.lines import sources, speaking
from ai.theatre.lines.book import Speech
from ai.theatre.lines.moment import Moment, Source, Tier
from ai.theatre.lines.notes import note
from ai.theatre.lines.rating import rating
from ai.theatre.lines.rumours import rumours
from game.core.dice import Dice
from game.core.improv import Verdict
from game.core.minds import Advice, Rehearsal
from game.theatre.limits import tidy
from game.theatre.rules import PlaysTheThing, View
from game.theatre.steps.lines import Speak

_OTHERS = 3


def _level(each: Source) -> Source:
    """Every source takes its chance beside the book, so that a new seed gives other lines."""
    if each.tier == Tier.SPARE:
        return each
    return each._replace(tier=Tier.BOOK, weight=each.weight / (1 + (each.tier == Tier.GENERAL)))


def suggestions(moment: Moment, dice: Dice) -> tuple[str, ...]:
    """The line that the AI would say, then a bold, a heartfelt and a wry one if there are any."""
    first = speaking.line(moment, dice)
    drafts: dict[str, Speech] = {}
    for each in speaking.ordered([*map(_level, sources.sources(moment))], dice):
        if each.tier == Tier.SPARE and len(drafts) >= _OTHERS:
            break
        fresh = (draft for draft in speaking.drafts(moment, each, dice) if draft[1] not in first)
        drafts |= {text: speech for speech, text in islice(fresh, _OTHERS)}
    texts = list(drafts)[: 2 * _OTHERS]
    dice.shuffle(texts)
    texts += list(drafts)[2 * _OTHERS :]
    # The first of each attitude comes before the second of any.
    alike = [drafts[text].attitude for text in texts]
    ranks = {text: alike[:at].count(alike[at]) for at, text in enumerate(texts)}
    others = sorted(texts, key=ranks.__getitem__)[:_OTHERS]
    return first, *(speaking.with_aside(moment, drafts[text], text, dice) for text in others)


def advise(game: PlaysTheThing, rehearsal: Rehearsal[View]) -> Advice:
    world, step = rehearsal.view.world, rehearsal.view.step
    dice = Dice.seeded("rehearsal", rehearsal.seed, world.slot)
    match rehearsal.about.split():
        case ["rumour", hearer, about] if {hearer, about} <= world.roles.keys():
            moment = Moment(game.content, world, world.actors[rehearsal.seat].role)
            return Advice(
                tiles=tuple(rumours(moment, hearer, about, dice, shared=False)[: 1 + _OTHERS])
            )
        case ["edit"]:
            return Advice(tiles=guesses(game.content, world, rehearsal.seat, rehearsal.text))
        case [] if isinstance(step, Speak):
            moment = Moment(game.content, world, step.role, step.soliloquy)
            tiles, verdict = suggestions(moment, dice), None
            if text := tidy(rehearsal.text):
                rated = rating(moment, text)
                said = note(moment, rated, dice)
                verdict = Verdict(rated.earned, 100 * rated.earned, rated.earned, notes=(said,))
            return Advice(verdict, tiles=tiles)
    return Advice()
