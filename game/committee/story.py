"""What a match is played with: the source story, broken into elements, and a mode."""

from functools import cached_property
from typing import Literal, get_args

from msgspec import Struct

Kind = Literal["character", "emotion", "relationship", "backstory", "event", "item", "climax"]
Pronoun = Literal["she", "he", "it", "they"]

KINDS: tuple[Kind, ...] = get_args(Kind)[:-1]
"""The six kinds that members may create at will."""


class Plot(Struct, frozen=True, omit_defaults=True):
    """Something to want, and how the scene ends either way.

    `want` follows "wants to". `prize` and `scar` word the Backstory that each ending leaves,
    and `against` names the cards that would best oppose it.
    """

    want: str
    opening: str = ""
    won: str = ""
    lost: str = ""
    prize: str = ""
    scar: str = ""
    against: tuple[str, ...] = ()


class Element(Struct, frozen=True, omit_defaults=True):
    """A card that a story offers, and what can be written about it. `of` names characters."""

    kind: Kind
    text: str
    of: tuple[str, ...] = ()
    core: bool = False
    """A quick start deals a core character before any other, and favours other core cards."""
    pronoun: Pronoun = "they"
    about: str = ""
    """Follows a character's name, or sets the scene for a Climax."""
    face: str = ""
    """Who speaks for it when it is the opposition."""
    lines: tuple[str, ...] = ()
    own: tuple[str, ...] = ()
    """Lines for the characters that it belongs to, and for nobody else."""
    balks: tuple[str, ...] = ()
    """Why it stands in a hero's way."""
    becomes: tuple[str, ...] = ()
    plots: tuple[Plot, ...] = ()
    finale: Plot | None = None


class Story(Struct, frozen=True, omit_defaults=True, dict=True):
    """A tale with its twist worked in. A typed story has no `id`."""

    id: str
    name: str
    elements: tuple[Element, ...]
    opening: str = ""
    twist: str = ""
    twist_name: str = ""
    places: tuple[str, ...] = ()
    asides: tuple[str, ...] = ()
    """Short sentences of atmosphere, for any moment."""
    extras: tuple[Element, ...] = ()
    """Walk-on parts, who may be the face of a card."""
    swaps: tuple[tuple[str, str], ...] = ()
    """The twist's words for everyday things."""

    @property
    def title(self) -> str:
        return f"{self.name}: {self.twist_name}" if self.twist_name else self.name

    @cached_property
    def _by_wording(self) -> dict[tuple[Kind, str], Element]:
        return {(element.kind, element.text): element for element in self.elements}

    @cached_property
    def _by_turn(self) -> dict[tuple[Kind, str], Element]:
        return {(e.kind, text): e for e in self.elements for text in e.becomes}

    def element(self, kind: Kind, text: str) -> Element | None:
        """What the story knows of the card with this wording."""
        return self._by_wording.get((kind, text))

    def knows(self, kind: Kind, text: str) -> bool:
        """Whether this is one of its own wordings, which are sure to fit a sentence."""
        return self.origin(kind, text) is not None

    def origin(self, kind: Kind, text: str) -> Element | None:
        """The element that has this wording, or may come to have it."""
        return self.element(kind, text) or self._by_turn.get((kind, text))

    def person(self, name: str) -> Element | None:
        return self.element("character", name) or next(
            (extra for extra in self.extras if extra.text == name), None
        )


class Mode(Struct, frozen=True):
    """The Climaxes are made at the end of sitting `climaxes_after`, or never if that is 0."""

    name: str
    about: str
    sittings: int
    climaxes_after: int
    mapping_beads: int
    beads_per_member: int
    most_picks: int
    rising_pay: int
    final_pay: int

    def faces_climaxes(self, sitting: int) -> bool:
        return sitting == self.sittings and self.climaxes_after > 0


class Narration(Struct, frozen=True):
    """Sentences that open and close any scene, where the story has none of its own."""

    frames: dict[str, tuple[str, ...]] = {}
    plots: dict[str, tuple[Plot, ...]] = {}


class Content(Struct, frozen=True):
    story: Story
    mode: Mode
    narration: Narration = Narration()
