"""What happens as an Act is set and played."""

from typing import Literal, Self

from msgspec.structs import replace

from game.theatre.aspects import Aspect, SetId
from game.theatre.course import Ending
from game.theatre.events.base import Happening
from game.theatre.script import Beat
from game.theatre.world import Ambition, Edit, Line, World


class ActDrafted(Happening, frozen=True, tag="act-drafted"):
    """The Playwright takes up the next Act, with the script's suggestions."""

    act: int
    set: SetId
    place: str

    def happen(self, world: World) -> None:
        world.act, world.set, world.places = self.act, self.set, (self.place,)
        world.this_act, world.carried = frozenset(), 0


class SetChosen(Happening, frozen=True, tag="set-chosen"):
    set: SetId
    place: str

    def happen(self, world: World) -> None:
        world.set, world.places = self.set, (self.place,)


class OpeningChosen(Happening, frozen=True, tag="opening-chosen"):
    roles: tuple[str, ...]

    def happen(self, world: World) -> None:
        world.onstage = self.roles


class CurtainRose(Happening, frozen=True, tag="curtain-rose"):
    """The Act is set. Only the fifth has a `promised` ending."""

    act: int
    promised: Ending | None = None

    def happen(self, world: World) -> None:
        world.announced, world.promised = world.course, self.promised


class Brought(Happening, frozen=True, tag="brought"):
    seat: int
    aspects: tuple[Aspect, ...]

    def happen(self, world: World) -> None:
        world.change_actor(self.seat, brought=self.aspects)


class BeatOpened(Happening, frozen=True, tag="beat-opened"):
    slot: int
    beat: Beat

    def happen(self, world: World) -> None:
        world.in_beat, world.pinned[self.slot] = True, self.beat


class Entered(Happening, frozen=True, tag="entered"):
    """`by` is the character who called, for a summons."""

    roles: tuple[str, ...]
    how: Literal["cue", "summons", "force"] = "cue"
    by: str = ""

    def happen(self, world: World) -> None:
        world.onstage += self.roles
        if self.how != "cue":
            world.called += self.roles


class Left(Happening, frozen=True, tag="left"):
    roles: tuple[str, ...]

    def happen(self, world: World) -> None:
        world.onstage = tuple(who for who in world.onstage if who not in self.roles)
        world.called = tuple(who for who in world.called if who not in self.roles)


class Compelled(Happening, frozen=True, tag="compelled"):
    """By the Playwright, through an aspect; or, with none, by the Ham, to be called on."""

    seat: int
    by: int
    aspect: Aspect | None = None


class Resisted(Happening, frozen=True, tag="resisted"):
    seat: int


class Spurred(Happening, frozen=True, tag="spurred"):
    """A character does as a Compel demands; or, with no aspect, as their Actor's Direction does."""

    role: str
    other: str
    demand: str
    aspect: Aspect | None = None

    def happen(self, world: World) -> None:
        world.spurs += ((self.role, self.demand),)


class Decreed(Happening, frozen=True, tag="decreed"):
    edit: Edit


class Struck(Happening, frozen=True, tag="struck"):
    role: str
    victim: str
    poison: bool


class Rumoured(Happening, frozen=True, tag="rumoured"):
    seat: int
    hearer: str
    about: str
    text: str = ""


class Lent(Happening, frozen=True, tag="lent"):
    seat: int
    to: int


class PlaceAdded(Happening, frozen=True, tag="place-added"):
    name: str

    def happen(self, world: World) -> None:
        world.places += (self.name,)


class Said(Happening, frozen=True, tag="said"):
    line: Line

    def happen(self, world: World) -> None:
        world.lines += (self.line,)


class Voted(Happening, frozen=True, tag="voted"):
    seat: int
    yes: bool | None

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, yes=None)

    def happen(self, world: World) -> None:
        world.votes += ((self.seat, self.yes),)


class LineRated(Happening, frozen=True, tag="line-rated"):
    seat: int
    earned: bool
    note: str = ""
    reveals = True

    def happen(self, world: World) -> None:
        world.votes = ()


class BeatPlayed(Happening, frozen=True, tag="beat-played"):
    slot: int
    beat: Beat


class Died(Happening, frozen=True, tag="died"):
    """`lingered` is for a mortal wound or poison that has run its course."""

    role: str
    lingered: bool = False

    def happen(self, world: World) -> None:
        Left((self.role,)).happen(world)


class BeatClosed(Happening, frozen=True, tag="beat-closed"):
    def happen(self, world: World) -> None:
        world.pinned.pop(world.slot, None)
        world.heard += tuple(line.text for line in world.lines if line.text)
        world.slot, world.in_beat, world.this_beat = world.slot + 1, False, frozenset()
        world.lines = world.spurs = ()


class CurtainFell(Happening, frozen=True, tag="curtain-fell"):
    act: int

    def happen(self, world: World) -> None:
        world.onstage = world.called = ()


class AmbitionShown(Happening, frozen=True, tag="ambition-shown"):
    seat: int
    ambition: Ambition
    met: bool
    reveals = True

    def happen(self, world: World) -> None:
        world.change_actor(self.seat, ambition=self.ambition)


class Ended(Happening, frozen=True, tag="ended"):
    ending: Ending

    def happen(self, world: World) -> None:
        world.ending = self.ending
