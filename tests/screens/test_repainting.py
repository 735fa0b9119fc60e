"""Frames that are patched, or drawn from pictures made ahead, must show nothing stale."""

from unittest.mock import patch

import pygame
import pytest

from game.content.catalog import CATALOG
from game.ui import svg
from game.ui.still import Still
from tests.screens.sitter import Sitter


def pixels(window):
    """Without exposing the surface, which would have the next frame painted whole."""
    return window.canvas.easel._surface.get_buffer().raw


def afresh(still, canvas, area, key, paint):
    with canvas.clipped(canvas.rect(area)):
        paint()


def is_stale(window):
    window.draw()
    patched = pixels(window)
    window.canvas.easel.expose().fill("#ff00ff")
    with patch.object(Still, "draw", afresh):
        window.draw()
    return patched != pixels(window)


def watch(sitter, beats):
    """A few frames of each beat."""
    for _ in range(beats):
        beat = getattr(sitter.screen, "show", None) and sitter.screen.show.beat
        for share in (0.05, 0.4, 0.6):
            sitter.frame(share * beat.caption.seconds if beat else 0.1)
        assert not is_stale(sitter.window), sitter.screen.moment


@pytest.mark.parametrize("game", CATALOG)
def test_no_stale_pixels_in_a_match_under_a_sheet_or_after_a_resize(game):
    with Sitter(size=(800, 450)) as sitter:
        sitter.game = game
        match = sitter.begin("quick,quick,quick,quick")
        live = sitter.screen
        watch(sitter, 6)
        while len(match.history) < 90:
            live.table.tick()
        live.show.catch_up()
        watch(sitter, 10)
        sitter.window.notify("A notice, which soon goes.")
        for key in (pygame.K_TAB, pygame.K_l, pygame.K_ESCAPE, pygame.K_ESCAPE, pygame.K_ESCAPE):
            sitter.key(key)
            watch(sitter, 1)
        sitter.window.resize((701, 503))
        watch(sitter, 4)
        assert (sitter.screen, sitter.window.canvas.pixels) == (live, (701, 503))


@pytest.mark.parametrize("game", ["plays-the-thing", "play-right"])
def test_a_lobby_gets_the_backdrop_ready(game, monkeypatch):
    widths, load = [], svg._load
    with Sitter(size=(804, 452)) as sitter:
        sitter.press(game)
        while sitter.screen.chores:
            sitter.screen.chores.work(float("inf"))
        monkeypatch.setattr(svg, "_load", lambda *it: widths.append(load(*it).width) or load(*it))
        sitter.game = game
        sitter.begin()
    assert 0 < max(widths) < 800
