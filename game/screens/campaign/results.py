"""How a chapter ended, and the stars that it earned."""

from collections.abc import Callable

from pygame import FRect

from game.content.campaign import HERO, STARS, Chapter, Star, aims
from game.content.progress import earned
from game.content.scores import unranked
from game.imagination.world import VICTORIES
from game.screens.board.live import LiveMatch
from game.screens.board.show import Show
from game.screens.board.words import ENDINGS
from game.screens.campaign.hall import Hall
from game.screens.campaign.parts import draw_book, draw_robin, draw_star
from game.screens.match.results import Ending
from game.screens.toys import portrait
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_top, inset, overshoot, rows
from game.ui.intents import Intent
from game.ui.widgets import Ui


class ChapterResults(Ending[Show]):
    keep = "Storybook"
    count_seconds = 2.1

    def __init__(self, live: LiveMatch, chapter: Chapter, held_before: tuple[Star, ...]) -> None:
        super().__init__(live)
        self._live, self._chapter, self._held_before = type(live), chapter, held_before
        self._won = live.match.state.world.ending in VICTORIES
        self.stars = earned(chapter, live.match)
        self._notes = self._explain()
        self._landed: set[Star] = set()

    def _explain(self) -> dict[Star, str]:
        """Under each star, how it went."""
        match = self.show.match
        goal, _ = aims(match, len(match.history))
        points = f"You scored {match.state.world.believers[HERO].realist_points}."
        result = f"You won. {points}" if self._won else "Reality won."
        notes = dict(zip(STARS, (result, f"{goal.figure}.", points), strict=True))
        if self._won and unranked(match, HERO):
            notes["win"] = f"No stars. {unranked(match, HERO)}"
        for star in STARS:
            if star in self.stars and star not in self._held_before:
                notes[star] += " A new star!"
            elif star in self._held_before and star not in self.stars:
                notes[star] += " Your earlier star is kept."
            elif star != "win" and not self.stars:
                notes[star] += " It needs the first star."
        return notes

    def _to_hall(self, chapter: Chapter | None = None) -> None:
        hall = Hall(self.client, self._live)
        self.client.over_title(hall)
        if chapter and hall.progress.is_open(chapter):
            hall.open(chapter)

    def choices(self) -> dict[str, Callable[[], object] | None]:
        usual, following = super().choices(), self._chapter.following
        del usual["Back to the title"]
        again, hall = usual.pop("Play again"), {"The chapters": self._to_hall}
        if not self._won:
            return {"Try again": again, **usual, **hall}
        onward = {"Next chapter": lambda: self._to_hall(following)} if following else hall
        return {**onward, "Play again": again, **usual, **hall}

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "back":
            self._to_hall()
        return intent.kind == "back" or super().intent(intent)

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("scenes/hall")
        foot, book = cut_bottom(around(ui.canvas.box.center, 1840, 1030), 84, 32)
        left, right = draw_book(ui.canvas, book)
        self._draw_story(ui.canvas, left)
        bests, stars = cut_bottom(right, 150, 20)
        self._draw_stars(ui, stars)
        self._draw_bests(ui.canvas, bests)
        self.draw_choices(ui, foot)

    def _draw_story(self, canvas: Canvas, page: FRect) -> None:
        chapter, ending = self._chapter, self.show.world.ending
        assert ending
        head, page = cut_top(page, 150, 10)
        number = f"Chapter {chapter.number}: {chapter.title}", theme.HAND.sized(48)
        title = "Robin grows up a little" if chapter.following else "All grown up!"
        title = title if self._won else ENDINGS[ending][0]
        canvas.stack([number, (title, theme.HEADING.sized(56))], head, "centre")
        scene, words = cut_top(page, 380 - 160 * (canvas.text_scale - 1), 10)
        robin, picture = cut_left(scene, 190, 10)
        age = chapter.number + self._won
        height = scene.h * (0.5 + 0.1 * (chapter.number + self._won * (not self.busy)))
        draw_robin(canvas, age, robin.centerx, scene.bottom, height, not self._won)
        canvas.picture(f"endings/{ending}", picture)
        canvas.text(chapter.after if self._won else chapter.setback, words, theme.VERSE.sized(38))

    def _draw_stars(self, ui: Ui, box: FRect) -> None:
        canvas, asks = ui.canvas, self._chapter.asks
        for index, (star, row) in enumerate(zip(STARS, rows(box, len(STARS), 16), strict=True)):
            arrival = self.elapsed / self.count_seconds * len(STARS) - index
            shown = star in self.stars and arrival > 0
            canvas.panel(row, theme.NIGHT if shown else theme.CARDBOARD, drop=4)
            place, words = cut_left(inset(row, 20, 10), 160, 24)
            zoom = overshoot(arrival) if shown and arrival < 1 and not ui.calm else 1
            draw_star(canvas, around(place.center, place.w), shown, zoom)
            if shown and star not in self._landed:
                self._landed.add(star)
                self.client.window.sparkles.burst(place.center, 40)
                self.client.window.on_feedback("join")
            ask = theme.HEADING.sized(34).coloured(theme.YELLOW if shown else theme.INK)
            note = theme.BODY.sized(30).coloured(theme.PAPER if shown else theme.INK)
            canvas.stack([(asks[star], ask), (self._notes[star], note)], words)

    def _draw_bests(self, canvas: Canvas, box: FRect) -> None:
        believers = self.show.world.believers
        scores = {
            "Best Make-Believer": [each.points for each in believers],
            "Best Realist": [each.realist_points for each in believers],
        }
        for (role, points), cell in zip(scores.items(), columns(box, 2, 16), strict=True):
            seat = self.show.seats[points.index(max(points))]
            face, words = cut_left(cell, 110, 12)
            portrait(canvas, seat.character, around(face.center, face.w), role == "Best Realist")
            best = f"{seat.name}, {max(points)}", theme.HEADING.sized(32)
            canvas.stack([(role, theme.STRONG.sized(26)), best], words)
