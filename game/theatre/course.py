"""Builds the beats still to come from the state of the story, and finds the ending."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.theatre.facts import Cast, Facts, Terms, end_the_act, holders, of_each
from game.theatre.pressing import most_pressing
from game.theatre.script import Beat, Play, Slot, Version


class Ending(Struct, frozen=True, omit_defaults=True):
    dead: Cast = ()
    crowned: Cast = ()
    exiled: Cast = ()
    wed: tuple[tuple[str, str], ...] = ()


class Course(NamedTuple):
    """The beats from some slot on, None once nobody is left alive, and the story at the end."""

    beats: tuple[Beat | None, ...]
    facts: Facts


def possible(beat: Beat, facts: Facts) -> bool:
    """Whether the story allows it, whatever the reason for it."""
    return beat.needs.hold(facts)


@lru_cache(maxsize=512)
def _unscripted(beat: Beat) -> Version:
    return Version(beat, beat.needs, beat.changes(None))


def _version(slot: Slot, beat: Beat) -> Version:
    if beat.take is None:
        return _unscripted(beat)
    written = slot.versions[beat.take]
    return Version(beat, written.needs, beat.changes(None)) if beat.foiled else written


def changes(slot: Slot, beat: Beat) -> Terms:
    return _version(slot, beat).changes


def stands(play: Play, slot: int, beat: Beat, facts: Facts) -> bool:
    return _version(play.outline[slot], beat).needs.hold(facts)


def after(play: Play, slot: int, beat: Beat, facts: Facts) -> Facts:
    """The story once the beat has happened."""
    return changes(play.outline[slot], beat).applied(facts)


def plan(
    play: Play,
    facts: Facts,
    cast: Cast,
    first: int = 0,
    pinned: Mapping[int, Beat] | None = None,
    last: Beat | None = None,
) -> Course:
    """A pinned beat stands if it still can; then the author's takes; then a motive (T17)."""
    pins = tuple(pinned.items()) if pinned else ()
    return _plan(play.outline[first:], facts, cast, first, pins, last.kind if last else "")


# One Edit is forecast several times running: to offer it, size it, rule on it and carry it.
@lru_cache(maxsize=64)
def _plan(
    slots: tuple[Slot, ...],
    facts: Facts,
    cast: Cast,
    first: int,
    pins: tuple[tuple[int, Beat], ...],
    last_kind: str,
) -> Course:
    beats: list[Beat | None] = []
    story, pinned = set(facts), dict(pins)
    for number, slot in enumerate(slots, first):
        beat = pinned.get(number)
        if beat and (version := _version(slot, beat)).needs.hold(story):
            version.changes.apply(story, cast)
        else:
            for version in slot.versions:
                if version.needs.hold(story):
                    beat = version.beat
                    version.changes.apply(story, cast)
                    break
            else:
                if beat := most_pressing(slot, story, cast, last_kind):
                    _version(slot, beat).changes.apply(story, cast)
        beats.append(beat)
        last_kind = beat.kind if beat else ""
        if slot.ends_the_act:
            end_the_act(story, cast)
    return Course(tuple(beats), frozenset(story))


def as_written(play: Play) -> Course:
    return plan(play, play.facts, tuple(role.id for role in play.cast))


def ending(facts: Facts, cast: Cast) -> Ending:
    fates, pairs = _fates(of_each("dead, crowned, exiled, married", cast) & facts, cast)
    wed = pairs and tuple([(a, b) for a, b in pairs if f"did wed {a} {b}" in facts])
    return replace(fates, wed=wed) if wed else fates


@lru_cache(maxsize=128)
def _fates(facts: Facts, cast: Cast) -> tuple[Ending, tuple[tuple[str, str], ...]]:
    """An ending without its weddings, and the pairs who may have had one."""
    dead, crowned, exiled = (holders(facts, fate, cast) for fate in ("dead", "crowned", "exiled"))
    spouses = [who for who in holders(facts, "married", cast) if who not in dead]
    return Ending(dead, crowned, exiled), tuple(permutations(spouses, 2))
