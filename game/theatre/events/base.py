"""Events are the only way that anything in the theatre changes. These serve every phase."""

from typing import Literal

from msgspec.structs import replace

from game.core.contract import Event
from game.theatre.aspects import Aspect
from game.theatre.course import Ending
from game.theatre.facts import Facts, Terms, of_aspect, terms
from game.theatre.script import Beat
from game.theatre.world import Source, World

Payment = Literal[
    "reward",
    "bid",
    "claim",
    "forfeit",
    "purse",
    "line",
    "cut",
    "refund",
    "accepted",
    "invoke",
    "compel",
    "resist",
    "entrance",
    "ability",
    "decree",
]


class Happening(Event, frozen=True):
    """An event that can record itself in a world: the real one, or a screen's or an export's."""

    def happen(self, world: World) -> None:
        """Events that only announce something leave the world as it is."""


class Paid(Happening, frozen=True, tag="paid"):
    payer: int
    payee: int
    amount: int
    why: Payment

    def happen(self, world: World) -> None:
        world.points[self.payer] -= self.amount
        world.points[self.payee] += self.amount


class Applauded(Happening, frozen=True, tag="applauded"):
    seat: int
    source: Source
    amount: int

    def happen(self, world: World) -> None:
        tally = world.applause[self.seat]
        tally[self.source] = tally.get(self.source, 0) + self.amount


class Marked(Happening, frozen=True, tag="marked"):
    """Something that may be done once a beat, or once an Act, has been."""

    mark: str
    for_the_act: bool = False

    def happen(self, world: World) -> None:
        if self.for_the_act:
            world.this_act |= {self.mark}
        else:
            world.this_beat |= {self.mark}


class StoryChanged(Happening, frozen=True, tag="story-changed"):
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()

    @classmethod
    def between(cls, before: Facts, after: Facts) -> "StoryChanged":
        return cls(tuple(sorted(after - before)), tuple(sorted(before - after)))

    @classmethod
    def by(cls, changes: Terms, facts: Facts) -> "StoryChanged":
        added = frozenset(changes.yes) - facts
        return cls(tuple(sorted(added)), tuple(sorted(changes.undone(facts))))

    def happen(self, world: World) -> None:
        kept = world.facts.difference(self.removed) if self.removed else world.facts
        world.facts = kept.union(self.added)


class Gained(Happening, frozen=True, tag="gained"):
    role: str
    aspect: Aspect

    def happen(self, world: World) -> None:
        role = world.roles[self.role]
        world.roles[self.role] = replace(role, aspects=(*role.aspects, self.aspect))
        world.facts = world.facts.union(terms(of_aspect(self.role, self.aspect)).yes)


class Pinned(Happening, frozen=True, tag="pinned"):
    """A slot is to hold this beat for as long as it is possible; with None, whatever follows."""

    slot: int
    beat: Beat | None

    def happen(self, world: World) -> None:
        if self.beat:
            world.pinned[self.slot] = self.beat
        else:
            world.pinned.pop(self.slot, None)


class Rebuilt(Happening, frozen=True, tag="rebuilt"):
    """The slots whose beats are now different, and the ending that follows."""

    beats: tuple[tuple[int, Beat | None], ...]
    foreseen: Ending

    def happen(self, world: World) -> None:
        course = list(world.course)
        for slot, beat in self.beats:
            course[slot] = beat
        world.course, world.foreseen = tuple(course), self.foreseen
