"""Kills the real game at random moments, and checks what Continue brings back. POSIX only.

    python -m scripts.measure_kills [--kills N] [--seed N]

Each life is the `imagination` command with its window and its AI worker, played as fast as frames
come by `scripts/victim.py`, which keeps a record of its own. A life ends with SIGKILL, and the next
presses Continue. An action counts as played once a frame has been shown after it.
"""

import multiprocessing
import os
import random
import signal
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

ONE, SOFA = "human,quick,quick,quick", "human,human,human,quick"
MATCHES = {
    "classic": f"play imagi-nation --mode classic --seats {ONE}",
    "arcade": f"play imagi-nation --mode arcade --seats {ONE}",
    "by the book": f"play imagi-nation --mode by-the-book --seats {SOFA}",
    "prototype": "play imagi-nation --mode prototype --seats quick,human,quick,quick",
    "own board": f"play imagi-nation --level assets/starter/our-street.tmx --seats {ONE}",
    "campaign": "",
    "King Lear": f"play plays-the-thing --play king-lear --seats {SOFA}",
    "a new comedy": "play plays-the-thing --play new-comedy --seats quick,human,quick,quick",
    "short form": f"play play-right --mode short --seats {SOFA}",
    "full form": f"play play-right --mode full --seats {ONE}",
}
_PATIENCE = 120
_MOST_ACTIONS = 30
_SLOW_SYNC = 0.03


def _live(home: Path, arguments: list[str], seed: int, sync_delay: float) -> None:
    from scripts import victim

    victim.live(home, arguments, seed, sync_delay)


class Lineage:
    """One player's folder, through life after life."""

    def __init__(self, root: Path, command: str, chance: random.Random) -> None:
        self._root, self._command, self._chance = root, command, chance
        self._begin()

    def _begin(self) -> None:
        self._home = Path(tempfile.mkdtemp(dir=self._root))
        self._positions: list[str] = []
        """Fingerprints, from the one that the last life opened."""
        self._shown = 0
        self._unchecked = 0
        """Kills since the match was last opened."""

    def _record(self) -> list[list[str]]:
        return [line.split() for line in (self._home / "record").read_text().split("\n")[:-1]]

    def _life(self, actions: int | None) -> list[list[str]]:
        """Killed soon after so many actions, or with None, while it starts."""
        chance, record = self._chance, self._home / "record"
        record.write_text("")
        fresh = not self._positions and self._command
        arguments = [*self._command.split(), "--seed", str(chance.getrandbits(30))] if fresh else []
        terms = self._home, arguments, chance.getrandbits(30), chance.choice([0, _SLOW_SYNC])
        game = multiprocessing.get_context("forkserver").Process(target=_live, args=terms)
        game.start()
        try:
            deadline = time.monotonic() + _PATIENCE
            while not (lines := self._record()) or (actions and not _reached(lines, actions)):
                if not game.is_alive() or time.monotonic() > deadline:
                    sys.exit(f"the game stopped by itself or stuck, after {lines[-3:]}")
                time.sleep(0.02)
            time.sleep(chance.uniform(0, 0.15 if actions else 0.4))
        finally:
            # The first line of its record says that it leads a group, with its worker.
            (os.killpg if self._record() else os.kill)(game.pid, signal.SIGKILL)
            game.join()
        return self._record()

    def _take_in(self, lines: list[list[str]]) -> Iterator[int]:
        """How many actions each kill lost, as far as this life could tell."""
        for word, *rest in lines:
            if word == "mishap":
                sys.exit(f"the game met a mishap: {' '.join(rest)}")
            if word in ("opened", "finished") and self._positions:
                if rest[0] not in self._positions:
                    sys.exit("the game resumed at a position that was never played")
                later = self._positions[::-1].index(rest[0])
                unseen = len(self._positions) - self._shown
                yield from [max(0, later - unseen)] * self._unchecked
            if word == "opened":
                self._positions, self._shown, self._unchecked = [rest[0]], 1, 0
            elif word == "played":
                self._positions.append(rest[0])
            elif word == "shown":
                self._shown = len(self._positions)

    def losses(self, kills: int, tally: Counter[str]) -> Iterator[int]:
        while kills or self._unchecked:
            early = kills and self._positions and self._chance.random() < 0.15
            actions = self._chance.randint(1, _MOST_ACTIONS if kills else 1)
            lines = self._life(None if early else actions)
            yield from self._take_in(lines)
            words = Counter(word for word, *_ in lines)
            tally["actions"] += words["played"]
            if words["finished"]:
                tally["matches finished"] += 1
                self._begin()
            elif kills:
                kills, self._unchecked = kills - 1, self._unchecked + 1
                tally["kills while starting"] += not words["played"]
                tally["kills in mid-write"] += any(self._home.rglob("*.part"))


def _reached(lines: list[list[str]], actions: int) -> bool:
    words = Counter(word for word, *_ in lines)
    return words["played"] >= actions or any(words[end] for end in ("over", "finished", "mishap"))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    multiprocessing.set_forkserver_preload(["scripts.victim"])
    chance, lost, tally = random.Random(options.seed), Counter[int](), Counter[str]()
    with tempfile.TemporaryDirectory() as root:
        for index, (name, command) in enumerate(MATCHES.items()):
            kills = len(range(index, options.kills, len(MATCHES)))
            here = Counter(Lineage(Path(root), command, chance).losses(kills, tally))
            print(f"{name}: kills by actions lost {dict(sorted(here.items()))}", flush=True)
            lost += here
    print(f"resumed after {lost.total()} of {options.kills}: {dict(sorted(lost.items()))}")
    print(", ".join(f"{count} {what}" for what, count in tally.items()))
    sys.exit(lost.total() != options.kills or max(lost) > 1)


if __name__ == "__main__":
    main()
