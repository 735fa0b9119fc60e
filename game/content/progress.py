"""How far the player has got in the campaign."""

from msgspec import Struct
from msgspec.structs import replace

from game.content.campaign import HERO, STARS, Chapter, Star, chapters, stars
from game.content.kept import Kept
from game.content.scores import unranked
from game.core.saves import Match

FORMAT = 1


class Progress(Struct, frozen=True):
    format: int = FORMAT
    won: dict[str, tuple[str, ...]] = {}
    """The id of each chapter that has been won, with every star ever earned in it."""

    def stars(self, chapter: Chapter) -> tuple[Star, ...]:
        return tuple(star for star in STARS if star in self.won.get(chapter.id, ()))

    def is_open(self, chapter: Chapter) -> bool:
        index = chapters().index(chapter)
        return not index or chapter.id in self.won or chapters()[index - 1].id in self.won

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
