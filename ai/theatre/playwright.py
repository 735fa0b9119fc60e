"""The Playwright: casting, setting Acts, giving notes, and ruling on Edits."""

from collections.abc import Iterator

from msgspec.structs import replace

from ai.theatre.sight import BAD_BLOOD, Scored, Sight
from game.core.contract import Pass
from game.theatre import actions as do
from game.theatre import applause, edits, offers, pools
from game.theatre.aspects import PLACES, Aspect
from game.theatre.events.base import Happening, StoryChanged
from game.theatre.facts import terms
from game.theatre.kinds import KINDS
from game.theatre.offers import Prospect
from game.theatre.script import ACTS
from game.theatre.steps.cut import side_of
from game.theatre.steps.notes import spur_of
from game.theatre.wording import label
from game.theatre.world import Edit, World

_NOTING = 0.4
_FEWEST_DEAD = 2
_KINDNESS = 3
JARRING = 4
"""What an Edit that goes against the genre costs its author."""
_FONDNESS = 0.1
"""What each beat of a later Act is worth to its author, though the house will never know."""


def offer(sight: Sight) -> Iterator[Scored]:
    """The big roles go first, and a small one needs a bigger reward."""
    most = max(map(sight.beats_for, sight.world.roles))
    for action in sight.legal(do.Offer):
        beats = sight.beats_for(action.role)
        if action.reward == 1 + (beats < 0.7 * most) + (beats < 0.4 * most):
            reason = (
                "A great part is its own reward." if action.reward == 1 else "Small, but juicy."
            )
            yield beats + 3 * sight.dice.fraction(), action, reason


def set_the_act(sight: Sight) -> Iterator[Scored]:
    """An Act that has left the script behind moves to whichever Set suits its new beats."""
    world = sight.world
    beats = [beat for slot in sight.play.slots_in(world.act) if (beat := world.course[slot])]
    yield 0, Pass(), ""
    if all(beat.take is None for beat in beats) and not world.has("moved", world.set):
        jarring = any(world.set in KINDS[beat.kind].unsuited for beat in beats)
        for action in sight.legal(do.ChooseSet):
            if jarring and not any(action.set in KINDS[beat.kind].unsuited for beat in beats):
                yield 1, action, "After all that has happened, this Act belongs elsewhere."


def _decrees(sight: Sight) -> Iterator[tuple[Edit, str]]:
    world, dice = sight.world, sight.dice
    if not world.places[1:] and dice.chance(0.25):
        yield Edit("place", value=dice.choice(PLACES[world.set])), "The stage looks bare."
    last = world.course[world.slot - 1] if world.slot else None
    if last and last.whom and not last.foiled and KINDS[last.kind].whom == "living":
        if last.kind in ("duel", "capture", "rescue"):
            yield Edit("wound", last.who), "Nobody comes out of that unscathed."
        if last.kind in ("banish", "wound", "capture") and not sight.fond(last.whom, last.who):
            yield Edit("plot", last.whom, aspect=Aspect("enemy", last.who)), "That will rankle."
        if last.kind in ("rescue", "heal", "reveal"):
            yield Edit("part", last.who, aspect=Aspect("hero")), "That was nobly done."


def _doom(sight: Sight) -> Iterator[Scored]:
    """A tragedy that has gone soft gets a mortal blow late in Act IV, with time left to cure it."""
    world = sight.world
    soft = sight.play.genre == "tragedy" and len(world.foreseen.dead) < _FEWEST_DEAD
    due = world.act == ACTS - 1 and sight.left_in_act == 2 and "mortal" not in world.this_act
    if soft and due and sight.legal(do.Decree):
        for who in world.onstage:
            edit = Edit("poison", who, mortal=True)
            hated = sum(
                world.has(bond, x, who) for x in world.living for bond in ("enemy", "plotting")
            )
            if hated and not edits.objection(sight.play, world, edit):
                yield 5 + hated, do.Decree(edit), "This was billed as a tragedy."


def give_notes(sight: Sight) -> Iterator[Scored]:
    """At most one note a beat, for whoever is shortest of points, and none that costs a beat."""
    world, dice = sight.world, sight.dice
    yield 0, Pass(), ""
    yield from _doom(sight)
    overdue = sight.left_in_act <= 2 and "note" not in world.this_act
    if has_noted(world) or not (overdue or dice.chance(_NOTING)):
        return
    if sight.legal(do.Decree) and not overdue and dice.chance(0.3):
        for edit, reason in _decrees(sight):
            if not edits.objection(sight.play, world, edit):
                events = edits.consequences(sight.play, world, edit)
                yield _weigh(sight, events) + (edit.kind != "place"), do.Decree(edit), reason
        return
    for note in notes_on_offer(sight)[:3]:
        if found := fitting(sight, note):
            fresh = f"spurred {note.seat}" not in world.this_act
            worth = _weigh(sight, [found[0]]) + 1 / (1 + world.points[note.seat]) + fresh
            yield worth, note, found[1]


def has_noted(world: World) -> bool:
    """In this beat."""
    return bool(world.spurs) or any(mark.startswith("compel") for mark in world.this_beat)


def notes_on_offer(sight: Sight) -> list[do.Compel | do.Direct]:
    """In a drawn order."""
    notes: list[do.Compel | do.Direct] = [*sight.legal(do.Compel), *sight.legal(do.Direct)]
    sight.dice.shuffle(notes)
    return notes


def fitting(sight: Sight, note: do.Compel | do.Direct) -> tuple[StoryChanged, str] | None:
    """What the note changes and how it is put; None if it is out of character, or played out."""
    world, aspect = sight.world, note.aspect if isinstance(note, do.Compel) else None
    role, (spur, other) = world.actors[note.seat].role, spur_of(world, note.seat, aspect)
    if other and not _in_character(sight, role, other, spur.changes):
        return None
    change = StoryChanged.by(terms(spur.changes, role, other), world.facts)
    if spur.changes and not (change.added or change.removed):
        return None
    return change, f"You are {label(world, aspect)}. Show me!" if aspect else spur.demand


def _in_character(sight: Sight, role: str, other: str, changes: str) -> bool:
    """No gloves are thrown at sweethearts, and no vows are made to enemies."""
    world, pair = sight.world, ((role, other), (other, role))
    at_odds = sight.at_odds(role, other)
    close = any(sight.fond(*two) or world.has("wed", *two) for two in pair)
    kindly = world.beat is not None and KINDS[world.beat.kind].stance == "help"
    hostile = any(bond in changes for bond in BAD_BLOOD)
    return other in world.onstage and (at_odds or not (close or kindly) if hostile else not at_odds)


def _weigh(sight: Sight, events: list[Happening]) -> float:
    planned, ending = sight.foresee(events)
    return (
        1
        - 3 * offers.beats_lost(sight.play, sight.world, planned.beats)
        - 3 * (ending != sight.world.foreseen)
    )


def size_up(sight: Sight, seat: int) -> Iterator[Scored]:
    """The least size that the rules allow. Words that they cannot read change no facts."""
    side = side_of(sight.world, seat)
    words = side.edit.words.casefold()
    personal = any(role.name.casefold() in words for role in sight.world.roles.values())
    chop = side.chop if side.edit.kind != "free" else "pathos" if personal else "ethos"
    for action in sight.legal(do.SizeUp):
        worth = (action.chop == chop) + (action.size == side.size)
        yield worth, action, f"I call that {action.size.title()}."


def against_genre(sight: Sight, prospect: Prospect) -> str:
    """The Playwright's protest, or ""."""
    dead, foreseen = len(prospect.ending.dead), len(sight.world.foreseen.dead)
    if sight.play.genre == "comedy":
        return "This is a comedy! Nobody dies." * (dead > foreseen)
    return "This is a tragedy! Somebody has to die." * (dead < min(_FEWEST_DEAD, foreseen))


def kindness(sight: Sight) -> float:
    """A good host lets a person's first idea of the Act in, unless it is ruinous."""
    seat, marks = sight.world.sides[0].seat, sight.world.this_act
    first = not any(mark.startswith("edit") and mark.endswith(f" {seat}") for mark in marks)
    return _KINDNESS * (first and sight.setup.seats[seat].is_person)


def rule(sight: Sight) -> Iterator[Scored]:
    """Accepting pays more than losing a roll, so the question is how likely the Actor is to win."""
    world, side = sight.world, sight.world.sides[0]
    prospect = offers.prospect(sight.play, world, side.seat, side.edit)
    lost = offers.beats_lost(sight.play, world, prospect.beats)
    ending = world.promised == world.foreseen != prospect.ending
    jarring = against_genre(sight, prospect)
    cost = _FONDNESS * prospect.rebuilt + JARRING * bool(jarring)
    cost += applause.BEAT_KEPT * lost + applause.ENDING_KEPT * ending
    if prospect.felt != "trivial" and world.carried < len(applause.ENLIVENED):
        # Carrying it uses up room that a better Edit might have had.
        cost += 0.4 * (sight.left_in_act - 1)
    most = max(
        (each for each, ban in pools.invocations(world, side.seat, side.edit) if not ban), key=len
    )
    forces = pools.chance(
        world, [], replace(side, pool=pools.pool(world, side.seat, side.chop, most))
    )
    granted, wrested = (applause.for_the_playwright(world, prospect.felt, x) for x in (True, False))
    held = applause.HELD * ("held" not in world.this_act and side.size != "trivial")
    refusals = [
        (bool(jarring), jarring),
        (ending, "Not my ending. Anything but my ending."),
        (granted < 0, "This Act has had enough changes. The house will lose the thread."),
        ("edited" in world.this_beat, "We have only just changed this beat."),
        (prospect.rebuilt > 4, f"I should have to rewrite {prospect.rebuilt} beats for that."),
        (lost > 0, "I worked all night on that beat, and it stays."),
        (True, "You will have to convince me."),
    ]
    blessings = [
        (side.size == "trivial", "A nice touch, and it costs me nothing."),
        (not prospect.rebuilt, "It adds spice, and my plot survives it."),
        (forces > 0.8, "You would only talk me into it. Very well."),
        (bool(prospect.changes), "Bold. I want to see where that leads."),
        (True, "Better than what I wrote. Keep it."),
    ]
    yes, no = (next(text for due, text in reasons if due) for reasons in (blessings, refusals))
    yield granted - cost + kindness(sight), do.Accept(yes), yes
    yield forces * (wrested - cost) + (1 - forces) * held, do.Refuse(no), no
