"""How often `quick` Make-Believers win, at each table size and difficulty.

    python -m scripts.measure_balance [--games 1000] [--seed S] [--real | --honest | --doubt]

Verdicts are sampled at the rates that `measure_slips` stored. With `--real` every piece is
performed and judged. With `--honest`, the first seat's pieces pass 95% of the time. A match is in
`--doubt` if, from the turn two-thirds of the way through it, each side wins at least 2 of 20
continuations. A forfeit is a battle lost for want of a Game.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterable
from itertools import product
from pathlib import Path

from msgspec.structs import replace

from ai.imagination.playout import Playout, Verdicts, sampled
from game.cli.bench import played
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.core.contract import Event
from game.core.dice import Dice
from game.core.saves import Match
from game.core.seats import DIFFICULTIES, Setup
from game.imagination.events.battle import Settled
from game.imagination.events.board import Ended
from game.imagination.rules import ImagiNation, State
from game.imagination.world import VICTORIES
from scripts.fitting import share

CONTINUATIONS, FEWEST_WINS = 20, 2


def honest(dice: Dice) -> Verdicts:
    others = sampled(dice)
    return lambda world: dice.chance(0.95) if world.staged.seat == 0 else others(world)


def tally(events: Iterable[Event]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for event in events:
        if isinstance(event, Settled):
            counts.update(battles=1, forfeits=event.by == "forfeit")
        elif isinstance(event, Ended):
            counts.update({event.ending: 1, "wins": event.ending in VICTORIES})
    return counts


def in_doubt(game: ImagiNation, state: State, dice: Dice) -> bool:
    wins = 0
    for _ in range(CONTINUATIONS):
        future = game.copy(state)
        future.dice = Dice(dice.below(1 << 63))
        for pile in future.world.piles.values():
            dice.shuffle(pile.deck)
        wins += Playout(game, future, dice, sampled(dice)).finish().ending in VICTORIES
    return FEWEST_WINS <= wins <= CONTINUATIONS - FEWEST_WINS


def play(game: ImagiNation, how: str) -> Counter[str]:
    if how == "real":
        history = played(Match.begin(game)).history
        return tally(event for entry in history for event in entry.events)
    dice, state = Dice.seeded("balance", game.setup.seed), game.start()
    playout = Playout(game, state, dice, honest(dice) if how == "honest" else sampled(dice))
    turns: dict[int, State] = {}
    while not playout.play.over:
        if how == "doubt" and state.world.age not in turns:
            turns[state.world.age] = game.copy(state)
        playout.advance()
    counts = tally(playout.play.events)
    if turns:
        counts["doubt"] += in_doubt(game, list(turns.values())[len(turns) * 2 // 3], dice)
    return counts


def measure(game: ImagiNation, seeds: range, how: str) -> str:
    counts: Counter[str] = Counter()
    for seed in seeds:
        counts.update(play(ImagiNation(replace(game.setup, seed=seed), game.content), how))
    endings = " ".join(f"{ending} {counts[ending]}" for ending in ImagiNation.endings)
    doubt = f", in doubt {share(counts['doubt'], len(seeds))}" if how == "doubt" else ""
    return (
        f"win {share(counts['wins'], len(seeds))}, "
        f"forfeits {counts['forfeits'] / counts['battles']:.1%}, {endings}{doubt}"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each cell")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--modes", nargs="+", default=["classic", "arcade"])
    parser.add_argument("--seats", nargs="+", type=int, default=[3, 4, 5, 6])
    parser.add_argument("--difficulties", nargs="+", choices=DIFFICULTIES, default=DIFFICULTIES)
    parser.add_argument("--level", type=Path)
    hows = parser.add_mutually_exclusive_group()
    for how in ("real", "honest", "doubt"):
        hows.add_argument(f"--{how}", dest="how", action="store_const", const=how)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    for mode, difficulty, seats in product(options.modes, options.difficulties, options.seats):
        setup = Setup(ImagiNation.id, seat_toys(["quick"] * seats), 0, mode, difficulty)
        game = new_game(setup, options.level)
        assert isinstance(game, ImagiNation)
        print(f"{mode} {difficulty} {seats}: {measure(game, seeds, options.how)}", flush=True)


if __name__ == "__main__":
    main()
