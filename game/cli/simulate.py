"""`simulate`: AI matches with no window."""

import json
import time
from argparse import Namespace
from collections import Counter
from hashlib import sha256

from msgspec.structs import replace

from ai.inline import InlineMinds
from ai.language import judge, performer
from game.cli.matches import setup_from
from game.content.catalog import listing, new_game
from game.core import saves
from game.core.history import digest
from game.core.storage import write_atomically
from game.core.table import Table


def _percentile(microseconds: Counter[int], share: float) -> float:
    wanted, seen = share * microseconds.total(), 0
    for value in sorted(microseconds):
        seen += microseconds[value]
        if seen >= wanted:
            return value / 1000
    return 0.0


def simulate(options: Namespace) -> None:
    setup = setup_from(options, seed=0, people=False)
    first = new_game(setup, options.level)
    dealt = listing(setup.game).dealt(setup)
    judge.warm()
    performer.warm()
    endings, wins = dict.fromkeys(first.endings, 0), [0] * len(setup.seats)
    timings: Counter[int] = Counter()
    fingerprint, minds = sha256(), InlineMinds()
    for number in range(options.games):
        terms = replace(setup, seed=setup.seed + number)
        game = new_game(terms, options.level) if dealt else type(first)(terms, first.content)
        table = Table(match := saves.Match.begin(game), minds)
        while (outcome := match.outcome) is None:
            started = time.perf_counter_ns()
            table.tick()
            timings[(time.perf_counter_ns() - started) // 1000] += 1
        endings[outcome.ending] += 1
        for seat in outcome.winners:
            wins[seat] += 1
        fingerprint.update(digest(match.history).encode())
    if options.save:
        write_atomically(options.save, saves.encode(match))
    summary = {
        "games": options.games,
        "endings": endings,
        "wins": wins,
        "actions": timings.total(),
        "digest": fingerprint.hexdigest(),
        "decision_ms": {"p50": _percentile(timings, 0.5), "p99": _percentile(timings, 0.99)},
    }
    if options.json:
        print(json.dumps(summary))
        return
    for name, value in summary.items():
        text = ", ".join(f"{k} {v}" for k, v in value.items()) if isinstance(value, dict) else value
        print(f"{name + ':':13}{text}")
