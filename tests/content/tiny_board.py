"""A board of three spaces, for tests to edit."""

import pytest

from game.content.boards import load_board
from game.core.errors import PlayerError
from game.imagination.board import Board, Realm, Space

TINY = """<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="40" height="30" tilewidth="10" tileheight="10">
 <objectgroup id="1" name="Everything">
  <object id="1" name="Attic" type="realm" x="0" y="0">
   <properties><property name="colour" type="color" value="#ff112233"/></properties>
   <polygon points="0,0 200,0 200,300 0,300"/>
  </object>
  <object id="2" name="Café Trunk" type="space" x="30" y="30" width="40" height="40">
   <properties>
    <property name="power" value="seek-item"/>
    <property name="about" value="Full of hats."/>
   </properties>
   <ellipse/>
  </object>
  <object id="3" name="Rafters" type="space" x="30" y="230" width="40" height="40"/>
  <object id="4" name="Home" type="space" x="280" y="130" width="40" height="40">
   <properties><property name="ring" value="gold"/></properties>
  </object>
  <object id="5" type="path" x="50" y="50"><polyline points="0,0 0,200"/></object>
  <object id="6" type="path" x="50" y="250"><polyline points="0,0 250,-100"/></object>
 </objectgroup>
</map>
"""
EXPECTED = Board(
    "tiny",
    400,
    300,
    (Realm("Attic", "#112233", ((0, 0), (200, 0), (200, 300), (0, 300))),),
    (
        Space("Café Trunk", "bronze", "Attic", "seek-item", 50, 50, "Full of hats."),
        Space("Rafters", "bronze", "Attic", "draw", 50, 250),
        Space("Home", "gold", "", "draw", 300, 150),
    ),
    (("Café Trunk", "Rafters"), ("Home", "Rafters")),
)
RAFTERS = '<object id="3" name="Rafters" type="space" x="30" y="230" width="40" height="40"/>'
END = " </objectgroup>"


def edited(path, old, new):
    assert old in TINY
    path.write_text(TINY.replace(old, new), encoding="utf-8")
    return path


def refusal(path):
    with pytest.raises(PlayerError) as refused:
        load_board(path)
    assert str(refused.value).startswith(f"{path}: ")
    return str(refused.value).removeprefix(f"{path}: ")


def rafters(attributes, inside=""):
    return f'<object id="3" name="Rafters" type="space" {attributes}>{inside}</object>'
