"""What a `strong` Actor thinks of doing. What would make it bad company is never thought of."""

from collections.abc import Iterator
from math import inf

from ai.theatre import actor
from ai.theatre.sight import Sight
from ai.theatre.strong.futures import Idea, at_best
from game.core.contract import Action, Pass
from game.theatre import actions as do
from game.theatre import ambitions, edits, offers
from game.theatre.offers import Prospect
from game.theatre.script import ACTS
from game.theatre.world import Edit

_SHORTLIST = 3
_INTERRUPTION = -0.6
"""Each Cut, and each contest, must be worth the table's time."""
_CROWD = 4
_REST = Idea((Pass(),), "This beat suits me as it is.")


def _edits(sight: Sight) -> list[Edit]:
    """Those on offer; and for an ambition, whatever else someone in the story has a motive for."""
    play, world = sight.play, sight.world
    found = offers.edits_for(play, world, sight.seat)
    wish, me = world.actors[sight.seat].ambition, world.actors[sight.seat].role
    if _striving(sight) and wish and world.act >= ACTS - 1:
        beats = offers.alternatives(play, world, world.slot, world.facts, 40)
        more = [Edit("replace", beat=b) for b in beats if wish.who in b.principals][:6]
        more += offers.for_ambition(play, world, me, wish)
        completed = (edits.completed(world, edit) for edit in more)
        found += [edit for edit in completed if not edits.objection(play, world, edit)]
    return list(dict.fromkeys(found))


def _striving(sight: Sight) -> bool:
    wish = sight.world.actors[sight.seat].ambition
    assert wish
    return not ambitions.met(wish, sight.world.foreseen)


def _prospects(sight: Sight) -> list[Prospect]:
    return [offers.prospect(sight.play, sight.world, sight.seat, edit) for edit in _edits(sight)]


def _shortlist(
    sight: Sight, prospects: list[Prospect], first: tuple[Action, ...] = (), floor: float = -inf
) -> list[Idea]:
    """The few Edits that would be best if they were accepted."""
    ranked = []
    for prospect in prospects:
        taste = _INTERRUPTION - actor.manners(sight, prospect)
        idea = Idea((*first, do.Propose(prospect.edit)), actor.reason_for(sight, prospect), taste)
        ranked.append((at_best(sight, idea, do.Accept()), idea))
    ranked.sort(key=lambda pair: -pair[0])
    return [idea for worth, idea in ranked[:_SHORTLIST] if worth > floor]


def proposals(sight: Sight) -> list[Idea]:
    return _shortlist(sight, _prospects(sight))


def _cuts(sight: Sight) -> list[Idea]:
    """Only an ambition excuses an Actor's second Cut of the Act, or a beat's second."""
    world = sight.world
    again = f"cut {sight.seat}" in world.this_act
    again |= any(mark.startswith("cut") for mark in world.this_beat)
    if again and not _striving(sight):
        return []
    worthy = [x for x in _prospects(sight) if x.fulfils or not (again or x.felt == "trivial")]
    return _shortlist(sight, worthy, (do.Cut(),), at_best(sight, _REST))


def _entrances(sight: Sight) -> Iterator[Idea]:
    world, me = sight.world, sight.world.actors[sight.seat].role
    if len(world.onstage) >= _CROWD:
        return
    if actor.concerned(world, me):
        for entrance in sight.legal(do.Enter):
            yield Idea((entrance,), "They cannot do this without me.", _INTERRUPTION)
        for clamour in sight.legal(do.Clamour)[:2]:
            yield Idea((clamour,), "Somebody say my name. Anybody!", _INTERRUPTION)
    for summons in sight.legal(do.Summon):
        if world.seat_of(summons.role) in world.actors and actor.concerned(world, summons.role):
            yield Idea((summons,), sight.say("{A} should hear this.", summons.role))


def _abilities(sight: Sight) -> Iterator[Idea]:
    me = sight.world.actors[sight.seat].role
    for more in sight.legal(do.BringMore):
        yield Idea((more,), "A real actor can play two things at once.")
    for loan in sight.legal(do.Lend):
        yield Idea((loan,), "Chin up. This one is on me.")
    deeds: list[do.Strike | do.Rumour] = [*sight.legal(do.Strike), *sight.legal(do.Rumour)]
    victims = {deed: deed.role if isinstance(deed, do.Strike) else deed.about for deed in deeds}
    deeds = [x for x in deeds if sight.at_odds(me, victims[x]) and not sight.fond(me, victims[x])]
    sight.dice.shuffle(deeds)
    for deed in deeds[:4]:
        yield Idea((deed,), sight.say("I never did like {A}.", victims[deed]), -0.3)


def wings(sight: Sight) -> Iterator[Idea]:
    yield _REST
    yield from _entrances(sight)
    if f"ability {sight.seat}" not in sight.world.this_act:
        yield from _abilities(sight)
    if sight.legal(do.Cut):
        yield from _cuts(sight)


def contest(sight: Sight) -> Iterator[Idea]:
    yield Idea((Pass(),), "I leave it to the dice.")
    for action in sight.legal(do.Oppose):
        yield Idea((action,), "Over my dead body!", _INTERRUPTION)
