"""Weaves a new play from three strands: a main plot, a second plot and a clown's.

The main plot casts `ruler`, `heir`, `villain` and `ally`, and the other strands may borrow them.
A beat marked `fork` may be written as any of its takes, and the beats after it follow suit.
"""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.content.paths import shipped
from game.content.play_check import checked
from game.content.play_file import read_play
from game.content.reading import read_record
from game.core.dice import Dice
from game.theatre.aspects import SetId
from game.theatre.course import after, stands
from game.theatre.facts import after_the_act
from game.theatre.script import Beat, Genre, Play

Fields = dict[str, Any]
_LAYERS = ("main", "second", "clown")


class Strand(Struct, frozen=True, forbid_unknown_fields=True):
    """`role` and `beat` are tables as in a play file, with {id} wherever a name goes."""

    titles: tuple[str, ...]
    synopsis: str
    role: tuple[Fields, ...]
    beat: tuple[Fields, ...]
    opening: str = ""
    acts: tuple[str, ...] = ()


class _Frame(Struct, frozen=True, forbid_unknown_fields=True):
    set: SetId
    places: tuple[str, ...]
    order: tuple[str, ...]


class Loom(Struct, frozen=True, forbid_unknown_fields=True):
    """A genre's names, and the order in which each Act takes beats from the strands."""

    men: tuple[str, ...]
    women: tuple[str, ...]
    sprites: tuple[str, ...]
    realms: tuple[str, ...]
    act: tuple[_Frame, ...]


@cache
def loom(genre: Genre) -> Loom:
    return read_record(shipped("assets", "theatre", genre, "loom.toml"), Loom)


@cache
def strands(genre: Genre) -> tuple[tuple[Strand, ...], ...]:
    folder = shipped("assets", "theatre", genre)
    return tuple(
        tuple(read_record(path, Strand) for path in sorted(folder.glob(f"{layer}-*.toml")))
        for layer in _LAYERS
    )


def new_play(genre: Genre, seed: int) -> Play:
    dice = Dice.seeded("new play", genre, seed)
    return weave(genre, [dice.choice(layer) for layer in strands(genre)], loom(genre), dice)


def weave(genre: Genre, chosen: Sequence[Strand], frame: Loom, dice: Dice) -> Play:
    roles = [role for strand in chosen for role in strand.role]
    names = _names(roles, frame, dice)
    beats = {layer: iter(strand.beat) for layer, strand in zip(_LAYERS, chosen, strict=True)}
    acts = [[dict(next(beats[layer])) for layer in act.order] for act in frame.act]
    forks = [beat.pop("fork", False) for act in acts for beat in act]
    fields = {
        "play": {
            "title": dice.choice([title for strand in chosen for title in strand.titles]),
            "genre": genre,
            "synopsis": " ".join(strand.synopsis for strand in chosen),
            "opening": ",".join(strand.opening for strand in chosen),
        },
        "role": [role | {"name": names[role["id"]]} for role in roles],
        "act": [
            {"title": title, "set": act.set, "place": dice.choice(act.places), "beat": slots}
            for title, act, slots in zip(chosen[0].acts, frame.act, acts, strict=True)
        ],
    }
    draft = read_play(_named(fields, names), f"new-{genre}")
    return checked(_billed(_forked(draft, forks, dice)))


def _names(roles: Sequence[Fields], frame: Loom, dice: Dice) -> dict[str, str]:
    """No two begin with the same letter, so that they are easy to tell apart."""
    names = {"realm": dice.choice(frame.realms)}
    pools = {"man": frame.men, "woman": frame.women, "sprite": frame.sprites}
    for role in roles:
        initials = {name[0] for name in names.values()}
        pool = pools[role["look"].rpartition("-")[2]]
        names[role["id"]] = dice.choice([name for name in pool if name[0] not in initials])
    return names


def _named(fields: Fields, names: Mapping[str, str]) -> object:
    return json.loads(re.sub(r"\{([a-z]+)\}", lambda slot: names[slot[1]], json.dumps(fields)))


def _forked(play: Play, forks: Sequence[bool], dice: Dice) -> Play:
    """Walks through the story, and moves the take that happens to the front of each slot."""
    facts, cast, acts = play.facts, tuple(role.id for role in play.cast), []
    for number, act in enumerate(play.acts, 1):
        slots = []
        for slot, takes in zip(play.slots_in(number), act.slots, strict=True):
            beats = [Beat(take.kind, take.who, take.whom, i) for i, take in enumerate(takes)]
            standing = [i for i, beat in enumerate(beats) if stands(play, slot, beat, facts)] or [0]
            index = dice.choice(standing) if forks[slot] else standing[0]
            slots.append((takes[index], *takes[:index], *takes[index + 1 :]))
            facts = after(play, slot, beats[index], facts)
        facts = after_the_act(facts, cast)
        acts.append(replace(act, slots=tuple(slots)))
    return replace(play, acts=tuple(acts))


def _billed(play: Play) -> Play:
    """The biggest roles are cast first."""
    beats = Counter(who for written, *_ in play.slots for who in (written.who, written.whom))
    return replace(play, cast=tuple(sorted(play.cast, key=lambda role: -beats[role.id])))
