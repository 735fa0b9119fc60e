"""Measures each game's rules beside Catanatron 3.2.1, in turns within one run, in CPU time.

    python -m scripts.measure_engine [--rounds N] [--matches N] [--seed S] [--games ID...]

Catanatron is installed from PyPI into build/catanatron, and runs there on this same Python.

Both sides play four random seats. For each action, both figures include listing the legal actions,
drawing one at random, checking and applying it, and asking whether the match is over. Neither
includes setting up. The target is our real choices against all of Catanatron's actions: a step
with one legal action costs us time and is not counted, while its forced rolls are.

Our seats must also write and judge words, which is the AI's work and not the rules'. So another
process plays each match first, and this one replays its actions, once, in place of those drawn.
No cache here has met that match before. Each side first plays one match that is not counted.

A copy is the mean over every tenth state of the same matches: `Game.copy` against `State.copy`.
Catanatron's state holds its log of actions and its legal actions; ours holds neither.
"""

import json
import multiprocessing
import os
import random
import statistics
import subprocess
import time
import venv
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import msgspec

from game.content.catalog import CATALOG, new_game
from game.content.characters import seat_toys
from game.core.contract import AnyGame
from game.core.saves import Match
from game.core.seats import Setup
from game.core.table import Table

RIVAL = "catanatron==3.2.1"
_COPIES, _EVERY = 5, 10
_HERE = Path(__file__).resolve().parent

Tally = dict[str, float]
"""Of `actions`, real `choices` and `copies`, and of seconds spent `playing` and `copying`."""


@contextmanager
def catanatron(home: Path) -> Iterator[Callable[[Iterable[int]], list[Tally]]]:
    python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        venv.create(home, with_pip=True)
    pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", RIVAL]
    subprocess.run(pip, check=True)
    command = [python, "-I", _HERE / "catanatron_side.py", str(_COPIES), str(_EVERY)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:

        def play(seeds: Iterable[int]) -> list[Tally]:
            print(*seeds, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield play


def _game(game_id: str, seed: int) -> AnyGame:
    return new_game(Setup(game_id, seat_toys(["random"] * 4), seed, CATALOG[game_id].default_mode))


def _record(game_id: str, seed: int) -> bytes:
    # Imported here so that the timed process never loads the AI.
    from ai.inline import InlineMinds

    table = Table(match := Match.begin(_game(game_id, seed)), InlineMinds())
    while match.outcome is None:
        table.tick()
    return msgspec.json.encode([(entry.seat, entry.action) for entry in match.history])


def _replay(game: AnyGame, record: bytes) -> Tally:
    moves = msgspec.json.decode(record, type=list[tuple[int, game.formats.action]])
    state, choices = game.start(), 0
    started = time.process_time()
    for seat, action in moves:
        game.window(state)
        legal = game.actions(state, seat)
        choices += len(legal) > 1
        random.choice(legal)
        game.apply(state, seat, action)
    playing = time.process_time() - started
    assert game.outcome(state), "the replay did not reach the end of its match"

    state, states = game.start(), []
    for number, (seat, action) in enumerate(moves):
        if number % _EVERY == 0:
            states.append(game.copy(state))
        game.apply(state, seat, action)
    started = time.process_time()
    for state in states:
        for _ in range(_COPIES):
            game.copy(state)
    copying, copies = time.process_time() - started, _COPIES * len(states)
    return {
        "actions": len(moves),
        "choices": choices,
        "playing": playing,
        "copies": copies,
        "copying": copying,
    }


def _total(tallies: Iterable[Tally]) -> Tally:
    total: Counter[str] = Counter()
    for tally in tallies:
        total.update(tally)
    return total


def _ratio(rounds: list[Tally], above: str, below: str, scale: float = 1, places: int = 0) -> str:
    """Of the totals, with a 95% interval from how the rounds differ."""
    total = _total(rounds)
    ratio = total[above] / total[below]
    spread = statistics.stdev(each[above] - ratio * each[below] for each in rounds)
    margin = 1.96 * spread * len(rounds) ** 0.5 / total[below]
    return f"{scale * ratio:,.{places}f} ± {scale * margin:,.{places}f}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20, help="at least 2")
    parser.add_argument("--matches", type=int, default=2, help="for each game in each round")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", nargs="+", choices=list(CATALOG), default=list(CATALOG))
    parser.add_argument("--environment", type=Path, default=_HERE.parent / "build" / "catanatron")
    options = parser.parse_args()
    rounds: dict[str, list[Tally]] = {name: [] for name in (RIVAL, *options.games)}
    spawn, first = multiprocessing.get_context("spawn"), options.seed
    with catanatron(options.environment) as rival, ProcessPoolExecutor(1, spawn) as recorder:
        for count in [1] + [options.matches] * options.rounds:
            seeds = range(first, first := first + count)
            rounds[RIVAL].append(_total(rival(seeds)))
            for name in options.games:
                records = list(recorder.map(_record, [name] * count, seeds))
                games = (_game(name, seed) for seed in seeds)
                rounds[name].append(_total(map(_replay, games, records)))
    print(f"{'':18}{'actions a second':>20}{'real choices a second':>24}{'a copy, µs':>16}")
    for name, (_, *counted) in rounds.items():
        print(
            f"{name:18}{_ratio(counted, 'actions', 'playing'):>20}"
            f"{_ratio(counted, 'choices', 'playing'):>24}"
            f"{_ratio(counted, 'copying', 'copies', 1e6, 1):>16}"
        )


if __name__ == "__main__":
    main()
