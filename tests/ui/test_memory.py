import weakref

from pygame import Surface

from game.cli.windowed import open_client
from game.screens.options import Options
from game.ui.art import _Cache


def fill(cache):
    for number in range(9):
        cache(number, lambda: Surface((1000, 1000), depth=8))


def test_an_old_picture_is_let_go():
    cache = _Cache()
    old = weakref.ref(cache("old", lambda: Surface((10, 10))))
    assert old() is not None
    fill(cache)
    assert old() is None


def test_an_old_picture_that_is_still_in_use_is_not_made_again():
    cache = _Cache()
    shown = cache("shown", lambda: Surface((10, 10)))
    fill(cache)
    assert cache("shown", lambda: Surface((10, 10))) is shown


def test_a_screen_that_has_been_left_goes_at_the_next_frame():
    with open_client((640, 360)) as client:
        screen = Options(client)
        screen.itself = screen
        left = weakref.ref(screen)
        client.push(screen)
        del screen
        client.window.frame(0)
        client.over_title()
        assert left() is not None
        client.window.frame(0)
        assert left() is None
