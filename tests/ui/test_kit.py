import pygame
import pytest
from pygame import FRect, Surface

from game.content.paths import shipped
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.field import Field
from game.ui.focus import Focus, Target
from game.ui.intents import Devices, Intent
from game.ui.text import wrap
from game.ui.widgets import Paragraph, Scroller


@pytest.fixture
def canvas():
    return Canvas(Surface((960, 540)))


def key(code, mod=0):
    return pygame.Event(pygame.KEYDOWN, key=code, mod=mod)


def edit(field, *steps):
    sent = []
    for step in steps:
        kind, text = step if isinstance(step, tuple) else (step, "")
        field.handle(Intent(kind, "keyboard", text=text), lambda: sent.append(field.text))
    return sent


@pytest.mark.parametrize(
    ("text", "drawn"),
    [("a\0b", "ab"), ("\u200b", ""), ("\u0301", "\u0301"), ("🐉 竜", "🐉 竜"), ("a\ud83c", "a")],
)
def test_any_text_can_be_drawn(canvas, text, drawn):
    canvas.text(text, FRect(0, 0, 400, 60))
    assert canvas.written[0].text == drawn


@pytest.mark.parametrize("text", ["one two  three\n\nfour ", "x" * 300, " lead", ""])
def test_wrapping_keeps_every_character_in_its_place(text):
    block = wrap(text, "text", 20, 90)
    assert block.width <= 90
    assert all(text[line.start :].startswith(line.text) for line in block.lines)
    assert "".join(line.text for line in block.lines).replace(" ", "") == "".join(text.split())


def test_a_scroller_shows_the_newest_lines_and_scrolls_back_to_the_first(canvas):
    scroller, lines = Scroller(), [Paragraph(f"line {number}") for number in range(30)]

    def shown():
        canvas.begin()
        scroller.draw(canvas, FRect(0, 0, 400, 200), lines)
        return [written.text for written in canvas.written]

    assert shown()[-1] == "line 29"
    for _ in range(40):
        scroller.handle(Intent("up", "keyboard"))
        shown()
    assert shown()[:3] == ["line 0", "line 1", "line 2"]


def test_a_field_edits_at_the_caret():
    field = Field()
    edit(field, ("text", "a bet"), "left", "backspace", ("text", "oa"), "home", "delete")
    assert field.text == " boat"


def test_pasted_text_is_cleaned():
    field = Field()
    edit(field, ("paste", "one\r\ntwo\0\u200b"))
    assert field.text == "one two"


def test_composition_is_not_text_until_it_is_committed():
    field = Field()
    assert edit(field, ("compose", "ni"), "submit", ("text", "に"), "submit") == ["", "に"]


def test_in_verse_enter_ends_a_line_and_a_second_enter_submits():
    assert edit(
        Field(verse=True), ("text", "a"), "confirm", ("text", "b"), "confirm", "confirm"
    ) == ["a\nb\n"]


def test_altgr_fires_no_shortcut():
    altgr = pygame.KMOD_LCTRL | pygame.KMOD_RALT
    assert Devices().intent(key(pygame.K_v, altgr), typing=True) is None
    assert Devices().intent(key(pygame.K_l, altgr), typing=False) is None


def test_text_is_read_only_inside_a_field():
    typed = pygame.Event(pygame.TEXTINPUT, text="x")
    assert Devices().intent(typed, typing=False) is None
    assert Devices().intent(typed, typing=True) == Intent("text", "keyboard", text="x")


def test_a_held_key_repeats_moves_but_not_presses():
    devices = Devices()
    keys = [pygame.K_RETURN, pygame.K_RETURN, pygame.K_UP, pygame.K_UP]
    intents = [devices.intent(key(code), typing=False) for code in keys]
    assert [intent and intent.kind for intent in intents] == ["confirm", None, "up", "up"]


def test_focus_starts_on_the_highest_rank_and_tab_skips_what_is_barred():
    focus = Focus()
    for index, (barred, rank) in enumerate([("", 1), ("", 3), ("no", 9)]):
        focus.add(Target(str(index), FRect(index * 100, 0, 90, 50), print, barred, rank=rank))
    focus.settle()
    assert focus.id == "1"
    focus.cycle(1)
    assert focus.id == "0"
    focus.move("right")
    focus.move("right")
    assert focus.id == "2"


def test_all_art_draws_and_uses_nothing_that_the_renderer_ignores():
    folder = shipped("assets", "art")
    ignored = ["<text", "<filter", "<clipPath", "<mask", "<pattern", "<use", "<style", "rgba("]
    for path in folder.rglob("*.svg"):
        assert not [word for word in ignored if word in path.read_text()], path
        name = path.relative_to(folder).with_suffix("").as_posix()
        assert art.picture(name, (32, 32)).get_bounding_rect().w > 4, path


def test_text_on_paper_and_on_the_night_is_legible():
    def luminance(colour):
        channels = [(value / 255) ** 2.2 for value in pygame.Color(colour)[:3]]
        return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2] + 0.05

    for light, dark in [
        (theme.PAPER, theme.SLATE),
        (theme.ORANGE, theme.INK),
        (theme.YELLOW, theme.DUSK),
    ]:
        assert luminance(light) / luminance(dark) >= 4.5
