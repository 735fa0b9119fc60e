"""Everything on the casting table and the stage."""

from functools import cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.theatre.aspects import Aspect, Chop, Chops, SetId, Size, Type
from game.theatre.course import Ending
from game.theatre.facts import Facts
from game.theatre.script import Beat, Role

PLAYWRIGHT = 0
BANK, LOT = -2, -3
"""Who holds the story points that are in nobody's hand: the bank, and the role on offer."""

EditKind = Literal[
    "prevent",
    "reverse",
    "redirect",
    "replace",
    "part",
    "plot",
    "wound",
    "poison",
    "cure",
    "quirk",
    "set",
    "place",
    "detail",
    "free",
]
Source = Literal[
    "stage",
    "lines",
    "aspects",
    "edits",
    "ambition",
    "beats",
    "enlivened",
    "held",
    "notes",
    "ending",
]
"""What Applause was for. The first five are an Actor's, and the rest the Playwright's."""


class Edit(Struct, frozen=True, omit_defaults=True):
    """A change to the coming beat, a character or the setting.

    `who` is the character changed, or a redirected beat's new object. `value` is a Set's id, a
    Place's name, a detail or a quirk. `words` are what a person wrote, if they wrote it.
    """

    kind: EditKind = "free"
    who: str = ""
    beat: Beat | None = None
    aspect: Aspect | None = None
    mortal: bool = False
    value: str = ""
    words: str = ""


class Side(Struct, frozen=True, omit_defaults=True):
    """One Actor's part in a Cut: for an Edit, or `opposing` the caller's."""

    seat: int
    edit: Edit
    size: Size
    chop: Chop
    opposing: bool = False
    invoked: tuple[Aspect, ...] = ()
    pool: int = 0
    dice: tuple[int, ...] = ()


class Ambition(Struct, frozen=True, omit_defaults=True):
    kind: Literal["survive", "fall", "crown", "wed", "unwed"]
    who: str
    whom: str = ""


class Actor(Struct, frozen=True, omit_defaults=True):
    """`type` is None until the Actor is made, and `ambition` is None to everyone else."""

    type: Type | None = None
    chops: Chops = Chops()
    role: str = ""
    brought: tuple[Aspect, ...] = ()
    ambition: Ambition | None = None


class Lot(Struct, frozen=True, omit_defaults=True):
    """The role on offer. `order` is one lap of the table."""

    role: str
    rolls: tuple[tuple[int, int], ...] = ()
    order: tuple[int, ...] = ()
    bidders: tuple[int, ...] = ()


class Line(Struct, frozen=True, omit_defaults=True):
    """The text of a line said `aloud` is only its caption, and may be empty."""

    seat: int
    role: str
    text: str
    aloud: bool = False
    soliloquy: bool = False


@cache
def _clockwise(count: int, first: int) -> tuple[int, ...]:
    return tuple((first - 1 + step) % count + 1 for step in range(count))


class World(Struct):
    roles: dict[str, Role]
    actors: dict[int, Actor]
    points: dict[int, int]
    """Story points by seat. The Playwright's are the purse."""
    applause: dict[int, dict[Source, int]]
    facts: Facts
    course: tuple[Beat | None, ...]
    """A beat for every slot: as it was played, or else as things now stand."""
    foreseen: Ending
    """Where the course leads."""
    pinned: dict[int, Beat]
    uncast: tuple[str, ...] = ()
    lot: Lot | None = None
    act: int = 0
    slot: int = 0
    in_beat: bool = False
    set: SetId = "palace"
    places: tuple[str, ...] = ()
    announced: tuple[Beat | None, ...] = ()
    """The course as it stood when the Playwright set this Act."""
    promised: Ending | None = None
    onstage: tuple[str, ...] = ()
    called: tuple[str, ...] = ()
    """Summoned or forced on, and so staying until the Act ends."""
    spurs: tuple[tuple[str, str], ...] = ()
    """What Compels and Directions have demanded of characters in this beat."""
    lines: tuple[Line, ...] = ()
    heard: tuple[str, ...] = ()
    """The lines of earlier beats."""
    sides: tuple[Side, ...] = ()
    votes: tuple[tuple[int, bool | None], ...] = ()
    this_beat: frozenset[str] = frozenset()
    this_act: frozenset[str] = frozenset()
    """Marks, such as "cut 2", for what may be done only once."""
    carried: int = 0
    """Minor and Major Edits carried in this Act."""
    ending: Ending | None = None

    def copy(self) -> "World":
        return replace(
            self,
            roles=self.roles.copy(),
            actors=self.actors.copy(),
            points=self.points.copy(),
            applause={seat: tally.copy() for seat, tally in self.applause.items()},
            pinned=self.pinned.copy(),
        )

    def seen_by(self, seat: int | None) -> "World":
        world = self.copy()
        if self.ending is None:
            for other, actor in self.actors.items():
                if other != seat:
                    world.actors[other] = replace(actor, ambition=None)
        world.votes = tuple((who, vote if who == seat else None) for who, vote in self.votes)
        return world

    @property
    def cast(self) -> tuple[str, ...]:
        return tuple(self.roles)

    @property
    def living(self) -> list[str]:
        return [who for who in self.roles if f"dead {who}" not in self.facts]

    @property
    def beat(self) -> Beat | None:
        """The coming beat."""
        return self.course[self.slot] if self.slot < len(self.course) else None

    def has(self, *words: str) -> bool:
        return " ".join(words) in self.facts

    def seat_of(self, role: str) -> int:
        """Whoever speaks for the character."""
        for seat, actor in self.actors.items():
            if actor.role == role:
                return seat
        return PLAYWRIGHT

    def alive(self, seat: int) -> bool:
        role = self.actors[seat].role
        return bool(role) and f"dead {role}" not in self.facts

    def is_onstage(self, seat: int) -> bool:
        return self.actors[seat].role in self.onstage

    def clockwise(self, first: int) -> tuple[int, ...]:
        """The Actors' seats, starting from this one."""
        return _clockwise(len(self.actors), first)

    def total(self, seat: int) -> int:
        return sum(self.applause[seat].values())

    def change_actor(self, seat: int, **changes: object) -> None:
        self.actors[seat] = replace(self.actors[seat], **changes)
