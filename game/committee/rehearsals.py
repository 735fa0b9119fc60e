"""How a person asks the AI for ideas: what a Rehearsal is `about`, and how to read the answer."""

from msgspec import json

from game.committee.actions import AnyAction, Create


def about(action: AnyAction | None = None) -> str:
    """Ideas for the words of this Bring, Oppose, Reword or Create; with none, for whole cards."""
    return json.encode(action).decode() if action else ""


def subject(about: str) -> AnyAction | None:
    action: AnyAction | None = json.decode(about or "null", type=AnyAction | None)
    return action


def ready_made(tile: str) -> Create:
    """The card that a tile stands for, when whole cards were asked for."""
    return json.decode(tile, type=Create)
