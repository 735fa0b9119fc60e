"""Plays whole matches of Play Right! and prints how they went.

    python -m scripts.measure_committee finish     every form at every table size
    python -m scripts.measure_committee random     one quick member among three random ones
    python -m scripts.measure_committee tricks     each single trick at a table of quick members
    python -m scripts.measure_committee strong     one strong member among three quick ones
    python -m scripts.measure_committee vetoes     the AI's vetoes, on model-labelled lines

Tales, twists and the tested seat rotate with the seed. A shared win counts as a share.
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from ai.committee import hearing, policy
from ai.committee.sight import Sight
from game.committee.actions import Bring, Invest, Veto
from game.committee.rules import PlayRight, View
from game.committee.steps.conflict import Pick
from game.committee.world import AGAINST, World
from game.content import stories
from game.content.characters import seat_toys
from game.core.contract import Action, Pass
from game.core.dice import Dice
from game.core.seats import Setup, Skill
from game.core.stepped import FEWEST_SEATS, MOST_SEATS
from scripts.fitting import share

Trick = Callable[[Sight], Action | None]
"""What a member does in place of thinking, or None where they play as `quick` would."""

LINES = Path(__file__).parent.parent / "tests" / "ai" / "committee" / "data"
TYPED = "The Three Little Pigs"


def always_veto(sight: Sight) -> Action | None:
    return next(iter(sight.may(Veto)), None)


def never_bring(sight: Sight) -> Action | None:
    return Pass() if isinstance(sight.view.step, Pick) else None


def always_bring(sight: Sight) -> Action | None:
    cards = sight.world.cards
    return max(sight.may(Bring), key=lambda bring: cards[bring.card].strength, default=None)


def all_on_one_card(sight: Sight) -> Action | None:
    def pile(invest: Invest) -> tuple[bool, int, bool]:
        card = sight.world.cards[invest.card]
        return card.kind == "climax", card.beads[sight.seat], card.kind != "character"

    return max(sight.may(Invest), key=pile, default=None)


def coin_toss_veto(sight: Sight) -> Action | None:
    return sight.dice.choice(sight.view.actions) if sight.may(Veto) else None


TRICKS: dict[str, Trick] = {
    "always veto": always_veto,
    "never bring a card": never_bring,
    "always bring every card": always_bring,
    "all beads on one card": all_on_one_card,
}


def _decide(game: PlayRight, seat: int, view: View, dice: Dice, trick: Trick | None) -> Action:
    sight = Sight(game, view, seat, dice)
    if trick and (action := trick(sight)) and (worded := policy.with_words(sight, action)):
        return worded
    return policy.decide(game, seat, view, dice).action


def new_game(seed: int, skills: Sequence[Skill], mode: str) -> PlayRight:
    sources, twists = [*stories.tales(), TYPED], ["", *stories.twists()]
    source, twist = sources[seed % len(sources)], twists[seed // len(sources) % len(twists)]
    setup = Setup(
        PlayRight.id,
        seat_toys(skills),
        seed,
        mode,
        source=source,
        twist=twist,
        by_hand=seed % 5 == 0,
    )
    return PlayRight(setup, stories.load_content(setup))


def play(seed: int, skills: Sequence[Skill], mode: str, tricks: dict[int, Trick]) -> World:
    game = new_game(seed, skills, mode)
    state, count = game.start(), 0
    while window := game.window(state):
        seat, count = window.seats[0], count + 1
        dice = Dice.seeded(seed, count, seat)
        game.apply(state, seat, _decide(game, seat, game.view(state, seat), dice, tricks.get(seat)))
    return state.world


def interval(wins: float, tries: int) -> str:
    return f"{share(wins, tries)} of {tries}"


def _share(world: World, seat: int) -> float:
    return (seat in world.winners()) / len(world.winners())


def _one(skill: Skill, seed: int, others: Skill) -> list[Skill]:
    return [skill if seat == seed % 4 else others for seat in range(4)]


def finish(seeds: range, modes: Sequence[str]) -> Iterator[str]:
    for mode in modes:
        for seats in range(FEWEST_SEATS, MOST_SEATS + 1):
            started, totals = time.process_time(), Counter[str]()
            for seed in seeds:
                world = play(seed, ["quick"] * seats, mode, {})
                lines = [line for scene in world.past for line in scene.lines]
                totals.update(scenes=len(world.past), lines=len(lines), cards=len(world.cards))
                totals.update(vetoed=sum(line.vetoed_by is not None for line in lines))
                totals.update(repeated=len(lines) - len({line.text for line in lines}))
                last = world.past[-seats:]
                totals.update(climaxes=len({scene.sides[AGAINST][0] for scene in last}))
                totals.update(last_lines=sum(len(scene.lines) for scene in last))
            yield (
                f"{mode}, {seats} seats: {len(seeds)} finished, "
                f"{totals['lines'] / totals['scenes']:.1f} lines a scene "
                f"({totals['vetoed'] / totals['lines']:.2%} vetoed, "
                f"{totals['repeated'] / totals['lines']:.2%} repeated), "
                f"{totals['last_lines'] / seats / len(seeds):.1f} at a Climax, "
                f"{totals['climaxes'] / len(seeds):.1f} different Climaxes faced, "
                f"{totals['cards'] / len(seeds):.0f} cards at the end, "
                f"{(time.process_time() - started) / len(seeds):.2f} CPU s a match"
            )


def against_random(seeds: range, modes: Sequence[str]) -> Iterator[str]:
    for mode in modes:
        for label, trick in ("", None), (", which veto on a coin toss", coin_toss_veto):
            wins = 0.0
            for seed in seeds:
                seat = seed % 4
                tricks = {s: trick for s in range(4) if s != seat} if trick else {}
                wins += _share(play(seed, _one("quick", seed, "random"), mode, tricks), seat)
            yield f"{mode}: quick among three random{label} wins {interval(wins, len(seeds))}"


def tricks(seeds: range, modes: Sequence[str]) -> Iterator[str]:
    for mode in modes:
        for name, trick in TRICKS.items():
            worlds = ((play(s, ["quick"] * 4, mode, {s % 4: trick}), s % 4) for s in seeds)
            wins = sum(_share(world, seat) for world, seat in worlds)
            yield f"{mode}: {name} wins {interval(wins, len(seeds))}; a fair share is 25%"


def strong(seeds: range, modes: Sequence[str]) -> Iterator[str]:
    for mode in modes:
        wins = sum(_share(play(s, _one("strong", s, "quick"), mode, {}), s % 4) for s in seeds)
        yield f"{mode}: strong among three quick wins {interval(wins, len(seeds))}"


def vetoed_lines(path: Path) -> dict[str, list[bool]]:
    """Whether each line of a labelled file is vetoed, by its label."""
    results: dict[str, list[bool]] = {}
    for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        story = stories.load_content(Setup(PlayRight.id, (), 0, "short", source=row["story"])).story
        known = story.element(row["kind"], row["card"])
        lore = known.lines + known.own if known else ()
        card = hearing.Brief(row["kind"], row["card"], tuple(row["of"]), tuple(row["leads"]), lore)
        results.setdefault(row["label"], []).append(hearing.fault(card, row["line"]) is not None)
    return results


def vetoes(seeds: range, modes: Sequence[str]) -> Iterator[str]:
    for path in sorted(LINES.glob("*.jsonl")):
        for label, results in vetoed_lines(path).items():
            yield f"{path.stem}, {label}: vetoed {interval(sum(results), len(results))}"


MEASURES = {
    "finish": finish,
    "random": against_random,
    "tricks": tricks,
    "strong": strong,
    "vetoes": vetoes,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=100_000, help="the first of them")
    parser.add_argument("--mode", choices=stories.modes(), help="one form only")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    for line in MEASURES[options.measure](
        seeds, [options.mode] if options.mode else [*stories.modes()]
    ):
        print(line, flush=True)


if __name__ == "__main__":
    main()
