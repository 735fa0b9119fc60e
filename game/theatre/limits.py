"""What is wrong with a name, an aspect or a beat that a player has made up, or ""."""

from itertools import chain

from msgspec.structs import replace

from game.core.text import clean
from game.theatre import course, urges
from game.theatre.actions import MAX_EDIT, MAX_NAME
from game.theatre.aspects import PARTS, PLOTS, Aspect
from game.theatre.facts import Facts
from game.theatre.kinds import KINDS
from game.theatre.script import Beat, Play
from game.theatre.wording import fill, gist, label
from game.theatre.world import World


def tidy(text: str) -> str:
    return text and " ".join(clean(text).split())


def of_text(text: str, most: int, needed: bool = True) -> str:
    if len(text) > most:
        return f"That is {len(text):,} characters long, and there is room for {most}."
    return "Write something first." if needed and not clean(text).strip() else ""


def of_character(world: World, who: str) -> str:
    if who not in world.roles:
        return "Choose a character of this play."
    return fill(world, "{A} is dead.", who) if world.has("dead", who) else ""


def of_aspect(world: World, who: str, aspect: Aspect | None) -> str:
    """A Plot points at another character of this play (T6)."""
    if aspect is None:
        return "Choose a Part or a Plot."
    kind, toward = aspect.kind, aspect.toward
    if problem := of_text(aspect.name, MAX_NAME, needed=kind == "invented"):
        return problem
    if aspect.name and kind not in ("invented", "family"):
        return "Only kin, and what you invent, take a name."
    if kind in PARTS and toward:
        return "A Part points at nobody."
    if (kind in PLOTS or toward) and (toward not in world.roles or toward == who):
        return "A Plot must point at another character of this play."
    if any(aspect.same_as(known) for known in world.roles[who].aspects):
        return fill(world, "{A} is already ", who) + f"{label(world, aspect)}."
    bonds = ("love", "courted", "wed", "dotes")
    sweet = any(world.has(bond, who, toward) or world.has(bond, toward, who) for bond in bonds)
    if (kind == "love" and world.has("family", who, toward)) or (kind == "family" and sweet):
        return "Kin cannot be sweethearts."
    return ""


def _plain(beat: Beat) -> Beat:
    return replace(beat, foiled=False, words="")


def of_beat(play: Play, world: World, slot: int, beat: Beat, facts: Facts) -> str:
    """`facts` are the story as it will stand when the slot is reached."""
    named = {beat.who, *filter(None, [beat.whom, beat.about])}
    if beat.kind not in KINDS or not named <= world.roles.keys():
        return "Choose what happens, and who does it."
    if problem := of_text(beat.words, MAX_EDIT, needed=False):
        return problem
    if beat.take is not None:
        takes = {index: (t.kind, t.who, t.whom) for index, t in enumerate(play.slots[slot])}
        if takes.get(beat.take) != (beat.kind, beat.who, beat.whom):
            return "The script has no such beat."
    if not course.stands(play, slot, beat, facts):
        return f"The story as it stands does not allow it: {gist(world, beat)}"
    if beat.motive:
        # The beat that is there already needs no motive now, to be prevented or put back.
        ideas = urges.ideas(play.outline[slot], facts, world.cast, beat.motive)
        known = chain(filter(None, [world.course[slot]]), (idea for _, idea in ideas))
        if _plain(beat) not in map(_plain, known):
            return "Nobody has that motive."
    return ""
