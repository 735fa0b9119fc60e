"""The screens that all three games share, at their fullest."""

from datetime import date

import pygame
import pytest

from game.content.catalog import CATALOG
from game.content.manual import chapters, lesson
from game.content.scores import PLACES, SCORES, Entry, Scores
from game.screens.lesson import TipSheet
from game.screens.reference import MOST_ENTRIES, Reference
from game.screens.scores import Initials
from game.screens.title import ATTRACT_AFTER
from tests.screens.sitter import Sitter, text_faults
from tests.screens.sizes import LOOKS
from tests.screens.test_saves_and_replays import store


@pytest.fixture(params=LOOKS, ids=str)
def sitter(request):
    store().write_bytes(b'{"format": 1, "game": "imagi-nation"}')
    for game_id in CATALOG:
        store(game_id)
    with Sitter(*request.param, device="mouse") as seated:
        faults = set()
        seated.on_frame = lambda: faults.update(text_faults(seated.window.canvas))
        yield seated
        assert not faults


def show(sitter, sheet):
    sitter.client.push(sheet)
    sitter.frame()
    assert sitter.sees(sheet.title)


def test_every_shared_sheet(sitter):
    note = "The Most Lamentable Tragedy of Wilhelmina Mumm"
    best = Entry("arcade", "WWW", 88_888, "wisp", note, date(2026, 11, 28), 0, 0)
    SCORES.save(Scores(entries=(best,) * PLACES))
    sheets = {
        "Saves": "Unreadable",
        "Scores": "88,888",
        "Options": "Safe colours",
        "Credits": "MIT",
    }
    for name, words in sheets.items():
        sitter.press(name)
        assert sitter.sees(words)
        sitter.key(pygame.K_ESCAPE)
    sitter.frame(ATTRACT_AFTER + 1)
    assert sitter.sees("Press any button")
    sitter.key(pygame.K_ESCAPE)
    show(sitter, Initials(sitter.client, best, PLACES))
    for game_id in CATALOG:
        longest = max(lesson(game_id).tip, key=lambda tip: len(tip.text))
        show(sitter, TipSheet(sitter.client, longest, list))
        show(sitter, Reference(sitter.client, game_id))
        for chapter in chapters(game_id):
            sitter.press(chapter.title)
            assert len(chapter.entries) <= MOST_ENTRIES
            assert sitter.sees(chapter.entries[-1][0])
