"""An Actor on the boards: when to Cut, what to oppose, and when to use an ability."""

from collections.abc import Iterator

from msgspec.structs import replace

from ai.theatre.sight import Scored, Sight
from game.core.contract import Pass
from game.core.dice import Dice
from game.theatre import actions as do
from game.theatre import ambitions, applause, offers, pools
from game.theatre.course import Ending
from game.theatre.events.base import StoryChanged
from game.theatre.facts import terms
from game.theatre.kinds import DEADLY, KINDS
from game.theatre.offers import Prospect
from game.theatre.script import ACTS
from game.theatre.steps.cut import cut_cost, side_of
from game.theatre.steps.notes import RESISTING, AnswerCompel, spur_of
from game.theatre.steps.wings import ENTRANCE, mischief
from game.theatre.world import Edit, Side, World

_ACCEPTS = 0.45
"""How often a Playwright is thought to say yes, while the Act has room for an Edit."""
_APPETITE = 0.65
"""How many Actors look for an Edit at each beat with no pressing need, whatever their number."""


def _price(sight: Sight) -> float:
    """What a story point is worth in Applause: less the more are held, and nothing at the end."""
    beats_left = len(sight.world.course) - sight.world.slot
    return min(1.0, beats_left / 5) * 3 / (2 + sight.world.points[sight.seat])


def _ambition(sight: Sight, ending: Ending) -> float:
    """An ending that is far off may yet be changed by others, and counts for less."""
    wish, world = sight.world.actors[sight.seat].ambition, sight.world
    assert wish
    change = ambitions.met(wish, ending) - ambitions.met(wish, world.foreseen)
    return change * applause.AMBITION * (0.1 + 0.9 * (world.act / ACTS) ** 2)


def _harm(sight: Sight, edit: Edit) -> float:
    """What the Edit does to this Actor's own character, or spares them."""
    me = sight.world.actors[sight.seat].role
    at = pools.stakes(sight.world, edit)
    grave = edit.mortal or not at.matters.isdisjoint(DEADLY)
    return ((me in at.helped) - (me in at.hurt)) * (3.0 if grave else 1.2)


def _worth(sight: Sight, prospect: Prospect) -> float:
    return _ambition(sight, prospect.ending) + _harm(sight, prospect.edit)


def reason_for(sight: Sight, prospect: Prospect) -> str:
    me = sight.world.actors[sight.seat].role
    if prospect.fulfils:
        return sight.dice.choice(["Trust me. I know where this is going.", "I have my reasons."])
    if _harm(sight, prospect.edit) > 0:
        return sight.say("{A} deserves better than this.", me)
    if prospect.size == "trivial":
        return "It is the little touches that people remember."
    return sight.dice.choice(["This scene needs a surprise.", "The house will love it."])


def manners(sight: Sight, prospect: Prospect) -> float:
    """What the Edit costs in goodwill, which Applause does not count."""
    world, edit = sight.world, prospect.edit
    # Tearing up the whole play, or a beat that was only just agreed, makes no friends.
    cost = 0.2 * prospect.rebuilt + 3 * (bool(edit.beat) and "edited" in world.this_beat)
    unprompted = edit.kind == "replace" and edit.beat and not edit.beat.motive
    if unprompted or edit.kind in ("redirect", "plot"):
        # Nobody in the story has a reason for it, and the house would notice.
        cost += 1.5
    me = world.actors[sight.seat].role
    if edit.kind in ("wound", "poison") and not sight.at_odds(me, edit.who):
        cost += 2.5
    if sight.play.genre == "comedy" and len(prospect.ending.dead) > len(world.foreseen.dead):
        cost += 4
    return cost


def _edits(sight: Sight) -> Iterator[Scored]:
    """Each Edit on offer, scored as if the Cut were already paid for."""
    world, seat = sight.world, sight.seat
    accepts = _ACCEPTS * (world.carried < len(applause.ENLIVENED) and not world.sides)
    # The same whims at the Cut and at the choice that follows it.
    whims = Dice.seeded(world.slot, seat, *world.heard[-1:])
    for edit in offers.edits_for(sight.play, world, seat):
        prospect = offers.prospect(sight.play, world, seat, edit)
        cheer = applause.for_the_actor(world, seat, prospect.felt)
        worth = _worth(sight, prospect) + cheer * (0.5 + whims.fraction())
        likely = accepts + (1 - accepts) * prospect.most
        worth = likely * (worth - manners(sight, prospect))
        yield worth, do.Propose(edit), reason_for(sight, prospect)


def choose_edit(sight: Sight) -> Iterator[Scored]:
    yield -100, Pass(), "No, never mind."
    yield from _edits(sight)


def bring(sight: Sight) -> Scored:
    """A Lead with room for every Part still leaves one behind, to be cheered for adding it."""
    world, actor = sight.world, sight.world.actors[sight.seat]
    aspects, parts = offers.to_bring(sight.play, world, sight.seat), world.roles[actor.role].parts
    if actor.type == "lead" and 0 < len(parts) <= actor.chops.logos and world.points[sight.seat]:
        kept = tuple(aspect for aspect in aspects if aspect != parts[-1])
        return 0, do.Bring(kept), "I am keeping one Part back, to surprise them with."
    return 0, do.Bring(aspects), "These suit the Act best."


def _wants_to_cut(sight: Sight) -> bool:
    world, actor = sight.world, sight.world.actors[sight.seat]
    beat = world.beat
    assert beat and actor.ambition
    if not ambitions.met(actor.ambition, world.foreseen):
        concerned = actor.ambition.who in beat.principals and KINDS[beat.kind].size == "major"
        if concerned or world.act == ACTS:
            return True
    if beat.subject == actor.role and beat.kind in DEADLY and not beat.foiled:
        return True
    itch = Dice.seeded("itch", world.slot, sight.seat, *world.heard[-1:]).fraction()
    quiet = not any(mark.startswith("cut") for mark in world.this_beat)
    return quiet and itch < _APPETITE / len(world.actors)


def wings(sight: Sight) -> Iterator[Scored]:
    world, seat, price = sight.world, sight.seat, _price(sight)
    actor = world.actors[seat]
    assert actor.type
    yield 0, Pass(), ""
    if sight.legal(do.Cut) and _wants_to_cut(sight):
        worth, _, reason = max(_edits(sight), key=lambda scored: scored[0])
        worth += applause.for_the_cut(world, seat)
        yield worth - 1 - price * cut_cost(world, seat), do.Cut(), reason
    whim = sight.dice.fraction()
    yield from _entrances(sight, whim)
    if f"ability {seat}" not in world.this_act:
        yield from _abilities(sight, applause.ABILITY[actor.type] - price, whim)


def concerned(world: World, role: str) -> bool:
    """Whether the coming beat is one to walk in on: a stage full of onlookers is a dull one."""
    beat = world.beat
    assert beat
    tied = any(plot.toward in beat.principals for plot in world.roles[role].plots)
    return tied and KINDS[beat.kind].size != "trivial" and not world.has("exiled", role)


def _entrances(sight: Sight, whim: float) -> Iterator[Scored]:
    world, seat = sight.world, sight.seat
    me, price = world.actors[seat].role, _price(sight)
    if concerned(world, me) and sight.left_in_act <= 2 and whim < 0.5:
        stage_time = (applause.STAGE_TIME + applause.LINE) * sight.left_in_act
        for entrance in sight.legal(do.Enter):
            yield stage_time - ENTRANCE * price - 1, entrance, "They cannot do this without me."
        for clamour in sight.legal(do.Clamour):
            cheer = applause.ABILITY["ham"] * (f"ability {seat}" not in world.this_act)
            yield stage_time + cheer - price - 1, clamour, "Somebody say my name. Anybody!"
    if f"generous {seat}" not in world.this_act and whim < 0.25:
        for summons in sight.legal(do.Summon):
            other = world.seat_of(summons.role)
            person = sight.setup.seats[other].is_person
            if other in world.actors and concerned(world, summons.role) and (person or whim < 0.1):
                yield 0.3, summons, sight.say("{A} should hear this.", summons.role)


def _abilities(sight: Sight, worth: float, whim: float) -> Iterator[Scored]:
    for more in sight.legal(do.BringMore):
        yield worth, more, "A real actor can play two things at once."
    for loan in sight.legal(do.Lend):
        yield worth, loan, "Chin up. This one is on me."
    deeds: list[do.Strike | do.Rumour] = [*sight.legal(do.Strike), *sight.legal(do.Rumour)]
    if whim > 0.7:
        sight.dice.shuffle(deeds)
        me = sight.world.actors[sight.seat].role
        for deed in deeds[:3]:
            victim = deed.role if isinstance(deed, do.Strike) else deed.about
            if victim != me and not sight.fond(me, victim):
                gain = _ambition(sight, sight.foresee(mischief(sight.world, sight.seat, deed))[1])
                # Even a Villain needs a grudge, or something to gain.
                yield (
                    worth + gain - 2 * (not sight.at_odds(me, victim)),
                    deed,
                    sight.say("I never did like {A}.", victim),
                )


def _dice(
    sight: Sight, side: Side, stake: float, kind: type[do.Force | do.Oppose]
) -> Iterator[Scored]:
    world, fresh = sight.world, f"invoked {sight.seat}" not in sight.world.this_act
    actions: list[do.Force | do.Oppose] = sight.legal(kind)
    for action in actions:
        mine = replace(side, pool=pools.pool(world, sight.seat, side.chop, action.invoked))
        chance = pools.chance(world, world.sides, mine)
        extra = len(action.invoked) * (applause.INVOKED * fresh - _price(sight))
        reason = "Over my dead body!" if side.opposing else "Then let the dice decide!"
        yield chance * stake + extra - 0.1, action, reason


def gather(sight: Sight) -> Iterator[Scored]:
    side = side_of(sight.world, sight.seat)
    prospect = offers.prospect(sight.play, sight.world, sight.seat, side.edit)
    stake = _worth(sight, prospect) + applause.for_the_actor(sight.world, sight.seat, prospect.felt)
    yield 0, Pass(), "Oh, very well. As written."
    yield from _dice(sight, side, max(1.0, stake), do.Force)


def contest(sight: Sight) -> Iterator[Scored]:
    """Only an Edit that hurts is worth a fight."""
    caller = sight.world.sides[0]
    yield 0, Pass(), ""
    hurt = -_worth(sight, offers.prospect(sight.play, sight.world, sight.seat, caller.edit))
    if hurt > 0:
        side = replace(caller, seat=sight.seat, opposing=True)
        yield from _dice(sight, side, hurt + applause.OPPOSED, do.Oppose)


def reroll(sight: Sight) -> Iterator[Scored]:
    world = sight.world
    yield 0, Pass(), "The dice have spoken."
    cheer = applause.ABILITY["ingenue"] * (f"ability {sight.seat}" not in world.this_act)
    for action in sight.legal(do.Reroll):
        side = side_of(world, action.seat)
        stake = _worth(sight, offers.prospect(sight.play, world, sight.seat, side.edit))
        stake = -stake if side.opposing else stake
        if side.seat == sight.seat:
            stake += applause.for_the_actor(world, sight.seat, side.size)
        worth = cheer + stake * pools.chance(world, [side], side) - _price(sight)
        yield worth, action, "Oh, please. Just once more?"


def answer_compel(sight: Sight, step: AnswerCompel) -> Iterator[Scored]:
    world, loss = sight.world, 0.0
    if step.aspect:
        spur, other = spur_of(world, sight.seat, step.aspect)
        changes = terms(spur.changes, world.actors[sight.seat].role, other)
        change = StoryChanged.between(world.facts, changes.applied(world.facts))
        loss = _ambition(sight, sight.foresee([change])[1])
    yield loss + applause.SPURRED + _price(sight), do.Obey(), "If the part demands it."
    for action in sight.legal(do.Resist):
        yield -RESISTING * _price(sight), action, "My character would never!"
