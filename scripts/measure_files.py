"""Times the refusal of oversized files, and large boards: python -m scripts.measure_files

Each refusal is a whole `imagination check`, in a process that may have 500 MB. POSIX only.
"""

import os
import resource
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path
from tempfile import TemporaryDirectory

from ai.inline import InlineMinds
from game.content.boards import load_board
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.core.saves import Match
from game.core.seats import Setup
from game.core.table import Table
from scripts.big_board import write_board
from scripts.oversized_files import FILES

_CAP = 500_000_000
_MATCHES = 3


def _cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (_CAP, _CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (5, 5))


def refusals(folder: Path) -> bool:
    print(f"{'file':26} CPU s  wall s  refusal")
    good, slowest = 0, 0.0
    for number, (name, (make, words)) in enumerate(FILES.items()):
        (place := folder / str(number)).mkdir()
        command = [sys.executable, "-m", "game", "check", str(path := make(place))]
        before, start = sum(os.times()[2:4]), time.perf_counter()
        done = subprocess.run(command, capture_output=True, text=True, preexec_fn=_cap, timeout=60)
        seconds, wall = sum(os.times()[2:4]) - before, time.perf_counter() - start
        said = done.stderr.strip().rpartition(f"{path}: ")[2]
        fine = done.returncode == 1 and words in said and "\n" not in said and seconds < 1
        good, slowest = good + fine, max(slowest, seconds)
        print(f"{name:26} {seconds:5.2f}  {wall:6.2f}  {'' if fine else 'FAILED '}{said[:90]}")
    print(f"{good} of {len(FILES)} refused within a second; the slowest took {slowest:.2f} s\n")
    return good == len(FILES)


def _play(board: Path, seed: int) -> int:
    setup = Setup("imagi-nation", seat_toys(["quick"] * 4), seed, "classic")
    table = Table(match := Match.begin(new_game(setup, board)), InlineMinds())
    while table.tick():
        pass
    return len(match.history)


def growth(folder: Path) -> None:
    print("spaces  load ms  load MB  ms an action  match MB")
    for spaces in 19, 190, 400:
        board = write_board(folder / f"{spaces}.tmx", spaces)
        _play(board, 0)
        start = time.process_time()
        for _ in range(10):
            load_board(board)
        load = (time.process_time() - start) * 100
        start = time.process_time()
        actions = sum(_play(board, seed) for seed in range(1, _MATCHES + 1))
        play = (time.process_time() - start) * 1000 / actions
        tracemalloc.start()
        load_board(board)
        loading = tracemalloc.get_traced_memory()[1] / 1e6
        _play(board, 1)
        playing = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        print(f"{spaces:6}  {load:7.1f}  {loading:7.2f}  {play:12.2f}  {playing:8.2f}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        passed = refusals(Path(scratch))
        growth(Path(scratch))
    sys.exit(not passed)
