"""Pieces, Lands, tracks and the tie."""

from typing import Literal, Self

from msgspec.structs import replace

from game.imagination.board import Path
from game.imagination.events.base import Happening, without
from game.imagination.world import Bar, Bonus, Creature, Ending, Sign, World, face_down

Travel = Literal["step", "teleport", "push", "retreat"]


class Thrown(Happening, frozen=True, tag="thrown"):
    """A round of Rock-Paper-Scissors. `by_lot` when draws went on so long that lots were drawn."""

    signs: tuple[tuple[int, Sign], ...]
    winners: tuple[int, ...]
    by_lot: bool = False
    reveals = True


class TiePassed(Happening, frozen=True, tag="tie-passed"):
    """The Rule hand goes with the tie, and only its new holder sees the `cards`."""

    seat: int
    cards: tuple[str, ...] = ()
    reveals = True

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=tuple(face_down(self.cards)))

    def happen(self, world: World) -> None:
        world.realist = world.active = self.seat
        world.rule_hand = list(self.cards)
        world.frozen = False
        for believer in world.believers:
            believer.beaten = believer.battled = False


class TurnBegan(Happening, frozen=True, tag="turn-began"):
    """A Make-Believer's part of the turn."""

    seat: int

    def happen(self, world: World) -> None:
        world.active = self.seat


class PowerUsed(Happening, frozen=True, tag="power-used"):
    seat: int
    space: str


class Moved(Happening, frozen=True, tag="moved"):
    seat: int
    to: str
    how: Travel = "step"

    def happen(self, world: World) -> None:
        believer = world.believers[self.seat]
        believer.space = self.to
        believer.beaten |= self.how == "retreat"


class CreatureMoved(Happening, frozen=True, tag="creature-moved"):
    creature: int
    to: str
    how: Travel = "step"

    def happen(self, world: World) -> None:
        world.creatures[self.creature].space = self.to


class Spawned(Happening, frozen=True, tag="spawned"):
    creature: int
    kind: str
    space: str
    reveals = True

    def happen(self, world: World) -> None:
        world.bag[self.kind] -= 1
        world.spawned = self.creature
        world.creatures[self.creature] = Creature(self.creature, self.kind, self.space)


class CreaturesHeld(Happening, frozen=True, tag="creatures-held"):
    creatures: tuple[int, ...]
    held: bool = True

    def happen(self, world: World) -> None:
        for creature in self.creatures:
            world.creatures[creature].held = self.held


class Captured(Happening, frozen=True, tag="captured"):
    seat: int
    creature: int

    def happen(self, world: World) -> None:
        world.believers[self.seat].trophies += (world.creatures.pop(self.creature).kind,)


class TrophiesReturned(Happening, frozen=True, tag="trophies-returned"):
    seat: int
    kinds: tuple[str, ...]
    bolstered: bool = False

    def happen(self, world: World) -> None:
        believer = world.believers[self.seat]
        for kind in self.kinds:
            believer.trophies = without(believer.trophies, kind)
            world.bag[kind] += 1


class Assaulted(Happening, frozen=True, tag="assaulted"):
    """A creature sets out to Bring the Fall on its space, or, at the Heart, to break it."""

    creature: int


class Fell(Happening, frozen=True, tag="fell"):
    space: str

    def happen(self, world: World) -> None:
        world.fallen += (self.space,)


class RealmFell(Happening, frozen=True, tag="realm-fell"):
    realm: str


class Restored(Happening, frozen=True, tag="restored"):
    space: str

    def happen(self, world: World) -> None:
        world.fallen = without(world.fallen, self.space)


class TollboothMoved(Happening, frozen=True, tag="tollbooth-moved"):
    path: Path | None

    def happen(self, world: World) -> None:
        world.tollbooth = self.path


class BarRaised(Happening, frozen=True, tag="bar-raised"):
    bar: Bar

    def happen(self, world: World) -> None:
        world.bars += (self.bar,)


class BarLifted(Happening, frozen=True, tag="bar-lifted"):
    bar: Bar

    def happen(self, world: World) -> None:
        world.bars = tuple(bar for bar in world.bars if bar != self.bar)


class StatsChanged(Happening, frozen=True, tag="stats-changed"):
    """By how much; the rules have already applied the limits."""

    seat: int
    love: int = 0
    truth: int = 0

    def happen(self, world: World) -> None:
        believer = world.believers[self.seat]
        believer.love += self.love
        believer.truth += self.truth


class Destroyed(Happening, frozen=True, tag="destroyed"):
    seat: int

    def happen(self, world: World) -> None:
        world.believers[self.seat].alive = False


class Streaked(Happening, frozen=True, tag="streaked"):
    """How many battles in a row the seat has now won."""

    seat: int
    streak: int

    def happen(self, world: World) -> None:
        world.believers[self.seat].streak = self.streak


class Scored(Happening, frozen=True, tag="scored"):
    seat: int
    points: int
    as_realist: bool = False
    bonus: Bonus | None = None

    def happen(self, world: World) -> None:
        believer = world.believers[self.seat]
        if self.as_realist:
            believer.realist_points += self.points
        else:
            believer.points += self.points


class FaithRose(Happening, frozen=True, tag="faith-rose"):
    faith: int

    def happen(self, world: World) -> None:
        world.faith = self.faith


class Aged(Happening, frozen=True, tag="aged"):
    age: int

    def happen(self, world: World) -> None:
        world.age = self.age


class Ended(Happening, frozen=True, tag="ended"):
    ending: Ending

    def happen(self, world: World) -> None:
        world.ending = self.ending
