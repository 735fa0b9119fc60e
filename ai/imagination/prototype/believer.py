"""A `quick` Make-Believer's turn: a card, a special, where to go, and what to do there."""

from collections.abc import Iterator
from functools import cached_property

from ai.imagination.prototype import combat
from ai.imagination.prototype.worth import (
    FAITH,
    games_held,
    menace,
    power_worth,
    restoring_worth,
    wear_worth,
)
from ai.imagination.sight import Scored, Sight
from game.core.contract import Pass
from game.imagination.actions import Fight, Move, UseCard
from game.imagination.cards import Equipment, GameCard, Item
from game.imagination.prototype import measures
from game.imagination.prototype.actions import BolsterWith, GroupWhimsy, PassCards, Search, Switch
from game.imagination.prototype.believer import CharacterActs
from game.imagination.prototype.whimsy import FEWEST_PERFORMERS

# Cards and specials come before moving, since they cost no step.
_FIRST = 100.0
_LIKELY = 0.85

Plan = tuple[float, str, str]
"""A place to end the move, as its worth, the first step toward it, and the reason."""


class Errands:
    """What this seat could do on each space, worked out when first asked."""

    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self._known: dict[str, tuple[float, str]] = {}

    @cached_property
    def may_restore(self) -> bool:
        sight = self.sight
        friends = len(sight.world.in_play()) >= FEWEST_PERFORMERS
        return friends and bool(measures.group_games(sight.content, sight.me))

    def battles(self, space: str) -> float:
        """Each creature after the first is met with fewer cards."""
        lair = self.sight.lairs.get(space, ())
        worth = sum(combat.battle_worth(self.sight, creature) for creature in lair)
        return worth - 3.0 * max(0, len(lair) - max(1, self.sight.games))

    def deed(self, space: str) -> tuple[float, str]:
        sight = self.sight
        if space == sight.board.heart and sight.me.trophies:
            return FAITH, "A trophy belongs at the Cottage."
        if (worth := restoring_worth(sight, space)) and self.may_restore:
            return _LIKELY * worth - 2.0, f"{space} can still be saved."
        return 0.0, ""

    def arriving(self, space: str) -> tuple[float, str]:
        if space not in self._known:
            sight, (worth, reason) = self.sight, self.deed(space)
            if lair := sight.lairs.get(space):
                worth *= _LIKELY if games_held(sight) > 1 else 0.4
                worth += self.battles(space)
                name = sight.content.mode.creatures[lair[0].kind].name
                reason = f"{name} must be driven out of {space}."
            self._known[space] = worth, reason
        return self._known[space]

    def ending(self, space: str) -> tuple[float, str]:
        worth, reason = self.arriving(space)
        return worth + power_worth(self.sight, space), reason or f"{space} has something to give."

    def plans(self, start: str, steps: int) -> list[Plan]:
        """Staying first. Work that is out of reach draws a seat toward it."""
        sight = self.sight
        staying = self.deed(start)[0] + power_worth(sight, start)
        plans = [(staying, start, "There is nothing better within reach.")]
        if steps <= 0:
            return plans
        ways = sight.routes(start, stops=sight.lairs)
        near = [space for space, (distance, _) in ways.items() if 0 < distance <= steps]
        plans += [(self.ending(to)[0], to, self.ending(to)[1]) for to in near]
        far = [space for space, (distance, _) in ways.items() if distance > steps]
        if far and max(plans)[0] < 2 * FAITH:
            goal = max(far, key=lambda space: self.arriving(space)[0] - 0.5 * ways[space][0])
            (pull, why), homing = self.arriving(goal), sight.routes(goal)
            for index, (worth, to, reason) in enumerate(plans):
                lure = max(0.0, pull) * 0.4 / (1 + max(0, homing[to][0] - sight.limits.move))
                plans[index] = worth + lure, to, why if lure > worth and index else reason
        return [(worth - 0.1 * ways[to][0], ways[to][1], reason) for worth, to, reason in plans]


def _item(errands: Errands, item: Item, best: float) -> tuple[float, str]:
    sight = errands.sight
    world = sight.world
    match item.effect:
        case "love":
            lowest = min(world.believers[seat].love for seat in world.in_play())
            return 6.0 / lowest - 1.0, "Somebody needs looking after."
        case "recall":
            discards = map(sight.content.card.__getitem__, world.piles["whimsy"].discards)
            if not any(isinstance(card, GameCard) for card in discards):
                return 0.0, ""
            return 5.0 - games_held(sight), "There is a Game to be had from the discards."
        case "teleport":
            spaces = (s.name for s in sight.board.spaces if item.destination in (s.name, s.realm))
            worth = max(errands.ending(space)[0] for space in spaces if space != sight.me.space)
            return worth - best - 1.5, f"The short way to {item.destination}."
        case "push":
            worst = max(menace(sight, space) for space in sight.lairs)
            return worst - 7.0, "A creature is too close to the Cottage."
    return 3.5 + 2.0 * (item.effect == "feast") - games_held(sight), "A fuller hand would help."


def _extras(errands: Errands, step: CharacterActs, best: float) -> Iterator[Scored]:
    """Each with what it would gain."""
    sight = errands.sight
    for use in sight.may(UseCard):
        card = sight.content.card[use.card]
        if isinstance(card, Equipment):
            yield wear_worth(sight, sight.me, card), use, "Better to face them well equipped."
        elif isinstance(card, Item):
            gain, reason = _item(errands, card, best)
            yield gain, use, reason
    for search in sight.may(Search):
        yield max(0.1, 5.0 - games_held(sight)), search, "There is always room for a Song."
    for switch in sight.may(Switch):
        there = sight.world.believers[switch.seat].space
        if there not in sight.lairs and sight.me.space not in sight.lairs:
            gain = max(errands.plans(there, sight.limits.move - step.steps))[0] - best - 1.5
            yield gain, switch, f"{sight.name(switch.seat)} is nearer to the work."
    for offer in sight.may(PassCards):
        if any(gain > 0 for gain, _, _ in gifts(sight, measures.company(sight.world, sight.seat))):
            yield 0.1, offer, "A friend here could use a card."


def gifts(sight: Sight, takers: list[int]) -> Iterator[tuple[float, str, int]]:
    """The gain in giving each card to each friend, whose hand can only be counted."""
    spare = games_held(sight) - 1
    for card in map(sight.content.card.__getitem__, dict.fromkeys(sight.me.hand)):
        for taker in takers:
            friend, gain = sight.world.believers[taker], -1.0
            if isinstance(card, Equipment) and not wear_worth(sight, sight.me, card):
                gain = wear_worth(sight, friend, card) - 1.0
            elif isinstance(card, GameCard):
                gain = spare - 0.5 - len(friend.hand) / 2
            yield gain, card.id, taker


def take_turn(sight: Sight, step: CharacterActs) -> list[Scored]:
    errands, here = Errands(sight), sight.me.space
    moves = {move.to: move for move in sight.may(Move)}
    (staying, _, rest), *plans = errands.plans(here, sight.limits.move - step.steps if moves else 0)
    options: list[Scored] = [(worth, moves[first], why) for worth, first, why in plans]
    worth, why = errands.deed(here)
    deeds = [*sight.may(GroupWhimsy), *sight.may(BolsterWith)]
    options += [(staying, deed, why) for deed in deeds]
    options.append((staying - worth - 0.05, Pass(), rest))
    for fight in sight.may(Fight):
        options.append((staying + errands.battles(here), fight, "Better to strike first."))
    best = max(score for score, _, _ in options)
    extras = _extras(errands, step, best)
    return options + [(_FIRST + gain, action, why) for gain, action, why in extras if gain > 0]
