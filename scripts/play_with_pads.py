"""Four SDL virtual pads play each game from the title to its end, with no keyboard or mouse.

    python -m scripts.play_with_pads [GAME...] [--seed N]

One pad is pulled out in the middle of its turn, and plugged back in.
"""

import argparse
import os
import tempfile
import time
from collections import Counter
from unittest.mock import patch

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from tests.screens.couch.sofa import GAMES, Sofa
from tests.ui.virtual_pad import MISSING, sdl


def play(game: str, seed: int) -> str:
    with Sofa(game, seed=seed) as sofa, patch("secrets.randbits", return_value=seed):
        sofa.gather()
        sofa.choose(sofa.pads[0], "start")
        match = sofa.screen.match
        sofa.play(10)
        sofa.lose_and_regain()
        sofa.play(20_000)
        if match.outcome is None:
            raise SystemExit(f"{game}: stopped on {sofa.screen.moment}")
        moves = Counter(entry.seat for entry in match.history)
        return (
            f"{game}: {match.outcome.ending} after {len(match.history)} actions; "
            f"by pad {[moves[seat] for seat in match.game.setup.people]}; "
            f"rumbles {[len(pad.rumbles) for pad in sofa.pads]}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if sdl() is None:
        raise SystemExit(MISSING)
    with tempfile.TemporaryDirectory() as home:
        os.environ["IMAGINATION_HOME"] = home
        for game in options.games:
            began = time.process_time()
            print(f"{play(game, options.seed)}; {time.process_time() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
