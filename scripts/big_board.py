"""Writes a playable board of any size: python -m scripts.big_board OUT.tmx [SPACES]"""

import math
import sys
from itertools import cycle, product
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement

from game.imagination.board import POWERS

_WHOSE = "Grandad's Nana's Windy Secret Muddy Sunday Crooked Upside-down Little Whispering"
_WHOSE += " Rainy Golden Haunted Sleepy Giant's Bottom Wobbly Midnight Tangled Faraway Lost"
_WHAT = "Shed Pool Attic Orchard Library Bakery Beach Treehouse Station Pond Kitchen Farm"
_WHAT += " Playground Harbour Museum Meadow Cellar Bridge Market Lighthouse Garden"
_COLOURS = ("#f2b53a", "#f0788f", "#4fb56a", "#9572e0", "#4aa8ea", "#2fb5b0", "#f58a2b")
_ACROSS, _DOWN = 220, 170
_REALM_SIDE = 3


def _add(layer: Element, kind: str, name: str, at: tuple[int, int], **properties: str) -> Element:
    place = {"x": str(at[0]), "y": str(at[1])}
    made = SubElement(layer, "object", place, id=str(len(layer) + 1), type=kind, name=name)
    listed = SubElement(made, "properties")
    for key, value in properties.items():
        SubElement(listed, "property", name=key, value=value)
    return made


def write_board(path: Path, spaces: int = 190) -> Path:
    """A grid of spaces, in Realms of up to nine, with the Heart in the middle."""
    columns = math.ceil(math.sqrt(spaces * 1.35))
    cells = [(index % columns, index // columns) for index in range(spaces)]
    rows = cells[-1][1] + 1
    centres = {(x, y): (x * _ACROSS + _ACROSS // 2, y * _DOWN + _DOWN // 2) for x, y in cells}
    size = {"width": columns, "height": rows, "tilewidth": _ACROSS, "tileheight": _DOWN}
    root = Element("map", {key: str(n) for key, n in size.items()}, orientation="orthogonal")
    layer = SubElement(root, "objectgroup", name="Everything")
    corners = [(x, y) for x, y in cells if not x % _REALM_SIDE and not y % _REALM_SIDE]
    for number, ((x, y), colour) in enumerate(zip(corners, cycle(_COLOURS)), 1):
        at = x * _ACROSS + 6, y * _DOWN + 6
        realm = _add(layer, "realm", f"Realm {number}", at, colour=colour)
        w = min(_REALM_SIDE, columns - x) * _ACROSS - 12
        h = min(_REALM_SIDE, rows - y) * _DOWN - 12
        SubElement(realm, "polygon", points=f"0,0 {w},0 {w},{h} 0,{h}")
    heart = columns // 2 // _REALM_SIDE * _REALM_SIDE + 1, rows // 2
    names = list(product(_WHOSE.split(), _WHAT.split()))
    for index, ((x, y), power) in enumerate(zip(cells, cycle(POWERS))):
        whose, what = names[index * 22 % len(names)]
        name = f"{whose} {what}" + f" {index}" * (index >= len(names))
        silver = x % _REALM_SIDE == y % _REALM_SIDE == 2
        ring = "gold" if (x, y) == heart else "silver" if silver else "bronze"
        about = f"The {what.lower()} where we play."
        SubElement(
            _add(layer, "space", name, centres[x, y], ring=ring, power=power, about=about), "point"
        )
        for across, down in (1, 0), (0, 1):
            if (x + across, y + down) in centres:
                line = f"0,0 {across * _ACROSS},{down * _DOWN}"
                SubElement(_add(layer, "path", "", centres[x, y]), "polyline", points=line)
    ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)
    return path


if __name__ == "__main__":
    print(write_board(Path(sys.argv[1]), *map(int, sys.argv[2:3])))
