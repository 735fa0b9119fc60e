"""What is in a printed script, whatever its format. Every string is plain, unescaped text."""

from dataclasses import dataclass, field
from typing import Literal

from game.theatre.aspects import SetId
from game.theatre.review import Review


@dataclass(frozen=True)
class Player:
    """Whoever sat in a seat. `bow` is their curtain call, once the play has ended."""

    name: str
    portrait: str
    colour: str
    craft: str
    bow: str = ""


@dataclass(frozen=True)
class Billing:
    name: str
    about: str
    aspects: str
    played_by: str
    picture: str


@dataclass(frozen=True)
class Setting:
    set: SetId
    place: str

    def __str__(self) -> str:
        return f"{self.set.title()}: {self.place}"


@dataclass(frozen=True)
class Direction:
    """An `incident` is no part of the beat, and its `cause` says whose doing it is."""

    text: str
    sort: Literal["move", "lead-in", "incident", "deed"]
    picture: str = ""
    cause: str = ""


@dataclass(frozen=True)
class Speech:
    speaker: str
    text: str
    manner: str = ""


@dataclass(frozen=True)
class Note:
    """Something from the rehearsal, written in the margin."""

    title: str
    text: str


Passage = Direction | Speech | Note | Setting


@dataclass
class Act:
    """A scene is one beat, with all that went on around it."""

    number: str
    title: str
    setting: Setting
    scenes: list[list[Passage]] = field(default_factory=list)


@dataclass(frozen=True)
class Folio:
    """An unfinished play has no `fates` and no `review`."""

    title: str
    subtitle: str
    synopsis: str
    poster: str
    company: tuple[Player, ...]
    cast: tuple[Billing, ...]
    acts: tuple[Act, ...]
    fates: tuple[str, ...]
    review: Review | None

    @property
    def last_words(self) -> str:
        return "The End" if self.fates else "The rest is yet to be played."

    @property
    def verdict(self) -> str:
        return f"{self.review.stars} of 5 stars" if self.review else ""
