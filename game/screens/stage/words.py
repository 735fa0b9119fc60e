"""The theatre's facts as the screen words and pictures them."""

from game.core.text import counted, shortened
from game.theatre import course, edits
from game.theatre.aspects import TARGETS, Aspect, Chop
from game.theatre.events.base import Happening
from game.theatre.script import Play, Role
from game.theatre.wording import capital, differences, label
from game.theatre.world import Edit, Side, Source, World

CHOPS: dict[Chop, str] = {"logos": "events", "pathos": "characters", "ethos": "the setting"}
SOURCES: dict[Source, str] = {
    "stage": "Onstage",
    "lines": "Lines",
    "aspects": "Character",
    "edits": "Edits",
    "ambition": "Ambition",
    "beats": "Beats",
    "enlivened": "Liveliness",
    "held": "Held firm",
    "notes": "Notes",
    "ending": "Ending",
}
PLIGHTS = ("dying", "wounded", "poisoned", "in exile", "a prisoner", "mad", "enchanted")
SAME_ENDING = "The ending stays as it is."

_STATES = {
    "dead": "dead",
    "doomed": "dying",
    "wounded": "wounded",
    "poisoned": "poisoned",
    "exiled": "in exile",
    "captive": "a prisoner",
    "mad": "mad",
    "enchanted": "enchanted",
    "disguised": "in disguise",
    "disgraced": "disgraced",
    "crowned": "crowned",
    "married": "married",
}
_EDIT_PICTURES = {
    "wound": "emblems/wound",
    "poison": "emblems/poison",
    "cure": "emblems/heal",
    "quirk": "theatre/comedy",
    "set": "emblems/ethos",
    "place": "emblems/place",
    "detail": "emblems/ethos",
    "prevent": "theatre/clapper",
}


def name(world: World, who: str) -> str:
    return capital(world.roles[who].name)


def points(count: int) -> str:
    return counted(count, "story point")


def percent(chance: float) -> str:
    """Never rounded to certainty either way."""
    return f"{min(99, max(1, round(100 * chance))) if 0 < chance < 1 else round(100 * chance)}%"


def states(world: World, who: str) -> list[str]:
    """The gravest first."""
    return [word for fact, word in _STATES.items() if world.has(fact, who)]


def sheet(world: World, role: Role) -> str:
    return ", ".join(label(world, aspect) for aspect in role.aspects)


def some(sentences: list[str], room: int) -> str:
    """As many whole sentences as there is room for, and a count of the rest."""
    kept = len(sentences)
    while kept > 1 and len(" ".join(sentences[:kept])) > room:
        kept -= 1
    return " ".join(sentences[:kept]) + f" (+{len(sentences) - kept} more)" * (
        kept < len(sentences)
    )


def upshot(play: Play, world: World, events: list[Happening]) -> list[str]:
    """How the ending would differ, were these things to happen."""
    if not events:
        return []
    ending = course.ending(edits.forecast(play, world, events).facts, world.cast)
    return differences(world, world.foreseen, ending)


def in_the_end(changes: list[str], room: int = 80) -> str:
    return f"In the end: {some(changes, room)}" if changes else SAME_ENDING


def measure(side: Side) -> str:
    return f"A {side.size.title()} Edit: {TARGETS[side.size]} to force, with {side.chop.title()}."


def emblem(aspect: Aspect) -> str:
    return f"emblems/{aspect.kind}"


def edit_picture(edit: Edit) -> str:
    if edit.aspect:
        return emblem(edit.aspect)
    fallback = f"emblems/{edit.beat.kind}" if edit.beat else "theatre/quill"
    return _EDIT_PICTURES.get(edit.kind, fallback)


def brief_name(world: World, who: str, longest: int) -> str:
    """For a narrow place: no word longer than this, and no more than two such lines."""
    whole = shortened(name(world, who), 2 * longest - 2)
    return " ".join(shortened(word, longest) for word in whole.split()[:3])
