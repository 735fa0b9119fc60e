"""Which Realm each space belongs to, whether or not the author drew any."""

import math
from difflib import get_close_matches

from game.content.board_parts import Finder, is_heart
from game.content.tiled import Shape
from game.core.errors import PlayerError, unknown
from game.core.text import fold

_LANDS_A_REALM = 3
_MADE_UP = ("Hither", "Thither", "Yonder", "Far and Wide", "The Back of Beyond")


def homes(spaces: list[Shape], realms: list[Shape], hidden: list[Shape]) -> dict[Shape, str]:
    """The Realm that a space names, or is drawn in, or else that of the nearest that has one."""
    lands = [space for space in spaces if not is_heart(space)]
    found = _named(lands, realms)
    drawn: dict[Shape, Shape] = {}
    finder = Finder(land for land in lands if land not in found)
    for realm in realms:
        for land in finder.inside(realm):
            if (other := drawn.setdefault(land, realm)) is not realm:
                raise PlayerError(
                    f"{land}: it lies inside both {other.name!r} and {realm.name!r}: "
                    "move it, or redraw one of them"
                )
    found |= {land: realm.name for land, realm in drawn.items()}
    strays = [land for land in lands if land not in found]
    for realm in hidden:
        for land in strays:
            if realm.encloses(land.centre):
                raise PlayerError(f"{land}: its Realm is hidden: show the {realm.hidden}")
    if not found:
        return _made_up(lands, next(filter(is_heart, spaces)))
    return found | {
        land: found[min(found, key=lambda other: other.away(land.centre))] for land in strays
    }


def _named(lands: list[Shape], realms: list[Shape]) -> dict[Shape, str]:
    drawn = {fold(realm.name): realm.name for realm in realms}
    names, found = dict(drawn), {}
    for land in lands:
        if given := land.properties.get("realm"):
            if fold(given) not in drawn and get_close_matches(fold(given), drawn, 1, 0.85):
                raise PlayerError(f"{land}: {unknown('Realm', given, drawn.values())}")
            found[land] = names.setdefault(fold(given), given)
    return found


def _made_up(lands: list[Shape], heart: Shape) -> dict[Shape, str]:
    """Slices of the ring round the Heart, with a like number of Bronze Lands in each."""

    def bearing(land: Shape) -> float:
        return math.atan2(land.centre[1] - heart.centre[1], land.centre[0] - heart.centre[0])

    taken = {fold(space.name) for space in (*lands, heart)}
    names = [f"Over {name}" if fold(name) in taken else name for name in _MADE_UP]
    bronze = {land for land in lands if land.properties.get("ring", "").lower() != "silver"}
    count = max(1, min(len(names), round(len(bronze) / _LANDS_A_REALM)))
    found, passed = {}, 0
    for land in sorted(lands, key=bearing):
        passed += land in bronze
        found[land] = names[max(0, passed - 1) * count // max(1, len(bronze))]
    return found
