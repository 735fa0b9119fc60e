"""Whatever a player draws can be read and played."""

import math
from itertools import combinations

import pygame
import pytest
from pygame import FRect

from game.content.boards import load_board
from game.content.paths import shipped
from game.screens.board import dossier
from game.screens.board.geography.regions import PACE
from game.screens.board.geography.roads import along
from game.screens.board.geography.survey import survey
from game.screens.board.preview import draw_preview
from game.screens.board.ribbon import News, paint_ribbon
from game.ui.canvas import Canvas
from tests.screens.board.shapes import HOME, SHAPES, SceneOn, write_shape
from tests.screens.sitter import text_faults

SHIPPED = sorted(shipped("levels").glob("*.tmx"))
TOO_LONG_TO_SEE_WHOLE = ("row", "column")


def inside(point, outline):
    x, y = point
    sides = zip(outline, outline[1:] + outline[:1], strict=True)
    crossed = [a + (y - b) * (c - a) / (d - b) for (a, b), (c, d) in sides if (b > y) != (d > y)]
    return sum(at > x for at in crossed) % 2 == 1


@pytest.mark.parametrize("shape", [*SHAPES, *SHIPPED], ids=lambda s: getattr(s, "stem", s))
def test_every_space_is_named_and_lies_in_its_own_realm(sitter, tmp_path, shape):
    sitter.join(SceneOn(write_shape(tmp_path, shape) if shape in SHAPES else shape))
    camera = sitter.screen._fittings.camera
    sheet, board = camera.atlas.sheet, camera.survey.board
    assert camera.roams == (shape in TOO_LONG_TO_SEE_WHOLE)
    assert set(sheet.labels) == set(board.named)
    assert set(sheet.realm_labels) == set(board.bronze)
    assert not text_faults(sitter.window.canvas)
    for one, other in combinations(sheet.centres.values(), 2):
        assert math.dist(one, other) > 2 * sheet.radius
    for region in camera.survey.regions:
        for land in camera.survey.lands[region.name]:
            assert any(inside(camera.survey.centres[land], line) for line in region.outlines), land


@pytest.mark.parametrize("shape", ["family", "heap"])
def test_no_path_runs_under_a_space_that_it_does_not_join(tmp_path, shape):
    mapped = survey(load_board(write_shape(tmp_path, shape)))
    assert any(len(road) > 2 for road in mapped.roads.values())
    for path, road in mapped.roads.items():
        others = [at for name, at in mapped.centres.items() if name not in path]
        steps = [along(road, step / 50) for step in range(51)]
        assert min(math.dist(step, at) for step in steps for at in others) > 0.27 * PACE, path


def test_neighbouring_realms_are_given_different_colours_and_patterns(tmp_path):
    regions = survey(load_board(write_shape(tmp_path, "many realms"))).regions
    ring = sorted(regions, key=lambda region: region.name)
    for one, other in zip(ring, ring[1:] + ring[:1], strict=True):
        assert one.colour != other.colour and one.pattern != other.pattern
        assert one.safe_colour != other.safe_colour
        assert shipped("assets", "art", "realms", f"{one.pattern}.svg").is_file()


@pytest.mark.parametrize("scale", [100, 150])
def test_the_longest_names_fit_wherever_they_are_written(sitter, tmp_path, scale):
    sitter.client.change(text_scale=scale)
    scene = SceneOn(write_shape(tmp_path, "long names"))
    land = scene.game.content.board.spaces[2]
    sitter.join(scene.put(1, land.name, ["joke"]).creature(land.name))
    show, canvas = sitter.screen.show, sitter.window.canvas
    faults = text_faults(canvas)
    for sheet in dossier.of_space(show, land.name), dossier.of_card(show, f"fall:{land.name}"):
        sitter.client.push(dossier.Inspection(sitter.client, sheet))
        sitter.frame()
        faults += text_faults(canvas)
        sitter.client.pop()
    sitter.frame()
    sitter.press("button:Battle!")
    for name in "card:joke", "button:On my own", "way:aloud":
        sitter.wait_for_turn()
        sitter.press(name)
        faults += text_faults(canvas)
    assert sitter.sees(land.name)
    canvas.begin()
    paint_ribbon(canvas, sitter.screen._fittings.layout.map, News(f"{land.realm} has Fallen"))
    assert not faults + text_faults(canvas)


def test_a_fall_card_shows_its_lands_picture(sitter, tmp_path):
    sitter.join(SceneOn(write_shape(tmp_path, "family")))
    assert sitter.screen.show.face("fall:Duck Pond").picture == "spaces/pond"
    assert dossier.of_space(sitter.screen.show, HOME).picture == "spaces/kitchen"


def test_a_preview_shows_every_realm_and_keeps_to_its_box(sitter, large):
    board, paper = load_board(large), pygame.Surface((400, 300), pygame.SRCALPHA)
    draw_preview(Canvas(paper, 1), board, box := FRect(50, 50, 300, 200))
    assert box.contains(paper.get_bounding_rect())
    for realm in board.realms:
        assert pygame.mask.from_threshold(paper, realm.colour, (2, 2, 2)).count() > 100
