"""Boards as a family might draw them: only names, places and paths."""

import cmath
import random
from xml.etree.ElementTree import Element, ElementTree, SubElement

from msgspec.structs import replace

from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.content.limits import ABOUT, NAME
from game.core.saves import Match
from game.core.seats import Setup
from game.imagination.actions import Throw
from game.imagination.steps.believer import BelieverActs
from tests.imagination.scene import Scene

HOME = "Our Kitchen Table"
_PLACES = (
    "Gran's Flat,The Big Park,School,Corner Shop,Duck Pond,The Swings,Bus Stop,Library,Allotment,"
    "Swimming Baths,My Bunk,The Old Quarry,Football Pitch,Castle Hill,The Beach,Uncle Jo's Farm,"
    "The Woods,Ferry Steps"
)
_LONG = "The Most Marvellous Mammoth Museum of Wonders"


def _ring(count, radius):
    return [cmath.rect(radius, 2 * cmath.pi * index / count) for index in range(count)]


def _scatter(count, width, height):
    dice = random.Random(4)
    return [
        complex(dice.uniform(-width, width), dice.uniform(-height, height)) for _ in range(count)
    ]


def _long_name(index):
    return f"{index}{'W' * NAME.most if index % 4 == 0 else ' ' + _LONG}"[: NAME.most].strip()


# Where the Lands lie round a Heart at 0, and what else is said of each.
SHAPES = {
    "family": (_scatter(15, 500, 300), lambda n: {}),
    "smallest": ([200], lambda n: {}),
    "row": ([120 * n for n in range(1, 15)], lambda n: {}),
    "column": ([120j * n for n in range(1, 9)], lambda n: {}),
    "many realms": (_ring(18, 400), lambda n: {"realm": f"Street {n // 2 + 1}"}),
    "mingled realms": (_scatter(12, 400, 300), lambda n: {"realm": ("Mine", "Yours")[n % 2]}),
    "heap": ([*_ring(8, 300), *(500 + spot for spot in _ring(6, 4))], lambda n: {}),
    "outlier": ([*_ring(9, 150), 20_000 + 9_000j], lambda n: {}),
    "long names": (
        _ring(12, 400),
        lambda n: {
            "name": _long_name(n),
            "realm": _long_name(101 + 4 * (n // 3)),
            "about": (f"{_LONG}. " * 10)[: ABOUT.most],
        },
    ),
}


def write_shape(folder, shape):
    """Each Land has a path to the nearest space before it."""
    spots, more = SHAPES[shape]
    size = {"width": "900", "height": "900", "tilewidth": "50", "tileheight": "50"}
    layer = SubElement(root := Element("map", size, orientation="orthogonal"), "objectgroup")

    def add(kind, spot, name="", **properties):
        at = {"x": str(round(spot.real) + 1000), "y": str(round(spot.imag) + 1000)}
        made = SubElement(layer, "object", at, id=str(len(layer) + 1), type=kind, name=name)
        listed = SubElement(made, "properties")
        for key, value in properties.items():
            SubElement(listed, "property", name=key, value=value)
        return made

    SubElement(add("space", 0j, HOME, ring="gold"), "point")
    laid = [0j]
    for index, (spot, name) in enumerate(zip(spots, _PLACES.split(","), strict=False)):
        spot = complex(round(spot.real), round(spot.imag))
        SubElement(add("space", spot, **{"name": name, **more(index)}), "point")
        way = min((other - spot for other in laid), key=abs)
        SubElement(add("path", spot), "polyline", points=f"0,0 {way.real},{way.imag}")
        laid.append(spot)
    ElementTree(root).write(path := folder / f"{shape}.tmx", encoding="UTF-8")
    return path


def begun(level=None, skills="human,quick,quick,quick", mode="by-the-book", **tuning):
    game = new_game(Setup("imagi-nation", seat_toys(skills.split(",")), 1, mode), level)
    content = replace(game.content, mode=replace(game.content.mode, **tuning))
    return Match.begin(type(game)(game.setup, content))


class SceneOn(Scene):
    """A Scene on any board, with seat 1 a person who is about to move."""

    def __init__(self, level):
        match = begun(level, "quick,human,quick,quick")
        self.game, self.state, self.world = match.game, match.state, match.state.world
        self.deck("events").do(*map(Throw, ["paper", "rock", "rock", "rock"])).until(1)
        assert self.view(None).step == BelieverActs(1)
