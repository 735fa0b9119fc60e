"""`bench`: how fast each game's rules run, and how long its frames take."""

import json
import os
import statistics
import tempfile
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ai.inline import InlineMinds
from game.cli.windowed import open_client
from game.content.catalog import CATALOG, new_game
from game.content.characters import seat_toys
from game.core.saves import Match
from game.core.seats import Setup, Skill
from game.core.table import Table
from game.screens.client import Client
from game.screens.games import box_of
from game.screens.match.live import Live

_MATCHES, _COPIES, _STRETCHES = 3, 20, 3
_FRAME = 1 / 60


def new_match(game_id: str, skill: Skill, seed: int) -> Match:
    setup = Setup(game_id, seat_toys([skill] * 4), seed, CATALOG[game_id].default_mode)
    return Match.begin(new_game(setup))


def played(match: Match, actions: float = float("inf")) -> Match:
    table = Table(match, InlineMinds())
    while match.outcome is None and len(match.history) < actions:
        table.tick()
    return match


def _rules(game_id: str) -> dict[str, float]:
    """Random seats play first, untimed, so that their thinking and writing are not counted."""
    seconds, chosen, copies = 0.0, 0, []
    for seed in range(_MATCHES):
        match = played(new_match(game_id, "random", seed))
        game, state = match.game, match.game.start()
        for number, entry in enumerate(match.history):
            started = time.perf_counter()
            game.window(state)
            choices = game.actions(state, entry.seat)
            game.apply(state, entry.seat, entry.action)
            seconds += time.perf_counter() - started
            chosen += len(choices) > 1
            if number % 10 == 0:
                started = time.perf_counter()
                for _ in range(_COPIES):
                    game.copy(state)
                copies.append((time.perf_counter() - started) / _COPIES)
    return {
        "actions_per_second": round(chosen / seconds),
        "copy_us": round(1e6 * statistics.median(copies), 2),
    }


@contextmanager
def scratch_client(size: tuple[int, int]) -> Iterator[Client]:
    """A window and a worker, with default settings. The process keeps the scratch home."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as home:
        os.environ["IMAGINATION_HOME"] = home
        with open_client(size) as client:
            yield client


def time_frames(client: Client, match: Match, frames: int) -> Iterator[tuple[str, float]]:
    """What is on screen and its milliseconds, for frames a sixtieth of a second apart."""
    live: Live[Any, Any] = box_of(match).live(client, match)
    client.over_title(live)
    for _ in range(frames):
        if live not in client.window.screens:
            return
        started = time.perf_counter()
        client.window.frame(_FRAME)
        took = time.perf_counter() - started
        yield live.moment, 1000 * took
        # The AI thinks in real time. Racing through the wait would pad the sample with easy frames.
        if live.show.idle:
            time.sleep(max(0.0, _FRAME - took))


def _frames(client: Client, game_id: str, frames: int) -> float:
    """Unbroken stretches from the start, the middle and the end of one match."""
    length, times = len(played(new_match(game_id, "quick", 1)).history), list[float]()
    for stretch in range(_STRETCHES):
        match = played(new_match(game_id, "quick", 1), length * stretch * 0.4)
        times += [ms for _, ms in time_frames(client, match, frames // _STRETCHES)]
    return round(statistics.quantiles(times, n=100, method="inclusive")[98], 2)


def bench(options: Namespace) -> None:
    figures = {game_id: _rules(game_id) for game_id in CATALOG}
    with scratch_client((1920, 1080)) as client:
        for game_id, row in figures.items():
            row["frame_ms_p99"] = _frames(client, game_id, options.frames)
    if options.json:
        print(json.dumps(figures))
        return
    for game_id, row in figures.items():
        print(
            f"{game_id:16}{row['actions_per_second']:>8,} actions a second, a copy in "
            f"{row['copy_us']} microseconds, 99% of frames within {row['frame_ms_p99']} ms"
        )
