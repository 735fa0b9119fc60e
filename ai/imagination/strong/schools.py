"""What `strong` knows of each ruleset. The search itself is the same for both."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from ai.imagination.prototype import omens as prototype_omens
from ai.imagination.prototype import plans as prototype_plans
from ai.imagination.sight import Sight
from ai.imagination.strong.omens import OmenReader, Omens
from ai.imagination.strong.plans import Plan, plans
from game.imagination.mode import Content, Mode, Opening
from game.imagination.world import World


class Reader(Protocol):
    def read(self, world: World) -> Omens: ...


class School(NamedTuple):
    plans: Callable[[Sight], list[Plan]]
    reader: Callable[[Content], Reader]
    weights: str
    """Its outlook's file, in assets/ai."""
    effort: float = 1.0
    """Its share of the budget, where each option takes longer to weigh."""


_SCHOOLS: dict[Opening, School] = {
    "rock-paper-scissors": School(plans, OmenReader, "outlook.json"),
    "take-sheets": School(prototype_plans.plans, prototype_omens.OmenReader, "prototype.json", 0.4),
}


def school(mode: Mode) -> School:
    return _SCHOOLS[mode.opening]
