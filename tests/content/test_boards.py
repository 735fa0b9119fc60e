"""Reading boards: what Tiled and text editors save, and errors that name the fix."""

import os
import shutil
import subprocess

import pytest

from game.content.boards import load_board
from game.content.catalog import new_game
from game.content.paths import shipped
from game.core.dice import Dice
from game.core.errors import PlayerError
from game.imagination.board import Board, Realm, Space
from game.imagination.cards import FallEvent
from tests.conformance.adapters import ADAPTERS
from tests.conformance.suite import playthrough
from tests.imagination.scene import setup_for

CLASSIC = shipped("levels", "classic.tmx")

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
    (Realm("Attic", "#112233", ((0, 0), (200, 0), (200, 300), (0, 300)), (100, 150)),),
    (
        Space("Café Trunk", "bronze", "Attic", "seek-item", 50, 50, "Full of hats."),
        Space("Rafters", "bronze", "Attic", "draw", 50, 250),
        Space("Home", "gold", "", "draw", 300, 150),
    ),
    (("Café Trunk", "Rafters"), ("Home", "Rafters")),
)
RAFTERS = '<object id="3" name="Rafters" type="space" x="30" y="230" width="40" height="40"/>'
END = " </objectgroup>"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "tiny.tmx"


def edited(path, old, new):
    assert old in TINY
    path.write_text(TINY.replace(old, new), encoding="utf-8")
    return path


def refusal(path):
    with pytest.raises(PlayerError) as refused:
        load_board(path)
    assert str(refused.value).startswith(f"{path}: ")
    return str(refused.value).removeprefix(f"{path}: ")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_board_reads_the_same_however_an_editor_saved_it(path, encoding, newline):
    path.write_bytes(TINY.replace("\n", newline).encode(encoding))
    assert load_board(path) == EXPECTED


def rafters(attributes, inside=""):
    return f'<object id="3" name="Rafters" type="space" {attributes}>{inside}</object>'


SAME = {
    "Tiled 1.9 writes class": ('type="space"', 'class="space"'),
    "capitals in a type": ('type="path"', 'type="Path"'),
    "capitals and spaces": ('name="power" value="seek-item"', 'name="Power " value=" Seek-Item"'),
    "US spelling": ('name="colour"', 'name="color"'),
    "spaces round a name": ('name="Rafters"', 'name=" Rafters\u00a0"'),
    "text on two lines": (' value="Full of hats."/>', ">Full of\nhats.</property>"),
    "own property": (
        '<property name="ring"',
        '<property name="x" value="?"/><property name="ring"',
    ),
    "a point": (RAFTERS, rafters('x="50" y="250"', "<point/>")),
    "a polygon": (RAFTERS, rafters('x="50" y="230"', '<polygon points="0,0 20,40 -20,40"/>')),
    "a turned box": (RAFTERS, rafters('x="70" y="230" width="40" height="40" rotation="90"')),
    "a tile": (RAFTERS, rafters('gid="1" x="30" y="270" width="40" height="40"')),
    "a turned tile": (
        RAFTERS,
        rafters('gid="1" x="30" y="230" width="40" height="40" rotation="90"'),
    ),
    "a shifted layer in a group": (
        RAFTERS,
        '</objectgroup><group offsetx="10"><objectgroup offsety="20">'
        + rafters('x="20" y="210" width="40" height="40"')
        + "</objectgroup></group><objectgroup>",
    ),
    "a bent path": ("0,0 0,200", "0,0 80,100 0,200"),
    "a path drawn twice": (
        END,
        '<object id="7" type="path" x="50" y="250"><polyline points="0,0 0,-200"/></object>' + END,
    ),
    "a note": (END, '<object id="7" name="To do" x="5" y="5"><text>More</text></object>' + END),
    "a hidden draft": (END, '<object id="7" type="space" visible="0"/>' + END),
    "missing pictures": (
        END,
        END + '<tileset firstgid="1" source="gone.tsx"/>'
        '<imagelayer><image source="gone.png"/></imagelayer>',
    ),
}


@pytest.mark.parametrize(("old", "new"), SAME.values(), ids=SAME)
def test_other_ways_to_draw_the_same_board(path, old, new):
    assert load_board(edited(path, old, new)) == EXPECTED


MISTAKES = [
    (
        '"seek-item"',
        '"seek-iten"',
        "space 'Café Trunk': unknown power 'seek-iten': did you mean 'seek-item'?",
    ),
    ('"power"', '"powr"', "object 'Café Trunk': unknown property 'powr': did you mean 'power'?"),
    ('"gold"', '"tin"', "space 'Home': unknown ring 'tin': choose from bronze, silver, gold"),
    ('"realm"', '"relm"', "relm 'Attic': unknown type 'relm': did you mean 'realm'?"),
    ('name="Rafters" ', "", "space with id 3: give it a name"),
    ('"Rafters"', '"CAFE TRUNK"', "2 spaces or Realms are called 'Café Trunk': rename one"),
    ('"#ff112233"', '"red"', "realm 'Attic': colour 'red' must look like #rrggbb"),
    (
        '<polygon points="0,0 200,0 200,300 0,300"/>',
        "<polygon/>",
        "realm 'Attic': a Realm must be a polygon with a name",
    ),
    ('"gold"', '"silver"', "space 'Home': it must lie inside exactly one Realm, not 0"),
    (
        'name="power" value="seek-item"',
        'name="ring" value="gold"',
        "a board needs one Heart (a space whose ring is gold), not 2",
    ),
    (
        'name="about" value="Full of hats."',
        'name="art" value="../hats.svg"',
        "space 'Café Trunk': art '../hats.svg' must be the name of one of the game's pictures",
    ),
    (
        "0,0 0,200",
        "0,0 0,100",
        "path with id 5: its end at (50, 150) leads nowhere: drag it onto a space",
    ),
    (
        "0,0 0,200",
        "0,0 0,5",
        "path with id 5: both its ends are on 'Café Trunk': drag one onto another space",
    ),
    (
        "0,0 0,200",
        "0,0 0,200 250,100",
        "path with id 5: it bends on 'Rafters': draw one line for each pair of spaces",
    ),
    (
        'id="5" type="path"',
        'id="5"',
        "object with id 5: it joins two spaces but has no type: set its type to path",
    ),
    (
        'name="Café Trunk" type="space"',
        'name="Café Trunk"',
        "object 'Café Trunk': it has no type: set its type to space",
    ),
    (
        'id="5" type="path"',
        'id="5" type="path" visible="0"',
        "space 'Café Trunk' cannot be reached from the Heart: draw it a path",
    ),
    ('id="3"', 'id="3" template="space.tx"', "object 3 uses a template: detach it in Tiled"),
    ('width="40" height="30"', "", "the map has no size: give it a width and a height"),
    ('height="30"', 'height="20"', "space 'Rafters' lies off the map: move it, or resize the map"),
    ('"orthogonal"', '"isometric"', "it is isometric: set its orientation to Orthogonal"),
    ('x="280"', 'x="inf"', "object 4 has no real position"),
    (
        'x="280"',
        'x="280,5"',
        "not a valid Tiled map: could not convert string to float: '280,5'",
    ),
]


@pytest.mark.parametrize(("old", "new", "message"), MISTAKES, ids=[m[2][-40:] for m in MISTAKES])
def test_a_mistake_names_the_file_the_object_and_the_fix(path, old, new, message):
    assert refusal(edited(path, old, new)) == message


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" \n", "it is empty"),
        (b"<tileset/>", "not a Tiled map: it starts with <tileset>, not <map>"),
        (b"<map>\n<objectgroup>", "not a Tiled map: no element found: line 2, column 13"),
        (b"\x89PNG\x81\x8d", "it is not text; save it as UTF-8"),
    ],
)
def test_a_file_that_is_no_map_is_refused(path, data, message):
    path.write_bytes(data)
    assert refusal(path) == message


def test_a_missing_file_is_named(path):
    assert refusal(path) == "No such file or directory"


def test_a_damaged_map_is_read_or_refused_but_never_crashes(path):
    dice = Dice.seeded("damage")
    for _ in range(200):
        start = dice.below(len(TINY))
        scrap = dice.choice(["", "0", "-", ",", " ", "nan", "1e999", "x"])
        path.write_text(TINY[:start] + scrap + TINY[start + dice.below(6) :], encoding="utf-8")
        try:
            assert load_board(path).heart
        except PlayerError as error:
            assert str(error).startswith(f"{path}: ")


def test_a_players_own_board_gets_its_own_falls_and_plays_to_the_end(path):
    path.write_text(TINY, encoding="utf-8")
    game = new_game(setup_for(), path)
    falls = [card.land for card in game.content.cards if isinstance(card, FallEvent)]
    assert falls == ["Café Trunk", "Rafters"]
    *_, last = playthrough(ADAPTERS[game.id], game, Dice.seeded("tiny"))
    assert game.outcome(last.after).ending in game.endings


@pytest.mark.skipif(not shutil.which("tiled"), reason="the Tiled map editor is not installed")
def test_tiled_opens_the_classic_board_and_saves_it_unchanged(tmp_path):
    saved = tmp_path / "classic.tmx"
    folders = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), str(tmp_path))
    subprocess.run(
        ["tiled", "--export-map", "tmx", CLASSIC, saved],
        env=os.environ | folders | {"QT_QPA_PLATFORM": "offscreen"},
        check=True,
        timeout=60,
    )
    assert load_board(saved) == load_board(CLASSIC)
