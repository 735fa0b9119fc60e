"""What those who only look on have to say, by whose side they are on."""

from collections.abc import Iterator

from ai.theatre.lines.moment import Moment, Source, Tier, source
from game.theatre.aspects import PARTS
from game.theatre.facts import terms

STATES = ("mad", "enchanted", "doomed", "wounded", "poisoned", "disguised", "captive", "exiled")
# The first of these that holds decides the side.
_BONDS = {
    "love": "dotes A B or love A B, not enemy A B",
    "enemy": "enemy A B or betrayer A B or plotting A B",
    "kin": "family A B",
    "liege": "forsworn A B",
    "friend": "friend A B",
}
# What each kind of beat means for its subject. The rest have only lines of their own.
_PLIGHTS = {
    kind: plight
    for plight, kinds in {
        "threatened": ("banish", "duel", "wound", "murder", "capture"),
        "stalked": ("scheme", "betray", "poison"),
        "suffers": ("madden", "haunt", "lament", "die"),
        "favoured": ("crown", "abdicate", "feast", "prophesy", "swear"),
    }.items()
    for kind in kinds
}
_FOILED = {"threatened": "spared", "favoured": "thwarted"}
# Madness and dying leave little room for anything else.
_COLOURS = dict.fromkeys((*STATES, *PARTS), 1) | {"mad": 12, "doomed": 6, "fool": 2}


def _bond(moment: Moment, other: str) -> str:
    ties = _BONDS.items()
    return next((tie for tie, n in ties if terms(n, moment.role, other).hold(moment.facts)), "")


def _plight(moment: Moment, who: str) -> str:
    beat = moment.beat
    plight = _PLIGHTS.get(beat.kind, "")
    if who != beat.subject:
        return "harms" if plight == "threatened" and not beat.foiled else ""
    return _FOILED.get(plight, "") if beat.foiled else plight


def _in_tune(moment: Moment, bond: str, each: Source) -> Source:
    """An enemy is never moved by the subject's fate, and a friend never laughs at a hard one."""
    if bond == "enemy":
        return each._replace(speeches=tuple(s for s in each.speeches if s.attitude == "wry"))
    if bond and "grave" in moment.facts and moment.play.genre == "tragedy":
        return each._replace(speeches=tuple(s for s in each.speeches if s.attitude != "wry"))
    return each


def watching(moment: Moment) -> Iterator[Source]:
    beat, me = moment.beat, moment.role
    cast, side = (beat.who, beat.whom, me), _bond(moment, beat.subject)
    name = "foiled_watchers" if beat.foiled else "watchers"
    yield _in_tune(moment, side, source(f"{beat.kind}.{name}", Tier.BOOK, 9, *cast))
    yield _in_tune(moment, side, source("anyone.watching", Tier.BOOK, 0.7, me, beat.subject))
    if side and not beat.foiled:
        yield source(
            f"{beat.kind}.{'foes' if side == 'enemy' else 'friends'}", Tier.BOOK, 14, *cast
        )
    # To own a tie aloud would give a disguise away.
    for who in () if f"disguised {me}" in moment.facts else beat.principals:
        yield source(f"{_bond(moment, who)}.{_plight(moment, who)}", Tier.BOOK, 9, me, who)
    for colour, weight in _COLOURS.items():
        if f"{colour} {me}" in moment.facts:
            yield source(f"{colour}.watching", Tier.BOOK, weight, me, beat.subject)
