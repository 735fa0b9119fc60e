"""Growing Up, from the title to a chapter's stars."""

import pygame
import pytest

from game.content.campaign import HERO, NAME, STARS, chapters
from game.content.progress import PROGRESS, Progress
from game.screens.campaign.hall import Hall
from game.screens.campaign.live import ChapterMatch
from game.screens.campaign.opening import Opening
from game.screens.games import box_of
from game.screens.title import Title
from scripts.measure_campaign import played
from tests.content.test_campaign import FIRST, LAST, SECOND, ended
from tests.screens.board_sitter import BoardSitter
from tests.screens.couch.sofa import Sofa
from tests.screens.sitter import text_faults
from tests.screens.sizes import LOOKS
from tests.ui.virtual_pad import MISSING, sdl

ALL_WON = Progress(won={chapter.id: STARS for chapter in chapters()})


def finish(sitter, chapter, won=True):
    """Sit down at a match that has just been decided, and wait for its stars."""
    match = played(chapter, ended(chapter, won).game.setup.seed)
    match.hand_over(HERO, "human")
    match.handovers = ()
    sitter.client.over_title(box_of(match).live(sitter.client, match))
    sitter.screen.update(0)
    sitter.screen.update(10)
    sitter.frame()


def press(sitter, *names):
    for name in names:
        sitter.press(name)
        sitter.frame()


@pytest.mark.parametrize("device", ["keyboard", "mouse"])
def test_the_first_chapter_is_three_presses_away_and_shows_its_goal(device, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 3)
    with BoardSitter(size=(960, 540), device=device) as sitter:
        press(sitter, NAME)
        assert "Win chapter 1" in sitter.targets[f"chapter:{SECOND.id}"].barred
        press(sitter, f"chapter:{FIRST.id}")
        assert all(sitter.sees(ask) for ask in FIRST.asks.values())
        press(sitter, "Begin")
        assert sitter.screen.chapter == FIRST
        # The opening and a battle each cover the notes beside the board.
        live = sitter.screen
        sitter.wait_for_turn()
        while live.match.state.world.realist < 0 or live.setting != "board":
            sitter.take_turn()
            sitter.wait_for_turn()
        assert sitter.sees(FIRST.goal.text)


@pytest.mark.skipif(sdl() is None, reason=MISSING)
def test_a_pad_reaches_every_choice():
    with Sofa(pads=1) as sofa:
        (pad,) = sofa.pads
        finish(sofa, FIRST)
        assert all(sofa.route(name) is not None for name in sofa.targets)
        sofa.tap(pad, "b", "b")
        sofa.choose(pad, NAME)
        assert all(sofa.route(name) is not None for name in sofa.targets)
        sofa.tap(pad, "a")
        sofa.choose(pad, "toy")
        sofa.choose(pad, "Begin")
        hero = sofa.screen.match.game.setup.seats[HERO]
        assert (sofa.screen.chapter, hero.character) == (SECOND, "sprocket")
        assert PROGRESS.load()[0].toy == "sprocket"


@pytest.mark.parametrize(
    "way", [["Continue"], ["Saves", "Resume:0"], [NAME, f"chapter:{FIRST.id}", "Resume"]]
)
def test_a_saved_chapter_resumes_as_one(sitter, way):
    press(sitter, NAME, f"chapter:{FIRST.id}", "Begin")
    left = sitter.screen
    sitter.client.over_title()
    sitter.window.screens[0] = Title(sitter.client)
    sitter.frame()
    press(sitter, *way)
    assert isinstance(sitter.screen, ChapterMatch) and sitter.screen is not left
    assert (sitter.screen.path, sitter.screen.match.game.setup) == (
        left.path,
        left.match.game.setup,
    )


def test_a_win_shows_its_stars_keeps_them_and_leads_on(sitter):
    finish(sitter, FIRST)
    assert sum("A new star!" in text for text in sitter.texts) == 3
    assert PROGRESS.load()[0].stars(FIRST) == STARS
    sitter.key(pygame.K_RETURN)
    sitter.frame()
    assert isinstance(sitter.screen, Opening) and sitter.sees(SECOND.title)
    sitter.key(pygame.K_ESCAPE)
    assert isinstance(sitter.screen, Hall) and sitter.sees("3 of 12 stars")


def test_a_loss_keeps_old_stars_and_offers_the_same_chapter(sitter):
    PROGRESS.save(ALL_WON)
    finish(sitter, LAST, won=False)
    assert sitter.sees("Your earlier star is kept.") and PROGRESS.load()[0] == ALL_WON
    press(sitter, "Try again")
    assert (sitter.screen.chapter, sitter.screen.match.outcome) == (LAST, None)


def test_progress_that_cannot_be_kept_is_explained(sitter):
    PROGRESS.path.write_text('{"format": 2}')
    finish(sitter, FIRST)
    assert sitter.sees("newer version") and PROGRESS.path.read_text() == '{"format": 2}'


@pytest.mark.parametrize(("size", "scale"), LOOKS)
def test_text_fits(size, scale):
    with BoardSitter(size, scale, "mouse") as sitter:
        faults = set()
        sitter.on_frame = lambda: faults.update(text_faults(sitter.window.canvas))
        sitter.press(NAME)
        PROGRESS.save(ALL_WON)
        sitter.client.over_title(hall := Hall(sitter.client, ChapterMatch))
        for chapter in chapters():
            sitter.frame()
            hall.open(chapter)
            sitter.frame()
            sitter.client.pop()
        for chapter, won in (LAST, True), (LAST, False):
            finish(sitter, chapter, won)
        assert not faults
