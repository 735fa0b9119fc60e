"""How often the judge fails the AI's pieces in real matches, by Game and by Rule.

python -m scripts.measure_slips --games 600 --write

`--write` stores the fitted rates, from which verdicts are sampled. Run it after any change to the
performer or the judge, then check the balance.
"""

from argparse import ArgumentParser
from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from ai.imagination.odds import RATES, traits
from game.cli.bench import played
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.core.improv import Prompt
from game.core.saves import Match
from game.core.seats import DIFFICULTIES, Setup
from game.imagination.events.battle import Assessed, GamePlayed, RulePlayed
from scripts.fitting import logistic

_HEAD = """\
# The log-odds that the judge fails an AI's piece are the sum of those that apply to it.
# Written by `python -m scripts.measure_slips --write`.
"""


def pieces(seed: int) -> Iterator[tuple[Prompt, bool]]:
    """Each piece of one match, and whether it failed."""
    seats, difficulty = seat_toys(["quick"] * (3 + seed % 4)), DIFFICULTIES[seed % 3]
    match = played(Match.begin(new_game(Setup("imagi-nation", seats, seed, "classic", difficulty))))
    for event in (event for entry in match.history for event in entry.events):
        if isinstance(event, GamePlayed):
            prompt = event.prompt
        elif isinstance(event, RulePlayed):
            prompt = replace(prompt, rules=(*prompt.rules, event.rule))
        elif isinstance(event, Assessed):
            yield prompt, not event.verdict.satisfied


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    seen = [piece for game in range(options.games) for piece in pieces(options.seed + game)]
    held = [set(traits(prompt)) for prompt, _ in seen]
    columns = sorted(set().union(*held))
    table = np.array([[column in row for column in columns] for row in held], dtype=float)
    failed = np.array([failed for _, failed in seen], dtype=float)
    rates = zip(columns, logistic(table, failed), strict=True)
    text = _HEAD + "".join(f"{name} = {rate:.3f}\n" for name, rate in rates)
    counts = np.array([len(prompt.rules) for prompt, _ in seen])
    print(text, f"\n{failed.mean():.1%} of {len(seen):,} pieces failed.")
    for count in np.unique(counts):
        print(f"Under {count} Rules: {failed[counts == count].mean():.1%}")
    if options.write:
        RATES.write_text(text, "utf-8")


if __name__ == "__main__":
    main()
