"""Random input must never crash a match, or leave a screen with nothing to press."""

import os

import pygame
import pytest

from game.screens.board.live import LiveMatch
from tests.screens.board_sitter import BoardSitter

EVENTS = int(os.environ.get("MONKEY_EVENTS", "500"))
KEYS = [pygame.K_RETURN] * 8 + [pygame.K_TAB, pygame.K_s] * 3
KEYS += [pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_PAGEUP]
KEYS += [pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_u, pygame.K_i, pygame.K_l]
TEXTS = ["a", "snow.", " ", "🐉", "\0", "ß", "İ", "e\u0301", "дракон", "<b>{0}%s", "x" * 300]


def fiddle(sitter):
    chance, size = sitter.random, sitter.window.canvas.surface.size
    roll = chance.random()
    if roll < 0.6:
        sitter.post_key(chance.choice(KEYS))
    elif roll < 0.75:
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=chance.choice(TEXTS)))
    elif roll < 0.997:
        box = chance.choice(list(sitter.targets.values())).box
        at = [round(side * sitter.window.canvas.unit) for side in box.center]
        anywhere = [chance.randrange(side) for side in size]
        button = chance.choice([1, 1, 1, 3])
        pos = at if roll < 0.95 else anywhere
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pos, button=button))
    else:
        sitter.window.resize((chance.randrange(640, 900), chance.randrange(360, 700)))


@pytest.mark.parametrize("seats", ["human,quick,quick", "human,human,human,random"])
def test_random_input(seats):
    with BoardSitter((640, 360)) as sitter:
        sitter.client.quit = lambda: None
        for number in range(EVENTS):
            if not any(isinstance(screen, LiveMatch) for screen in sitter.window.screens):
                sitter.begin(seats, number)
            for _ in range(sitter.random.choice([1, 1, 3])):
                fiddle(sitter)
            sitter.frame(sitter.random.choice([0.02, 0.5, 3, 20]))
            assert any(target.live for target in sitter.targets.values())
