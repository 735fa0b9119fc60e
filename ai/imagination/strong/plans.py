"""What a `strong` seat thinks worth imagining, with `quick`'s own choice first."""

from collections.abc import Iterator
from typing import NamedTuple

from ai.imagination import believer, quick, realist
from ai.imagination.sight import Sight
from game.core.contract import Action, Pass
from game.imagination.actions import Move, Throw, UseCard
from game.imagination.steps.base import HandLimit, Pay
from game.imagination.steps.believer import BelieverActs
from game.imagination.steps.challenge import PlayRules
from game.imagination.steps.realist import RealistActs

MOST_PLANS = 14


class Plan(NamedTuple):
    actions: tuple[Action, ...]
    reason: str
    stays: bool = False
    """A Make-Believer goes no further than these actions take it."""


def _why_there(sight: Sight, space: str) -> str:
    heart = sight.board.heart
    gates = [gate for gate in sight.board.neighbours[heart] if gate in sight.world.fallen]
    if reason := believer.errand(sight, space)[1]:
        return reason
    if gates and space in (heart, *gates):
        return "Somebody must guard the way to the Heart."
    if space == heart:
        return "Everywhere is near from the Heart."
    return f"{space} is the place to be next turn."


def _journeys(sight: Sight, step: BelieverActs) -> Iterator[Plan]:
    """To each space in reach, the likeliest first."""
    reach = sight.limits.move - step.steps if sight.may(Move) else 0
    ways: dict[str, tuple[Action, ...]] = {sight.me.space: ()}
    for space in sight.routes(sight.me.space, stops=sight.lairs):
        if space in ways and len(ways[space]) < reach:
            for to, (steps, _) in sight.routes(space).items():
                if steps == 1 and (not ways[space] or space not in sight.lairs):
                    ways.setdefault(to, (*ways[space], Move(to)))
    for space in sorted(ways, key=lambda space: -believer.destination_worth(sight, space)[0]):
        if ways[space]:
            yield Plan(ways[space], _why_there(sight, space), stays=True)


def _reason(sight: Sight, action: Action, quick_says: str) -> str:
    if isinstance(action, Pass) and isinstance(sight.view.step, PlayRules | RealistActs):
        saving = isinstance(sight.view.step, PlayRules) or len(sight.view.actions) > 1
        return "These cards are being saved for a Realm." if saving else quick_says
    if isinstance(action, Pass) and isinstance(sight.view.step, BelieverActs):
        return "I am of most use where I am."
    if quick_says:
        return quick_says
    if isinstance(action, Move):
        worth, reason = realist.prize(sight, action.to)
        return reason if worth > 0 else f"{action.to} is on the way to something larger."
    return "This is the moment for it." if isinstance(action, UseCard) else "It is worth the risk."


def plans(sight: Sight) -> list[Plan]:
    step, scored = sight.view.step, quick.scores(sight)
    favourite = sight.best(scored)
    found = [Plan((favourite.action,), favourite.reason)]
    if isinstance(step, Pay | HandLimit) or sight.may(Throw):
        return found
    ranked: dict[Action, str] = {}
    for _, action, reason in sorted(scored, key=lambda option: -option[0]):
        ranked.setdefault(action, reason)
    # Passing comes early, so that a long list never crowds it out.
    for action in dict.fromkeys([*sight.may(Pass), *ranked, *sight.view.actions]):
        walking = isinstance(step, BelieverActs) and isinstance(action, Move)
        if action != favourite.action and not walking:
            found.append(Plan((action,), _reason(sight, action, ranked.get(action, ""))))
    if isinstance(step, BelieverActs):
        found += _journeys(sight, step)
    return found[:MOST_PLANS]
