"""Measures how long a solo player waits, how long a match lasts, and what idling scores.

    python -m scripts.measure_pace [--games N] [--seed S]

The person's seat is played by the `quick` AI. A wait is the time on screen, at the default speed
with nothing skipped, between one of the person's decisions and the next. A match's length adds an
assumed time for each decision, and a longer one for each that takes words.
"""

import statistics
from argparse import ArgumentParser
from collections.abc import Iterator

from ai.inline import InlineMinds
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.content.manual import lesson
from game.core.contract import Action, Pass
from game.core.dice import Dice
from game.core.minds import Question
from game.core.saves import Match
from game.core.seats import Setup
from game.core.table import Table
from game.imagination.actions import Say
from game.imagination.steps.verdict import MayOverrule
from game.screens.games import BOXES, box_of

CHOOSING = 3.0
PICKING_A_LINE = 8.0
LETTERS_A_SECOND = 4.0
READING_A_TIP = 8.0
SOLO = {
    "board": ("imagi-nation", "classic", "human,quick,quick,quick"),
    "arcade": ("imagi-nation", "arcade", "human,quick,quick,quick"),
    "Actor": ("plays-the-thing", "classic", "quick,human,quick,quick"),
    "Playwright": ("plays-the-thing", "classic", "human,quick,quick,quick"),
    "committee": ("play-right", "short", "human,quick,quick,quick"),
}


def _stand_in(table: Table, minds: InlineMinds, seat: int, idle: bool) -> Action:
    view, number = table.view(seat), len(table.match.history)
    wearing_the_tie = getattr(view.world, "realist", None) == seat
    if idle and wearing_the_tie and Pass() in view.actions:
        return Pass()
    if isinstance(view.step, MayOverrule):
        return Pass()
    minds.ask(Question(-1, seat, view, Dice.seeded(table.game.setup.seed, number).state))
    choice = minds.answer(-1)
    assert choice
    return choice.action


def _effort(action: Action) -> float:
    """The board game's pieces are typed; in the other two games a line can be picked."""
    if isinstance(action, Say):
        return CHOOSING + len(action.text) / LETTERS_A_SECOND
    return PICKING_A_LINE if {"text", "line", "stake"} & set(action.free) else CHOOSING


def play(setup: Setup, idle: bool = False) -> tuple[Match, list[float], float]:
    """The match, the person's waits, and its length in seconds."""
    match, minds, (seat,) = Match.begin(new_game(setup)), InlineMinds(), setup.people
    table, show = Table(match, minds), box_of(match).watching.playback(match, seat)
    waits, deciding = [0.0], 0.0
    while match.outcome is None:
        if table.person is None:
            table.tick()
        else:
            table.act(seat, action := _stand_in(table, minds, seat, idle))
            deciding += _effort(action)
            waits.append(0.0)
        show.skip_beat()
        while show.beat:
            waits[-1] += show.beat.caption.seconds
            show.skip_beat()
    return match, waits, sum(waits) + deciding


def _setups(name: str, seeds: range) -> Iterator[Setup]:
    game, mode, skills = SOLO[name]
    return (Setup(game, seat_toys(skills.split(",")), seed, mode) for seed in seeds)


def _score(match: Match) -> int:
    me = match.state.world.believers[0]
    return me.points + me.realist_points


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("only", nargs="*", default=[*SOLO, "lessons", "idling"])
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    for name in filter(SOLO.get, options.only):
        played = [play(setup) for setup in _setups(name, seeds)]
        waits = [wait for _, each, _ in played for wait in each]
        print(
            f"{name}: {sum(wait < 20 for wait in waits) / len(waits):.1%} of {len(waits)} waits "
            f"under 20 s, the longest {max(waits):.0f} s; a median match of "
            f"{statistics.median(length for *_, length in played) / 60:.1f} minutes"
        )
    for game in BOXES if "lessons" in options.only else ():
        plan = lesson(game)
        setup = Setup(game, seat_toys(plan.seats), plan.seed, plan.mode, source=plan.source)
        seconds = play(setup)[2] + READING_A_TIP * len(plan.tip)
        print(f"the lesson of {game}: {seconds / 60:.1f} minutes")
    if "idling" in options.only:
        pairs = [
            [_score(play(s, idle)[0]) for idle in (False, True)] for s in _setups("arcade", seeds)
        ]
        gaps = [keen - idle for keen, idle in pairs]
        print(
            f"Arcade: playing the tie scores {statistics.mean(keen for keen, _ in pairs):.0f}, "
            f"and idling {statistics.mean(gaps):.0f} "
            f"± {1.96 * statistics.stdev(gaps) / len(gaps) ** 0.5:.0f} less"
        )


if __name__ == "__main__":
    main()
