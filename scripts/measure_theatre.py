"""Measures The Play's The Thing over many AI matches.

    python -m scripts.measure_theatre {finish,skill,types,playwright} [--games N] [--seed S]

finish      every play at every table size: the dead stay silent, and the endings are counted
skill       one quick Actor among three random ones, in each seat in turn
types       four quick Actors, one of each Type, in every order
playwright  the AI Playwright against one who always accepts, and one who always refuses
"""

import math
import statistics
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import permutations, product

from msgspec.structs import replace

from ai.theatre import policy
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.content.plays import playbills
from game.core.contract import Action
from game.core.dice import Dice
from game.core.seats import Setup, Skill
from game.theatre.actions import Accept, MakeActor, Refuse
from game.theatre.aspects import TYPES
from game.theatre.events import stage
from game.theatre.rules import PlaysTheThing
from game.theatre.world import PLAYWRIGHT, World

PLAYS = [bill.id for bill in playbills()]
_ORDERS = list(permutations(TYPES))


def _acting(event: object) -> tuple[str, ...]:
    """The characters who speak or do something in an event."""
    match event:
        case stage.Said(line):
            return (line.role,)
        case stage.BeatPlayed(_, beat):
            return beat.principals
        case stage.Entered(roles, _, by):
            return (*roles, by)
        case stage.Spurred(role) | stage.Struck(role) | stage.Rumoured(_, role):
            return (role,)
    return ()


def perform(
    source: str,
    skills: Sequence[Skill],
    seed: int,
    meddle: Callable[[int, Action], Action] = lambda seat, action: action,
) -> World:
    """One match. Raises if a dead character speaks or acts."""
    game = new_game(Setup(PlaysTheThing.id, seat_toys(skills), seed, "classic", source=source))
    assert isinstance(game, PlaysTheThing)
    state, dice, dead = game.start(), Dice.seeded("minds", seed), set()
    while window := game.window(state):
        seat = window.seats[0]
        action = policy.decide(game, seat, game.view(state, seat), dice).action
        for event in game.apply(state, seat, meddle(seat, action)):
            if ghosts := dead.intersection(_acting(event)):
                raise AssertionError(f"{source}, seed {seed}: dead {ghosts} in {event}")
            if isinstance(event, stage.Died):
                dead.add(event.role)
    return state.world


def _share_of_win(world: World, seat: int) -> float:
    """A tie is shared out."""
    totals = [world.total(each) for each in world.actors]
    return (world.total(seat) == max(totals)) / totals.count(max(totals))


def _mean(values: Sequence[float], scale: float = 1) -> str:
    margin = 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    return f"{scale * statistics.mean(values):.1f} ± {scale * margin:.1f}"


def _finish(job: tuple[str, int, int]) -> object:
    source, seats, seed = job
    world = perform(source, ["quick"] * seats, seed)
    ending, first = world.ending, set(list(world.roles)[:8])
    assert ending
    return tuple(who for who in ending.dead if who in first), ending.crowned


def _skill(seed: int) -> float:
    seat = 1 + seed % 4
    skills: list[Skill] = ["quick" if each in (PLAYWRIGHT, seat) else "random" for each in range(5)]
    return _share_of_win(perform(PLAYS[seed % len(PLAYS)], skills, seed), seat)


def _types(seed: int) -> dict[str, float]:
    order = _ORDERS[seed % len(_ORDERS)]

    def typecast(seat: int, action: Action) -> Action:
        return replace(action, type=order[seat - 1]) if isinstance(action, MakeActor) else action

    world = perform(PLAYS[seed % len(PLAYS)], ["quick"] * 5, seed, typecast)
    return {kind: _share_of_win(world, seat) for seat, kind in enumerate(order, 1)}


def _playwright(seed: int) -> list[int]:
    def score(always: Action | None) -> int:
        def rule(seat: int, action: Action) -> Action:
            return always if always and isinstance(action, Accept | Refuse) else action

        skills: list[Skill] = ["quick"] * (3 + seed % 4)
        return perform(PLAYS[seed % len(PLAYS)], skills, seed, rule).total(PLAYWRIGHT)

    return [score(None), score(Accept()), score(Refuse())]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["finish", "skill", "types", "playwright"])
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--plays", nargs="+", default=PLAYS, help="for `finish`")
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    with ProcessPoolExecutor(options.workers) as pool:
        if options.what == "finish":
            for source, seats in product(options.plays, range(3, 7)):
                jobs = [(source, seats, seed) for seed in seeds]
                endings = Counter(pool.map(_finish, jobs, chunksize=10))
                print(
                    f"{source}, {seats} seats: {endings.total()} finished, {len(endings)} endings "
                    f"(who of the first eight roles dies, and who reigns), "
                    f"the commonest {max(endings.values())} times",
                    flush=True,
                )
        elif options.what == "skill":
            print(f"quick wins {_mean(list(pool.map(_skill, seeds)), 100)}%")
        elif options.what == "types":
            shares = list(pool.map(_types, seeds))
            for kind in TYPES:
                print(f"{kind} wins {_mean([each[kind] for each in shares], 100)}%")
        else:
            scores = list(pool.map(_playwright, seeds))
            print(f"the AI scores {_mean([each[0] for each in scores])}")
            for index, name in (1, "always accepting"), (2, "always refusing"):
                print(f"{name} scores {_mean([each[0] - each[index] for each in scores])} less")


if __name__ == "__main__":
    main()
