"""The story as plain text, before it is printed in any format."""

from dataclasses import dataclass, field

from game.committee.story import Kind
from game.core.seats import Seat


@dataclass
class Change:
    """What a success did to a card, as a note in the margin."""

    kind: Kind
    deed: str
    text: str


@dataclass
class Passage:
    """One scene. `minute` is the committee's record of its roll, and is empty until then."""

    heading: str
    author: Seat
    paragraphs: list[str]
    minute: str = ""
    changes: list[Change] = field(default_factory=list)


@dataclass
class Chapter:
    """One sitting."""

    number: int
    title: str = ""
    scenes: list[Passage] = field(default_factory=list)
    closing: str = ""

    @property
    def heading(self) -> str:
        return f"Chapter {self.number}"


@dataclass
class Author:
    seat: Seat
    character: str
    points: int
    won: bool


@dataclass
class Tale:
    """`pictures` name the art for the tale and its twist, and `last_words` follow the story."""

    title: str
    byline: str
    pictures: list[str]
    prologue: list[str]
    chapters: list[Chapter]
    last_words: str
    ovation: str
    authors: list[Author]
