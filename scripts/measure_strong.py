"""Measures how long `strong` seats think, in CPU time, in matches of four of them.

    python -m scripts.measure_strong [--matches N] [--seed S] [--games ID...] [--mode MODE]

A decision is the AI's answer to one question, with any words that it writes. The judge's verdicts
are not decisions, and neither is a step with one legal action and nothing to write: those would
pull the percentile down. A match is all of the process's work from the deal to the ending.
"""

import statistics
import time
from argparse import ArgumentParser

from ai.inline import InlineMinds
from ai.language import judge, performer
from game.content.catalog import CATALOG, new_game
from game.content.characters import seat_toys
from game.core.contract import Action
from game.core.minds import Choice, Question
from game.core.saves import Match
from game.core.seats import JUDGE, Setup
from game.core.table import Table


class TimedMinds(InlineMinds):
    def __init__(self) -> None:
        super().__init__()
        self.milliseconds: list[float] = []
        self._counts = False

    def ask(self, question: Question) -> None:
        super().ask(question)
        legal = question.view.actions
        self._counts = question.seat != JUDGE and (len(legal) > 1 or bool(legal[0].free))

    def answer(self, question_id: int) -> Choice[Action] | None:
        started = time.process_time()
        choice = super().answer(question_id)
        if self._counts:
            self.milliseconds.append(1000 * (time.process_time() - started))
        return choice


def measure(game_id: str, mode: str, seeds: range) -> str:
    minds, seconds = TimedMinds(), []
    for seed in seeds:
        started = time.process_time()
        match = Match.begin(new_game(Setup(game_id, seat_toys(["strong"] * 4), seed, mode)))
        table = Table(match, minds)
        while match.outcome is None:
            table.tick()
        seconds.append(time.process_time() - started)
    cuts = statistics.quantiles(minds.milliseconds, n=100, method="inclusive")
    margin = 1.96 * statistics.stdev(seconds) / len(seconds) ** 0.5
    return (
        f"{game_id}, {mode}: {len(minds.milliseconds):,} decisions, p50 {cuts[49]:.1f} ms, "
        f"p99 {cuts[98]:.0f} ms, the longest {max(minds.milliseconds):.0f} ms; "
        f"a match {statistics.mean(seconds):.1f} ± {margin:.1f} CPU-seconds"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10, help="for each game; at least 2")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", nargs="+", choices=list(CATALOG), default=list(CATALOG))
    parser.add_argument("--mode", help="in place of each game's default")
    options = parser.parse_args()
    judge.warm()
    performer.warm()
    seeds = range(options.seed, options.seed + options.matches)
    for game_id in options.games:
        print(measure(game_id, options.mode or CATALOG[game_id].default_mode, seeds), flush=True)


if __name__ == "__main__":
    main()
