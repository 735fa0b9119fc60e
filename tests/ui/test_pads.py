import pygame
import pytest

from game.ui.bindings import DEFAULTS, Bindings
from game.ui.glyphs import Glyph
from game.ui.inputs import Inputs
from game.ui.pads import stirs
from tests.ui.virtual_pad import FULL, MISSING, VirtualPad, sdl

pytestmark = pytest.mark.skipif(sdl() is None, reason=MISSING)


class Bench:
    def __init__(self):
        pygame.display.init()
        self.inputs, self.pads, self.now = Inputs(), [], 0.0

    def plug(self, name="Test pad"):
        self.pads.append(VirtualPad(name))
        self.read()
        return self.pads[-1]

    def read(self, seconds=0.1):
        self.now += seconds
        intents = [self.inputs.intent(event, False, self.now) for event in pygame.event.get()]
        return [(i.device, i.kind) for i in intents + self.inputs.repeats(self.now) if i]


@pytest.fixture
def bench():
    bench = Bench()
    yield bench
    for pad in bench.pads:
        if pad.plugged:
            pad.unplug()
    bench.inputs.pads.close()


def test_each_press_gives_one_intent_though_the_pad_is_announced_twice(bench):
    pad = bench.plug()
    pygame.event.post(pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=0))
    for button in ("a", "y", "rt", "left"):
        pad.tap(button)
    assert [kind for _, kind in bench.read()] == ["confirm", "hint", "buzz", "left"]
    assert bench.inputs.pads.devices == [pad.device]


def test_pads_keep_their_identity_as_others_come_and_go(bench):
    first, second = bench.plug(), bench.plug()
    first.unplug()
    first.plug()
    third = bench.plug()
    assert bench.inputs.pads.devices == [second.device, first.device, third.device]
    second.unplug()
    for pad in (first, third):
        pad.tap("b")
        assert bench.read() == [(pad.device, "back")]


def test_a_pad_that_appears_twice_presses_once_but_two_real_ones_may_press_together(bench):
    one, two = bench.plug(), bench.plug()
    for button, kind in [("a", "confirm"), ("down", "down")]:
        one.tap(button)
        two.tap(button)
        assert bench.read() == [(one.device, kind)]
    two.tap("b")
    bench.read()
    two.tap("rt")
    one.tap("rt")
    assert bench.read() == [(two.device, "buzz"), (one.device, "buzz")]


def test_a_drifting_stick_neither_moves_nor_wakes_and_a_trembling_one_moves_once(bench):
    pad = bench.plug()
    for value in (3000, 9000, -8000, 12_000):
        pad.tilt("left x", value)
    assert (events := pygame.event.get()) and not any(map(stirs, events))
    for value in (21_000, 19_000, 22_000, 18_000, 21_000):
        pad.tilt("left x", value)
    pad.tilt("left y", FULL)
    assert bench.read() == [(pad.device, "right")]


def test_a_held_direction_repeats_and_a_held_button_does_not(bench):
    pad = bench.plug()
    pad.hold("down")
    pad.hold("a")
    heard = [[kind for _, kind in bench.read(0.2)] for _ in range(4)]
    assert heard == [["down", "confirm"], [], ["down"], ["down"]]
    pad.unplug()
    assert bench.read(1) == []


def test_glyphs_follow_the_make_of_pad(bench):
    pads = bench.plug("Xbox pad"), bench.plug("PS5 Controller")
    letter, shape = (bench.inputs.legend(pad.device).glyph("confirm") for pad in pads)
    assert (letter.word, shape) == ("A", Glyph("cross"))


def test_bindings_swap_and_ignore_nonsense():
    bindings = Bindings.of({"undo": "l", "hint": "escape", "fly": "f"}, {"buzz": "a", "log": "?"})
    assert bindings.chosen["keys"] == DEFAULTS["keys"] | {"undo": "l", "log": "u"}
    assert bindings.chosen["buttons"] == DEFAULTS["buttons"] | {"buzz": "a", "confirm": "rt"}
