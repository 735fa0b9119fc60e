"""Everything that can happen at the table. Each event states a fact, and decides nothing."""

from typing import Any

from msgspec.structs import replace

from game.committee.world import AGAINST, FOR, Card, Line, Phase, Roll, Scene, World
from game.core.contract import Event


def _pay(world: World, seat: int, beads: int) -> None:
    member = world.members[seat]
    world.members[seat] = replace(member, pool=member.pool - beads)


def _score(world: World, points: tuple[int, ...]) -> None:
    for seat, member in enumerate(world.members):
        world.members[seat] = replace(member, points=member.points + points[seat])


def _add_beads(world: World, card: int, seat: int, count: int) -> None:
    beads = list(world.cards[card].beads)
    beads[seat] += count
    world.cards[card] = replace(world.cards[card], beads=tuple(beads))


def _stage(world: World, **changes: Any) -> None:
    world.scene = replace(world.staged, **changes)


def _spend(world: World, successes: int) -> None:
    if successes:
        _stage(world, successes=world.staged.successes - successes)


class Happening(Event, frozen=True):
    def happen(self, world: World) -> None:
        """The rules call this on the real world; screens and exports call it on a view's."""


class PhaseBegan(Happening, frozen=True, tag="phase-began"):
    """Every member's pool now holds `pool` beads, unless that is None."""

    phase: Phase
    chair: int
    pool: int | None = None

    def happen(self, world: World) -> None:
        world.phase, world.chair = self.phase, self.chair
        if self.pool is not None:
            world.members = [replace(member, pool=self.pool) for member in world.members]


class Proposed(Happening, frozen=True, tag="proposed"):
    card: Card

    def happen(self, world: World) -> None:
        world.proposal = self.card


class Objected(Happening, frozen=True, tag="objected"):
    """A `final` objection ends the proposer's turn."""

    seat: int
    card: Card
    final: bool

    def happen(self, world: World) -> None:
        world.proposal = None
        world.gone += (self.card,)


class Created(Happening, frozen=True, tag="created"):
    """Its maker paid `beads` from their pool, or `successes`, or nothing."""

    card: Card
    beads: int = 0
    successes: int = 0

    def happen(self, world: World) -> None:
        world.proposal = None
        world.cards[self.card.id] = self.card
        _pay(world, self.card.maker, self.beads)
        _spend(world, self.successes)


class Invested(Happening, frozen=True, tag="invested"):
    seat: int
    card: int

    def happen(self, world: World) -> None:
        _pay(world, self.seat, 1)
        _add_beads(world, self.card, self.seat, 1)


class Chose(Happening, frozen=True, tag="chose"):
    """The beads on the character and its belongings become dice. `points` is per seat."""

    seat: int
    card: int
    points: tuple[int, ...]

    def happen(self, world: World) -> None:
        bare = (0,) * len(world.members)
        for card in world.with_belongings(self.card):
            world.cards[card.id] = replace(card, owner=self.seat, dice=card.strength, beads=bare)
        world.members[self.seat] = replace(world.members[self.seat], character=self.card)
        _score(world, self.points)


class SittingBegan(Happening, frozen=True, tag="sitting-began"):
    number: int

    def happen(self, world: World) -> None:
        world.sitting, world.phase = self.number, "playing"


class TurnBegan(Happening, frozen=True, tag="turn-began"):
    seat: int
    pool: int

    def happen(self, world: World) -> None:
        world.chair = self.seat
        world.members[self.seat] = replace(world.members[self.seat], pool=self.pool)


class SceneOpened(Happening, frozen=True, tag="scene-opened"):
    scene: Scene

    def happen(self, world: World) -> None:
        world.scene = self.scene


class Spoke(Happening, frozen=True, tag="spoke"):
    """The card stays where it is until the line has passed the veto."""

    seat: int
    line: Line

    def happen(self, world: World) -> None:
        _stage(world, lines=(*world.staged.lines, self.line))


class Allowed(Happening, frozen=True, tag="allowed"):
    seat: int

    def happen(self, world: World) -> None:
        member = world.members[self.seat]
        world.members[self.seat] = replace(member, allowed=member.allowed + 1)


class Vetoed(Happening, frozen=True, tag="vetoed"):
    """After a `final` veto that side may not try the card again in this scene."""

    seat: int
    card: int
    final: bool

    def happen(self, world: World) -> None:
        *earlier, last = world.staged.lines
        _stage(world, lines=(*earlier, replace(last, vetoed_by=self.seat)))
        member = world.members[self.seat]
        world.members[self.seat] = replace(member, vetoes=member.vetoes + 1)


class Brought(Happening, frozen=True, tag="brought"):
    """The pick of side `by` lands on `side`. They differ when a guest joins the other."""

    card: int
    by: int
    side: int
    stolen: bool = False
    invited: bool = False

    def happen(self, world: World) -> None:
        scene = world.staged
        picks = scene.picks[FOR] + (self.by == FOR), scene.picks[AGAINST] + (self.by == AGAINST)
        steals = scene.steals + (self.card,) * self.stolen
        sides = scene.sides_with(self.card, self.side)
        world.scene = replace(scene, sides=sides, picks=picks, steals=steals)


class Rolled(Happening, frozen=True, tag="rolled"):
    """`rerolls` counts the throws before this one in which every die tied."""

    roll: Roll
    rerolls: int = 0
    reveals = True

    def happen(self, world: World) -> None:
        _stage(world, roll=self.roll, successes=self.roll.successes)


class DiceChanged(Happening, frozen=True, tag="dice-changed"):
    """A card is enhanced (1) or reduced (-1)."""

    seat: int
    card: int
    change: int

    def happen(self, world: World) -> None:
        card = world.cards[self.card]
        world.cards[self.card] = replace(card, dice=card.dice + self.change)
        _spend(world, 1)


class Reworded(Happening, frozen=True, tag="reworded"):
    seat: int
    card: int
    was: str
    text: str
    beads: int

    def happen(self, world: World) -> None:
        world.cards[self.card] = replace(world.cards[self.card], text=self.text)
        _add_beads(world, self.card, self.seat, self.beads)
        _spend(world, 1)


class Deleted(Happening, frozen=True, tag="deleted"):
    """The first of `cards` was paid for, and its beads score. The rest go with it."""

    seat: int
    cards: tuple[Card, ...]
    successes: int

    def happen(self, world: World) -> None:
        for card in self.cards:
            del world.cards[card.id]
        world.gone += self.cards
        _score(world, self.cards[0].beads)
        _spend(world, self.successes)


class Scored(Happening, frozen=True, tag="scored"):
    """`points` is per seat. A bead leaves for each (seat, card) in `beads`: R15, then R16."""

    points: tuple[int, ...]
    beads: tuple[tuple[int, int], ...] = ()

    def happen(self, world: World) -> None:
        _score(world, self.points)
        for seat, card in self.beads:
            _add_beads(world, card, seat, -1)


class SceneClosed(Happening, frozen=True, tag="scene-closed"):
    def happen(self, world: World) -> None:
        world.past += (world.staged,)
        world.scene = None


class Ended(Happening, frozen=True, tag="ended"):
    winners: tuple[int, ...]

    def happen(self, world: World) -> None:
        world.phase = "over"


AnyEvent = (
    PhaseBegan
    | Proposed
    | Objected
    | Created
    | Invested
    | Chose
    | SittingBegan
    | TurnBegan
    | SceneOpened
    | Spoke
    | Allowed
    | Vetoed
    | Brought
    | Rolled
    | DiceChanged
    | Reworded
    | Deleted
    | Scored
    | SceneClosed
    | Ended
)
