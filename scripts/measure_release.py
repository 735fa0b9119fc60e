"""Measures the built Linux executables against their targets, in a real window under Xvfb.

    python -m scripts.measure_release [--dist DIR] [--starts N] [--matches N]

Either count may be 0. The exit code is 1 if a target is missed. Starting is timed from outside,
until the title's boxes are on the display. Memory is that of every process of the single file,
with sound on, while `demo` plays the three games in turn at 1920x1080.
"""

import os
import re
import statistics
import sys
import time
from argparse import ArgumentParser
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from release import DIST, ONE_FOLDER, SINGLE_FILE
from release.audit import MOST_BYTES
from release.check import GAMES
from release.desktop import Desktop, desktop, eventually

_WINDOW = ("--window", "1920x1080")
_PAPER, _ROW_OF_LIDS, _LEAST_PAPER = "#fdf3dc", 820, 500
_SECONDS = {ONE_FOLDER: 1.5, SINGLE_FILE: 3.0}
_MOST_MB, _NOISE_MB = 300, 5


def _family(pid: int) -> list[Path]:
    process = Path(f"/proc/{pid}")
    children = []
    for thread in process.glob("task/*/children"):
        with suppress(FileNotFoundError):
            children += thread.read_text().split()
    return [process, *(each for child in children for each in _family(int(child)))]


def _cpu_seconds(process: Path) -> float:
    user, system = (process / "stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _megabytes(process: Path, file: str, field: str) -> float:
    found = re.search(rf"^{field}:\s+(\d+) kB", (process / file).read_text(), re.MULTILINE)
    return int(found[1]) * 1024 / 1e6


def _variables(home: str) -> dict[str, str]:
    # The game makes no sound at all for the dummy driver.
    sound = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": os.devnull, "SDL_LOGGING": "*=quiet"}
    return os.environ | sound | {"IMAGINATION_HOME": home}


def _start(screen: Desktop, program: Path, drawer: int) -> tuple[float, float, float]:
    """Seconds to the title: by the clock, of CPU until the window's process, and of all CPU."""

    def showing() -> bool:
        return screen.pixels_of(_PAPER, _ROW_OF_LIDS) > _LEAST_PAPER

    eventually(lambda: not showing(), "the last window to close")
    with TemporaryDirectory() as home:
        started = time.perf_counter()
        game = screen.start(program, *_WINDOW, variables=_variables(home))
        eventually(showing, "the title screen", pause=0.01)
        took = time.perf_counter() - started
        used = [_cpu_seconds(process) for process in _family(game.pid)]
        game.terminate()
        game.wait()
    return took, sum(used[: drawer + 1]), sum(used)


def _report(name: str, figure: float, target: float, unit: str, more: str = "") -> bool:
    verdict = "met" if figure < target else "MISSED"
    print(f"{name:28}{figure:7.2f} {unit:3} under {target:g}: {verdict}. {more}", flush=True)
    return figure < target


def _starting(screen: Desktop, dist: Path, starts: int) -> list[bool]:
    met = []
    for build, target in _SECONDS.items():
        program, unpacks = dist / build.relative_to(DIST), build == SINGLE_FILE
        runs = [_start(screen, program, int(unpacks)) for _ in range(starts)]
        clock, own, every = map(statistics.median, zip(*runs, strict=True))
        more = f"Worst {max(runs)[0]:.2f} s. CPU {own:.2f} s, or {every:.2f} with the AI's process."
        name = "single file" if unpacks else "one folder"
        met.append(_report(f"Title, {name}", clock, target, "s", more))
    return met


def _memory(screen: Desktop, program: Path, matches: int) -> list[bool]:
    # One match more keeps every process alive while the last is measured.
    games = list(islice(cycle(GAMES), matches + 1))
    held, peak = [], 0.0
    with TemporaryDirectory() as home:
        arguments = ("demo", *games, "--seed", "1", *_WINDOW)
        demo = screen.start(program, *arguments, variables=_variables(home))
        for game in games[:matches]:
            if not demo.stdout.readline():
                sys.exit(f"the demo stopped after {len(held)} matches")
            family = _family(demo.pid)
            held.append(sum(_megabytes(each, "smaps_rollup", "Pss") for each in family))
            peaks = [_megabytes(each, "status", "VmHWM") for each in family]
            peak = max(peak, sum(peaks))
            parts = " + ".join(f"{each:.0f}" for each in peaks)
            print(f"  after {game:16} holds {held[-1]:.0f} MB; peaks so far {parts}", flush=True)
        demo.terminate()
        demo.wait()
    met = [_report("Memory", peak, _MOST_MB, "MB", "The sum of each process's peak resident size.")]
    # The first round fills the caches. Each round after it holds one match of each game.
    if matches >= 3 * (size := len(GAMES)):
        growth = statistics.mean(held[-size:]) - statistics.mean(held[size : 2 * size])
        more = f"The last {size} matches, less matches {size + 1} to {2 * size}."
        met.append(_report("Growth", growth, _NOISE_MB, "MB", more))
    return met


def main() -> None:
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--dist", type=Path, default=DIST, help="where the builds are")
    parser.add_argument("--starts", type=int, default=5, help="of each build")
    parser.add_argument("--matches", type=int, default=10)
    options = parser.parse_args()
    single = options.dist.resolve() / SINGLE_FILE.name
    if not single.is_file():
        sys.exit(f"there is no {single}: run `python run.py build` first")
    print(f"Load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    met = [_report("Size", single.stat().st_size / 1e6, MOST_BYTES / 1e6, "MB")]
    with desktop((2000, 1160)) as screen:
        if options.starts:
            met += _starting(screen, single.parent, options.starts)
        if options.matches:
            met += _memory(screen, single, options.matches)
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
