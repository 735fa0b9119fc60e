"""What is in a storybook, whatever its format. Every string is plain, unescaped text."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Player:
    name: str
    portrait: str
    colour: str = ""
    about: str = ""


@dataclass(frozen=True)
class Line:
    speaker: Player
    text: str


@dataclass(frozen=True)
class Aside:
    """A sentence or two of narration, beside a small picture."""

    text: str
    picture: str


@dataclass(frozen=True)
class Plate:
    """An Event card. A Fall's is `fallen`, and its picture is drained grey."""

    subject: str
    title: str
    quotation: str
    text: str
    picture: str
    fallen: bool = False


@dataclass(frozen=True)
class Constraint:
    """A Rule in play. `kept` is None when no judge read the piece."""

    name: str
    value: str
    kept: bool | None


@dataclass(frozen=True)
class Performance:
    game: str
    place: str
    picture: str
    opening: str
    performers: tuple[Player, ...]
    parts: tuple[Line, ...]
    aloud: str
    """How a piece that was spoken, or never given, is narrated."""
    won: bool | None
    result: str
    rules: tuple[Constraint, ...] = ()
    word: str = ""
    spelling: str = ""
    word_by_word: bool = False
    questions: tuple[Line, ...] = ()
    """But Why? questions, each followed by its answer."""
    notes: Line | None = None


Passage = Aside | Plate | Performance


@dataclass
class Chapter:
    title: str
    opening: str
    picture: str
    passages: list[Passage] = field(default_factory=list)


@dataclass(frozen=True)
class Book:
    title: str
    subtitle: str
    cover: str
    cast: tuple[Player, ...]
    chapters: tuple[Chapter, ...]
    ending: Chapter
    last_words: str
