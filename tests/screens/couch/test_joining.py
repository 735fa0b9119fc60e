import json

import pygame
import pytest

from game.screens.couch.controls import Controls
from game.screens.couch.naming import LONGEST
from game.screens.match.live import Live
from game.screens.toys import toy
from tests.screens.couch.sofa import GAMES


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("device", ["keyboard", "mouse", "pad"])
def test_a_lone_player_reaches_a_match_in_four_presses(sofa, game, device):
    seated, presses = sofa(game, pads=device == "pad"), 0
    keys = {"a": pygame.K_RETURN, "left": pygame.K_LEFT, "right": pygame.K_RIGHT}
    while not isinstance(seated.screen, Live):
        name = game if game in seated.targets else "start"
        buttons = ["a"] if device == "mouse" else [*seated.route(name), "a"]
        presses += len(buttons)
        for button in buttons:
            if device == "mouse":
                seated.click(name)
            elif device == "pad":
                seated.tap(seated.pads[0], button)
            else:
                seated.key(keys[button])
    assert presses <= 4
    assert len(seated.screen.match.game.setup.people) == 1


def test_people_join_and_choose_a_name_a_colour_and_a_piece_at_once(sofa):
    seated = sofa(pads=3)
    host, second, third = seated.pads
    heard = []
    seated.window.on_feedback = heard.append
    seated.tap(host, "a")
    seated.tap(second, "a", "up")
    seated.tap(third, "a", "up", "up", "left")
    seated.key(pygame.K_RETURN)
    seated.key(pygame.K_RETURN)
    seated.tap(second, "right")
    seated.tap(host, "a")
    assert seated.sees("Waiting for")
    seated.tap(second, "up", "up", "a", "a", "up", "right", "right", "a", "a", "x")
    seated.tap(third, "a")
    seated.tap(second, "start", "start")
    seated.tap(third, "start")
    seated.tap(host, "a")
    assert [(s.name, s.character, s.colour) for s in seated.screen.show.seats] == [
        ("Bramble", "bramble", ""),
        ("Marigold", "marigold", "green"),
        ("Fizz", "fizz", ""),
        ("Hi", "wisp", ""),
    ]
    assert toy("marigold").colour == "#7cc45f"
    held = {"bramble": host.device, "marigold": third.device, "wisp": second.device}
    assert seated.client.party.devices == held | {"fizz": "keyboard"}
    assert heard.count("join") == 3 and {"move", "press", "barred", "type"} <= set(heard)


@pytest.mark.parametrize(
    ("typed", "name", "refusal"),
    [
        ("  {0} <b>", "{0} <b>", ""),
        (LONGEST + "aaa", LONGEST, ""),
        ("fizz", "Bramble", "already a fizz"),
        ("W" * 10, "Bramble", "too wide"),
        ("", "Bramble", ""),
    ],
)
def test_a_name_is_any_text_that_fits_and_is_nobody_elses(sofa, typed, name, refusal):
    seated = sofa(pads=0)
    for target in ("imagi-nation", "edit:bramble", "name:bramble"):
        seated.click(target)
    seated.type(typed)
    seated.key(pygame.K_RETURN)
    assert seated.client.party.name("bramble") == name
    assert seated.sees(refusal) and (seated.screen.moment == "naming") == bool(refusal)


def test_the_party_keeps_its_seats_from_one_game_to_the_next(sofa):
    seated = sofa(pads=3)
    seated.gather()
    seated.tap(seated.pads[2], "b")
    held = dict(seated.client.party.devices)
    seated.choose(seated.pads[0], "start")
    seated.begin("quick,quick,quick")
    seated.client.over_title()
    seated.frame()
    seated.choose(seated.pads[1], "plays-the-thing")
    assert len(held) == len(seated.client.party.people) == 2
    assert seated.client.party.devices == held


def picture_of(seated, name):
    canvas = seated.window.canvas
    return pygame.image.tobytes(
        canvas.surface.subsurface(canvas.rect(seated.targets[name].box)), "RGB"
    )


def test_a_rebound_control_works_shows_on_its_button_and_is_kept(sofa, home):
    seated = sofa(pads=1)
    (pad,), match = seated.pads, seated.begin()
    faces = [picture_of(seated, "log")]
    seated.tap(pad, "ls", "left")
    faces.append(picture_of(seated, "log"))
    seated.client.push(Controls(seated.client))
    seated.frame()
    seated.choose(pad, "buttons:log")
    seated.tap(pad, "y")
    seated.click("keys:log")
    seated.key(pygame.K_j)
    seated.tap(pad, "b")
    faces.append(picture_of(seated, "log"))
    seated.key(pygame.K_LEFT)
    faces.append(picture_of(seated, "log"))
    assert len(set(faces)) == 4
    seated.tap(pad, "y")
    assert seated.screen.moment == "logbook"
    assert json.loads((home / "controls.json").read_text())["format"] == 1
    again = sofa(pads=0)
    again.open(match)
    again.key(pygame.K_j)
    assert again.screen.moment == "logbook"


@pytest.mark.parametrize("text", ["{oops", '{"format": 1, "keys": 3}'])
def test_a_damaged_controls_file_is_set_aside_and_the_player_is_told(sofa, home, text):
    home.mkdir()
    (home / "controls.json").write_text(text)
    seated = sofa(pads=0)
    assert seated.sees("Your controls file was not used")
    seated.client.keep_bindings()
    assert (home / "controls-unread-1.json").read_text() == text


def test_idleness_is_counted_from_the_last_input_and_drift_is_none(sofa):
    seated = sofa(pads=1)
    seated.tap(seated.pads[0], "right")
    seated.pads[0].tilt("left x", 5000)
    seated.frame(30)
    assert seated.window.idle_seconds == pytest.approx(30)
