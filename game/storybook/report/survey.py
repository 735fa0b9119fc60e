"""Running totals of the matches' notes. They grow with the cards and spaces, not the matches."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from game.committee.rules import PlayRight
from game.core.saves import Match
from game.imagination.rules import ImagiNation
from game.storybook.report import board, committee, theatre
from game.storybook.report.notes import Note, Point, Thing
from game.theatre.rules import PlaysTheThing

_Z = 1.959964
_OBSERVERS: dict[str, Callable[[Match], Iterator[Note]]] = {
    ImagiNation.id: board.observe,
    PlaysTheThing.id: theatre.observe,
    PlayRight.id: committee.observe,
}


def notes_on(match: Match) -> list[Note]:
    return list(_OBSERVERS[match.game.id](match))


def percentile(counts: Counter[int], share: float) -> int:
    wanted, seen = share * counts.total(), 0
    for value in sorted(counts):
        seen += counts[value]
        if seen >= wanted:
            return value
    return 0


class Rate(NamedTuple):
    hits: float
    tries: int

    @property
    def share(self) -> float:
        return self.hits / self.tries

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        middle = self.hits + _Z**2 / 2
        reach = _Z * sqrt(self.hits * (1 - self.share) + _Z**2 / 4)
        scale = self.tries + _Z**2
        return max(0.0, (middle - reach) / scale), min(1.0, (middle + reach) / scale)


@dataclass
class Tally:
    """One table. Each counter is by thing: its uses, its trials, and those of them won."""

    trials: int = 0
    won: int = 0
    uses: Counter[Thing] = field(default_factory=Counter)
    present: Counter[Thing] = field(default_factory=Counter)
    present_and_won: Counter[Thing] = field(default_factory=Counter)

    def having(self, thing: Thing) -> Rate:
        return Rate(self.present_and_won[thing], self.present[thing])

    def lacking(self, thing: Thing) -> Rate:
        return Rate(self.won - self.present_and_won[thing], self.trials - self.present[thing])


Course = dict[int, Counter[int]]
"""How often each value was seen at each time."""


class Survey:
    def __init__(self) -> None:
        self.plots: dict[str, dict[str, Course]] = defaultdict(lambda: defaultdict(dict))
        self.tables: dict[str, Tally] = defaultdict(Tally)

    def add(self, notes: Iterable[Note]) -> None:
        for note in notes:
            if isinstance(note, Point):
                self.plots[note.plot][note.line].setdefault(note.time, Counter())[note.value] += 1
                continue
            tally, things = self.tables[note.table], set(note.things)
            tally.trials += 1
            tally.won += note.won
            tally.uses.update(note.things)
            tally.present.update(things)
            tally.present_and_won.update(things if note.won else ())
