"""Spending successes, so that what a scene decided stays on the table."""

from collections.abc import Iterator
from itertools import islice

from ai.committee import ideas
from ai.committee.sight import Scored, Sight
from game.committee import measures, plots
from game.committee.actions import Delete, Enhance, Reduce, Reword
from game.core.contract import Pass

_CROWDED, _FEW = 26, 4
# Only this many of a roll's successes may go on wordings, or the table changes too fast to follow.
_EARLY = 3


def _spent(sight: Sight) -> int:
    scene = sight.world.staged
    return scene.roll.successes - scene.successes if scene.roll else 0


def _new_cards(sight: Sight) -> Iterator[Scored]:
    """First what the scene decided; then something from the story, if the table is getting worn."""
    world = sight.world
    if world.sitting == sight.mode.sittings:
        return
    if not _spent(sight) and (new := ideas.legacy(sight)):
        plenty = len(world.of_kind("backstory")) > _FEW + len(world.members)
        yield 0.7 if plenty else 2.0, new, sight.because("legacy")
    middle = (c for c in world.cards.values() if c.owner is None and plots.lore(sight.story, c))
    if sum(sight.outings[card.id] < 2 for card in middle) < _FEW:
        for new in islice(ideas.cards(sight), 1):
            yield 1.2, new, sight.because("fresh")


def _rewordings(sight: Sight) -> Iterator[Scored]:
    for action in sight.may(Reword):
        card = sight.world.cards[action.card]
        # A card that has been reworded loses its own lines, so let it have a scene or two first.
        outings = sight.outings[card.id]
        again = plots.lore(sight.story, card) is None
        if _spent(sight) >= (1 if again else _EARLY):
            continue
        for text in ideas.turns_in_the_story(sight, card)[:1]:
            worth = 0.3 + 0.35 * min(outings, 3) + 0.3 * sight.favours(card) + sight.whim(0.4)
            yield worth, Reword(card.id, text), sight.because("reword")


def _dice(sight: Sight) -> Iterator[Scored]:
    scene, cards = sight.world.staged, sight.world.cards
    side = scene.seats.index(sight.seat)
    for enhance in sight.may(Enhance):
        card = cards[enhance.card]
        if card.owner == sight.seat or card.id in scene.sides[side]:
            worth = 0.5 * (card.id in scene.sides[side]) + 0.3 * (card.owner == sight.seat)
            why = sight.because("reward") if card.id in scene.cards else sight.because("enhance")
            yield worth - 0.03 * card.dice + sight.whim(0.4), enhance, why
    for reduce in sight.may(Reduce):
        card = cards[reduce.card]
        if card.id in scene.sides[1 - side] and card.owner != sight.seat:
            yield 0.2 + 0.06 * card.dice + sight.whim(0.4), reduce, sight.because("reduce")


def _deletions(sight: Sight) -> Iterator[Scored]:
    world = sight.world
    crowding = max(0, len(world.cards) - _CROWDED) / 6
    ending = world.sitting == sight.mode.sittings
    for action in sight.may(Delete):
        card = world.cards[action.card]
        if card.kind == "character" or card.id in world.staged.cards:
            continue
        # It may have been made with this same roll, and the story would contradict itself.
        if card.maker == sight.seat and card.id >= world.next_id - _spent(sight):
            continue
        if card.kind != "backstory" and len(world.of_kind(card.kind)) <= _FEW:
            continue
        gain = sight.gain(card.beads) / measures.deletion_cost(card)
        stale = not any(card.id in past.cards for past in world.past[-4:])
        worth = (
            gain * (1.3 if ending else 0.5) + min(crowding, 1.7) * stale - 0.2 * sight.favours(card)
        )
        worth += 0.4 * (card.kind == "backstory" and bool(crowding))
        worth -= 0.5 * (card.id > world.next_id - 6)
        why = "My beads on it score as it goes." if gain > 0 else sight.because("delete")
        yield worth + sight.whim(0.3), action, why


def successes(sight: Sight) -> Iterator[Scored]:
    yield 0.0, Pass(), "The story suits me as it is."
    for options in _new_cards, _rewordings, _dice, _deletions:
        yield from options(sight)
