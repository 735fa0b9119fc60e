"""Each ruleset's `quick` scorer, which serves its seats, its hints and its playouts."""

from collections.abc import Callable

from ai.imagination import quick
from ai.imagination.prototype import quick as prototype
from ai.imagination.sight import Scored, Sight
from game.imagination.mode import Opening

_SCORERS: dict[Opening, Callable[[Sight], list[Scored]]] = {
    "rock-paper-scissors": quick.scores,
    "take-sheets": prototype.scores,
}


def scores(sight: Sight) -> list[Scored]:
    return _SCORERS[sight.content.mode.opening](sight)
