"""`simulate`: AI matches with no window."""

import json
from argparse import Namespace
from collections import Counter
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from typing import Any

from game import __version__
from game.cli import pool
from game.cli.batch import Batch
from game.cli.matches import setup_from
from game.cli.progress import progress
from game.content.catalog import listing, new_game
from game.core.errors import PlayerError
from game.core.seats import Setup
from game.core.storage import write_atomically
from game.imagination.rules import ImagiNation
from game.storybook.report.page import Page
from game.storybook.report.survey import Survey, percentile

_WORTH_A_WORKER = 8
"""A worker takes about as long to start as this many matches without a `strong` seat."""


def workers_for(setup: Setup, games: int, asked: int | None) -> int:
    slow = "strong" in (setup.realist, *(seat.skill for seat in setup.seats))
    wanted = asked or min(pool.cores(), games if slow else games // _WORTH_A_WORKER)
    return max(1, min(wanted, games, pool.MOST_WORKERS))


def _check_outputs(options: Namespace) -> None:
    """Before the run, which may be long."""
    report: Path | None = options.report
    if report and report.suffix.lower() not in (".html", ".htm"):
        raise PlayerError(f"cannot write {report}: a report's name must end in .html")
    if report and options.save and report.resolve() == options.save.resolve():
        raise PlayerError(f"cannot write {report}: --save names the same file")
    for path in filter(None, (options.save, report)):
        if path.is_dir():
            raise PlayerError(f"cannot write {path}: it is a folder")


def _report(batch: Batch, summary: dict[str, Any], survey: Survey) -> bytes:
    setup, games, entry = batch.setup, summary["games"], listing(batch.setup.game)
    terms = [
        setup.source if entry.dealt(setup) else entry.title(batch.content),
        batch.level.name if batch.level else "",
        setup.twist,
        setup.difficulty.capitalize() if setup.game == ImagiNation.id else "",
        f"A {setup.realist} Realist" if setup.realist else "",
        f"Seeds {setup.seed} to {setup.seed + games - 1}",
        f"Digest {summary['digest'][:12]}",
        f"Version {__version__}",
    ]
    title = getattr(batch.rules, "name", setup.game)
    return (
        Page(setup, games).html(title, terms, summary["endings"], summary["wins"], survey).encode()
    )


def _print(summary: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print(json.dumps(summary))
        return
    for name, value in summary.items():
        text = ", ".join(f"{k} {v}" for k, v in value.items()) if isinstance(value, dict) else value
        print(f"{name + ':':13}{text}")


def simulate(options: Namespace) -> None:
    setup = setup_from(options, seed=0, people=False)
    first = new_game(setup, options.level, options.cards)
    setup = first.setup
    _check_outputs(options)
    seeds = range(setup.seed, setup.seed + options.games)
    saved = seeds[-1] if options.save else None
    batch = Batch(type(first), setup, first.content, options.level, bool(options.report), saved)
    endings, wins = dict.fromkeys(first.endings, 0), [0] * len(setup.seats)
    timings, fingerprint, survey = Counter[int](), sha256(), Survey()
    results = pool.in_order(batch.play, seeds, workers_for(setup, options.games, options.workers))
    with closing(results), progress(options.games) as show:
        for done, played in enumerate(results, 1):
            endings[played.outcome.ending] += 1
            for seat in played.outcome.winners:
                wins[seat] += 1
            timings.update(played.microseconds)
            fingerprint.update(played.digest.encode())
            survey.add(played.notes)
            show(done)
    summary = {
        "games": options.games,
        "endings": endings,
        "wins": wins,
        "actions": timings.total(),
        "digest": fingerprint.hexdigest(),
        "decision_ms": {f"p{n}": percentile(timings, n / 100) / 1000 for n in (50, 99)},
    }
    # First, so that a file which cannot be written does not cost the run its figures.
    _print(summary, options.json)
    if options.save:
        write_atomically(options.save, played.save)
    if options.report:
        write_atomically(options.report, _report(batch, summary, survey))
