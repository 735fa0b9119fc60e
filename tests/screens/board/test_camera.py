"""A board with ten times the spaces, in the smallest window."""

import pygame
import pytest

from tests.screens.board.shapes import SceneOn, begun
from tests.screens.couch.sofa import Sofa
from tests.screens.sitter import text_faults
from tests.ui.virtual_pad import FULL, MISSING, sdl

LEAST_PIXELS = 13


def camera_of(sitter):
    return sitter.screen._fittings.camera


def settle(sitter):
    for _ in range(4):
        sitter.frame(0.5)
    assert not camera_of(sitter).moving


def in_sight(sitter, space):
    atlas = camera_of(sitter).atlas
    return atlas.shows(atlas.disc(space))


def mouse(sitter, kind, at, **more):
    unit = sitter.window.canvas.unit
    pygame.event.post(pygame.Event(kind, pos=(round(at[0] * unit), round(at[1] * unit)), **more))
    sitter.frame()


@pytest.fixture
def scene(large):
    return SceneOn(large)


@pytest.fixture
def corner(scene):
    return scene.game.content.board.spaces[0].name


def test_it_opens_on_whoever_is_to_move_with_names_that_can_be_read(sitter, scene, corner):
    sitter.join(scene.put(1, corner))
    names = [w for w in sitter.window.canvas.written if w.text in scene.game.content.board.named]
    assert corner in [name.text for name in names] and len(names) > 12
    assert min(name.pixels for name in names) >= LEAST_PIXELS
    assert camera_of(sitter).atlas.sheet.readable and not text_faults(sitter.window.canvas)


@pytest.mark.parametrize("people", [1, 6])
def test_arcade_scores_fit_under_the_overview_at_the_largest_text(sitter, large, people):
    sitter.client.change(text_scale=150)
    match = begun(large, ",".join(["human"] * people + ["quick"] * (6 - people)), "arcade")
    match.state.world.realist, match.state.world.believers[0].points = 5, 12_345
    sitter.open(match)
    sitter.frame(4)
    assert sitter.sees("12,345") and not text_faults(sitter.window.canvas)


def test_the_mouse_drags_zooms_and_jumps_by_the_overview(sitter, scene, corner):
    sitter.join(scene)
    camera, focus = camera_of(sitter), sitter.screen.focus
    x, y = camera.view.center
    bare = next(
        (x + step, y + step) for step in range(0, 300, 10) if not focus.at((x + step, y + step))
    )
    gripped, to = camera.surveyed(bare), (bare[0] - 300, bare[1] - 150)
    mouse(sitter, pygame.MOUSEBUTTONDOWN, bare, button=pygame.BUTTON_LEFT)
    mouse(sitter, pygame.MOUSEMOTION, to, buttons=(1, 0, 0))
    assert camera.surveyed(to) == pytest.approx(gripped, abs=3)
    overview = sitter.screen._fittings.steering.overview
    at = overview.place(camera.survey.centres[corner])
    mouse(sitter, pygame.MOUSEBUTTONDOWN, at, button=pygame.BUTTON_LEFT)
    settle(sitter)
    assert in_sight(sitter, corner)
    for _ in range(4):
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=-1))
    sitter.frame()
    assert camera.atlas.in_view == set(camera.survey.centres)
    assert not sitter.screen.match.history


def test_a_choice_out_of_sight_waits_at_the_edge(sitter, scene, corner):
    sitter.join(scene)
    camera = camera_of(sitter)
    camera.jump(camera.survey.centres[corner])
    sitter.frame()
    live = [t.id for t in sitter.targets.values() if t.live and t.box.w and "space:" in t.id]
    space = next(name[6:] for name in live if not in_sight(sitter, name[6:]))
    sitter.click(f"space:{space}")
    sitter.wait_for_turn(watch=True)
    settle(sitter)
    assert scene[1].space == space and in_sight(sitter, space)


def test_the_keys_look_around_and_come_back(sitter, scene, corner):
    sitter.join(scene)
    sitter.key(pygame.K_o)
    for key in [pygame.K_LEFT] * 9 + [pygame.K_UP] * 7:
        sitter.key(key)
    settle(sitter)
    assert sitter.screen.focus.id == f"space:{corner}" and in_sight(sitter, corner)
    assert not in_sight(sitter, scene[1].space)
    sitter.key(pygame.K_ESCAPE)
    settle(sitter)
    assert in_sight(sitter, scene[1].space) and not sitter.sees("Paused")


@pytest.mark.skipif(sdl() is None, reason=MISSING)
def test_a_pad_looks_zooms_and_plays(scene):
    with Sofa(pads=1, size=(1280, 720)) as sofa:
        sofa.join(scene)
        (pad,), camera, start = sofa.pads, camera_of(sofa), scene[1].space
        close = camera.atlas.sheet.pace
        sofa.tap(pad, "rs", *["left"] * 6)
        settle(sofa)
        assert not in_sight(sofa, start)
        pad.tilt("right y", FULL)
        sofa.frame()
        pad.tilt("right y", 0)
        assert camera.atlas.sheet.pace < close
        sofa.tap(pad, "b")
        settle(sofa)
        sofa.choose(pad, f"space:{(to := camera.survey.board.neighbours[start][0])}")
        assert scene[1].space == to


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_turns_are_played_with_the_mover_in_sight(sitter, large, device):
    sitter.open(begun(large))
    sitter.device, looked = device, 0
    while looked < 2:
        sitter.wait_for_turn()
        live = sitter.screen
        if live.menu().routes and live.show.world.realist != 0:
            settle(sitter)
            looked += 1
            assert in_sight(sitter, live.show.world.believers[0].space)
        sitter.take_turn()
