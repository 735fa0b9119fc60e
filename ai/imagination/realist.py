"""A `quick` Realist's turn: bring Falls, hunt the weak, and march on the Heart."""

from collections.abc import Iterator

from ai.imagination.routes import Routes
from ai.imagination.sight import Scored, Sight
from game.core.contract import Pass
from game.imagination.actions import BreakTheHeart, BringTheFall, Fight, Move, UseCard
from game.imagination.cards import UsableRule
from game.imagination.world import Creature


def frailty(sight: Sight, seat: int) -> float:
    """How inviting a target is, from what anyone can see."""
    believer = sight.world.believers[seat]
    return (3 - believer.love) * 2.0 + (3 - believer.truth) * 1.5 + max(0, 5 - len(believer.hand))


def prize(sight: Sight, space: str) -> tuple[float, str]:
    """What a creature could do from this space, and why."""
    world, ring = sight.world, sight.board.named[space].ring
    if ring == "gold":
        return 30.0, "The Heart is open."
    worth, reason = 0.0, "Waiting costs nothing."
    if ring == "bronze" and space not in world.fallen:
        worth = {1: 12.0, 2: 7.0}.get(sight.standing_beside(space), 4.0)
        reason = f"{space} is next on the list."
    elif ring == "bronze" and sight.standing_beside(space):
        worth, reason = 2.5, f"Nobody restores {space} while it is guarded."
    for seat in world.defenders_at(space):
        if (odds := frailty(sight, seat) - 3.0) > worth:
            reason = f"{sight.name(seat)} looks tired."
        worth += odds
    return worth, reason


def _marches(sight: Sight) -> Iterator[Scored]:
    moves: dict[int | None, dict[str, Move]] = {}
    for move in sight.may(Move):
        moves.setdefault(move.creature, {})[move.to] = move
    if not moves:
        return
    world, spaces = sight.world, sight.board.spaces
    shut = {s.name for s in spaces if s.ring == "silver" and s.name not in world.fallen}
    shut.update(bar.space for bar in world.bars)
    prizes = {space.name: prize(sight, space.name) for space in spaces}
    for number, creature in world.creatures.items():
        if number in moves:
            yield from _march(
                sight, creature, moves[number], sight.routes(creature.space, shut), prizes
            )


def _march(
    sight: Sight,
    creature: Creature,
    moves: dict[str, Move],
    routes: Routes,
    prizes: dict[str, tuple[float, str]],
) -> Iterator[Scored]:
    steps = sight.content.mode.creatures[creature.kind].move - creature.steps
    staying = prizes[creature.space][0]
    for space, (distance, first) in routes.items():
        if first in moves:
            worth, reason = prizes[space]
            worth *= 0.55 ** max(0, distance - steps)
            if worth > staying:
                yield 20 + worth - staying - 0.1 * distance, moves[first], reason


def _usable(sight: Sight, card: UsableRule) -> tuple[float, str]:
    world = sight.world
    spare = len(world.rule_hand) - sight.content.mode.hands.rule_limit + 1.5
    if card.effect == "doubt":
        return spare - 1, "A little doubt goes a long way."
    if card.effect == "event":
        return spare + 2, "Life happens."
    breach = any(sight.board.named[space].ring == "silver" for space in world.fallen)
    return spare + 1 + 4 * breach, "We are short of staff."


def take_turn(sight: Sight) -> list[Scored]:
    world = sight.world
    options: list[Scored] = [(0.0, Pass(), "That will be all.")]
    options += [(90.0, action, "One card for one Fall.") for action in sight.may(BreakTheHeart)]
    for fall in sight.may(BringTheFall):
        standing = sight.standing_beside(world.creatures[fall.creature].space)
        if standing == 1:
            options.append((80.0, fall, "This finishes the Realm."))
        elif standing == 2 or len(world.rule_hand) >= sight.content.mode.hands.rule_limit:
            options.append((15.0 - standing, fall, "One Land at a time."))
    for fight in sight.may(Fight):
        assert fight.creature is not None
        targets = world.defenders_at(world.creatures[fight.creature].space)
        weakest = max(targets, key=lambda seat: frailty(sight, seat))
        options.append((frailty(sight, weakest) + 1, fight, "Better to strike first."))
    options += _marches(sight)
    for use in sight.may(UseCard):
        worth, reason = _usable(sight, sight.content.card_of(UsableRule, use.card))
        options.append((worth, use, reason))
    return options
