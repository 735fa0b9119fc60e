"""The high-score tables, and which scores of a finished match go on them."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.committee.rules import PlayRight
from game.content.kept import Kept
from game.core.saves import Match
from game.core.text import fold
from game.imagination.rules import ImagiNation
from game.theatre.rules import PlaysTheThing
from game.theatre.world import PLAYWRIGHT

FORMAT = 1
PLACES = 10
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"


class Table(NamedTuple):
    game: str
    name: str


TABLES = {
    "arcade": Table(ImagiNation.id, "Arcade"),
    "classic": Table(ImagiNation.id, "Full match"),
    "prototype": Table(ImagiNation.id, "Prototype"),
    "realist": Table(ImagiNation.id, "Realists"),
    "actor": Table(PlaysTheThing.id, "Actors"),
    "playwright": Table(PlaysTheThing.id, "Playwrights"),
    "short": Table(PlayRight.id, "Short form"),
    "full": Table(PlayRight.id, "Full form"),
}


class Entry(Struct, frozen=True):
    """`seed` and `seat` tell one match from another, so a copied save cannot fill a table."""

    table: str
    initials: str
    points: int
    character: str
    note: str
    day: date
    seed: int
    seat: int

    def same_run(self, other: "Entry") -> bool:
        return (self.table, self.seed, self.seat) == (other.table, other.seed, other.seat)


class Scores(Struct, frozen=True):
    format: int = FORMAT
    entries: tuple[Entry, ...] = ()

    def table(self, name: str) -> list[Entry]:
        """The best first; of equals, the earlier."""
        rows = (entry for entry in self.entries if entry.table == name)
        return sorted(rows, key=lambda entry: -entry.points)[:PLACES]

    def entered(self, entry: Entry) -> "Scores":
        """With the entry in its place, if it has earned one."""
        if any(old.same_run(entry) and old.points >= entry.points for old in self.entries):
            return self
        grown = replace(self, entries=(*(e for e in self.entries if not e.same_run(entry)), entry))
        top = grown.table(entry.table)
        return replace(
            self, entries=tuple(e for e in grown.entries if e.table != entry.table or e in top)
        )

    def signed(self, entry: Entry, initials: str) -> "Scores":
        entries = (replace(e, initials=initials) if e.same_run(entry) else e for e in self.entries)
        return replace(self, entries=tuple(entries))


SCORES = Kept("scores", Scores, FORMAT)


def _standing(match: Match, seat: int) -> tuple[str, int, str]:
    """The table, the points, and a few words on the match."""
    game, world = match.game, match.state.world
    setup, seats = game.setup, f"{len(game.setup.seats)} seats"
    if isinstance(game, ImagiNation):
        me, table = world.believers[seat], "arcade" if setup.mode == "arcade" else "classic"
        if (realist := game.content.mode.realist) is not None:
            table = "realist" if seat == realist else "prototype"
        return table, me.points + me.realist_points, f"{setup.difficulty.title()}, {seats}"
    if isinstance(game, PlaysTheThing):
        return (
            "playwright" if seat == PLAYWRIGHT else "actor",
            world.total(seat),
            game.content.title,
        )
    return setup.mode, world.members[seat].points, seats


def unranked(match: Match, seat: int) -> str:
    """Why a person's score cannot go on a table, or ""."""
    setup, moves = match.game.setup, [entry for entry in match.history if entry.seat == seat]
    if "lesson" in (setup.mode, setup.source):
        return "A lesson is not ranked."
    if setup.homemade:
        return "A match with a board, cards or story of your own is not ranked."
    if any(entry.reason for entry in moves) or any(h.seat == seat for h in match.handovers):
        return "The AI played part of this seat, so it is not ranked."
    spoke = any(
        entry.action.__struct_config__.tag == "speak-aloud" or getattr(entry.action, "aloud", False)
        for entry in moves
    )
    if len(setup.people) == 1 and (spoke or setup.own_verdicts):
        return "You were your own judge, so this match is not ranked."
    return ""


def _shorthand(name: str) -> str:
    """Without its vowels where it can be, so that it spells nothing unfortunate."""
    letters = "".join(letter for letter in fold(name).upper() if letter in LETTERS)
    bones = letters[:1] + "".join(letter for letter in letters[1:] if letter not in "AEIOU")
    return (bones if len(bones) >= 3 else letters)[:3].ljust(3, "-")


def entries_of(match: Match, scores: Scores) -> Iterator[Entry]:
    """Each ranked person's score, under the initials last used with that toy."""
    setup = match.game.setup
    for seat in setup.people:
        table, points, note = _standing(match, seat)
        if points > 0 and not unranked(match, seat):
            sitter = setup.seats[seat]
            before = [e.initials for e in scores.entries if e.character == sitter.character]
            initials = before[-1] if before and len(setup.people) == 1 else _shorthand(sitter.name)
            yield Entry(
                table, initials, points, sitter.character, note, date.today(), setup.seed, seat
            )
