"""A run of AI matches that differ only in their seeds, and what is kept of each."""

import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from ai.inline import InlineMinds
from ai.language import judge, performer
from game.content.catalog import listing, new_game
from game.core import saves
from game.core.contract import AnyGame, Outcome
from game.core.history import digest
from game.core.seats import Setup
from game.core.table import Table
from game.storybook.report.notes import Note
from game.storybook.report.survey import notes_on


class Played(NamedTuple):
    outcome: Outcome
    digest: str
    microseconds: Counter[int]
    notes: list[Note]
    save: bytes


def _rounded(microseconds: int) -> int:
    """To three figures, so that a count of them stays small however long the run."""
    return round(microseconds, 3 - len(str(microseconds)))


@dataclass(frozen=True)
class Batch:
    rules: type[AnyGame]
    setup: Setup
    content: object
    """Read once, so that editing a file during a run changes nothing."""
    level: Path | None
    noted: bool
    saved: int | None
    """The seed of the match to keep whole."""

    def play(self, seed: int) -> Played:
        judge.warm()
        performer.warm()
        setup = replace(self.setup, seed=seed)
        dealt = listing(setup.game).dealt(setup)
        game = new_game(setup, self.level) if dealt else self.rules(setup, self.content)
        table = Table(match := saves.Match.begin(game), InlineMinds())
        timings: Counter[int] = Counter()
        while (outcome := match.outcome) is None:
            started = time.perf_counter_ns()
            table.tick()
            timings[_rounded((time.perf_counter_ns() - started) // 1000)] += 1
        notes = notes_on(match) if self.noted else []
        save = saves.encode(match) if seed == self.saved else b""
        return Played(outcome, digest(match.history), timings, notes, save)
