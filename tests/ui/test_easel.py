import random

import pygame
import pytest
from pygame import FRect, Rect, Surface

from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.still import Still

SIZE = 640, 360
WHOLE = Rect((0, 0), SIZE)


def pixels(canvas):
    """Without exposing the surface, which would have the next frame painted whole."""
    return canvas.easel._surface.get_buffer().raw


def frame(canvas, *deeds):
    canvas.easel.begin()
    canvas.cover(WHOLE, theme.NIGHT)
    for deed in deeds:
        deed(canvas)
    return canvas.easel.finish()


def dot(x, y):
    return lambda canvas: canvas.blit(art.ring(20, theme.INK, 3, theme.RED), (x, y))


@pytest.fixture
def canvas():
    return Canvas(Surface(SIZE), 1)


def any_deed(chance):
    box = FRect(*(chance.randrange(-60, n) for n in SIZE), *chance.choices(range(8, 400), k=2))
    colour, clip = chance.choice(theme.CONFETTI), Rect(box.inflate(-6, -6))

    def clipped(canvas):
        with canvas.clipped(clip):
            canvas.picture("icons/star", FRect(box.topleft, (90, 90)))

    return chance.choice(
        [
            lambda canvas: canvas.fill(box, colour),
            lambda canvas: canvas.panel(box, colour),
            lambda canvas: canvas.text("Cut!", box, theme.BANNER),
            lambda canvas: canvas.line(box.topleft, box.center, colour, 4, smooth=True),
            dot(*box.topleft),
            clipped,
        ]
    )


def test_patching_gives_the_picture_that_painting_afresh_would(canvas):
    chance, deeds = random.Random(1), []
    for _ in range(200):
        change = chance.choice(["add", "add", "repeat", "move", "drop"]) if deeds else "add"
        if change in ("move", "drop"):
            deed = deeds.pop(chance.randrange(len(deeds)))
        else:
            deed = any_deed(chance) if change == "add" else chance.choice(deeds)
        if change != "drop":
            deeds.insert(chance.randint(0, len(deeds)), deed)
        deeds = deeds[-14:]
        frame(canvas, *deeds)
        afresh = Canvas(Surface(SIZE), 1)
        for deed in (lambda each: each.cover(WHOLE, theme.NIGHT), *deeds):
            deed(afresh)
        assert pixels(canvas) == pixels(afresh)


def test_only_what_changed_is_painted(canvas):
    assert frame(canvas, dot(10, 10), dot(300, 200)) == [WHOLE]
    assert frame(canvas, dot(10, 10), dot(300, 200)) == []
    assert frame(canvas, dot(10, 10), dot(304, 200)) == [Rect(300, 200, 24, 20)]


def test_painting_on_the_surface_itself_shows_in_order_and_leaves_no_trace(canvas):
    frame(canvas, dot(10, 10))
    clean = pixels(canvas)
    frame(canvas, lambda each: each.surface.fill(theme.YELLOW), dot(10, 10))
    seen = [canvas.easel._surface.get_at(at) for at in ((20, 20), (99, 99))]
    assert seen == [pygame.Color(theme.RED), pygame.Color(theme.YELLOW)]
    frame(canvas, dot(10, 10))
    assert pixels(canvas) == clean


@pytest.mark.parametrize("fill", [theme.PAPER, "none"])
@pytest.mark.parametrize("drop", [0, 6, 30])
def test_a_large_panel_in_pieces_is_the_whole_plate(canvas, fill, drop):
    box, whole = FRect(-5, 9, 500, 300), Canvas(Surface(SIZE), 1)
    canvas.panel(box, fill, theme.RED, 18, 3.5, drop)
    whole.blit(art.plate((500, 300), fill, theme.RED, 3.5, 18, drop), box.topleft)
    assert len(canvas.easel.strokes) > 1 or (fill == "none" and drop)
    assert pixels(canvas) == pixels(whole)


def test_a_still_is_worked_out_once_for_each_key_and_stays_in_its_area(canvas):
    still, keys = Still(), []

    def paint(key):
        keys.append(key)
        canvas.cover(WHOLE, key)

    for key in (theme.RED, theme.RED, theme.SKY, theme.SKY):
        frame(canvas, lambda c, k=key: still.draw(c, FRect(0, 0, 9, 9), k, lambda: paint(k)))
        seen = [canvas.easel._surface.get_at(at) for at in ((8, 8), (9, 9))]
        assert seen == [pygame.Color(key), pygame.Color(theme.NIGHT)]
    assert keys == [theme.RED, theme.SKY]
