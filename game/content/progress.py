"""How far the player has got in the campaign."""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.content.campaign import HERO, STARS, Chapter, Star, chapters, stars
from game.content.catalog import GAMES
from game.content.kept import Kept
from game.content.scores import unranked
from game.content.shelf import all_saves
from game.core import saves
from game.core.errors import PlayerError
from game.core.saves import Match

FORMAT = 1


class Progress(Struct, frozen=True):
    format: int = FORMAT
    won: dict[str, tuple[str, ...]] = {}
    """The id of each chapter that has been won, with every star ever earned in it."""
    toy: str = ""
    """The one last played as."""

    def stars(self, chapter: Chapter) -> tuple[Star, ...]:
        return tuple(star for star in STARS if star in self.won.get(chapter.id, ()))

    def is_open(self, chapter: Chapter) -> bool:
        return chapter.id in self.won or chapter == self.upcoming

    @property
    def total(self) -> int:
        return sum(len(self.stars(chapter)) for chapter in chapters())

    @property
    def upcoming(self) -> Chapter | None:
        """The first chapter not yet won."""
        return next((chapter for chapter in chapters() if chapter.id not in self.won), None)

    def after(self, chapter: Chapter, match: Match) -> "Progress":
        """Any victory opens the next chapter, though it earn no star."""
        if not (match.outcome and match.outcome.winners):
            return self
        held = dict.fromkeys((*self.won.get(chapter.id, ()), *earned(chapter, match)))
        return replace(self, won=self.won | {chapter.id: tuple(held)})


PROGRESS = Kept("campaign", Progress, FORMAT)


def earned(chapter: Chapter, match: Match) -> tuple[Star, ...]:
    """A match that could not go on a high-score table earns no stars either."""
    return () if unranked(match, HERO) else stars(chapter, match)


def underway(chapter: Chapter) -> tuple[Match, Path] | None:
    """The chapter's latest save, if it is unfinished. The list of saves explains a damaged one."""
    path = next((path for path in all_saves() if path.name.startswith(chapter.file_stem)), None)
    with suppress(PlayerError):
        if path and not (match := saves.load(path, GAMES)).outcome:
            return match, path
    return None
