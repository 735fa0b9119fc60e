"""Creating an Actor, and casting the play (T1, T3 to T6, T15)."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.contract import Action, Pass
from game.core.steps import Option
from game.theatre import limits
from game.theatre.actions import Bid, Claim, MakeActor, Offer
from game.theatre.aspects import SPREADS, TYPES, Aspect
from game.theatre.company import Company
from game.theatre.events.base import Gained
from game.theatre.events.casting import ActorMade, BidMade, RoleAdded, RoleOffered, RoleTaken
from game.theatre.script import Play, Role
from game.theatre.steps.base import ActorChoice, PlaywrightChoice
from game.theatre.world import BANK, LOT, PLAYWRIGHT, World

REWARDS = (1, 2, 3)
LAPS = 2


def newcomer(script: Play, roles: dict[str, Role]) -> Role:
    """The next of the play's spare roles; once those are used up, a stranger."""
    number = len(roles) + 1
    stranger = Role(
        f"stranger.{number}",
        f"Stranger {number}",
        "A traveller who has walked in on all this.",
        aspects=(Aspect("hero"),),
    )
    return next((role for role in script.newcomers if role.id not in roles), stranger)


def uncast_actors(world: World) -> list[int]:
    return [seat for seat, actor in world.actors.items() if not actor.role]


class CreateActor(ActorChoice, frozen=True, tag="create-actor"):
    def options(self, play: Company, seat: int) -> Iterator[Option]:
        return ((MakeActor(kind, chops), "") for kind in TYPES for chops in SPREADS)

    def choose(self, play: Company, seat: int, action: Action) -> None:
        assert isinstance(action, MakeActor)
        play.emit(ActorMade(seat, action.type, action.chops))


class OfferRole(PlaywrightChoice, frozen=True, tag="offer-role"):
    def waits(self, play: Company) -> bool:
        return bool(uncast_actors(play.world))

    def run(self, play: Company) -> None:
        play.emit(*(RoleTaken(PLAYWRIGHT, role) for role in play.world.uncast))

    def options(self, play: Company, seat: int) -> Iterator[Option]:
        return ((Offer(role, reward), "") for role in play.world.uncast for reward in REWARDS)

    def choose(self, play: Company, seat: int, action: Action) -> None:
        assert isinstance(action, Offer)
        world = play.world
        rolls = tuple(zip(world.actors, play.roll(len(world.actors)), strict=True))
        order = world.clockwise(max(rolls, key=lambda roll: (roll[1], roll[0]))[0])
        play.emit(RoleOffered(action.role, rolls, order))
        play.pay(BANK, LOT, action.reward, "reward")
        play.then(Haggle(order[0]), self)


class Haggle(ActorChoice, frozen=True, tag="haggle"):
    """One Actor's turn on the role on offer. `turn` counts through both laps."""

    turn: int = 0

    def must_claim(self, world: World) -> bool:
        assert world.lot
        if self.turn < len(world.lot.order):
            return False
        waiting = [seat for seat in world.lot.order if not world.actors[seat].role]
        return self.seat == waiting[-1] and len(world.uncast) <= len(waiting)

    def waits(self, play: Company) -> bool:
        (_, no_claim), (_, no_bid), _ = self.options(play, self.seat)
        return not (no_claim and no_bid)

    def run(self, play: Company) -> None:
        world = play.world
        assert world.lot
        order, turn = world.lot.order, self.turn + 1
        if turn < LAPS * len(order):
            play.then(Haggle(order[turn % len(order)], turn))
        else:
            play.pay(LOT, BANK, world.points[LOT], "forfeit")
            play.emit(RoleTaken(PLAYWRIGHT, world.lot.role))

    def options(self, play: Company, seat: int) -> Iterator[Option]:
        world = play.world
        assert world.lot
        forced = "Every role left is needed, so you must take this one." * self.must_claim(world)
        no_claim = "You have a role already." if world.actors[seat].role else ""
        if seat in world.lot.bidders and not forced:
            no_claim = no_claim or "You bid on this role, so you cannot claim it."
        yield Claim(world.lot.role), no_claim
        yield Bid(), forced or play.short_of(seat, 1)
        yield Pass(), forced

    def objection(self, play: Company, action: Action) -> str:
        assert play.world.lot
        if isinstance(action, Bid):
            return limits.of_aspect(play.world, play.world.lot.role, _tidied(action.aspect))
        return ""

    def choose(self, play: Company, seat: int, action: Action) -> None:
        world = play.world
        assert world.lot
        role = world.lot.role
        if isinstance(action, Claim):
            play.emit(RoleTaken(seat, role, self.must_claim(world)))
            play.pay(LOT, seat, world.points[LOT], "claim")
            return
        if isinstance(action, Bid) and (aspect := _tidied(action.aspect)):
            play.emit(BidMade(seat, role, aspect), Gained(role, aspect))
            play.pay(seat, LOT, 1, "bid")
            play.rebuild()
        self.run(play)


def _tidied(aspect: Aspect | None) -> Aspect | None:
    return aspect and replace(aspect, name=limits.tidy(aspect.name))


class Recast(ActorChoice, frozen=True, tag="recast"):
    """An Actor whose character has died takes one of the Playwright's roles, or a new one."""

    def fresh_role(self, script: Play, world: World) -> Role:
        """A friend of the dead, so that they walk into the story with a reason."""
        role = newcomer(script, world.roles)
        return replace(
            role, aspects=(*role.aspects, Aspect("friend", world.actors[self.seat].role))
        )

    def waits(self, play: Company) -> bool:
        return not play.world.alive(self.seat)

    def options(self, play: Company, seat: int) -> Iterator[Option]:
        world = play.world
        yield from ((Claim(who), "") for who in world.living if world.seat_of(who) == PLAYWRIGHT)
        yield Claim(self.fresh_role(play.script, world).id), ""

    def choose(self, play: Company, seat: int, action: Action) -> None:
        assert isinstance(action, Claim)
        if action.role not in play.world.roles:
            play.emit(RoleAdded(self.fresh_role(play.script, play.world)))
        play.emit(RoleTaken(seat, action.role))
        play.rebuild()
