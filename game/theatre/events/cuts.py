"""What happens between "Cut!" and "Action!"."""

from msgspec.structs import replace

from game.theatre.events.base import Happening
from game.theatre.world import Side, World


def _seat(world: World, side: Side) -> None:
    """The caller's side stays first."""
    sides = {each.seat: each for each in world.sides} | {side.seat: side}
    world.sides = tuple(sides.values())


class CutCalled(Happening, frozen=True, tag="cut-called"):
    seat: int

    def happen(self, world: World) -> None:
        world.this_beat |= {f"cut {self.seat}"}


class Proposed(Happening, frozen=True, tag="proposed"):
    side: Side

    def happen(self, world: World) -> None:
        _seat(world, self.side)


class Sized(Proposed, frozen=True, tag="sized"):
    """The Playwright has sized an Edit that a person wrote."""


class Gathered(Proposed, frozen=True, tag="gathered"):
    """An Actor has taken up dice, to force an Edit or to oppose one."""


class Withdrew(Happening, frozen=True, tag="withdrew"):
    seat: int

    def happen(self, world: World) -> None:
        world.sides = tuple(side for side in world.sides if side.seat != self.seat)


class Ruled(Happening, frozen=True, tag="ruled"):
    accepted: bool
    reason: str = ""


class Rolled(Happening, frozen=True, tag="rolled"):
    """Each seat's dice, all at once; or one seat's again, thanks to the Ingenue in seat `by`."""

    dice: tuple[tuple[int, tuple[int, ...]], ...]
    by: int | None = None
    reveals = True

    def happen(self, world: World) -> None:
        rolled = dict(self.dice)
        world.sides = tuple(replace(s, dice=rolled.get(s.seat, s.dice)) for s in world.sides)


class Carried(Happening, frozen=True, tag="carried"):
    """An `idle` Edit, whatever its size, changes no beat and no fate."""

    side: Side
    forced: bool
    idle: bool = False

    def happen(self, world: World) -> None:
        world.carried += self.side.size != "trivial" and not self.idle


class Failed(Happening, frozen=True, tag="failed"):
    """The play goes on as written: nobody met their target, or the opposer in seat `by` won."""

    by: int | None = None


class ActionCalled(Happening, frozen=True, tag="action-called"):
    def happen(self, world: World) -> None:
        world.sides = ()
