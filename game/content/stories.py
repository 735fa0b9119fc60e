"""The content of Play Right!: a tale or a typed story, its twist, and the form of the match."""

import re
from collections import Counter
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from game.committee.phrasing import swapped
from game.committee.story import Content, Mode, Narration, Story
from game.committee.wording import MAX_TITLE, tidy
from game.content.paths import shipped
from game.content.reading import about, read_record, read_toml
from game.content.story_files import StoryFile, read_plot, read_story_file
from game.content.typed_stories import typed_story, with_stock
from game.core.errors import PlayerError, unknown
from game.core.seats import Setup
from game.core.text import counted, fold

T = TypeVar("T")

DEFAULT_TALE, DEFAULT_MODE = "cinderella", "short"

_LESSON = "lesson"
_NOT_PROSE = ("id", "kind", "pronoun", "name", "twist", "twist_name")


class Listed(NamedTuple):
    name: str
    about: str


@cache
def _paths(folder: str) -> dict[str, Path]:
    paths = sorted(shipped("assets", "stories", folder).glob("*.toml"))
    return {path.stem: path for path in sorted(paths, key=lambda p: p.stem != DEFAULT_TALE)}


@cache
def _shipped(folder: str, file_id: str) -> StoryFile:
    return read_story_file(_paths(folder)[file_id])


def _listing(folder: str) -> dict[str, Listed]:
    files = {file_id: _shipped(folder, file_id) for file_id in _paths(folder)}
    return {file_id: Listed(file.name, file.about) for file_id, file in files.items()}


def tales() -> dict[str, Listed]:
    return _listing("tales")


def twists() -> dict[str, Listed]:
    return _listing("twists")


@cache
def _modes() -> dict[str, Mode]:
    return read_record(shipped("assets", "committee", "modes.toml"), dict[str, Mode])


def modes() -> dict[str, Mode]:
    return {mode_id: mode for mode_id, mode in _modes().items() if mode_id != _LESSON}


@cache
def _narration() -> Narration:
    frames = read_record(
        shipped("assets", "committee", "narration.toml"), dict[str, tuple[str, ...]]
    )
    with about(path := shipped("assets", "committee", "plots.toml")):
        kinds = read_toml(path).items()
        plots = {kind: tuple(read_plot(row, ["card"]) for row in rows) for kind, rows in kinds}
    return Narration(frames, plots)


def _tale_id(source: str) -> str | None:
    """The shipped tale that has this id or this name."""
    wanted = "-".join(fold(source).split()) or DEFAULT_TALE
    return wanted if wanted in _paths("tales") else None


def check_source(source: str) -> None:
    """For the command line: one lower-case word that is nearly an id is a slip, not a title."""
    if re.fullmatch(r"[a-z_-]+", source) and not _tale_id(source):
        for close in get_close_matches(source, _paths("tales"), n=1, cutoff=0.7):
            raise PlayerError(
                f"unknown tale {source!r}: did you mean {close!r}? "
                "To type a story of your own, start it with a capital letter"
            )


def _twisted(record: T, swaps: tuple[tuple[str, str], ...]) -> T:
    """The record with the twist's words in all of its prose."""

    def walk(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: part if key in _NOT_PROSE else walk(part) for key, part in value.items()}
        if isinstance(value, tuple | list):
            return [walk(part) for part in value]
        return swapped(value, swaps) if isinstance(value, str) else value

    return msgspec.convert(walk(msgspec.to_builtins(record)), type(record)) if swaps else record


@lru_cache(maxsize=8)
def _blend(story: Story, twist_id: str, twist: StoryFile | None) -> tuple[Story, Narration]:
    if twist is None:
        return story, _narration()
    story = _twisted(story, twist.swaps)
    taken = {(element.kind, fold(element.text)) for element in story.elements}
    added = tuple(e for e in twist.elements if (e.kind, fold(e.text)) not in taken)
    story = replace(
        story,
        elements=story.elements + added,
        opening=f"{twist.opening} {story.opening}".strip(),
        twist=twist_id,
        twist_name=twist.name,
        places=twist.places + story.places,
        asides=twist.asides + story.asides,
        extras=twist.extras + story.extras,
        swaps=twist.swaps,
    )
    return story, _twisted(_narration(), twist.swaps)


def _as_story(tale_id: str, file: StoryFile) -> Story:
    return Story(
        tale_id,
        file.name,
        file.elements,
        file.opening,
        places=file.places,
        asides=file.asides,
        extras=file.extras,
    )


def load_content(setup: Setup, level: Path | None = None) -> Content:
    """`level` is a player's own story or twist, and takes the place of the set-up's."""
    if setup.mode not in _modes():
        raise PlayerError(unknown("mode", setup.mode, modes()))
    if setup.twist and setup.twist not in _paths("twists"):
        raise PlayerError(unknown("twist", setup.twist, _paths("twists")))
    own = read_story_file(level) if level else None
    source = tidy(setup.source)
    if own and own.form == "story":
        story = with_stock(_as_story("", own))
    elif tale_id := _tale_id(source):
        story = _as_story(tale_id, _shipped("tales", tale_id))
    elif len(source) > MAX_TITLE:
        raise PlayerError(f"the story's name has {len(source)} characters: cut it to {MAX_TITLE}")
    else:
        story = typed_story(source)
    if own and own.form == "twist":
        story, narration = _blend(story, "", own)
    else:
        twist = _shipped("twists", setup.twist) if setup.twist else None
        story, narration = _blend(story, setup.twist, twist)
    return Content(story, _modes()[setup.mode], narration)


def summary(path: Path) -> str:
    """What `check` prints for a story or a twist."""
    file = read_story_file(path)
    kinds = Counter(element.kind for element in file.elements)
    plurals = {"backstory": "backstories", "climax": "climaxes"}
    sizes = [counted(count, kind, plurals.get(kind, "")) for kind, count in kinds.items()]
    sizes += [counted(len(file.swaps), "swap")] if file.swaps else []
    lines = [f"{file.form} {file.name!r}: {', '.join(sizes) or 'no cards'}"]
    for element in file.elements:
        facts = [element.kind, *element.of, counted(len(element.lines + element.own), "line")]
        facts += [counted(len(element.plots), "plot")] if element.plots else []
        lines.append(f"  {element.text} ({', '.join(facts)})")
    return "\n".join(lines)
