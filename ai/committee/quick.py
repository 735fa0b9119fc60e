"""The `quick` skill: one heuristic for each kind of decision."""

from collections.abc import Iterable

from ai.committee import beads, spending, tactics
from ai.committee.sight import Scored, Sight
from game.committee.steps.casting import ChooseCharacter, PlaceBead
from game.committee.steps.conflict import Pick, StartConflict, TakeSides
from game.committee.steps.mapping import MapTurn
from game.committee.steps.resolution import Reinvest, Spend


def scores(sight: Sight) -> Iterable[Scored]:
    """Its opinion of its choices."""
    match step := sight.view.step:
        case MapTurn():
            return beads.mapping(sight)
        case PlaceBead():
            return beads.placements(sight)
        case ChooseCharacter():
            return beads.characters(sight)
        case StartConflict():
            return tactics.conflicts(sight)
        case Pick():
            return tactics.picks(sight, step)
        case TakeSides():
            return tactics.sides(sight)
        case Spend():
            return spending.successes(sight)
        case Reinvest():
            return beads.reinvestment(sight, step)
    return beads.creation(sight)
