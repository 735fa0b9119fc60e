"""The record of a match: every action with the events that followed it."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Any, Generic, TypeVar

from msgspec import Struct, json

from game.core.contract import Action, Event
from game.core.seats import Skill

A = TypeVar("A", bound=Action)
E = TypeVar("E", bound=Event)
V = TypeVar("V")


class Entry(Struct, Generic[A, E, V], frozen=True, omit_defaults=True):
    """`reason` is the AI's own; `view` is a spectator's, kept after the first entry of a turn."""

    seat: int
    action: A
    events: tuple[E, ...] = ()
    reason: str = ""
    view: V | None = None


AnyEntry = Entry[Action, Event, Any]


class Handover(Struct, frozen=True):
    """A seat changed hands after this many `actions`."""

    actions: int
    seat: int
    was: Skill
    became: Skill


def digest(history: Iterable[AnyEntry]) -> str:
    """A fingerprint of every action, equal wherever the same match is played."""
    return sha256(json.encode([(entry.seat, entry.action) for entry in history])).hexdigest()
