"""A play file's characters, with their Parts and Plots."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from game.content.play_facts import RESERVED, WORD
from game.content.play_tables import Table
from game.content.reading import about, one_of
from game.core.errors import PlayerError
from game.core.text import fold
from game.theatre.aspects import PARTS, PLOTS, Aspect, PlotId
from game.theatre.script import Look, Role

_KIN = (
    *("father", "mother", "son", "daughter", "brother", "sister"),
    *("uncle", "aunt", "nephew", "niece", "cousin"),
)
_PLOT_WORDS: dict[str, PlotId] = {plot: plot for plot in PLOTS}
_PLOT_WORDS |= dict.fromkeys(_KIN, "family")
_LINKS = ("in", "with", "to", "of")
_MOST_ASPECTS = 5


def read_cast(tables: Sequence[object]) -> tuple[Role, ...]:
    keys = ("id", "name", "about", "look", "parts", "plots")
    roles = _roles("role", tables, keys, ())
    ids, cast = [role.id for role in roles], []
    for role, fields in zip(roles, tables, strict=True):
        with about(f"role {role.id!r}"):
            texts = Table(fields, keys).texts("plots", "plot", _MOST_ASPECTS)
            plots = _distinct("Plot", [_plot(text, role.id, ids) for text in texts])
        cast.append(replace(role, aspects=role.aspects + plots))
    return tuple(cast)


def read_newcomers(tables: Sequence[object], cast: Sequence[Role] = ()) -> tuple[Role, ...]:
    return _roles("newcomer", tables, ("id", "name", "about", "look", "parts"), cast)


def clashes(role: Role, others: Sequence[Role]) -> bool:
    return any(role.id == other.id or fold(role.name) == fold(other.name) for other in others)


def _roles(
    heading: str, tables: Sequence[object], keys: Sequence[str], taken: Sequence[Role]
) -> tuple[Role, ...]:
    roles: list[Role] = []
    for number, fields in enumerate(tables, 1):
        with about(f"{heading} {number}"):
            role = _role(Table(fields, keys))
            if clashes(role, [*taken, *roles]):
                raise PlayerError(f"give {role.name!r} an id and a name that nobody else has")
        roles.append(role)
    return tuple(roles)


def _role(table: Table) -> Role:
    who = fold(table.text("id", required=True))
    if not WORD.fullmatch(who) or who in RESERVED or who in _LINKS:
        raise PlayerError(f"{who!r} cannot be an id: use one plain word, such as `lady-macbeth`")
    names = table.texts("parts", "part", _MOST_ASPECTS)
    if not names:
        raise PlayerError('it needs a Part, such as `parts = ["knight"]`')
    parts = [Aspect(one_of("Part", fold(name).removeprefix("the "), PARTS)) for name in names]
    look: Look = one_of("look", table.text("look") or "man", get_args(Look))
    name = table.text("name", required=True)
    return Role(who, name, table.text("about"), look, _distinct("Part", parts))


def _plot(text: str, who: str, cast: Sequence[str]) -> Aspect:
    words = [word for word in fold(text).split() if word not in _LINKS]
    if len(words) != 2:
        raise PlayerError(f"the Plot {text!r} must point at one character, as in `enemy of regan`")
    word = one_of("Plot", words[0], list(_PLOT_WORDS))
    toward = one_of("character", words[1], cast)
    if toward == who:
        raise PlayerError(f"the Plot {text!r} points at its own character: name another")
    return Aspect(_PLOT_WORDS[word], toward, word.title() if word in _KIN else "")


def _distinct(what: str, aspects: Sequence[Aspect]) -> tuple[Aspect, ...]:
    for index, aspect in enumerate(aspects):
        if any(map(aspect.same_as, aspects[:index])):
            raise PlayerError(f"it has the {what} {aspect.kind!r} twice: remove one")
    return tuple(aspects)
