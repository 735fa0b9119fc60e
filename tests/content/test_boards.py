"""Reading boards: what Tiled and text editors save, and errors that name the fix."""

import pytest

from game.content.boards import load_board
from game.content.catalog import new_game
from game.content.decks import load_cards
from game.content.paths import shipped
from game.core.dice import Dice
from game.core.errors import PlayerError
from game.imagination.cards import FallEvent
from tests.conformance.adapters import ADAPTERS
from tests.conformance.suite import playthrough
from tests.content.tiny_board import END, EXPECTED, RAFTERS, TINY, edited, rafters, refusal
from tests.imagination.scene import setup_for


@pytest.fixture
def path(tmp_path):
    return tmp_path / "tiny.tmx"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_board_reads_the_same_however_an_editor_saved_it(path, encoding, newline):
    path.write_bytes(TINY.replace("\n", newline).encode(encoding))
    assert load_board(path) == EXPECTED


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
    "a space with no type": ('Trunk" type="space"', 'Trunk"'),
    "paths with no type": (' type="path"', ""),
    "a Realm with no type": (' type="realm"', ""),
    "a Realm as a rectangle": (
        TINY[TINY.index('x="0" y="0">') : TINY.index("</object>")],
        'width="200" height="300">'
        '<properties><property name="colour" value="112233"/></properties>',
    ),
    "a frame round everything": (
        END,
        '<object id="7" name="Edge" width="400" height="300"/>' + END,
    ),
    "an arrow in a layer of notes": (
        END,
        END + '<objectgroup><object><polyline points="0,0 50,50"/></object></objectgroup>',
    ),
    "scenery with a type of its own": (END, '<object id="7" type="tree" x="9" y="9"/>' + END),
    "a power in words": ('"seek-item"', '"Seek item"'),
    "a description": ('name="about"', 'name="Description"'),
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
    ('"power"', '"powr"', "space 'Café Trunk': unknown property 'powr': did you mean 'power'?"),
    ('"gold"', '"tin"', "space 'Home': unknown ring 'tin': choose from bronze, silver, gold"),
    ('"realm"', '"relm"', "relm 'Attic': unknown type 'relm': did you mean 'realm'?"),
    ('name="Rafters" ', "", "space with id 3: give it a name"),
    ('"Rafters"', '"CAFE TRUNK"', "2 spaces or Realms are called 'Café Trunk': rename one"),
    ('"#ff112233"', '"red"', "realm 'Attic': colour 'red' must look like #rrggbb"),
    (
        '<polygon points="0,0 200,0 200,300 0,300"/>',
        "<polygon/>",
        "realm 'Attic': a Realm must be a polygon, rectangle or ellipse with a name",
    ),
    ('"gold"', '"silver"', "it has no Heart: give one space the property ring, set to gold"),
    (
        'name="power" value="seek-item"',
        'name="ring" value="gold"',
        "'Café Trunk' and 'Home' are both the Heart: only one space's ring may be gold",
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
        'name="Rafters" type="space"',
        'name="Rafters"',
        "path with id 5: its end at (50, 250) leads nowhere: drag it onto a space, "
        "or set the type of 'Rafters' to space",
    ),
    (
        'id="5" type="path"',
        'id="5" type="note"',
        "space 'Café Trunk' cannot be reached from the Heart: draw it a path",
    ),
    (
        'id="6" type="path"',
        'id="6" type="path" visible="0"',
        "the Heart, 'Home', leads nowhere: draw a path from it "
        "(the object with id 6 is hidden, and so was not read)",
    ),
    (
        'type="realm"',
        'type="realm" visible="0"',
        "space 'Café Trunk': its Realm is hidden: show the object 'Attic'",
    ),
    (
        END,
        '<object id="7" name="Loft" type="realm" width="99" height="99"/>' + END,
        "space 'Café Trunk': it lies inside both 'Attic' and 'Loft': "
        "move it, or redraw one of them",
    ),
    (
        END,
        '<object id="7" name="Yard" type="realm" x="350" width="9" height="9"/>' + END,
        "realm 'Yard' has no Bronze Land: put a space whose ring is bronze inside it",
    ),
    (
        END,
        '<object id="7" name="Copy" type="space" x="50" y="250"/>' + END,
        "space 'Copy' lies on top of 'Rafters': drag it aside",
    ),
    (
        'name="power" value="seek-item"',
        'name="realm" value="Atic"',
        "space 'Café Trunk': unknown Realm 'Atic': did you mean 'Attic'?",
    ),
    (
        'id="3"',
        'id="3" template="space.tx"',
        "object 'Rafters': template 'space.tx': it is missing: put it back, "
        "or detach the object in Tiled",
    ),
    ('"orthogonal"', '"isometric"', "it is isometric: set its orientation to Orthogonal"),
    ('x="280"', 'x="inf"', "object 'Home': it has no real position"),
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
        (b'{"type": "map"}', "it is JSON: in Tiled, choose Save As and the TMX format"),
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


def test_the_heart_alone_is_no_board(path):
    heart = '<properties><property name="ring" value="gold"/></properties>'
    path.write_text(f'<map><objectgroup><object name="Home">{heart}</object></objectgroup></map>')
    assert refusal(path) == "it has only a Heart: add some places, and draw paths to them"


def test_a_line_joins_every_space_that_it_bends_on(path):
    board = load_board(edited(path, "0,0 250,-100", "0,0 250,-100 0,-200"))
    assert board.paths == (("Café Trunk", "Home"), *EXPECTED.paths)


def test_the_map_grows_to_hold_a_space_that_is_off_it(path):
    board = load_board(edited(path, 'name="Everything"', 'offsetx="-1000" offsety="500"'))
    assert [(space.x, space.y) for space in board.spaces] == [(80, 550), (80, 750), (330, 650)]
    assert board.realms[0].outline[0] == (30, 500)
    assert (board.width, board.height) == (1430, 830)


def test_a_space_outside_every_realm_joins_that_of_the_nearest(path):
    assert load_board(edited(path, "200,300 0,300", "200,99 0,99")).spaces == EXPECTED.spaces


def test_a_space_may_name_its_realm(path):
    named = rafters(
        'x="50" y="250"', '<properties><property name="realm" value="Roof"/></properties>'
    )
    board = load_board(edited(path, RAFTERS, named))
    assert board.bronze == {"Attic": ("Café Trunk",), "Roof": ("Rafters",)}


def test_a_board_with_no_realms_is_shared_out_evenly(path):
    classic = shipped("levels", "classic.tmx").read_text(encoding="utf-8")
    path.write_text(classic.replace('type="realm"', 'type="note"'), encoding="utf-8")
    board = load_board(path)
    assert [len(lands) for lands in board.bronze.values()] == [3] * 5
    assert all(space.realm for space in board.spaces if space.name != board.heart)


def test_teleports_and_falls_name_the_boards_own_places(path):
    cards = load_cards(EXPECTED)
    teleports = [card for card in cards if getattr(card, "effect", "") == "teleport"]
    assert [card.destination for card in teleports] == ["Attic", "Attic", "Café Trunk"]
    assert all(card.destination in card.text for card in teleports)
    falls = [card for card in cards if isinstance(card, FallEvent)]
    assert len({card.name for card in falls}) == 2
    assert all(card.land in card.text for card in falls)
