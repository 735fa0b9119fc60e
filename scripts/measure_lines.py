"""Measures how the AI Playwright rates lines, and how the AI delivers them.

python -m scripts.measure_lines tests/ai/theatre/data/held_out.txt [--show] [--matches 40]
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from ai.theatre import policy
from ai.theatre.lines.book import pool
from ai.theatre.lines.moment import Moment
from ai.theatre.lines.rating import rating, weighed
from game.content import plays
from game.core.contract import Action
from game.core.dice import Dice
from game.core.seats import Seat, Setup
from game.theatre.actions import Reward, Say
from game.theatre.rules import PlaysTheThing, View
from game.theatre.script import Beat
from game.theatre.steps.lines import RateLines, Speak
from game.theatre.world import PLAYWRIGHT


def staged(source: str, actors: int = 3, seed: int = 0) -> PlaysTheThing:
    seats = tuple(Seat(f"Seat {seat}", "bramble", "quick") for seat in range(actors + 1))
    setup = Setup(PlaysTheThing.id, seats, seed, "classic", source=source)
    return PlaysTheThing(setup, plays.load_content(setup))


def decisions(game: PlaysTheThing) -> Iterator[tuple[View, Action, float]]:
    """Every decision of an AI match, with the CPU seconds that it took."""
    state, dice = game.start(), Dice.seeded(game.setup.seed)
    while window := game.window(state):
        view = game.view(state, seat := window.seats[0])
        started = time.process_time()
        action = policy.decide(game, seat, view, dice).action
        yield view, action, time.process_time() - started
        game.apply(state, seat, action)


def labelled(path: Path) -> Iterator[tuple[str, Moment, str]]:
    """A row "@ PLAY WHO KIND [WHOM]" sets the beat for the "LABEL SPEAKER: TEXT" rows below it."""
    for row in path.read_text(encoding="utf-8").splitlines():
        if row.startswith("@"):
            source, who, kind, *whom = row.split()[1:]
            game = staged(source)
            world = replace(game.start().world, course=(Beat(kind, who, *whom),), act=1)
        elif row and not row.startswith("#"):
            head, _, text = row.partition(": ")
            label, speaker = head.split()
            yield label, Moment(game.content, world, speaker), text


def measure_rating(path: Path, show: bool) -> None:
    earned: Counter[str] = Counter()
    total: Counter[str] = Counter()
    for label, moment, text in labelled(path):
        rated = rating(moment, text)
        earned[label] += rated.earned
        total[label] += 1
        if show and rated.earned != (label in ("plain", "period", "florid")):
            print(f"{label}, rated {rated.why} {rated.quote!r}: {text}")
    for label, count in total.items():
        print(f"{label:8} earned {earned[label]} of {count} ({earned[label] / count:.1%})")


def measure_matches(matches: int) -> None:
    counts: Counter[str] = Counter()
    seconds = 0.0
    bills = plays.playbills()
    general = [
        x for name in ("doing", "answering", "watching", "spare") for x in pool(f"anyone.{name}")
    ]
    for seed in range(matches):
        game, said = staged(bills[seed % len(bills)].id, 2 + seed % 4, seed), []
        for view, action, took in decisions(game):
            step = view.step
            seconds += took * isinstance(step, Speak | RateLines)
            if isinstance(step, RateLines) and isinstance(action, Reward):
                counts["rated"] += len(step.seats)
                counts["refused"] += len(step.seats) - len(action.seats)
            elif isinstance(step, Speak) and isinstance(action, Say):
                said.append(text := action.text)
                moment = Moment(game.content, view.world, step.role, step.soliloquy)
                counts["general"] += any(speech.mark in text for speech in general)
                if step.seat != PLAYWRIGHT and rating(moment, text).earned:
                    counts["good"] += 1
                    counts["unprompted"] += weighed(moment, text).earned
        counts["lines"] += len(said)
        counts["repeats"] += len(said) - len(set(said))
    lines = counts["lines"]
    print(f"{lines} lines in {matches} matches; {counts['repeats']} repeated within a match")
    print(f"lines that would do for any beat: {counts['general'] / lines:.1%}")
    refused = counts["refused"]
    print(
        f"Actors' lines refused: {refused / counts['rated']:.1%}, {refused / matches:.1f} a match"
    )
    print(f"the rest, rated as if unknown to the book: {counts['unprompted'] / counts['good']:.1%}")
    print(f"CPU to deliver and rate, loading included: {1000 * seconds / lines:.3f} ms a line")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", help="labelled lines to rate")
    parser.add_argument("--show", action="store_true", help="print the lines rated wrongly")
    parser.add_argument("--matches", type=int, default=0, help="AI matches to play")
    options = parser.parse_args()
    if options.matches:
        measure_matches(options.matches)
    if options.file:
        measure_rating(options.file, options.show)


if __name__ == "__main__":
    main()
