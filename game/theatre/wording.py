"""Beats, Edits and endings in words, for the stage, the AI and the printed script alike."""

from functools import lru_cache

from game.core.text import listed
from game.theatre.aspects import MEANINGS, Aspect
from game.theatre.course import Ending
from game.theatre.kinds import KINDS
from game.theatre.motives import MOTIVES
from game.theatre.script import Beat, Play
from game.theatre.world import Ambition, Edit, World

NUMERALS = ("", "I", "II", "III", "IV", "V")

_AMBITIONS = {
    "survive": "{A} is alive at the final curtain.",
    "fall": "{A} ends the play dead or in exile.",
    "crown": "{A} ends the play as the only ruler.",
    "wed": "{A} marries {B}, and both live.",
    "unwed": "{A} ends the play unmarried.",
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def fill(world: World, template: str, a: str = "", b: str = "", c: str = "") -> str:
    """One of our own sentences, with names put in for {A}, {B} and {C}."""
    roles = world.roles
    return _filled(template, a and roles[a].name, b and roles[b].name, c and roles[c].name)


@lru_cache(maxsize=1024)
def _filled(template: str, a: str, b: str, c: str) -> str:
    return ". ".join(capital(each.format(A=a, B=b, C=c)) for each in template.split(". "))


def names(world: World, roles: tuple[str, ...]) -> str:
    return listed([world.roles[who].name for who in roles])


def label(world: World, aspect: Aspect) -> str:
    """ "The Ruler", "Daughter to Lear"."""
    if aspect.name:
        toward = f" to {world.roles[aspect.toward].name}" if aspect.is_plot else ""
        return capital(aspect.name) + toward
    return fill(world, MEANINGS[aspect.kind].label, b=aspect.toward)


def gist(world: World, beat: Beat) -> str:
    """The beat in one plain sentence."""
    kind = KINDS[beat.kind]
    return fill(world, kind.foiled if beat.foiled else kind.does, beat.who, beat.whom)


def why(play: Play, world: World, slot: int, beat: Beat) -> str:
    """What leads into the beat."""
    if (take := play.take(slot, beat)) and take.why:
        return take.why
    lead = MOTIVES[beat.motive].why if beat.motive in MOTIVES else KINDS[beat.kind].lead
    return fill(world, lead, beat.who, beat.whom, beat.about)


def told(play: Play, world: World, slot: int, beat: Beat) -> str:
    """What happens in the beat, in the best words that there are for it."""
    take = None if beat.foiled else play.take(slot, beat)
    return beat.words or (take.text if take else "") or gist(world, beat)


def describe(world: World, edit: Edit) -> str:
    """What the rules make of an Edit. One to the coming beat must be `completed` first."""
    if edit.beat:
        return gist(world, edit.beat)
    who = capital(world.roles[edit.who].name) if edit.who else ""
    if edit.aspect:
        return f"{who} is also {label(world, edit.aspect)}."
    mortally = "mortally " * edit.mortal
    return {
        "wound": f"{who} is {mortally}wounded.",
        "poison": f"{who} is {mortally}poisoned.",
        "cure": f"{who} makes a full recovery.",
        "quirk": f"{who} {edit.value.rstrip('.')}.",
        "set": f"The Set changes to {edit.value.title()}.",
        "place": f"The scene gains a new Place: {edit.value}.",
        "detail": edit.value,
    }.get(edit.kind, edit.words)


def wish(world: World, ambition: Ambition) -> str:
    return fill(world, _AMBITIONS[ambition.kind], ambition.who, ambition.whom)


def _says(world: World, roles: tuple[str, ...], one: str, many: str) -> list[str]:
    """One sentence about them all, or none if there is nobody."""
    return [capital(f"{names(world, roles)} {many if roles[1:] else one}.")] if roles else []


def fates(world: World, ending: Ending) -> list[str]:
    """The ending, a sentence for each thing that matters."""
    return [
        *(_says(world, ending.dead, "dies", "die") or ["Nobody dies."]),
        *_says(world, ending.exiled, "is left in exile", "are left in exile"),
        *(fill(world, "{A} marries {B}.", a, b) for a, b in ending.wed),
        *(
            _says(world, ending.crowned, "wears the crown", "wear crowns")
            or ["The throne is empty."]
        ),
    ]


def differences(world: World, before: Ending, after: Ending) -> list[str]:
    """How one ending departs from another, a sentence for each sort of thing, the gravest first."""

    def only(these: tuple[str, ...], those: tuple[str, ...], one: str, many: str) -> list[str]:
        return _says(world, tuple(who for who in these if who not in those), one, many)

    def couples(these: Ending, those: Ending, template: str) -> list[str]:
        known = {frozenset(pair) for pair in those.wed}
        return [fill(world, template, *pair) for pair in these.wed if set(pair) not in known]

    return [
        *only(before.dead, after.dead, "lives", "live"),
        *only(after.dead, before.dead, "dies", "die"),
        *only(after.crowned, before.crowned, "reigns", "reign"),
        *couples(after, before, "{A} marries {B}."),
        *only(after.exiled, before.exiled, "ends in exile", "end in exile"),
        *only(before.crowned, after.crowned + after.dead, "does not reign", "do not reign"),
        *couples(before, after, "No married life for {A} and {B}."),
        *only(before.exiled, after.exiled + after.dead, "ends at home", "end at home"),
    ]
