"""Questions about the table that the rules, the screens and the AI all ask."""

from typing import NamedTuple

from msgspec.structs import replace

from game.committee import odds
from game.committee.story import Mode
from game.committee.world import AGAINST, FOR, Card, Scene, World


class Forecast(NamedTuple):
    """A scene as it would be rolled. `dice` is by side, `points` by seat."""

    dice: tuple[int, int]
    chance: float
    """That the active side wins."""
    points: tuple[int, ...]
    multiplier: int
    paid: tuple[tuple[int, int], ...]
    """The (seat, card) of each bystander's point."""


def full_pool(mode: Mode, world: World) -> int:
    return mode.beads_per_member * len(world.members)


def colours(world: World, character: int) -> int:
    cards = world.with_belongings(character)
    return sum(any(card.beads[seat] for card in cards) for seat in range(len(world.members)))


def dowry(world: World, seat: int, character: int) -> tuple[int, ...]:
    """What each seat scores if this one chooses the character (R5)."""
    cards = world.with_belongings(character)
    return tuple(
        0 if other == seat else sum(card.beads[other] for card in cards)
        for other in range(len(world.members))
    )


def opponent(world: World, active: int, card: Card) -> int:
    """Who plays the card against the active member (R7)."""
    if card.owner is not None:
        return card.owner
    from_the_right = reversed(world.seats_from(active)[1:])
    return min(from_the_right, key=lambda seat: (-card.beads[seat], world.members[seat].pool))


def scene_against(world: World, active: int, card: int) -> Scene:
    """The scene as it would start (R8)."""
    seats = active, opponent(world, active, world.cards[card])
    return Scene(seats, ((world.character(active).id,), (card,)))


def with_card(scene: Scene, card: int, side: int) -> Scene:
    """The scene if the card were brought, stolen or invited to that side."""
    return replace(scene, sides=scene.sides_with(card, side))


def is_guest(scene: Scene, card: Card) -> bool:
    """Whether it is a third member's character, whose owner picks its side (R12)."""
    return card.is_chosen and card.owner not in scene.seats


def side_dice(world: World, scene: Scene, side: int) -> int:
    return max(1, sum([card.strength for card in on_table(world, scene.sides[side])]))


def on_table(world: World, cards: tuple[int, ...]) -> list[Card]:
    """Those of a scene's cards that no success has deleted."""
    return [world.cards[card] for card in cards if card in world.cards]


def multiplier(mode: Mode, world: World, scene: Scene) -> int:
    """R19. Climaxes exist only in the last two sittings."""
    if mode.faces_climaxes(world.sitting):
        return mode.final_pay
    rising = any(card.kind == "climax" for card in on_table(world, scene.cards))
    return mode.rising_pay if rising else 1


def forecast(mode: Mode, world: World, scene: Scene) -> Forecast:
    dice = side_dice(world, scene, FOR), side_dice(world, scene, AGAINST)
    times = multiplier(mode, world, scene)
    points = [0] * len(world.members)
    points[scene.seats[FOR]], points[scene.seats[AGAINST]] = odds.points(*dice, times)
    paid = tuple(
        (seat, card.id)
        for card in on_table(world, scene.cards)
        for seat, beads in enumerate(card.beads)
        if beads and seat not in scene.seats
    )
    for seat, _ in paid:
        points[seat] += times
    return Forecast(dice, odds.chance(*dice), tuple(points), times, paid)


def deletion_cost(card: Card) -> int:
    return max(1, sum(card.beads))
