"""Fits the network by which `strong` board seats judge a position, to matches of `quick` seats.

    python -m scripts.fit_outlook [--games N] [--seed S] [--modes MODE...]

It writes the weights of those modes' ruleset, in assets/ai. Seats now and then choose at random,
so that the fit sees what `quick` would not do. Each position's target mixes the next one's outlook
with the match's result, as in TD(λ), since results alone are too noisy.
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import product

import msgspec
import numpy as np
from msgspec.structs import replace

from ai.imagination.playout import Playout, sampled
from ai.imagination.strong.omens import Omens
from ai.imagination.strong.outlook import Outlook
from ai.imagination.strong.schools import Reader, school
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.content.modes import load_mode
from game.content.paths import shipped
from game.core.dice import Dice
from game.core.seats import DIFFICULTIES, Setup
from game.imagination.rules import ImagiNation
from game.imagination.world import VICTORIES

UNITS, WHIM, LAMBDA, EPOCHS, BATCH = 32, 0.04, 0.75, 40, 512

Story = tuple[list[Omens], bool]
"""The position at the start of each seat's turn, and whether the Make-Believers won."""


def story(game: ImagiNation, reader: Reader) -> Story:
    dice, state = Dice.seeded("outlook", game.setup.seed), game.start()
    playout, world, positions = Playout(game, state, dice, sampled(dice)), state.world, []
    turn = world.realist, world.active
    while not playout.play.over:
        if turn != (world.realist, world.active):
            turn = world.realist, world.active
            positions.append(reader.read(world))
        if dice.chance(WHIM):
            seat = playout.asked()
            playout.take(seat, dice.choice(game.actions(state, seat)))
        else:
            playout.advance()
    return positions, world.ending in VICTORIES


def stories(modes: list[str], seeds: range) -> Iterator[Story]:
    cells = list(product(modes, (3, 4, 4, 5, 6), DIFFICULTIES))
    for index, (mode, seats, difficulty) in enumerate(cells):
        game = new_game(Setup(ImagiNation.id, seat_toys(["quick"] * seats), 0, mode, difficulty))
        reader = school(game.content.mode).reader(game.content)
        for seed in seeds[index :: len(cells)]:
            yield story(ImagiNation(replace(game.setup, seed=seed), game.content), reader)


def targets(guesses: np.ndarray, results: np.ndarray) -> np.ndarray:
    """`results` is the result at each match's last position, and -1 elsewhere."""
    found, later, following = results.tolist(), 0.0, guesses.tolist()
    for index in reversed(range(len(found))):
        if found[index] < 0:
            found[index] = LAMBDA * later + (1 - LAMBDA) * following[index + 1]
        later = found[index]
    return np.array(found, dtype=np.float32)


def fit(table: np.ndarray, results: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Adam, with the rate falling to nothing. The table's last column is all ones."""
    random = np.random.default_rng(0)
    shapes = (table.shape[1], UNITS), (UNITS,)
    inner, output = layers = [random.normal(0, 0.08, shape).astype("f") for shape in shapes]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))

    def forward(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        units = rows @ inner
        slope = np.where(units > 0, np.float32(1), np.float32(0.1))
        return units * slope, slope, 1 / (1 + np.exp(-(units * slope) @ output))

    for epoch in range(EPOCHS):
        wanted, rate = targets(forward(table)[2], results), 0.003 * (1 - epoch / EPOCHS)
        for batch in np.array_split(random.permutation(len(table)), len(table) // BATCH):
            rows = table[batch]
            units, slope, guesses = forward(rows)
            error = (guesses - wanted[batch]) / len(batch)
            slopes = rows.T @ (np.outer(error, output) * slope), units.T @ error
            for layer, gradient, mean, square in zip(layers, slopes, means, squares, strict=True):
                mean += 0.1 * (gradient - mean)
                square += 0.01 * (gradient**2 - square)
                layer -= rate * (mean / (np.sqrt(square) + 1e-8) + 0.05 * layer)
    return inner, output


def outlook_from(names: list[str], table: np.ndarray, results: np.ndarray) -> Outlook:
    middle, spread = table.mean(axis=0), np.maximum(table.std(axis=0), 0.5)
    scaled = np.column_stack([(table - middle) / spread, np.ones(len(table), dtype="f")])
    inner, output = (layer.astype(float) for layer in fit(scaled, results))
    weights = inner[:-1] / spread[:, None]
    return Outlook(
        dict(zip(names, weights.round(4).tolist(), strict=True)),
        (inner[-1] - middle @ weights).round(4).tolist(),
        output.round(4).tolist(),
    )


def tabulate(told: Iterator[Story]) -> tuple[list[str], np.ndarray, np.ndarray]:
    columns: dict[str, int] = {}
    rows, results = [], []
    for positions, won in told:
        results += [-1.0] * (len(positions) - 1) + [float(won)]
        for omens in positions:
            places = [columns.setdefault(name, len(columns)) for name in omens]
            rows.append((np.array(places, dtype="H"), np.array(list(omens.values()), dtype="f")))
    table = np.zeros((len(rows), len(columns)), dtype="f")
    for row, (filled, values) in zip(table, rows, strict=True):
        row[filled] = values
    return list(columns), table, np.array(results)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=9000)
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--modes", nargs="+", default=["classic", "arcade"])
    options = parser.parse_args()
    (weights,) = {school(load_mode(mode, 4, "normal")).weights for mode in options.modes}
    seeds = range(options.seed, options.seed + options.games)
    names, table, results = tabulate(stories(options.modes, seeds))
    fitted = msgspec.json.encode(outlook_from(names, table, results))
    shipped("assets", "ai", weights).write_bytes(fitted + b"\n")
    print(f"Fitted {len(names)} omens to {len(table):,} positions.")


if __name__ == "__main__":
    main()
