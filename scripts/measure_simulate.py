"""Measures how `simulate` grows: time and memory at N matches and at ten times as many.

    python -m scripts.measure_simulate [--games N] [OTHER ARGUMENTS OF SIMULATE]

Each run writes a report. CPU time covers the workers too, and memory is the peak of whichever
process is largest. Not for Windows, which has no `wait4`.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from pathlib import Path


def measure(games: int, arguments: list[str], report: Path) -> dict[str, float]:
    command = [sys.executable, "-m", "game", "simulate", *arguments, "--json"]
    started = time.perf_counter()
    process = subprocess.Popen(
        [*command, "--games", str(games), "--report", report], stdout=subprocess.PIPE
    )
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("simulate failed")
    return {
        "matches": games,
        "actions": json.loads(output)["actions"],
        "seconds": time.perf_counter() - started,
        "CPU-seconds": usage.ru_utime + usage.ru_stime,
        "peak MB": usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
        "report kB": report.stat().st_size / 2**10,
    }


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    options, arguments = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder:
        small, large = (
            measure(games, arguments or ["imagi-nation"], Path(folder, "report.html"))
            for games in (options.games, 10 * options.games)
        )
    for name, before in small.items():
        print(f"{name:12}{before:>12,.1f}{large[name]:>12,.1f}{large[name] / before:>8.2f}×")


if __name__ == "__main__":
    main()
