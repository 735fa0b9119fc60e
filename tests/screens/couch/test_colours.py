from itertools import combinations

import numpy as np
import pygame
import pytest

from game.content.characters import characters
from game.screens.toys import toy
from tests.screens.couch.decisions import begun

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
SIGHTS = {
    "typical": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def lab(colour, sight):
    linear = (np.array(pygame.Color(colour)[:3]) / 255) ** 2.2
    x, y, z = np.cbrt(XYZ @ np.clip(sight @ linear, 0, 1) / XYZ.sum(axis=1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def least_distance(colours):
    """In CIE 1976 units, where about 2 is just noticeable."""
    return min(
        np.linalg.norm(lab(one, sight) - lab(other, sight))
        for sight in SIGHTS.values()
        for one, other in combinations(colours, 2)
    )


@pytest.mark.parametrize("safe", [False, True])
def test_only_the_safe_palette_keeps_six_seats_apart_for_every_eye(sitter, safe):
    sitter.client.change(colour_safe=safe)
    sitter.open(begun("imagi-nation", "human,quick,quick"))
    assert (least_distance([toy(who).colour for who in characters()]) > 25) == safe


def test_the_safe_palette_keeps_the_realms_apart(sitter):
    sitter.client.change(colour_safe=True)
    sitter.open(begun("imagi-nation", "quick,quick,quick"))
    atlas, canvas = sitter.screen._fittings.atlas, sitter.window.canvas
    pixels, grounds = pygame.surfarray.array3d(sitter.window.snapshot()), []
    for label in atlas.sheet.realm_labels.values():
        near = canvas.rect(label.box.inflate(0, 30).clip(atlas.view))
        behind = pixels[near.left : near.right, near.top : near.bottom].reshape(-1, 3)
        colours, counts = np.unique(behind, axis=0, return_counts=True)
        grounds.append(tuple(map(int, colours[counts.argmax()])))
    assert len(grounds) == 5
    assert least_distance(grounds) > 25
