"""What Tiled saves, and pytmx alone would misread or crash on."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from game.content.boards import load_board
from game.content.homemade import shipped_boards
from game.content.paths import shipped
from tests.content.tiny_board import END, EXPECTED, RAFTERS, TINY, edited, rafters, refusal

TRUNK = TINY[TINY.index('<object id="2"') : TINY.index('<object id="3"')]
HATS = '<property name="power" value="seek-item"/><property name="about" value="Full of hats."/>'
HATS_JSON = [{"name": "power", "value": "seek-item"}, {"name": "about", "value": "Full of hats."}]
TILE = f'<tile id="2" class="space"><properties>{HATS}</properties></tile>'
SIZE = 'tilewidth="40" tileheight="40"'
FILES = {
    "parts/place.tx": '<template><object type="space" name="Café Trunk" width="40" height="40">'
    f"<properties>{HATS}</properties><ellipse/></object></template>",
    "parts/dull.tx": '<template><object type="space" name="Box" width="9" height="9"><properties>'
    '<property name="power" value="draw"/><property name="art" value="cave"/>'
    "</properties></object></template>",
    "parts/token.tx": '<template><tileset firstgid="7" source="tokens.tsx"/>'
    '<object gid="9" width="40" height="40"/></template>',
    "parts/place.tj": json.dumps(
        {"object": {"type": "space", "ellipse": True, "height": 40, "properties": HATS_JSON}}
    ),
    "parts/line.tj": json.dumps(
        {"object": {"type": "path", "polyline": [{"x": 0, "y": 0}, {"x": 0, "y": 200}]}}
    ),
    "parts/tokens.tsx": f"<tileset {SIZE}>{TILE}</tileset>",
    "parts/tokens.tsj": json.dumps(
        {
            "tiles": [{"id": 2, "type": "space", "properties": HATS_JSON}],
            "objectalignment": "center",
        }
    ),
}


def trunk(attributes, inside=""):
    return f'<object id="2" name="Café Trunk" {attributes}>{inside}</object>'


def with_tileset(tileset, placed):
    return TRUNK, f"</objectgroup>{tileset}<objectgroup>{placed}"


def layer(inside):
    return END, END + inside


OWN = "".join(
    f'<property name="{n}" value="?"/>' for n in ("name", "type", "id", "image", "version")
)
CLASS = (
    '<property name="{}" type="class" propertytype="Mine"><properties>{}</properties></property>'
)
SAME = {
    "a template": (TRUNK, '<object id="2" template="parts/place.tx" x="30" y="30"/>'),
    "a template, by a Windows path": (TRUNK, trunk(r'template="parts\place.tx" x="30" y="30"')),
    "a template, overridden": (
        TRUNK,
        trunk(
            'template="parts/dull.tx" x="30" y="30" width="40" height="40"',
            f'<properties>{HATS}<property name="art" value=""/></properties>',
        ),
    ),
    "a template of a tile": (TRUNK, trunk('template="parts/token.tx" x="30" y="70"')),
    "a JSON template": (TRUNK, trunk('template="parts/place.tj" x="30" y="30" width="40"')),
    "a JSON template of a line": (
        'type="path" x="50" y="50"><polyline points="0,0 0,200"/>',
        'template="parts/line.tj" x="50" y="50">',
    ),
    "a tile's type and properties": with_tileset(
        f'<tileset firstgid="1" {SIZE}>{TILE}</tileset>', trunk('gid="3" x="30" y="70"')
    ),
    "a flipped tile from a second tileset": with_tileset(
        '<tileset firstgid="1"/><tileset firstgid="11" source="parts/tokens.tsx"/>',
        trunk(f'gid="{0x80000000 + 13}" x="30" y="70" width="40" height="40"'),
    ),
    "a centred tile from a JSON tileset": with_tileset(
        '<tileset firstgid="1" source="parts/tokens.tsj"/>',
        trunk('gid="3" x="50" y="50" width="40" height="40"'),
    ),
    "a hidden group": layer(
        '<group visible="0"><objectgroup><object type="space" name="Old"/></objectgroup></group>'
    ),
    "fractional offsets": (
        RAFTERS,
        '</objectgroup><group offsetx="9.5"><objectgroup offsetx="0.5" offsety="-0.25">'
        + rafters('x="40" y="250.25"')
        + "</objectgroup></group><objectgroup>",
    ),
    "an empty image layer": layer('<imagelayer id="9" name="Sketch"/>'),
    "a tileset with no image size": layer(
        '<tileset firstgid="1"><image source="a.png"/></tileset>'
    ),
    "a damaged tile layer": layer(
        '<layer><data encoding="base64" compression="zlib">?</data></layer>'
    ),
    "an infinite map": layer(
        '<layer><data encoding="csv"><chunk x="-16" width="16" height="16">0</chunk></data></layer>'
    ),
    "properties named like attributes": ("<properties>", "<properties>" + OWN),
    "an empty property": ('value="gold"/>', 'value="gold"/><property name="power" value=""/>'),
    "a class property": (
        'value="gold"/>',
        'value="gold"/>' + CLASS.format("stats", '<property name="power" type="int" value="9"/>'),
    ),
    "a class property that holds the ring": (
        '<property name="ring" value="gold"/>',
        CLASS.format("place", '<property name="ring" value="gold"/>'),
    ),
    "an old Tiled's doctype": ("<map ", '<!DOCTYPE map SYSTEM "map.dtd">\n<map '),
}


@pytest.fixture
def path(tmp_path):
    (tmp_path / "parts").mkdir()
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path / "tiny.tmx"


@pytest.mark.parametrize(("old", "new"), SAME.values(), ids=SAME)
def test_it_gives_the_same_board_as_the_clean_file(path, old, new):
    assert load_board(edited(path, old, new)) == EXPECTED


def test_a_space_whose_tileset_is_missing_says_so(path):
    lost = with_tileset('<tileset firstgid="1" source="gone.tsx"/>', trunk('gid="3" x="50" y="50"'))
    assert refusal(edited(path, *lost)) == (
        "path with id 5: it ends on object 'Café Trunk', whose tileset 'gone.tsx' is missing: "
        "put that back"
    )


def test_a_declared_encoding_is_believed(path):
    text = TINY.replace("UTF-8", "windows-1251").replace("Café Trunk", "Дача")
    path.write_bytes(text.encode("cp1251"))
    assert load_board(path).spaces[0].name == "Дача"


@pytest.mark.skipif(not shutil.which("tiled"), reason="the Tiled map editor is not installed")
def test_every_shipped_board_is_the_same_once_tiled_saves_it_in_each_layer_format(tmp_path):
    """Equal boards give equal digests, for a match is decided by its set-up and its content."""
    (extensions := tmp_path / "tiled" / "extensions").mkdir(parents=True)
    shutil.copy(Path(__file__).parent / "data" / "resave.js", extensions)
    boards = [*shipped_boards(), shipped("assets", "starter", "our-street.tmx")]
    (listed := tmp_path / "boards.list").write_text("\n".join(map(str, boards)), encoding="utf-8")
    folders = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), str(tmp_path))
    subprocess.run(
        ["tiled", "--export-map", "resave", boards[0], listed],
        env=os.environ | folders | {"QT_QPA_PLATFORM": "offscreen"},
        check=True,
        timeout=60,
    )
    for board in boards:
        saved, clean = list(tmp_path.glob(f"{board.stem}.*.tmx")), load_board(board)
        assert [load_board(path) for path in saved] == [clean] * 12
        texts = (path.read_text(encoding="utf-8") for path in saved)
        formats = {re.search(r'<data.*?(\w*)"?/?>', text)[1] for text in texts}
        assert formats == {"", "csv", "base64", "gzip", "zlib", "zstd"}
