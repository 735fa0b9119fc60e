"""Suggestions for what the rules leave open: Edits, bids, aspects to bring, and beats."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.theatre import ambitions, applause, course, edits, limits, pools, urges
from game.theatre.aspects import PARTS, PLACES, PLOTS, SETS, TARGETS, Aspect, Chop, Size
from game.theatre.course import Ending
from game.theatre.facts import Facts
from game.theatre.kinds import KINDS
from game.theatre.script import Beat, Play
from game.theatre.wording import differences
from game.theatre.world import Ambition, Edit, World


class Prospect(NamedTuple):
    """What an Edit would do, and the Actor's chance of forcing it unopposed."""

    edit: Edit
    chop: Chop
    size: Size
    least: float
    """With no aspect invoked."""
    most: float
    """With the best aspects that the Actor can pay for."""
    beats: tuple[Beat | None, ...]
    """From the coming beat on."""
    rebuilt: int
    """How many of those would differ."""
    ending: Ending
    changes: list[str]
    """How the ending would differ, in words."""
    fulfils: bool | None
    """True if it wins the Actor's ambition, False if it loses it, None if neither."""
    felt: Size
    """The size that the house would cheer it as."""
    struck: Beat | None
    """The first beat that it would knock out, other than one that it is aimed at."""
    welcome: int
    """What accepting it would earn the Playwright, less this Act's beats and the ending lost."""


def beats_lost(play: Play, world: World, beats: Sequence[Beat | None]) -> int:
    """How many more of this Act's announced beats would go, were these the ones to come."""
    announced = world.announced[world.slot : play.slots_in(world.act).stop]

    def kept(course: Sequence[Beat | None]) -> int:
        pairs = zip(course, announced, strict=False)
        return sum(bool(beat and beat.same_as(promised)) for beat, promised in pairs)

    return kept(world.course[world.slot :]) - kept(beats)


def prospect(play: Play, world: World, seat: int, edit: Edit) -> Prospect:
    """`edit` is completed and allowed. `seat` is the Actor who would force it."""
    chop, size = edits.measure(play, world, edit)
    beats, ending = world.course[world.slot :], world.foreseen
    if events := edits.consequences(play, world, edit):
        beats, facts = edits.forecast(play, world, events)
        ending = course.ending(facts, world.cast)
    pairs = zip(beats, world.course[world.slot :], strict=True)
    lost = [old for new, old in pairs if new and not new.same_as(old)]
    felt = size if lost or ending != world.foreseen else "trivial"
    struck = next(iter(lost[bool(edit.beat) :]), None)
    welcome = applause.for_the_playwright(world, felt, accepted=True)
    welcome -= applause.BEAT_KEPT * beats_lost(play, world, beats)
    welcome -= applause.ENDING_KEPT * (world.promised == world.foreseen != ending)
    invoked = max((each for each, ban in pools.invocations(world, seat, edit) if not ban), key=len)
    least, most = (
        pools.odds(pools.pool(world, seat, chop, x), TARGETS[size]) for x in ((), invoked)
    )
    fulfils = None
    if wish := world.actors[seat].ambition:
        then = ambitions.met(wish, ending)
        fulfils = None if then == ambitions.met(wish, world.foreseen) else then
    changes = differences(world, world.foreseen, ending)
    return Prospect(
        edit,
        chop,
        size,
        least,
        most,
        beats,
        len(lost),
        ending,
        changes,
        fulfils,
        felt,
        struck,
        welcome,
    )


def _rivals(world: World, me: str) -> list[str]:
    """The living others, those whom this character has most against first."""

    def grudge(other: str) -> int:
        mine = sum(world.has(bond, me, other) for bond in ("enemy", "betrayer", "plotting"))
        theirs = sum(world.has(bond, other, me) for bond in ("enemy", "wronged", "plotting"))
        fond = sum(world.has(bond, me, other) for bond in ("love", "forsworn", "friend"))
        return 2 * (mine + theirs - fond) + world.has("secret", other) + (other in world.onstage)

    return sorted((who for who in world.living if who != me), key=grudge, reverse=True)


def _threat(world: World, who: str) -> Beat | None:
    """The last harm that someone is due to do this character."""
    harms = (beat for beat in reversed(world.course[world.slot :]) if beat and not beat.foiled)
    return next((b for b in harms if b.whom == who and KINDS[b.kind].stance == "harm"), None)


def for_ambition(play: Play, world: World, me: str, wish: Ambition) -> Iterator[Edit]:
    who, late = wish.who, world.act >= 4
    threat, foes = _threat(world, who), _rivals(world, who)
    match wish.kind:
        case "survive":
            yield Edit("cure", who)
            if threat:
                yield Edit("plot", threat.who, aspect=Aspect("love", who))
                yield Edit("replace", beat=Beat("forgive", threat.who, who))
                yield Edit("wound", threat.who)
            yield from (Edit("replace", beat=Beat("heal", x, who)) for x in foes[::-1][:1])
        case "crown":
            if late:
                yield Edit("replace", beat=Beat("crown", who))
            yield from (Edit("replace", beat=Beat("prophesy", x, who)) for x in [me, *foes][:2])
        case "fall":
            if late and play.genre == "tragedy":
                yield Edit("poison", who, mortal=True)
            yield from (Edit("replace", beat=Beat("banish", x, who)) for x in foes[: 3 * late])
            yield from (Edit("plot", x, aspect=Aspect("enemy", who)) for x in foes[:2])
        case "wed":
            if late:
                yield Edit("replace", beat=Beat("wed", who, wish.whom))
            yield Edit("plot", who, aspect=Aspect("love", wish.whom))
            yield Edit("plot", wish.whom, aspect=Aspect("love", who))
        case "unwed":
            yield Edit("replace", beat=Beat("flee", who))
            yield from (Edit("plot", who, aspect=Aspect("enemy", x)) for x in foes[::-1][:1])


def _turned(items: tuple[str, ...] | list[str], by: int) -> list[str]:
    """The same list from a different start, so that one beat's offers are not the last one's."""
    return [items[(index + by) % len(items)] for index in range(len(items))]


def _families(play: Play, world: World, seat: int) -> Iterator[Iterator[Edit] | list[Edit]]:
    """Runs of Edits of one sort, each in order of preference."""
    actor, coming, turn = world.actors[seat], world.beat, world.slot + seat
    assert coming
    me = actor.role if world.alive(seat) else coming.who
    rivals, helps = _rivals(world, me), KINDS[coming.kind].stance == "help"
    yield [Edit("prevent")]
    if actor.ambition and not ambitions.met(actor.ambition, world.foreseen):
        yield for_ambition(play, world, me, actor.ambition)
    yield [Edit("reverse")]
    yield (Edit("redirect", who) for who in ([me, *rivals[::-1]] if helps else rivals))
    yield (
        Edit("replace", beat=beat)
        for beat in alternatives(play, world, world.slot, world.facts, 40)
        if beat.who == me and beat.take is None and KINDS[beat.kind].size != "trivial"
    )
    part = [Edit("part", me, aspect=Aspect(p)) for p in PARTS if p not in ("ruler", "exile")]
    # Love is offered only where it would stay a hand.
    harms = [beat for who in (me, coming.subject) if (beat := _threat(world, who))]
    touches = [
        [Edit("plot", harm.who, aspect=Aspect("love", harm.whom)) for harm in harms],
        [Edit("wound" if turn % 2 else "poison", who) for who in rivals],
        part[turn % len(part) :] + part,
    ]
    yield (edit for index in range(3) for edit in touches[(turn + index) % 3])
    unsuited = KINDS[coming.kind].unsuited
    moves = [Edit("set", value=to) for to in sorted(SETS, key=lambda to: to not in unsuited)]
    places = [Edit("place", value=name) for name in _turned(PLACES[world.set], turn)]
    yield moves + places if unsuited or turn % 2 else places + moves
    details = [text for where, text in play.details if where == world.set]
    small = [Edit("detail", value=text) for text in _turned(details, turn)]
    quirks = [Edit("quirk", me, value=text) for text in _turned(play.quirks, 3 * turn)]
    yield small + quirks if actor.chops.ethos > actor.chops.pathos or turn % 2 else quirks + small


def edits_for(play: Play, world: World, seat: int) -> list[Edit]:
    """Up to eight completed Edits, no two of a sort."""
    offered: list[Edit] = []
    for family in _families(play, world, seat):
        for edit in (edits.completed(world, each) for each in family):
            known = any(edit.beat.same_as(o.beat) if edit.beat else edit == o for o in offered)
            if not known and not edits.objection(play, world, edit):
                offered.append(edit)
                break
    return offered


def alternatives(play: Play, world: World, slot: int, facts: Facts, most: int = 6) -> list[Beat]:
    """Beats that could fill a slot, given the story by then: the author's, then motives."""
    takes = (Beat(t.kind, t.who, t.whom, index) for index, t in enumerate(play.slots[slot]))
    beats = [beat for beat in takes if course.stands(play, slot, beat, facts)]
    ranked = sorted(urges.ideas(play.outline[slot], facts, world.cast), key=lambda idea: -idea[0])
    seen = {(beat.kind, beat.who) for beat in beats}
    for _, beat in ranked:
        if len(beats) < most and (beat.kind, beat.who) not in seen:
            seen.add((beat.kind, beat.who))
            beats.append(beat)
    return beats[:most]


def aspects_for(world: World, who: str) -> list[Aspect]:
    """Every listed Part and Plot that the character could gain."""
    every = [*map(Aspect, PARTS), *(Aspect(kind, x) for kind in PLOTS for x in world.roles)]
    return [aspect for aspect in every if not limits.of_aspect(world, who, aspect)]


def to_bring(play: Play, world: World, seat: int) -> tuple[Aspect, ...]:
    """As many aspects as the Chops allow: those that fit most of this Act's beats."""
    actor = world.actors[seat]
    role = world.roles[actor.role]
    beats = [beat for slot in play.slots_in(world.act) if (beat := world.course[slot])]
    at = [
        pools.stakes(world, Edit("replace", beat=beat), flip)
        for beat in beats
        for flip in (False, True)
    ]

    def best(aspects: tuple[Aspect, ...], count: int) -> list[Aspect]:
        ranked = sorted(aspects, key=lambda a: -sum(pools.fits(world, role.id, a, s) for s in at))
        return ranked[:count]

    return (*best(role.parts, actor.chops.logos), *best(role.plots, actor.chops.pathos))
