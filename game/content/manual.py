"""What the game teaches: each game's rules reference, and the tips of its guided first match."""

from functools import cache

from msgspec import Struct

from game.content.paths import shipped
from game.content.reading import read_record
from game.core.seats import Skill


class Chapter(Struct, frozen=True, forbid_unknown_fields=True):
    """Each entry is a term, and what it means."""

    title: str
    entries: tuple[tuple[str, str], ...]


class Tip(Struct, frozen=True, forbid_unknown_fields=True):
    """Shown the first time that the learner is asked to decide the step with this tag."""

    step: str
    picture: str
    title: str
    text: str


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    """A short match with a fixed deal. The tip for the step "welcome" opens it."""

    seats: tuple[Skill, ...]
    seed: int
    mode: str
    tip: tuple[Tip, ...]
    source: str = ""


class _Rules(Struct, forbid_unknown_fields=True):
    chapter: tuple[Chapter, ...]


@cache
def chapters(game_id: str) -> tuple[Chapter, ...]:
    return read_record(shipped("assets", "rules", f"{game_id}.toml"), _Rules).chapter


@cache
def lesson(game_id: str) -> Lesson:
    return read_record(shipped("assets", "lessons", f"{game_id}.toml"), Lesson)
