"""What happens at the casting table."""

from msgspec.structs import replace

from game.theatre.aspects import Aspect, Chops, Type
from game.theatre.events.base import Happening
from game.theatre.script import Role
from game.theatre.world import PLAYWRIGHT, Lot, World


class ActorMade(Happening, frozen=True, tag="actor-made"):
    seat: int
    type: Type
    chops: Chops

    def happen(self, world: World) -> None:
        world.change_actor(self.seat, type=self.type, chops=self.chops)


class RoleOffered(Happening, frozen=True, tag="role-offered"):
    """`rolls` are each Actor's seat and die."""

    role: str
    rolls: tuple[tuple[int, int], ...]
    order: tuple[int, ...]
    reveals = True

    def happen(self, world: World) -> None:
        world.lot = Lot(self.role, self.rolls, self.order)


class BidMade(Happening, frozen=True, tag="bid-made"):
    seat: int
    role: str
    aspect: Aspect

    def happen(self, world: World) -> None:
        assert world.lot
        world.lot = replace(world.lot, bidders=(*world.lot.bidders, self.seat))


class RoleTaken(Happening, frozen=True, tag="role-taken"):
    seat: int
    role: str
    forced: bool = False

    def happen(self, world: World) -> None:
        world.lot, world.uncast = None, tuple(who for who in world.uncast if who != self.role)
        if self.seat != PLAYWRIGHT:
            world.change_actor(self.seat, role=self.role, brought=())


class RoleAdded(Happening, frozen=True, tag="role-added"):
    role: Role

    def happen(self, world: World) -> None:
        world.roles[self.role.id] = self.role
        world.facts |= self.role.facts
