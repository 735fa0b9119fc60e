"""The words for each kind of mishap."""

from pathlib import Path
from typing import NamedTuple

from game.content.logfile import summary
from game.core.errors import MindError, PlayerError
from game.core.storage import Written

_ALL_KEPT = "Your saved matches are kept."
_AT_RISK = "Your latest moves are not saved. They are kept for as long as the game stays open."


class Report(NamedTuple):
    """`cause` is the one line for standard error. `match` says what has become of the match."""

    heading: str
    what: str
    cause: str
    match: str = _ALL_KEPT
    safe: bool = True
    toy: str = "sprocket"


SECOND_COPY = Report(
    "Already playing!",
    "Imagi-Nation is open in another window. Play there, or close that one and this one "
    "will carry on by itself.",
    "another copy of the game is running",
    "Your match, scores and options are kept. This copy will change none of them.",
    toy="socks",
)


def broken(error: Exception, written: Written | None = None) -> Report:
    """`written` is how the last save of the match in play went, if there was one."""
    cause = summary(error)
    if isinstance(error, MindError):
        what = "The AI that plays the toys stopped working. If you carry on, it may guess a move."
        report = Report("The toys lost their place", what, cause, toy="fizz")
    elif isinstance(error, PlayerError | OSError):
        report = Report("Something is in the way", "The game could not go on as it was.", cause)
    else:
        what = "The game ran into a bug. It was nothing that you did."
        report = Report("A spring has come loose", what, cause)
    if written and written.lost:
        return report._replace(match=_AT_RISK, safe=False)
    return report._replace(match="Your match is kept, up to its last move.") if written else report


def _why(problem: PlayerError) -> str:
    reason = getattr(problem.__cause__, "strerror", None)
    return f"Your saves folder cannot be written to: {reason or problem}."


def not_saved(problem: PlayerError, spare: Path | None) -> Report:
    advice = "Make room on the disk, or unlock the folder, and saving will go on by itself."
    what, cause = f"{_why(problem)} {advice}", str(problem)
    if spare is None:
        return Report("The match is not being saved", what, cause, _AT_RISK, False, "bramble")
    kept = "Your match is kept in a temporary folder, until the computer next empties it."
    return Report("Saved in a spare place", what, cause, kept, toy="bramble")


def leaving_unsaved(problem: PlayerError) -> Report:
    risk = "If you leave now, every move since the last save is lost."
    return not_saved(problem, None)._replace(heading="Leave without saving?", match=risk)
