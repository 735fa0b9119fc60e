"""A chapter being played."""

from pathlib import Path

from game.content.campaign import Star, chapter_of
from game.content.progress import PROGRESS
from game.content.shelf import new_save_path
from game.core.saves import Match
from game.screens.board.live import LiveMatch
from game.screens.campaign.results import ChapterResults
from game.screens.client import Client
from game.ui.window import Screen


class ChapterMatch(LiveMatch):
    def __init__(
        self, client: Client, match: Match, path: Path | None = None, keep: bool = True
    ) -> None:
        chapter = chapter_of(match)
        assert chapter
        self.chapter = chapter
        self._held_before: tuple[Star, ...] | None = None
        super().__init__(client, match, path or new_save_path(chapter.file_stem), keep)

    def record(self) -> None:
        super().record()
        if self._held_before is None:
            self.client.attempt(self._record_progress)

    def _record_progress(self) -> None:
        before, _ = PROGRESS.load()
        self._held_before = before.stars(self.chapter)
        if (after := before.after(self.chapter, self.match)) != before:
            PROGRESS.save(after)

    def results(self) -> Screen:
        return ChapterResults(self, self.chapter, self._held_before or ())
