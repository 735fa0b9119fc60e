"""Puts a finished match on the high-score tables."""

from typing import NamedTuple

from game.content.scores import SCORES, Entry, entries_of, unranked
from game.core.errors import PlayerError
from game.core.saves import Match


class Placings(NamedTuple):
    """Each new entry with its place, and what the results screen should add about them."""

    placed: tuple[tuple[Entry, int], ...] = ()
    remark: str = ""


def enter_scores(match: Match) -> Placings:
    before, problem = SCORES.load()
    scores, entries = before, list(entries_of(match, before))
    for entry in entries:
        scores = scores.entered(entry)
    placed: tuple[tuple[Entry, int], ...] = ()
    if scores is not before:
        try:
            SCORES.save(scores)
        except PlayerError as error:
            return Placings(remark=f"The score was not kept: {error}")
        tables = ((entry, scores.table(entry.table)) for entry in entries)
        placed = tuple((entry, top.index(entry) + 1) for entry, top in tables if entry in top)
    reasons = (unranked(match, seat) for seat in match.game.setup.people)
    return Placings(placed, problem if entries and problem else next(filter(None, reasons), ""))
