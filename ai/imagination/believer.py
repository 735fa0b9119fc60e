"""A `quick` Make-Believer's turn: which card to use, and where to go."""

from collections.abc import Iterator

from ai.imagination.routes import routes
from ai.imagination.sight import Scored, Sight
from ai.imagination.worth import equipment_worth, menace, power_worth
from game.core.contract import Pass
from game.imagination import measures
from game.imagination.actions import Bolster, BringBackFaith, Fight, Move, UseCard
from game.imagination.cards import Equipment, Item
from game.imagination.steps.believer import BelieverActs

# Cards are used before moving, since they cost no step.
_FIRST = 100.0


def errand(sight: Sight, space: str) -> tuple[float, str]:
    """The most useful thing to do on a space, and why."""
    world, me = sight.world, sight.me
    if creatures := sight.lairs.get(space):
        if sight.games < len(creatures):
            return -20.0, "It is too dangerous here without Games."
        prize = sum(menace(sight, creature) + 7.0 for creature in creatures)
        kind = sight.content.mode.creatures[creatures[0].kind].name
        return prize - 4.0 * (me.love == 1), f"The {kind} at {space} must be stopped."
    if sight.may_restore and space in world.fallen and (standing := sight.standing_beside(space)):
        return 12.0 if standing == 1 else 8.0, f"{space} can still be saved."
    if me.trophies and space == sight.board.heart:
        winning = world.faith + len(me.trophies) >= sight.content.mode.tracks.end
        return 50.0 if winning else 2.5 * len(me.trophies), "These trophies belong at the Heart."
    return 0.0, ""


def destination_worth(sight: Sight, space: str) -> tuple[float, str]:
    worth, reason = errand(sight, space)
    if not sight.games and not sight.lairs.keys().isdisjoint(
        (space, *sight.board.neighbours[space])
    ):
        worth -= 6.0
    return worth + power_worth(sight, space), reason or f"{space} is a good place to rest."


def _plans(sight: Sight, steps: int) -> list[tuple[float, str, str]]:
    """Each space in reach, as its worth, the first step toward it, and the reason."""
    here = sight.me.space
    if steps <= 0:
        worth, reason = destination_worth(sight, here)
        return [(worth, here, reason)]
    ways = sight.routes(here, stops=sight.lairs)
    beyond = [(errand(sight, space), space) for space in ways if ways[space][0] > steps]
    (pull, why), goal = max(beyond, default=((0.0, ""), here))
    homing = routes(sight.board, goal)
    plans = []
    for space, (distance, first) in ways.items():
        if distance <= steps:
            worth, reason = destination_worth(sight, space)
            lure = max(0.0, pull) * 0.35 / (1 + max(0, homing[space][0] - 1))
            plans.append(
                (worth + lure - 0.1 * distance, first, why if lure > max(0, worth) else reason)
            )
    return plans


def _cards(sight: Sight, steps: int, best_plan: float) -> Iterator[Scored]:
    worn = {item.slot: item for item in measures.equipment(sight.content, sight.me)}
    for action in sight.may(UseCard):
        card = sight.content.card[action.card]
        if isinstance(card, Equipment):
            gain = equipment_worth(card)
            gain -= equipment_worth(worn[card.slot]) if card.slot in worn else 0
            reason = "Better to face them well equipped."
        else:
            assert isinstance(card, Item)
            gain, reason = _item_gain(sight, card, steps, best_plan)
        if gain > 0:
            yield _FIRST + gain, action, reason


def _item_gain(sight: Sight, item: Item, steps: int, best_plan: float) -> tuple[float, str]:
    world = sight.world
    match item.effect:
        case "love" | "truth":
            lowest = min(getattr(world.believers[seat], item.effect) for seat in world.in_play())
            return 9.0 - 3 * lowest, "Somebody needs looking after."
        case "draw-two" | "recall" | "feast":
            return 6.0 - 1.5 * sight.games, "A fuller hand would help."
        case "move":
            further = max(worth for worth, _, _ in _plans(sight, steps + item.amount))
            return further - best_plan - 3, "There is work to do just out of reach."
        case "teleport":
            spaces = (s.name for s in sight.board.spaces if item.destination in (s.name, s.realm))
            worth = max(destination_worth(sight, space)[0] for space in spaces)
            return worth - best_plan - 2, f"The short way to {item.destination}."
    worst = max(menace(sight, creature) for creature in world.creatures.values())
    return worst - 3, "A creature is too close to what it wants."


def take_turn(sight: Sight, step: BelieverActs) -> list[Scored]:
    moves = {move.to: move for move in sight.may(Move)}
    steps = sight.limits.move - step.steps if moves else 0
    plans = _plans(sight, steps)
    options: list[Scored] = list(_cards(sight, steps, max(plans)[0]))
    for worth, first, reason in plans:
        if first in moves:
            options.append((worth, moves[first], reason))
        elif first == sight.me.space:
            deeds = [*sight.may(Fight), *sight.may(BringBackFaith), *sight.may(Bolster)]
            if deeds and errand(sight, first)[0] > 0:
                options.append((worth, deeds[0], reason))
            else:
                options.append((worth, Pass(), "There is nothing more to do from here."))
    return options
