"""Times the board's screen at 19 spaces and at ten times that: python -m scripts.measure_board

Each board has a process of its own, which shows a match from its start at the default speed and
then drags the camera about. The AI's moves are made beforehand, so no frame is an idle wait.
Times are the drawing thread's CPU time. POSIX only.
"""

import math
import resource
import statistics
import time
from argparse import ArgumentParser
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.cli.bench import played, scratch_client
from game.content.catalog import GAMES, new_game
from game.content.characters import seat_toys
from game.core import saves
from game.core.seats import Setup
from game.screens.board.layout import lay_out
from game.screens.board.watching import Watching
from game.ui.window import Window
from scripts.big_board import write_board

_FRAME, _ACTIONS, _DRAG_FRAMES = 1 / 60, 150, 240


def _record(folder: Path, spaces: int, seed: int) -> Path:
    setup = Setup("imagi-nation", seat_toys(["quick"] * 4), seed, "classic")
    game = new_game(setup, write_board(folder / f"{spaces}.tmx", spaces))
    path = folder / f"{spaces}.json"
    path.write_bytes(saves.encode(played(saves.Match.begin(game), _ACTIONS)))
    return path


def _timed(work: Callable[[], object]) -> float:
    started = time.thread_time()
    work()
    return 1000 * (time.thread_time() - started)


def _frame(window: Window) -> float:
    """With a pause after it, as between real frames, in which pictures are made ahead."""
    took = _timed(lambda: window.frame(_FRAME))
    if window.screens[-1].chores:
        time.sleep(max(0.0, _FRAME - took / 1000))
    return took


def _drag(window: Window) -> list[float]:
    """Round and round the overview, so that the whole board passes by in four seconds."""
    box, times = window.canvas.rect(lay_out(window.canvas).overview), []
    for number in range(_DRAG_FRAMES):
        turn = math.tau * number / _DRAG_FRAMES
        at = box.centerx + box.w * 0.3 * math.cos(turn), box.centery + box.h * 0.3 * math.sin(turn)
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at, buttons=(1, 0, 0)))
        times.append(_frame(window))
    return times


def _megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def _show(save: Path, size: tuple[int, int], frames: int) -> str:
    with scratch_client(size) as client:
        window, match = client.window, saves.load(save, GAMES)
        window.frame(_FRAME)
        before = _megabytes()
        client.over_title(screen := Watching(client, match, save, viewer=0))
        first, times = _frame(window), list[float]()
        while len(times) < frames and (screen.setting != "board" or not screen.show.idle):
            times.append(_frame(window))
        while screen.setting != "board" and not screen.show.idle:
            screen.show.skip_beat()
        columns = [first]
        for each in times, _drag(window):
            columns += [statistics.median(each), statistics.quantiles(each, n=100)[98]]
        return "".join(f"{figure:10.1f}" for figure in (*columns, _megabytes() - before))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("spaces", nargs="*", type=int, default=(19, 190))
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 720))
    parser.add_argument("--frames", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print("spaces  first ms  play p50  play p99  drag p50  drag p99  added MB")
    with (
        TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as apart,
    ):
        for spaces in options.spaces:
            save = apart.submit(_record, Path(folder), spaces, options.seed).result()
            row = apart.submit(_show, save, tuple(options.size), options.frames).result()
            print(f"{spaces:6}{row}", flush=True)


if __name__ == "__main__":
    main()
