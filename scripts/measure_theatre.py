"""Measures The Play's The Thing over many AI matches.

    python -m scripts.measure_theatre WHAT [--games N] [--seed S]

finish      every play at every table size: the dead stay silent, and the endings are counted
skill       one quick Actor among three random ones, in each seat in turn
actor       one strong Actor among three quick ones, likewise; and a quick one in the same seat
director    the strong Playwright and the quick one, with the same two to five quick Actors
types       four quick Actors, one of each Type, in every order
playwright  the AI Playwright against one who always accepts, and one who always refuses
"""

import math
import statistics
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import permutations, product
from typing import NamedTuple

from msgspec.structs import replace

from ai.theatre import policy
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.content.plays import playbills
from game.core.contract import Action
from game.core.dice import Dice
from game.core.seats import Setup, Skill
from game.theatre import applause
from game.theatre.actions import Accept, MakeActor, Refuse
from game.theatre.aspects import TYPES
from game.theatre.events import stage
from game.theatre.rules import PlaysTheThing
from game.theatre.world import PLAYWRIGHT, World

PLAYS = [bill.id for bill in playbills()]
_ORDERS = list(permutations(TYPES))


class Show(NamedTuple):
    world: World
    stars: int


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
) -> Show:
    """One match. Raises if a dead character speaks or acts."""
    game = new_game(Setup(PlaysTheThing.id, seat_toys(skills), seed, "classic", source=source))
    assert isinstance(game, PlaysTheThing)
    state, asked, dead = game.start(), Counter(), set()
    while window := game.window(state):
        seat = window.seats[0]
        # Two matches of one seed meet the same whims, even after they have parted.
        moment = seat, state.world.slot, type(state.stack[-1]).__name__
        asked[moment] += 1
        dice = Dice.seeded("minds", seed, *moment, asked[moment])
        action = policy.decide(game, seat, game.view(state, seat), dice).action
        for event in game.apply(state, seat, meddle(seat, action)):
            if ghosts := dead.intersection(_acting(event)):
                raise AssertionError(f"{source}, seed {seed}: dead {ghosts} in {event}")
            if isinstance(event, stage.Died):
                dead.add(event.role)
    return Show(state.world, applause.stars(game.content, state.world))


def _share_of_win(world: World, seat: int) -> float:
    """A tie is shared out."""
    totals = [world.total(each) for each in world.actors]
    return (world.total(seat) == max(totals)) / totals.count(max(totals))


def _mean(values: Sequence[float], scale: float = 1) -> str:
    margin = 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    return f"{scale * statistics.mean(values):.1f} ± {scale * margin:.1f}"


def _finish(job: tuple[str, int, int]) -> object:
    source, seats, seed = job
    world = perform(source, ["quick"] * seats, seed).world
    ending, first = world.ending, set(list(world.roles)[:8])
    assert ending
    return tuple(who for who in ending.dead if who in first), ending.crowned


def _against(skill: Skill, rivals: Skill, seed: int) -> float:
    seat = 1 + seed % 4
    skills: list[Skill] = ["quick", *(skill if each == seat else rivals for each in range(1, 5))]
    return _share_of_win(perform(PLAYS[seed % len(PLAYS)], skills, seed).world, seat)


def _directed(skill: Skill, seed: int) -> tuple[int, bool]:
    """The Playwright's Applause, and whether it is enough to win."""
    show = perform(PLAYS[seed % len(PLAYS)], [skill, *["quick"] * (2 + seed % 4)], seed)
    return show.world.total(PLAYWRIGHT), show.stars >= applause.HIT


def _compare_directors(pool: ProcessPoolExecutor, seeds: range) -> None:
    strong, quick = (list(pool.map(partial(_directed, x), seeds)) for x in ("strong", "quick"))
    gains = [(a[0] - b[0], a[1] - b[1]) for a, b in zip(strong, quick, strict=True)]
    for name, results in ("strong", strong), ("quick", quick), ("the difference", gains):
        totals, hits = zip(*results, strict=True)
        print(f"{name}: {_mean(totals)} Applause, and a hit in {_mean(hits, 100)}%")


def _types(seed: int) -> dict[str, float]:
    order = _ORDERS[seed % len(_ORDERS)]

    def typecast(seat: int, action: Action) -> Action:
        return replace(action, type=order[seat - 1]) if isinstance(action, MakeActor) else action

    world = perform(PLAYS[seed % len(PLAYS)], ["quick"] * 5, seed, typecast).world
    return {kind: _share_of_win(world, seat) for seat, kind in enumerate(order, 1)}


def _playwright(seed: int) -> list[int]:
    def score(always: Action | None) -> int:
        def rule(seat: int, action: Action) -> Action:
            return always if always and isinstance(action, Accept | Refuse) else action

        skills: list[Skill] = ["quick"] * (3 + seed % 4)
        return perform(PLAYS[seed % len(PLAYS)], skills, seed, rule).world.total(PLAYWRIGHT)

    return [score(None), score(Accept()), score(Refuse())]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "what", choices=["finish", "skill", "actor", "director", "types", "playwright"]
    )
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
            wins = list(pool.map(partial(_against, "quick", "random"), seeds))
            print(f"quick wins {_mean(wins, 100)}%")
        elif options.what == "actor":
            for skill in "strong", "quick":
                wins = list(pool.map(partial(_against, skill, "quick"), seeds))
                print(f"{skill} wins {_mean(wins, 100)}%")
        elif options.what == "director":
            _compare_directors(pool, seeds)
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
