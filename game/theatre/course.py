"""Builds the beats still to come from the state of the story, and finds the ending."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from msgspec import Struct

from game.theatre.facts import Cast, Facts, Terms, end_the_act, holders
from game.theatre.script import Beat, Play, Slot
from game.theatre.urges import most_pressing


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


def _needs(slot: Slot, beat: Beat) -> Terms:
    return beat.needs if beat.take is None else slot.versions[beat.take].needs


def changes(slot: Slot, beat: Beat) -> Terms:
    if beat.take is None or beat.foiled:
        return beat.changes(None)
    return slot.versions[beat.take].changes


def stands(play: Play, slot: int, beat: Beat, facts: Facts) -> bool:
    return _needs(play.outline[slot], beat).hold(facts)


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
@lru_cache(maxsize=32)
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
        if beat and _needs(slot, beat).hold(story):
            changes(slot, beat).apply(story, cast)
        else:
            for version in slot.versions:
                if version.needs.hold(story):
                    beat = version.beat
                    version.changes.apply(story, cast)
                    break
            else:
                if beat := most_pressing(slot, story, cast, last_kind):
                    changes(slot, beat).apply(story, cast)
        beats.append(beat)
        last_kind = beat.kind if beat else ""
        if slot.ends_the_act:
            end_the_act(story, cast)
    return Course(tuple(beats), frozenset(story))


def as_written(play: Play) -> Course:
    return plan(play, play.facts, tuple(role.id for role in play.cast))


@lru_cache(maxsize=32)
def ending(facts: Facts, cast: Cast) -> Ending:
    living = [who for who in holders(facts, "married", cast) if f"dead {who}" not in facts]
    pairs = permutations(living, 2)
    return Ending(
        holders(facts, "dead", cast),
        holders(facts, "crowned", cast),
        holders(facts, "exiled", cast),
        tuple((a, b) for a, b in pairs if f"did wed {a} {b}" in facts),
    )
