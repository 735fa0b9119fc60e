"""Edits: which are allowed, their Chop and size, and what each does to the story."""

from typing import cast

from msgspec.structs import replace

from game.theatre import course, facts, limits
from game.theatre.actions import MAX_EDIT, MAX_NAME
from game.theatre.aspects import PLACES, SETS, SIZES, Chop, SetId, Size
from game.theatre.events.base import Gained, Happening, Pinned, StoryChanged
from game.theatre.events.stage import PlaceAdded, SetChosen
from game.theatre.kinds import KINDS
from game.theatre.script import ACTS, Beat, Play
from game.theatre.wording import fill
from game.theatre.world import Edit, EditKind, World

TO_THE_BEAT: tuple[EditKind, ...] = ("prevent", "reverse", "redirect", "replace")
TO_A_CHARACTER: tuple[EditKind, ...] = ("part", "plot", "wound", "poison", "cure", "quirk")

_MUTUAL = ("wed", "quarrel")
"""The same deed whichever way round it is told."""
_STRUCK = ", ".join(f"not moved {each}" for each in SETS)
_AILMENTS = {"wound": "wounded", "poison": "poisoned"}
_MEASURES: dict[EditKind, tuple[Chop, Size]] = {
    "part": ("pathos", "major"),
    "plot": ("pathos", "major"),
    "wound": ("logos", "minor"),
    "poison": ("logos", "minor"),
    "cure": ("pathos", "minor"),
    "quirk": ("pathos", "trivial"),
    "set": ("ethos", "minor"),
    "place": ("ethos", "major"),
    "detail": ("ethos", "trivial"),
    "free": ("logos", "trivial"),
}


def completed(world: World, edit: Edit) -> Edit:
    """The Edit with only the fields that its kind uses, and the beat that it would leave."""
    kind, coming, words = edit.kind, world.beat, limits.tidy(edit.words)
    if kind in TO_THE_BEAT and coming:
        a, b = coming.who, coming.whom
        match kind:
            case "prevent":
                beat: Beat | None = replace(coming, foiled=not coming.foiled)
            case "reverse":
                beat = Beat(coming.kind, b, a)
            case "redirect":
                beat = Beat(coming.kind, a, edit.who) if b else Beat(coming.kind, edit.who)
            case _:
                beat = edit.beat
        who = edit.who if kind == "redirect" else ""
        return Edit(kind, who, beat and replace(beat, words=words), words=words)
    aspect = edit.aspect if kind in ("part", "plot") else None
    return Edit(
        kind,
        who=edit.who if kind in TO_A_CHARACTER else "",
        aspect=aspect and replace(aspect, name=limits.tidy(aspect.name)),
        mortal=edit.mortal and kind in _AILMENTS,
        value=limits.tidy(edit.value) if kind in ("quirk", "set", "place", "detail") else "",
        words=words,
    )


def objection(play: Play, world: World, edit: Edit) -> str:
    """What is wrong with a completed Edit, or ""."""
    kind, who = edit.kind, edit.who
    if problem := limits.of_text(edit.words, MAX_EDIT, needed=kind == "free"):
        return problem
    if kind in TO_THE_BEAT:
        if edit.beat is None:
            return "Choose what happens instead."
        turned = replace(edit.beat, who=edit.beat.whom, whom=edit.beat.who)
        if edit.beat.same_as(world.beat) or (turned.kind in _MUTUAL and turned.same_as(world.beat)):
            return "That is what happens already."
        return limits.of_beat(play, world, world.slot, edit.beat, world.facts)
    if kind in TO_A_CHARACTER and (problem := limits.of_character(world, who)):
        return problem
    match kind:
        case "part" | "plot":
            if edit.aspect and edit.aspect.is_plot != (kind == "plot"):
                return "A Plot points at another character, and a Part does not."
            return limits.of_aspect(world, who, edit.aspect)
        case "wound" | "poison" if world.has("doomed", who):
            return fill(world, "{A} is dying already.", who)
        case "wound" | "poison" if not edit.mortal and world.has(_AILMENTS[kind], who):
            return fill(world, f"{{A}} is {_AILMENTS[kind]} already.", who)
        case "cure" if not any(world.has(ill, who) for ill in (*facts.AILMENTS, "mad")):
            return fill(world, "Nothing ails {A}.", who)
        case "set" if edit.value not in SETS or edit.value == world.set:
            return "Choose one of the other two Sets."
        case "place" if edit.value.casefold() in map(str.casefold, world.places):
            return "The scene has that Place already."
        case "place" | "quirk" | "detail":
            return limits.of_text(edit.value, MAX_NAME if kind == "place" else MAX_EDIT)
    return ""


def moving(play: Play, world: World, to: SetId) -> list[Happening]:
    """Away from the script's own Set, some kinds of beat cannot happen."""
    written = play.acts[world.act - 1]
    home = to == written.set
    moved = facts.terms(_STRUCK + f", moved {to}" * (not home))
    place = written.place if home else PLACES[to][0]
    return [SetChosen(to, place), StoryChanged.by(moved, world.facts)]


def consequences(play: Play, world: World, edit: Edit) -> list[Happening]:
    """What happens at once if the Edit is carried. The rest follows from rebuilding the course."""
    who = edit.who

    def change(text: str) -> list[Happening]:
        return [StoryChanged.by(facts.terms(text), world.facts)]

    if edit.beat:
        return [Pinned(world.slot, edit.beat)]
    if edit.aspect:
        lot = {"ruler": f"crowned {who}", "exile": f"exiled {who}, not crowned {who}"}
        kind = edit.aspect.kind
        return [*(change(lot[kind]) if kind in lot else []), Gained(who, edit.aspect)]
    match edit.kind:
        case "wound" | "poison":
            return change(facts.ails(who, _AILMENTS[edit.kind], edit.mortal))
        case "cure":
            return change(f"{facts.heals(who)}, not doomed {who}, not slain {who} *")
        case "set":
            return moving(play, world, cast(SetId, edit.value))
        case "place":
            return [PlaceAdded(edit.value)]
    return []


def forecast(play: Play, world: World, events: list[Happening]) -> course.Course:
    """The rest of the play, were these things to happen now."""
    if events:
        world = world.copy()
        for event in events:
            event.happen(world)
    return sequel(play, world, world.facts)


def sequel(play: Play, world: World, story: facts.Facts) -> course.Course:
    """The rest of the play, were this the story so far."""
    last = world.course[world.slot - 1] if world.slot else None
    return course.plan(play, story, world.cast, world.slot, world.pinned, last)


def changes_the_ending(play: Play, world: World, events: list[Happening]) -> bool:
    """Only the fifth Act has an ending to change (T17)."""
    if world.act < ACTS or not events:
        return False
    return course.ending(forecast(play, world, events).facts, world.cast) != world.foreseen


def felt(play: Play, world: World, edit: Edit, size: Size) -> Size:
    """The house cheers what it sees: an Edit that changes no beat and no fate is a Trivial one."""
    beats, story = forecast(play, world, consequences(play, world, edit))
    pairs = zip(beats, world.course[world.slot :], strict=True)
    rebuilt = any(new and not new.same_as(old) for new, old in pairs)
    return size if rebuilt or course.ending(story, world.cast) != world.foreseen else "trivial"


def measure(play: Play, world: World, edit: Edit) -> tuple[Chop, Size]:
    """The Chop and size that follow from a completed Edit's kind."""
    chop: Chop
    if edit.beat and world.beat:
        lost, new = KINDS[world.beat.kind], KINDS[edit.beat.kind]
        chop = new.chop if edit.kind in ("prevent", "replace") else "logos"
        size = max(lost.size, new.size, key=SIZES.index)
    else:
        chop, size = _MEASURES[edit.kind]
    grave = edit.mortal or (edit.kind == "cure" and world.has("doomed", edit.who))
    if size == "major" or grave:
        return chop, "major"
    ends = changes_the_ending(play, world, consequences(play, world, edit))
    return chop, "major" if ends else size
