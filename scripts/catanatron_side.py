"""Catanatron's half of `measure_engine`, run by the Python of its own environment.

For each line of seeds on standard input it plays those games and prints one line of JSON.
"""

import json
import sys
import time

from catanatron.game import TURNS_LIMIT, Game
from catanatron.models.player import Color, RandomPlayer

COPIES, EVERY = map(int, sys.argv[1:])


def begin(seed: int) -> Game:
    # To Catanatron a seed of 0 means no seed.
    return Game([RandomPlayer(colour) for colour in Color], seed=seed + 1)


def goes_on(game: Game) -> bool:
    return game.winning_color() is None and game.state.num_turns < TURNS_LIMIT


def measure(seed: int) -> dict[str, float]:
    game, choices = begin(seed), 0
    started = time.process_time()
    while goes_on(game):
        choices += len(game.state.playable_actions) > 1
        game.play_tick()
    playing, actions = time.process_time() - started, len(game.state.actions)

    game, states = begin(seed), []
    while goes_on(game):
        if len(game.state.actions) % EVERY == 0:
            states.append(game.state.copy())
        game.play_tick()
    started = time.process_time()
    for state in states:
        for _ in range(COPIES):
            state.copy()
    copying, copies = time.process_time() - started, COPIES * len(states)
    return {
        "actions": actions,
        "choices": choices,
        "playing": playing,
        "copies": copies,
        "copying": copying,
    }


for line in sys.stdin:
    print(json.dumps([measure(int(seed)) for seed in line.split()]), flush=True)
