"""Who has the ovation, and the story that the committee wrote."""

from game.core.text import listed
from game.screens.cards.covers import draw_covers
from game.screens.cards.reader import Reader
from game.screens.cards.recess import draw_standings
from game.screens.cards.room import draw_chamber
from game.screens.cards.show import Show
from game.screens.match.results import Ending
from game.screens.match.viewer import Viewer
from game.storybook.committee.telling import tell
from game.ui import theme
from game.ui.geometry import around, cut_bottom, cut_left, cut_top
from game.ui.intents import Intent
from game.ui.widgets import Paragraph, Ui

_NOTE = theme.ASIDE.sized(27).coloured(theme.SLATE)


def _story(show: Show) -> list[Paragraph]:
    tale = tell(show.match)
    page = [Paragraph(tale.title, theme.HEADING.sized(46)), Paragraph(tale.byline, _NOTE)]
    page += [Paragraph(text, theme.VERSE) for text in tale.prologue]
    for chapter in tale.chapters:
        heading = ": ".join(filter(None, (chapter.heading, chapter.title)))
        page.append(Paragraph(heading, theme.HEADING.sized(36).coloured(theme.DARK_RED)))
        for scene in chapter.scenes:
            page.append(Paragraph(scene.heading, theme.HEADING.sized(27)))
            page += [Paragraph(text, theme.VERSE) for text in scene.paragraphs]
            page.append(Paragraph(scene.minute, _NOTE))
        page.append(Paragraph(chapter.closing, theme.VERSE))
    page += [Paragraph(tale.last_words, theme.VERSE), Paragraph(tale.ovation, _NOTE)]
    return [paragraph for paragraph in page if paragraph.text]


class Results(Ending[Show]):
    keepsake = "story"
    keep = "Save the story"
    formats = (".html", ".md")

    def __init__(self, viewer: Viewer[Show]) -> None:
        super().__init__(viewer)
        self._reader = Reader(_story(self.show))

    def update(self, seconds: float) -> None:
        counting = self.busy
        super().update(seconds)
        if counting and not self.busy:
            window = self.client.window
            window.sparkles.burst(window.canvas.box.move(0, -440).center, 120, speed=900)

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "scroll":
            self._reader.turn(1 if intent.amount > 0 else -1)
            return True
        return super().intent(intent)

    def draw(self, ui: Ui) -> None:
        canvas, show = ui.canvas, self.show
        draw_chamber(canvas)
        head, rest = cut_top(around(canvas.box.center, 1820, 1030), 110, 14)
        winners = [show.names[seat] for seat in show.world.winners()]
        who = listed(winners) if len(winners) < 4 else f"{len(winners)} of you"
        canvas.text(f"An ovation for {who}!", head, theme.BANNER, "centre")
        foot, rest = cut_bottom(rest, 88, 30)
        scores, story = cut_left(rest, 700, 36)
        covers, scores = cut_top(scores, 300 - 40 * (len(show.seats) - 3), 20)
        draw_covers(canvas, show.story, around(covers.center, covers.h * 1.5, covers.h))
        draw_standings(canvas, show, scores, self.counted)
        self._reader.draw(ui, story)
        self.draw_choices(ui, foot)
