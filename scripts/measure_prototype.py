"""Plays Prototype matches to their ends, and reports who wins and how.

    python -m scripts.measure_prototype [--games 1000] [--seed S] [--real]
        [--believers SKILL] [--realist SKILL] [--seats N...] [--difficulties NAME...]

A seat count's matches are shared out among the difficulties. No words are written, and verdicts
are sampled at the rates that `measure_slips` stored; with `--real`, every piece and every
realistic answer is written and judged. It fails if a match does not finish.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from ai.imagination import policy
from ai.imagination.playout import Playout, sampled
from game.cli.bench import played
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.core.contract import Event
from game.core.dice import Dice
from game.core.saves import Match
from game.core.seats import DIFFICULTIES, Setup
from game.imagination.events.battle import Assessed, Settled
from game.imagination.events.board import Aged, Ended
from game.imagination.prototype.events import AnswerEnded, Clashed
from game.imagination.rules import ImagiNation
from game.imagination.world import VICTORIES
from scripts.fitting import share

MOST_DECISIONS = 20_000
_SKILLS = ("strong", "quick", "random")


def wordless(game: ImagiNation) -> Iterable[Event]:
    dice = Dice.seeded("prototype", game.setup.seed)
    playout = Playout(game, game.start(), dice, sampled(dice))
    for _ in range(MOST_DECISIONS):
        if playout.play.over:
            return playout.play.events
        seat = playout.asked()
        if game.setup.seats[seat].skill == "quick":
            playout.advance()
        else:
            view = game.view(playout.state, seat)
            playout.take(seat, policy.decide(game, seat, view, dice).action)
    raise SystemExit(f"The match with seed {game.setup.seed} did not finish.")


def real(game: ImagiNation) -> Iterable[Event]:
    return [event for entry in played(Match.begin(game)).history for event in entry.events]


def tally(events: Iterable[Event]) -> Counter[str]:
    counts: Counter[str] = Counter()
    on_topic = False
    for event in events:
        match event:
            case Ended(ending):
                counts.update({ending: 1, "finished": 1, "wins": ending in VICTORIES})
            case Assessed(verdict):
                on_topic = verdict.satisfied
            case AnswerEnded():
                counts.update(answers=1, on_topic=on_topic)
            case Aged() | Settled() | Clashed():
                counts[type(event).__name__] += 1
    return counts


def report(counts: Counter[str], with_words: bool) -> str:
    games = counts["finished"]
    endings = ", ".join(f"{ending} {counts[ending]}" for ending in ImagiNation.endings)
    return (
        f"{games} finished, Make-Believers win {share(counts['wins'], games)}; {endings}; a match "
        f"has {counts['Aged'] / games:.1f} turns, {counts['Settled'] / games:.1f} performances, "
        f"{counts['Clashed'] / games:.1f} Common Combats"
        + f"; {counts['on_topic']} of {counts['answers']} answers on topic"
        * with_words
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each seat count")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--seats", nargs="+", type=int, default=[3, 4, 5, 6])
    parser.add_argument("--difficulties", nargs="+", choices=DIFFICULTIES, default=DIFFICULTIES)
    parser.add_argument("--believers", choices=_SKILLS, default="quick")
    parser.add_argument("--realist", choices=_SKILLS, default="quick")
    parser.add_argument("--real", action="store_true")
    options = parser.parse_args()
    seeds, play = range(options.seed, options.seed + options.games), (wordless, real)[options.real]
    for seats in options.seats:
        toys = seat_toys([options.realist, *[options.believers] * (seats - 1)])
        total: Counter[str] = Counter()
        for index, difficulty in enumerate(options.difficulties[: options.games]):
            game = new_game(Setup(ImagiNation.id, toys, 0, "prototype", difficulty))
            counts: Counter[str] = Counter()
            for seed in seeds[index :: len(options.difficulties)]:
                counts.update(
                    tally(play(ImagiNation(replace(game.setup, seed=seed), game.content)))
                )
            print(f"{seats} seats, {difficulty}: {report(counts, options.real)}", flush=True)
            total.update(counts)
        print(f"{seats} seats: {total['finished']} of {options.games} finished", flush=True)


if __name__ == "__main__":
    main()
