"""How often each chapter is won and each star earned, by a hero who chooses as `quick` does.

    python -m scripts.measure_campaign [--games 500] [--seed S]

Verdicts are sampled, and the hero's own pieces pass 95% of the time. The idle hero plays the same
matches, but passes whenever wearing the tie.
"""

from argparse import ArgumentParser
from collections import Counter

from ai.imagination.playout import Playout
from game.content.campaign import HERO, STARS, Chapter, chapters, stars
from game.core.contract import Action, Pass
from game.core.dice import Dice
from game.core.history import Entry
from game.core.saves import Match
from game.core.seats import Seat
from game.imagination.rules import ImagiNation
from scripts.fitting import share
from scripts.measure_balance import honest

_COLUMNS = ("won", *(f"{star} star" for star in STARS), "all three")


class _Idle(Playout):
    def choose(self, seat: int) -> Action:
        play = self.play
        idle = seat == HERO == play.world.realist
        may_pass = idle and (Pass(), "") in play.stack[-1].options(play, seat)
        return Pass() if may_pass else super().choose(seat)


def played(chapter: Chapter, seed: int, idle: bool = False) -> Match:
    """A finished match, whose history is a single entry that holds every event."""
    match = chapter.begin(Seat("Bramble", "bramble", "quick"), seed)
    assert isinstance(match.game, ImagiNation)
    dice = Dice.seeded("campaign", seed)
    playout = (_Idle if idle else Playout)(match.game, match.state, dice, honest(dice))
    playout.finish()
    match.history.append(Entry(HERO, Pass(), tuple(playout.play.events), "", None))
    return match


def measure(chapter: Chapter, seeds: range, idle: bool) -> str:
    counts: Counter[str] = Counter()
    for seed in seeds:
        match = played(chapter, seed, idle)
        earned = stars(chapter, match)
        counts.update(f"{star} star" for star in earned)
        counts["won"] += bool(match.outcome and match.outcome.winners)
        counts["all three"] += earned == STARS
    return ", ".join(f"{key} {share(counts[key], len(seeds))}" for key in _COLUMNS)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="for each chapter and hero")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    for chapter in chapters():
        for hero in ("keen", "idle"):
            print(f"{chapter.id}, {hero}: {measure(chapter, seeds, hero == 'idle')}", flush=True)


if __name__ == "__main__":
    main()
