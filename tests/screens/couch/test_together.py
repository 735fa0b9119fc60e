"""Buzzers and ballots."""

import pygame
import pytest

from game.core.contract import Pass
from game.imagination.actions import Join, Throw
from tests.screens.couch.decisions import begun, stopped_at

RACES = [("imagi-nation", "volunteer"), ("plays-the-thing", "wings"), ("play-right", "vetoes")]


def racing(sofa, game, kind, pads=4):
    seated = sofa(game, pads)
    match = seated.seat_pads(stopped_at(game, kind, asked=2))
    seated.pause()
    return seated, match, len(match.history), seated.screen.table.waiting


def served(seated, played):
    live = seated.screen
    return live.view.seat if len(live.match.history) == played else live.match.history[played].seat


@pytest.mark.parametrize(("game", "kind"), RACES)
def test_whoever_buzzes_first_is_served_even_within_one_frame(sofa, game, kind):
    seated, _, played, waiting = racing(sofa, game, kind)
    for seat in reversed(waiting):
        seated.pad_of(seat).tap("rt")
    seated.frame()
    assert served(seated, played) == waiting[-1]


@pytest.mark.parametrize(("game", "kind"), RACES)
def test_each_person_at_one_keyboard_has_a_buzzer(sofa, game, kind):
    seated, _, played, waiting = racing(sofa, game, kind, pads=0)
    seated.key(ord("qpzm"[waiting[-1]]))
    assert served(seated, played) == waiting[-1]


@pytest.mark.parametrize(("game", "kind"), RACES)
def test_one_press_waves_a_window_on_for_all_who_share_a_device(sofa, game, kind):
    seated, match, played, waiting = racing(sofa, game, kind, pads=0)
    seated.key(pygame.K_RETURN)
    passes = [(entry.seat, entry.action) for entry in match.history[played:]]
    assert passes[: len(waiting)] == [(seat, Pass()) for seat in waiting]


def test_a_pad_waves_only_for_its_own_seat_and_may_think_again(sofa):
    seated, match, played, waiting = racing(sofa, *RACES[0])
    pad = seated.pad_of(waiting[0])
    seated.tap(pad, "a", "a", "right", "a", "rb")
    assert (len(match.history), seated.screen.table.waved) == (played, {waiting[0]})
    seated.tap(pad, "rt")
    assert (match.history[-1].seat, match.history[-1].action) == (waiting[0], Join())


def test_everyone_shares_one_clock(sofa):
    seated, match, played, waiting = racing(sofa, *RACES[0])
    seated.tap(seated.pad_of(waiting[0]), "a")
    seated.frame(12)
    passes = [entry.action for entry in match.history[played:]]
    assert passes == [Pass(), *[Pass(timed_out=True)] * (len(waiting) - 1)]


def test_the_mouse_cannot_press_a_pads_buzzer(sofa):
    seated, match, played, waiting = racing(sofa, *RACES[0])
    seated.click(f"buzzer:{waiting[0]}")
    assert len(match.history) == played and seated.sees("'s buzzer")


@pytest.mark.parametrize(
    ("game", "kind", "skills"),
    [
        ("imagi-nation", "rock-paper-scissors", "human,human,human,human"),
        ("plays-the-thing", "ask-the-house", "quick,human,human,human"),
    ],
)
@pytest.mark.parametrize("device", ["pad", "keyboard", "mouse"])
def test_the_screen_is_the_same_whatever_was_chosen(sofa, game, kind, skills, device):
    seated, pictures = sofa(game, pads=4 * (device == "pad")), []
    for way, key, button in [("left", pygame.K_LEFT, 1), ("right", pygame.K_RIGHT, 3)]:
        seated.window.time = 0
        match = seated.seat_pads(stopped_at(game, kind, skills, asked=2))
        played, voters = len(match.history), seated.screen.together.voters
        seated.pause()
        if device == "pad":
            seated.tap(seated.pad_of(voters[0]), way)
        elif device == "keyboard":
            seated.key(key)
        else:
            pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(9, 9), button=button))
            seated.frame()
        assert seated.screen.together.undecided == list(voters[1:])
        assert len(match.history) == played and not pygame.mouse.get_visible()
        pictures.append(pygame.image.tobytes(seated.window.snapshot(), "RGB"))
    assert pictures[0] == pictures[1]


def test_each_pad_throws_once_for_its_own_seat_in_any_order(sofa):
    seated = sofa(pads=3)
    match = seated.seat_pads(begun("imagi-nation", "human,human,human"))
    for seat, way in [(2, "up"), (2, "left"), (0, "right"), (1, "left")]:
        seated.pause()
        seated.tap(seated.pads[seat], way)
    throws = [(entry.seat, entry.action) for entry in match.history]
    assert throws == [(0, Throw("scissors")), (1, Throw("rock")), (2, Throw("paper"))]


def test_a_held_key_does_not_choose_for_the_next_person(sofa):
    seated = sofa(pads=0)
    seated.open(begun("imagi-nation", "human,human,human"))
    for _ in range(3):
        seated.pause()
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_LEFT, mod=0))
    seated.frame()
    assert seated.screen.together.undecided == [1, 2]


@pytest.mark.parametrize(
    ("game", "kind"),
    [("imagi-nation", "perform"), ("plays-the-thing", "speak"), ("play-right", "pick")],
)
def test_with_company_performing_aloud_is_the_default(sofa, game, kind):
    seated = sofa(game, pads=0)
    seated.open(stopped_at(game, kind))
    if game == "play-right":
        seated.key(pygame.K_RETURN)
    assert seated.screen.composer.way == "aloud"
    assert seated.screen.focus.id in ("button:Done", "line:send")
