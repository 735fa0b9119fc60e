"""Seeded random input from the keyboard, the mouse and pads, from every kind of decision.

    python -m scripts.monkey [GAME...] [--events 100000] [--seed N] [--mode MODE]

After each frame something must be pressable, and after each romp the match must be able to go on.
Exits 1 on any fault, or if some kind of decision was never reached. With --mode, only
faults count, since other modes have decisions of their own.
"""

import argparse
import os
import tempfile
import time
import traceback
from itertools import cycle
from unittest.mock import patch

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from tests.screens.couch.decisions import every_kind, starts
from tests.screens.couch.monkey import Monkey
from tests.screens.couch.sofa import GAMES
from tests.ui.virtual_pad import MISSING, sdl

_ROMP = 100
_MOST_MATCHES = 60


def run(game: str, events: int, seed: int, mode: str | None) -> bool:
    found, faults = starts(game, _MOST_MATCHES, mode), set[str]()
    romps = max(len(found), -(-events // _ROMP))
    for number, (start, save) in zip(range(romps), cycle(found.items()), strict=False):
        with tempfile.TemporaryDirectory() as home:
            os.environ["IMAGINATION_HOME"] = home
            with Monkey(game, seed=seed + number) as monkey:
                try:
                    monkey.sit_down(save)
                    monkey.romp(_ROMP)
                    monkey.prove_a_way_on()
                except Exception:
                    if (fault := traceback.format_exc(limit=-5)) not in faults:
                        print(f"{game}, romp {number}, from {start}:\n{fault}", flush=True)
                    faults.add(fault)
    kinds = {kind for kind, *_ in found}
    missed = sorted(every_kind(game) - kinds)
    print(
        f"{game}: {romps * _ROMP} events from {len(kinds)} kinds of decision "
        f"({len(found)} starts); {len(faults)} faults; never reached: {missed or 'none'}",
        flush=True,
    )
    return not faults and (bool(mode) or not missed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--events", type=int, default=100_000, help="shared among the games")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--mode", help="this mode alone, for a game that has it")
    options = parser.parse_args()
    if sdl() is None:
        raise SystemExit(MISSING)
    share = -(-options.events // len(options.games))
    with tempfile.TemporaryDirectory() as home, patch("webbrowser.open"):
        os.environ["IMAGINATION_HOME"] = home
        sound = [run(game, share, options.seed, options.mode) for game in options.games]
    print(f"{time.process_time():.0f} s of CPU")
    raise SystemExit(not all(sound))


if __name__ == "__main__":
    main()
