"""How every `strong` seat spends its budget: rollouts shared out by sequential halving."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from game.core.dice import Dice

T = TypeVar("T")


class Future(NamedTuple):
    """How one imagined future turned out, and the work, at least 1, that imagining it took."""

    worth: float
    work: int


def weigh(
    options: Sequence[T], imagine: Callable[[T, Dice], Future], work: int, dice: Dice
) -> list[tuple[float, T]]:
    """The last two options standing, best first, each with its mean worth. Ties keep their order.

    Every option meets the same luck, so a few futures are enough to tell them apart. The budget
    is overrun by at most one future for each option in each round.
    """
    totals, standing, futures = [0.0] * len(options), list(range(len(options))), 0
    rounds = max(1, (len(options) - 1).bit_length())
    while True:
        allowance = work // rounds
        while allowance > 0 or not futures:
            luck = dice.below(1 << 63)
            for index in standing:
                future = imagine(options[index], Dice(luck))
                totals[index] += future.worth
                allowance -= future.work
                work -= future.work
            futures += 1
        standing.sort(key=lambda index: (-totals[index], index))
        if (rounds := rounds - 1) == 0:
            return [(totals[index] / futures, options[index]) for index in standing]
        del standing[(len(standing) + 1) // 2 :]
