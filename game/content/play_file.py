"""Turns the tables of a play file into a Play. docs/plays.md describes the format."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, get_args

from game.content.paths import shipped
from game.content.play_check import place_of
from game.content.play_facts import FactReader, characters_in
from game.content.play_roles import clashes, read_cast, read_newcomers
from game.content.play_tables import Table, fitted
from game.content.reading import about, one_of, read_toml
from game.core.errors import PlayerError
from game.core.text import fold
from game.theatre.aspects import PLACES, SETS, SetId
from game.theatre.kinds import KINDS
from game.theatre.script import ACTS, FEWEST_BEATS, Act, Beat, Genre, Play, Role, Take

_FEWEST_NEWCOMERS = 6
_FEWEST_ROLES, _MOST_ROLES = 2, 12
_MOST_BEATS = 8
_MOST_STAND_INS = 12
_MOST_LINES = 16
_MOST_TOUCHES = 40
_TAKE_KEYS = ("does", "needs", "changes", "why", "text", "lines")


class _Extras(NamedTuple):
    newcomers: tuple[Role, ...]
    details: tuple[tuple[SetId, str], ...]
    quirks: tuple[str, ...]


def read_play(fields: object, play_id: str, fewest_beats: int = FEWEST_BEATS) -> Play:
    file = Table(fields, ("play", "role", "newcomer", "details", "act"))
    if "play" not in file.fields:
        raise PlayerError("it is not a play: start it with [play]")
    with about("[play]"):
        head = Table(file.fields["play"], ("title", "genre", "synopsis", "opening", "quirks"))
        title, synopsis = head.text("title", required=True), head.text("synopsis", required=True)
        genre: Genre = one_of("genre", head.text("genre", required=True), get_args(Genre))
    cast = read_cast(file.tables("role", _FEWEST_ROLES, _MOST_ROLES))
    extras = _topped_up(_extras(file, head, cast), cast)
    facts = FactReader([role.id for role in cast], [role.id for role in extras.newcomers])
    facts.where = "[play] opening"
    with about(facts.where):
        opening = facts.opening(head.text("opening"))
    tables = enumerate(file.tables("act", ACTS, ACTS), 1)
    acts = tuple(_act(number, table, facts, fewest_beats) for number, table in tables)
    facts.close()
    return Play(play_id, title, genre, synopsis, cast, acts, opening, *extras)


def _extras(file: Table, head: Table, cast: Sequence[Role]) -> _Extras:
    newcomers = read_newcomers(file.tables("newcomer", 0, _MOST_ROLES), cast)
    with about("[details]"):
        sets = Table(file.fields.get("details", {}), SETS)
        details = [(x, text) for x in SETS for text in sets.texts(x, "detail", _MOST_TOUCHES)]
    with about("[play]"):
        return _Extras(newcomers, tuple(details), head.texts("quirks", "quirk", _MOST_TOUCHES))


@cache
def _stock() -> _Extras:
    path = shipped("assets", "theatre", "stock.toml")
    with about(path):
        file = Table(read_toml(path), ("quirks", "details", "newcomer"))
        return _extras(file, file, ())


def _topped_up(own: _Extras, cast: Sequence[Role]) -> _Extras:
    stock = _stock()
    spare = [role for role in stock.newcomers if not clashes(role, [*cast, *own.newcomers])]
    return _Extras(
        own.newcomers + tuple(spare[: max(0, _FEWEST_NEWCOMERS - len(own.newcomers))]),
        tuple(dict.fromkeys(own.details + stock.details)),
        tuple(dict.fromkeys(own.quirks + stock.quirks)),
    )


def _act(number: int, fields: object, facts: FactReader, fewest_beats: int) -> Act:
    with about(f"Act {number}"):
        table = Table(fields, ("title", "set", "place", "beat"))
        title = table.text("title", required=True)
        scenery = one_of("Set", table.text("set", required=True), SETS)
        place = table.text("place") or PLACES[scenery][0]
        beats = table.tables("act.beat", fewest_beats, _MOST_BEATS)
    slots = (_slot(number, beat, fields, facts) for beat, fields in enumerate(beats, 1))
    return Act(title, scenery, place, tuple(slots))


def _slot(act: int, beat: int, fields: object, facts: FactReader) -> tuple[Take, ...]:
    facts.where = place_of(act, beat)
    with about(facts.where):
        written = Table(fields, (*_TAKE_KEYS, "instead"))
        takes = [_take(written, facts)]
        stand_ins = written.tables("act.beat.instead", 0, _MOST_STAND_INS)
    for index, stand_in in enumerate(stand_ins, 1):
        facts.where = place_of(act, beat, index)
        with about(facts.where):
            takes.append(_take(Table(stand_in, _TAKE_KEYS), facts))
    return tuple(takes)


def _take(table: Table, facts: FactReader) -> Take:
    beat = _beat(table.text("does", required=True), facts.cast)
    lines = _lines(table.raw("lines"), facts.cast)
    speakers = dict.fromkeys(who for who, _ in lines)
    if beat.whom in speakers and beat.whom not in beat.principals:
        raise PlayerError(f"{beat.whom} is dead in this beat, and cannot speak: remove the line")
    return Take(
        beat.kind,
        beat.who,
        beat.whom,
        why=table.text("why"),
        text=table.text("text"),
        needs=facts.needs(table.text("needs")),
        changes=facts.changes(table.text("changes")),
        watching=tuple(who for who in speakers if who not in beat.principals),
        lines=lines,
    )


def _beat(does: str, cast: Sequence[str]) -> Beat:
    words = fold(does).split()
    if len(words) < 2:
        raise PlayerError(f"does = {does!r} needs a character and a kind: `lear banish kent`")
    kind = one_of("kind", words.pop(1), list(KINDS))
    if len(words) != characters_in(kind):
        shape = f"WHO {kind}" + " WHOM" * (characters_in(kind) - 1)
        raise PlayerError(f"does = {does!r} must have the shape `{shape}`")
    ids = [one_of("character", word, cast) for word in words]
    if len(set(ids)) < len(ids):
        raise PlayerError(f"does = {does!r} needs two different characters")
    return Beat(kind, ids[0], "".join(ids[1:]))


def _lines(text: str, cast: Sequence[str]) -> tuple[tuple[str, str], ...]:
    lines = []
    for row in filter(str.strip, re.split(r"[\r\n]", text)):
        who, _, line = row.partition(":")
        if not (line := fitted("line", line)):
            raise PlayerError(f"write the line {row.strip()[:30]!r} as `id: what they say`")
        lines.append((one_of("speaker", who.strip(), cast), line))
    if len(lines) > _MOST_LINES:
        raise PlayerError(f"it has {len(lines)} lines: keep at most {_MOST_LINES}")
    return tuple(lines)
