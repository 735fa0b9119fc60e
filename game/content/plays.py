"""The plays that can be staged: the shipped ones, new ones, and a player's own."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from game.content.paths import shipped
from game.content.play_check import checked
from game.content.play_file import read_play
from game.content.play_weaver import new_play
from game.content.reading import about, one_line, one_of, read_pack, read_record, read_toml
from game.core.seats import Setup
from game.theatre.course import as_written, ending
from game.theatre.script import Genre, Play

DEFAULT_PLAY = "king-lear"
LESSON = "lesson"
"""The source of the guided first match, which the lobby does not list."""
_GENERATED: dict[str, Genre] = {"new-tragedy": "tragedy", "new-comedy": "comedy"}


class Playbill(Struct, frozen=True):
    """A play as the lobby offers it. `id` is a set-up's `source`."""

    id: str
    title: str
    pitch: str


class _Repertory(Struct):
    playbill: tuple[Playbill, ...]


@cache
def playbills() -> tuple[Playbill, ...]:
    return read_record(shipped("assets", "theatre", "repertory.toml"), _Repertory).playbill


def is_generated(source: str) -> bool:
    return source in _GENERATED


def load_content(setup: Setup, level: Path | None = None) -> Play:
    if level:
        return load_play(level)
    if setup.source == LESSON:
        return _lesson()
    source = one_of("play", setup.source or DEFAULT_PLAY, [bill.id for bill in playbills()])
    if is_generated(source):
        return new_play(_GENERATED[source], setup.seed)
    return _shipped_play(source)


@cache
def _shipped_play(source: str) -> Play:
    return load_play(shipped("assets", "plays", f"{source}.toml"))


@cache
def _lesson() -> Play:
    path = shipped("assets", "theatre", "lesson.toml")
    with about(path):
        return checked(read_play(read_toml(path), LESSON, fewest_beats=1))


def load_play(path: Path) -> Play:
    with about(path):
        return checked(read_play(read_pack(path), one_line(path.stem)))


def summary(path: Path) -> str:
    play = load_play(path)
    names = {role.id: role.name for role in play.cast}
    end = ending(as_written(play).facts, tuple(names))
    fates = {
        "dead": [names[who] for who in end.dead],
        "exiled": [names[who] for who in end.exiled],
        "wed": [f"{names[one]} to {names[other]}" for one, other in end.wed],
        "crowned": [names[who] for who in end.crowned],
    }
    told = "; ".join(f"{fate}: {', '.join(who)}" for fate, who in fates.items() if who)
    stand_ins = sum(len(slot) - 1 for slot in play.slots)
    return (
        f"the {play.genre} {play.title!r}, with {len(play.cast)} characters, {len(play.slots)} "
        f"beats and {stand_ins} stand-ins. As written, {told or 'all live on as they were'}"
    )
