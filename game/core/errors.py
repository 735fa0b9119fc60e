"""Errors whose message is fit to show to a player."""

from collections.abc import Iterable
from difflib import get_close_matches


class PlayerError(Exception):
    """Something is wrong with the input, and the message names the cause in one line."""


class IllegalActionError(PlayerError):
    """The rules forbid this action now. Nothing has changed."""


class MindError(PlayerError):
    """The AI failed to answer. The match is as it was."""


def unknown(what: str, given: str, known: Iterable[str]) -> str:
    """Says that `given` is not one of `known`, and what was probably meant."""
    names = list(known)
    close = get_close_matches(given, names, n=1, cutoff=0.7)
    advice = f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(names)}"
    return f"unknown {what} {given!r}: {advice}"
