"""The sheets and worst cases that a sample match may never reach."""

import pygame
import pytest
from pygame import FRect

from game.core.improv import Verdict
from game.core.seats import JUDGE
from game.imagination.actions import Assess, Fight, PlayGame, PlayRule, Say
from game.screens.board import dossier
from game.screens.board.faces import Faces, card_face
from game.ui import theme
from tests.imagination.scene import WARDROBE, Scene
from tests.screens.board_sitter import BoardSitter
from tests.screens.sitter import text_faults
from tests.screens.sizes import LOOKS


@pytest.fixture(params=LOOKS, ids=str)
def sitter(request):
    with BoardSitter(*request.param) as seated:
        faults = set()
        seated.on_frame = lambda: faults.update(text_faults(seated.window.canvas))
        yield seated
        assert not faults


def test_menus(sitter):
    for name, words in [("guide:imagi-nation", "wears the tie"), ("Options", "Text size")]:
        sitter.press(name)
        assert sitter.sees(words)
        sitter.key(pygame.K_ESCAPE)
    sitter.press("imagi-nation")
    for _ in sitter.targets:
        sitter.key(pygame.K_TAB)
    sitter.begin()
    for key, words in [(pygame.K_l, "The story so far"), (pygame.K_ESCAPE, "Paused")]:
        sitter.key(key)
        assert sitter.sees(words)
        sitter.key(pygame.K_ESCAPE)


def test_every_card_space_and_seat(sitter):
    scene = Scene(6, people=[0]).put(1, worn=["cardboard-armor", "orpheus-lyre", "roller-skates"])
    sitter.join(scene)
    show, canvas = sitter.screen.show, sitter.window.canvas
    sheets = [dossier.of_card(show, card) for card in show.content.card]
    sheets += [dossier.of_space(show, space) for space in show.content.board.named]
    for sheet in [*sheets, dossier.of_seat(show, 1)]:
        sitter.client.push(dossier.Inspection(sitter.client, sheet))
        sitter.frame()
        assert sitter.sees(sheet.title)
        sitter.client.pop()
    for card in show.content.cards:
        canvas.begin()
        if not card.id.startswith("fall") and card.points:
            Faces(canvas).draw(card_face(card), FRect(0, 0, 128, 200))
        assert not text_faults(canvas)


def test_the_longest_rules_and_piece(sitter):
    scene = Scene(people=[1])
    scene.world.rule_hand += ["title", "place"]
    scene.put(1, at=WARDROBE, hand=["story-sentences"]).creature(WARDROBE).do(Fight(1))
    scene.do(PlayGame("story-sentences"))
    scene.do(PlayRule("title", "The Most Wonderful and Mournful Mammoth Memories"))
    scene.do(PlayRule("place", f"somewhere in the {WARDROBE}"))
    scene.do(Say("Once upon a time. " * 111))
    scene.do(
        Assess(Verdict(False, notes=("A note of the greatest length there is. " * 3,) * 3)),
        seat=JUDGE,
    )
    sitter.join(scene)
    assert sitter.sees("Once upon a time.")


def test_the_check_itself_finds_clipping_and_overlaps():
    with BoardSitter() as sitter:
        canvas = sitter.window.canvas
        canvas.begin()
        canvas.text("far too many words for this box", FRect(0, 0, 90, 30), theme.BODY)
        canvas.text("on top", FRect(0, 0, 200, 30), theme.BODY)
        assert [fault.split(":")[0] for fault in text_faults(canvas)] == ["clipped", "overlap"]


def test_text_grows_with_the_scale():
    def prompt_size(scale):
        with BoardSitter(text_scale=scale) as sitter:
            sitter.begin()
            return next(w.pixels for w in sitter.window.canvas.written if "Rock, paper" in w.text)

    assert prompt_size(150) / prompt_size(100) == pytest.approx(1.5, abs=0.06)
