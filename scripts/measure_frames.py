"""Times whole frames of a match while the AI's process is kept busy.

    python -m scripts.measure_frames [GAME] [--frames N] [--size W H]

The match runs at its default speed, with autosave on, in steps of a sixtieth of a second.
"""

import os
import statistics
import tempfile
import time
from argparse import ArgumentParser
from collections import defaultdict

from ai.language.family import mask
from ai.worker import WorkerMinds
from game.content.catalog import listing, new_game
from game.content.characters import seat_toys
from game.core.improv import Place, Prompt
from game.core.minds import Draft
from game.core.saves import Match
from game.core.seats import Setup
from game.screens.client import Client
from game.screens.games import BOXES
from game.screens.title import Title
from game.ui.window import Window

_BUDGET_MS = 8


def measure(game: str, frames: int, size: tuple[int, int]) -> dict[str, list[float]]:
    """Milliseconds of wall time for each frame, by what was on screen."""
    minds, window = WorkerMinds(), Window("Imagi-Nation", size)
    client = Client(window, minds, mask)
    setup = Setup(game, seat_toys(["quick"] * 4), 1, listing(game).default_mode)
    live = BOXES[game].live(client, Match.begin(new_game(setup)))
    window.screens = [Title(client), live]
    prompt, times = Prompt("poem", Place("Avalon")), defaultdict(list)
    for number in range(frames):
        if number == 0 or minds.advice():
            text = f"{number} knights rode out to find the sword and met a goose. " * 30
            minds.consult(Draft(prompt, text=text, seed=number, tiles=True))
        started = time.perf_counter()
        window.frame(1 / 60)
        times[window.screens[-1].moment].append(1000 * (time.perf_counter() - started))
        if live not in window.screens:
            break
    client.flush()
    minds.close()
    return times


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=BOXES, default="imagi-nation")
    parser.add_argument("--frames", type=int, default=20_000)
    parser.add_argument("--size", type=int, nargs=2, default=(1920, 1080))
    options = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as home:
        os.environ["IMAGINATION_HOME"] = home
        times = measure(options.game, options.frames, tuple(options.size))
    every = [ms for moment in times.values() for ms in moment]
    cuts = statistics.quantiles(every, n=100)
    print(
        f"{len(every)} frames: median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f}, worst {max(every):.0f}"
    )
    slow = {moment: sum(ms > _BUDGET_MS for ms in each) for moment, each in times.items()}
    for moment in sorted(filter(slow.get, slow), key=slow.__getitem__, reverse=True)[:8]:
        print(f"  {moment}: {slow[moment]} of {len(times[moment])} over {_BUDGET_MS} ms")


if __name__ == "__main__":
    main()
