"""What a `strong` Playwright thinks of doing. It keeps to its genre, and is kind to people."""

from collections.abc import Iterator

from ai.theatre import playwright
from ai.theatre.sight import Sight, best
from ai.theatre.strong.futures import Idea, at_best
from game.core.contract import Pass
from game.theatre import actions as do
from game.theatre import edits, offers, urges
from game.theatre.world import Edit

_SHORTLIST = 2
_MEDDLING = -0.2
"""A note that no whim prompts must earn something."""


def set_the_act(sight: Sight) -> Idea:
    """An unscripted beat gives way to any more pressing motive, unless it is written in."""
    play, world = sight.play, sight.world
    choice = best(playwright.set_the_act(sight))
    for slot in play.slots_in(world.act)[1:] if choice.action == Pass() else ():
        beat = world.course[slot]
        # Only one whose motive is there already, and a throne may be filled before its turn.
        if beat and beat.motive and beat.kind != "crown" and slot not in world.pinned:
            ideas = urges.ideas(play.outline[slot], world.facts, world.cast, beat.motive)
            if any(idea == beat for _, idea in ideas):
                return Idea((do.Rewrite(slot, beat),), "That beat goes down in ink.")
    return Idea((choice.action,), choice.reason or "This Act will do nicely.")


def rule(sight: Sight) -> Iterator[Idea]:
    side = sight.world.sides[0]
    prospect = offers.prospect(sight.play, sight.world, side.seat, side.edit)
    # A refused Edit may be carried all the same.
    jars = (1 - prospect.most) * bool(playwright.against_genre(sight, prospect))
    liking = playwright.kindness(sight) - playwright.JARRING * jars
    for _, action, reason in playwright.rule(sight):
        yield Idea((action,), reason, liking * isinstance(action, do.Accept))


def _remedies(sight: Sight) -> Iterator[Idea]:
    """Whatever might win back a lost beat or the ending, or be the Act's one note."""
    world = sight.world
    slots = range(world.slot, world.slot + sight.left_in_act)
    astray = any(
        (x := world.announced[slot]) and not x.same_as(world.course[slot]) for slot in slots
    )
    if world.promised and world.promised != world.foreseen:
        astray = True
        spared = [who for who in world.promised.dead if who not in world.foreseen.dead]
        for who in spared if sight.legal(do.Decree) and "mortal" not in world.this_act else ():
            edit = Edit("poison", who, mortal=True)
            if not edits.objection(sight.play, world, edit):
                reason = sight.say("My ending has {A} dead, and I mean to have it.", who)
                yield Idea((do.Decree(edit),), reason, _MEDDLING)
    overdue = sight.left_in_act <= 2 and "note" not in world.this_act
    if (astray or overdue) and not playwright.has_noted(world):
        for note in playwright.notes_on_offer(sight):
            if fitting := playwright.fitting(sight, note):
                yield Idea((note,), fitting[1], _MEDDLING)


def notes(sight: Sight) -> list[Idea]:
    """Passing, and the few notes that would be better than that if they were taken."""
    rest = Idea((Pass(),), "This beat needs nothing from me.")
    whims = [Idea((x,), why, worth) for worth, x, why in playwright.give_notes(sight) if worth > 0]
    ranked = [
        (at_best(sight, idea, *[do.Obey()] * isinstance(idea.actions[0], do.Compel)), idea)
        for idea in (*whims, *_remedies(sight))
    ]
    ranked.sort(key=lambda pair: -pair[0])
    floor = at_best(sight, rest) - 1
    return [rest, *(idea for worth, idea in ranked[:_SHORTLIST] if worth > floor)]
