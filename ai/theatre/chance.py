"""The `random` skill: any legal action, with its blanks filled by any suggestion."""

from ai.theatre.sight import Sight
from game.core.contract import Action
from game.theatre import actions as do
from game.theatre import edits, offers
from game.theatre.aspects import PLACES
from game.theatre.steps.act import facts_at
from game.theatre.world import Edit


def _fillings(sight: Sight, action: Action) -> list[Action]:
    play, world = sight.play, sight.world
    match action:
        case do.Bid() if world.lot:
            return [do.Bid(aspect) for aspect in offers.aspects_for(world, world.lot.role)]
        case do.ChoosePlace():
            return [do.ChoosePlace(name) for name in PLACES[world.set]]
        case do.Rewrite(slot):
            beats = offers.alternatives(play, world, slot, facts_at(play, world, slot))
            return [do.Rewrite(slot, beat) for beat in beats]
        case do.Bring():
            return [do.Bring(offers.to_bring(play, world, sight.seat))]
        case do.Decree():
            ills = [Edit(kind, who) for kind in ("wound", "poison") for who in world.onstage]
            return [do.Decree(edit) for edit in ills if not edits.objection(play, world, edit)]
        case do.Propose():
            return [do.Propose(edit) for edit in offers.edits_for(play, world, sight.seat)]
        case do.Write():
            return []
    return [action]


def any_action(sight: Sight) -> Action:
    """Each kind is as likely as any other, or the many rumours would crowd out the rest."""
    kinds: dict[type, list[Action]] = {}
    for action in sight.view.actions:
        kinds.setdefault(type(action), []).append(action)
    while True:
        if fillings := _fillings(sight, sight.dice.choice(sight.dice.choice([*kinds.values()]))):
            return sight.dice.choice(fillings)
