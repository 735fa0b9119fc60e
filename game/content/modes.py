"""The board game's modes, tuned for a seat count and a difficulty."""

from functools import cache
from typing import Any

import msgspec

from game.content.paths import shipped
from game.content.reading import about, read_toml
from game.core.errors import PlayerError, unknown
from game.core.seats import Difficulty
from game.imagination.mode import Mode


@cache
def _tables() -> dict[str, Any]:
    path = shipped("assets", "modes.toml")
    with about(path):
        return read_toml(path)


def mode_ids() -> tuple[str, ...]:
    """Those that a table may choose."""
    return tuple(mode for mode in _tables()["mode"] if mode != "lesson")


def load_mode(mode_id: str, seats: int, difficulty: Difficulty) -> Mode:
    if mode_id not in _tables()["mode"]:
        raise PlayerError(unknown("mode", mode_id, mode_ids()))
    own = dict(_tables()["mode"][mode_id])
    replaced = own.pop("replaces", ())
    fields = _merged({k: v for k, v in _tables()["rulebook"].items() if k not in replaced}, own)
    for row in fields.pop("tuning", ()):
        changes = dict(row)
        if changes.pop("difficulty", difficulty) == difficulty and seats in changes.pop("seats"):
            fields = _merged(fields, changes)
    repeats = {"event": fields.pop("events", 1)}
    fields["turn"] = [step for step in fields["turn"] for _ in range(repeats.get(step, 1))]
    with about(f"mode {mode_id!r}"):
        return msgspec.convert(fields, Mode)


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    return base | {
        key: _merged(base.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in changes.items()
    }
