"""Reads an Edit in a person's own words, so that it changes the story like any other.

To misread is worse than not to understand, so only plain statements count.
"""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from game.theatre import edits
from game.theatre.aspects import PARTS, PLOTS, SETS, Aspect
from game.theatre.clauses import Clause, clauses
from game.theatre.kinds import DEADLY, KINDS
from game.theatre.script import Beat, Play
from game.theatre.world import Edit, World

_NOUNS = {
    "banishment": ("banish",),
    "wedding": ("wed",),
    "marriage": ("wed",),
    "coronation": ("crown", "abdicate"),
    "duel": ("duel",),
    "fight": ("duel", "wound", "quarrel"),
    "murder": DEADLY,
    "feast": ("feast",),
}
_SYNONYMS = {"wizard": "magician", "witch": "magician", "sorcerer": "magician", "jester": "fool"}
_UNAIDED = {"murder": "die", "duel": "die", "banish": "flee", "abdicate": "crown"}
"""What is left of a deed when the words name nobody to do it."""


def _prevents(said: Clause, coming: Beat) -> bool:
    """Whether it says that the coming beat, and no other, does not happen."""
    deed, who, whom = said.deed, said.who, said.whom
    harmful = KINDS[coming.kind].stance == "harm"
    if said.denied:
        if deed == "die":
            return coming.kind in DEADLY and who == coming.subject
        if deed != coming.kind and not {deed, coming.kind} <= set(DEADLY):
            return False
        pairs = [(coming.who, coming.whom), *[(coming.whom, coming.who)] * (deed == "wed")]
        return any(who in (a, "") and whom in (b, "") for a, b in pairs)
    match deed:
        case "stop" if said.rest:
            return coming.kind in _NOUNS.get(said.rest, ())
        case "stop":
            return whom in (coming.who, "")
        case "relent":
            return who == coming.who
        case "spare" | "rescue":
            return harmful and whom == coming.subject
        case "forgive":
            return harmful and (who, whom) == (coming.who, coming.whom)
        case "survive":
            return coming.kind in (*DEADLY, "wound", "capture") and who == coming.subject
        case "stay":
            return coming.kind in ("banish", "flee") and who == coming.subject
        case "keep":
            return coming.kind == "abdicate" and who == coming.who
    return False


def _beats(said: Clause, coming: Beat) -> Iterator[Beat]:
    deed, who, whom = said.deed, said.who, said.whom
    if deed == "haunt":
        yield Beat(deed, whom, who)
    elif who:
        yield Beat(deed, who, whom)
        # A killing or a crowning is still that where its usual form is out of the question.
        if deed in ("murder", "duel"):
            yield Beat("duel" if deed == "murder" else "murder", who, whom)
        elif deed == "abdicate" and re.search(r"crown\w* @", said.text):
            yield Beat("crown", whom)
    elif deed == coming.kind and whom not in coming.principals:
        yield Beat(deed, coming.who, whom)
    elif deed in _UNAIDED and whom != coming.whom:
        yield Beat(_UNAIDED[deed], whom)


def _readings(said: Clause, coming: Beat) -> Iterator[Edit]:
    deed, who, whom = said.deed, said.who, said.whom
    if not coming.foiled and _prevents(said, coming):
        yield Edit("prevent")
    if said.denied:
        return
    mortal = bool(re.search(r"\b(?:mortally|fatally)\b", said.text))
    if deed in KINDS and not (mortal and deed == "wound"):
        yield from (Edit("replace", beat=beat) for beat in _beats(said, coming))
    if deed == "wound" or deed == "poison":
        yield Edit("wound" if deed == "wound" else "poison", whom, mortal=mortal)
    elif deed in ("heal", "recover"):
        yield Edit("cure", whom or who)
    elif deed == "win" and (coming.kind, coming.whom) == ("duel", who):
        yield Edit("reverse")
    elif deed in PLOTS:
        yield Edit("plot", who, aspect=Aspect(deed, whom, said.rest.title()))
    elif deed == "part":
        name = _SYNONYMS.get(said.rest, said.rest)
        invented = Aspect("invented", name=f"The {name.title()}")
        yield Edit("part", who, aspect=Aspect(name) if name in PARTS else invented)
    elif deed in SETS and not who:
        yield Edit("set", value=deed)


def understand(play: Play, world: World, seat: int, words: str) -> Edit:
    """The first reading that the story allows. With none, the words stand as a stage direction."""
    if coming := world.beat:
        for said in clauses(world, world.actors[seat].role, words):
            for reading in _readings(said, coming):
                edit = edits.completed(world, replace(reading, words=words))
                if not edits.objection(play, world, edit):
                    return edit
    return edits.completed(world, Edit(words=words))
