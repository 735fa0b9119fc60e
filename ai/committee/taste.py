"""What the story gains or loses by a choice, in points. A wordless seat can only guess."""

from msgspec.structs import replace

from ai.committee import ideas, lines
from ai.committee.sight import Sight
from game.committee import phrasing, plots
from game.committee.world import AGAINST, FOR, Card, Scene

_FRESH, _FAVOURED, _CONCERNS, _ABSENT, _REPEAT, _STEAL = 1.2, 0.2, 0.6, 0.5, 0.5, 0.6
_IN_PLOT, _SAME_FOE, _SAME_CLIMAX, _STALLING = 1.6, 1.0, 4.5, 1.5
# Each hero gains by facing one member's pile of beads, but if they all do, that member wins.
_FED = 0.5
_PERFECT = _FRESH + _FAVOURED + _CONCERNS


def _fit(sight: Sight, scene: Scene, card: Card) -> float:
    """How much there is to say about the card, between these two."""
    side = scene.seats.index(sight.seat)
    me, foe = scene.names[side], scene.names[1 - side]
    if card.kind == "character" and card.text == foe:
        return -9
    fresh = phrasing.unused(lines.story_lines(sight, card, me, foe), sight.said)
    about = [card.text, *(sight.world.cards[other].text for other in card.of)]
    concerns = any(name in text for name in scene.names for text in about)
    absent = not concerns and (bool(card.of) or (card.kind == "backstory" and not fresh))
    good = _FRESH * bool(fresh) + _FAVOURED * sight.favours(card) + _CONCERNS * concerns
    return good - _ABSENT * absent


def appeal(sight: Sight, scene: Scene, card: Card) -> float:
    """Of bringing the card. Never above nothing, so that it does not prolong the scene."""
    fit = sight.whim(_PERFECT) if sight.wordless else _fit(sight, scene, card)
    recent = sum([card.id in past.cards for past in sight.world.past[-3:]])
    recent += 0 if card.kind == "character" else sight.outings[card.id] // 2
    tried = sum([line.card == card.id and line.vetoed_by is None for line in scene.lines])
    stalls = _STALLING * (not card.strength)
    return fit - _PERFECT - _REPEAT * recent - _STEAL * tried**2 - stalls


def _plot(sight: Sight, scene: Scene, card: Card) -> float:
    """How well this opposition suits the hero's own story."""
    scene = replace(scene, names=plots.names(sight.story, sight.world, scene))
    hero, foe = scene.names
    if card.kind == "climax":
        in_plot = foe in (*plots.rivals(sight.world, hero), *plots.antagonists(sight.story, hero))
    else:
        due = ideas.next_plots(sight, scene)
        in_plot = any(card.text in plot.against or foe in plot.against for plot in due)
    stale = sum(each.names[AGAINST] == foe for each in sight.world.past[-3:])
    aside = card.kind == "relationship" and scene.sides[FOR][0] not in card.of
    aside |= card.kind == "backstory" and not sight.story.knows(card.kind, card.text)
    return _IN_PLOT * in_plot - _SAME_FOE * (stale + aside)


def _lately_paid(sight: Sight, rival: int) -> float:
    """What playing the opposition has paid this member in the last round, at single points."""
    lately = sight.world.past[-len(sight.world.members) :]
    rolls = [past.roll for past in lately if past.roll and past.seats[AGAINST] == rival]
    return sum([roll.points[rival] / roll.multiplier for roll in rolls])


def drama(sight: Sight, scene: Scene, card: Card) -> float:
    """Of facing the card: whether it suits the hero, and is a change."""
    plot = sight.whim(2 * _IN_PLOT) - _IN_PLOT if sight.wordless else _plot(sight, scene, card)
    faced = sum([each.sides[AGAINST][0] == card.id for each in sight.world.past])
    again = _SAME_CLIMAX if card.kind == "climax" else _SAME_FOE
    return plot - again * faced - _FED * _lately_paid(sight, scene.seats[AGAINST])
