"""Times every frame of a match, with the AI's process kept busy, and names the slow moments.

    python -m scripts.measure_frames [GAME] [--frames N] [--size W H]
    python -m scripts.measure_frames --idle

The match runs at its default speed, with autosave on, in steps of a sixtieth of a second. With
--idle, the title screen and the options run in real time, and their share of a core is printed.
"""

import statistics
import time
from argparse import ArgumentParser
from collections import defaultdict

import pygame

from game.cli.bench import new_match, scratch_client, time_frames
from game.core.improv import Place, Prompt
from game.core.minds import Draft
from game.screens.client import Client
from game.screens.games import BOXES
from game.screens.options import Options

_BUDGET_MS = 8
_SETTLING, _IDLING = 10, 15


def _match(client: Client, game: str, frames: int) -> None:
    prompt, times = Prompt("poem", Place("Avalon")), defaultdict(list)
    for number, (moment, ms) in enumerate(time_frames(client, new_match(game, "quick", 1), frames)):
        times[moment].append(ms)
        if number == 0 or client.minds.advice():
            text = f"{number} knights rode out to find the sword and met a goose. " * 30
            client.minds.consult(Draft(prompt, text=text, seed=number, tiles=True))
    every = [ms for moment in times.values() for ms in moment]
    cuts = statistics.quantiles(every, n=100)
    print(
        f"{len(every)} frames: median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f}, worst {max(every):.0f}"
    )
    slow = {moment: sum(ms > _BUDGET_MS for ms in each) for moment, each in times.items()}
    for moment in sorted(filter(slow.get, slow), key=slow.__getitem__, reverse=True)[:8]:
        print(f"  {moment}: {slow[moment]} of {len(times[moment])} over {_BUDGET_MS} ms")


def _share_of_a_core(client: Client, seconds: int) -> float:
    screens = list(client.window.screens)
    pygame.time.set_timer(pygame.QUIT, 1000 * seconds, loops=1)
    started = time.process_time()
    client.window.run()
    client.window.screens[:] = screens
    return (time.process_time() - started) / seconds


def _idle(client: Client) -> None:
    _share_of_a_core(client, _SETTLING)
    print(f"the title uses {_share_of_a_core(client, _IDLING):.1%} of a core")
    client.push(Options(client))
    print(f"the options use {_share_of_a_core(client, _IDLING):.1%}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=BOXES, default="imagi-nation")
    parser.add_argument("--frames", type=int, default=20_000)
    parser.add_argument("--size", type=int, nargs=2, default=(1920, 1080))
    parser.add_argument("--idle", action="store_true")
    options = parser.parse_args()
    with scratch_client(tuple(options.size)) as client:
        if options.idle:
            _idle(client)
        else:
            _match(client, options.game, options.frames)


if __name__ == "__main__":
    main()
