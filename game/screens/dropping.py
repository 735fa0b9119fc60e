"""Takes in files that are dropped on the window, and says what became of each."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.content.homemade import Find, Kind
from game.content.reading import one_line
from game.content.taking_in import Arrival, take_in
from game.core.errors import PlayerError
from game.core.text import counted, shortened

_AMONG: dict[Kind, str] = {
    "board": "boards for The Imagi-Nation.",
    "pack": "card packs for The Imagi-Nation.",
    "play": "plays for The Play's The Thing.",
    "story": "stories for Play Right!",
}
_MOST_TOLD = 3


def _news(arrival: Arrival) -> str:
    find = arrival.find
    words = f"“{find.title}” is {'now' if arrival.fresh else 'already'} among your "
    words += _AMONG[find.kind]
    return words + " Another file had its name, so both are kept." * arrival.renamed


def receive(paths: Sequence[Path], adopt: Callable[[Find], None]) -> str:
    """What to tell the player, refusals first."""
    refused, taken = [], []
    for path in paths:
        try:
            arrival = take_in(path)
        except PlayerError as error:
            reason = str(error).partition(f"{path.name}: ")[2] or str(error)
            refused.append(f"{path.name} was not added: {reason}")
        else:
            adopt(arrival.find)
            taken.append(_news(arrival))
    lines = [shortened(one_line(line), 260) for line in refused + taken]
    if len(lines) > _MOST_TOLD:
        lines[_MOST_TOLD:] = [f"In all, {len(taken)} of {counted(len(paths), 'file')} came in."]
    return "\n".join(lines)
