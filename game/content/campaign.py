"""Growing Up: its chapters, and what a match has earned in one."""

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from game.content.catalog import new_game
from game.content.characters import characters
from game.content.paths import shipped
from game.content.reading import read_record
from game.core.contract import Event
from game.core.saves import Match
from game.core.seats import Difficulty, Seat, Setup
from game.imagination.goals import Goal, realist_points
from game.imagination.rules import ImagiNation

NAME = "Growing Up"
SEATS = 4
HERO = 0
"""The seat whose campaign it is."""

Star = Literal["win", "goal", "realist"]
STARS: tuple[Star, ...] = get_args(Star)


class Chapter(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: str
    height: str
    level: str
    pictures: tuple[str, str, str]
    """Of spaces, for the introduction."""
    difficulty: Difficulty
    realist: tuple[int, int]
    """The Realist points that any star needs (F21), and those that the last one needs."""
    goal: Goal
    advice: str
    before: str
    after: str
    setback: str

    @property
    def number(self) -> int:
        return chapters().index(self) + 1

    @property
    def following(self) -> "Chapter | None":
        return next(iter(chapters()[self.number :]), None)

    @property
    def file_stem(self) -> str:
        """How its saves' names begin, so that they can be found unopened."""
        return f"growing-up-{self.id}"

    @property
    def path(self) -> Path:
        return shipped("levels", f"{self.level}.tmx")

    @property
    def asks(self) -> dict[Star, str]:
        """What each star is for. The later ones need the first in the same match."""
        least, most = self.realist
        return {
            "win": f"Win, with {least} points as the Realist",
            "goal": self.goal.text,
            "realist": f"Score {most} points as the Realist",
        }

    def begin(self, hero: Seat, seed: int) -> Match:
        friends = (toy for toy in characters().values() if toy.id != hero.character)
        seats = (hero, *(Seat(toy.name, toy.id, "quick") for toy in friends))[:SEATS]
        setup = Setup(ImagiNation.id, seats, seed, "classic", self.difficulty, chapter=self.id)
        return Match.begin(new_game(setup, self.path))


class _Book(Struct):
    chapter: tuple[Chapter, ...]


@cache
def chapters() -> tuple[Chapter, ...]:
    return read_record(shipped("assets", "campaign.toml"), _Book).chapter


def chapter_of(match: Match) -> Chapter | None:
    return next((each for each in chapters() if each.id == match.game.setup.chapter), None)


class Aim(NamedTuple):
    """How one thing that a chapter asks for stands. Once `lost` it can no longer be met."""

    text: str
    figure: str
    met: bool
    lost: bool = False


def _events(match: Match, position: int | None = None) -> list[Event]:
    return [event for entry in match.history[:position] for event in entry.events]


def aims(match: Match, position: int) -> tuple[Aim, ...]:
    """The goal and the Realist points, after this many actions. Outside the campaign, nothing."""
    if (chapter := chapter_of(match)) is None:
        return ()
    goal, events = chapter.goal, _events(match, position)
    tally, points = goal.tally(match.game.content.board, events, HERO), realist_points(events, HERO)
    held, (least, most) = goal.holds(tally), chapter.realist
    figure = f"Now {tally}" if goal.at_most else f"{tally} of {goal.number}"
    return (
        Aim(goal.text, figure, held, goal.at_most and not held),
        Aim(
            "Score as the Realist",
            f"{points} of {least if points < least else most}",
            points >= most,
        ),
    )


def stars(chapter: Chapter, match: Match, seat: int = HERO) -> tuple[Star, ...]:
    """What the seat's play was worth, whoever played it."""
    goal, events = chapter.goal, _events(match)
    points, (least, most) = realist_points(events, seat), chapter.realist
    if not (match.outcome and match.outcome.winners) or points < least:
        return ()
    held = goal.holds(goal.tally(match.game.content.board, events, seat))
    return tuple(star for star, met in zip(STARS, (True, held, points >= most), strict=True) if met)
