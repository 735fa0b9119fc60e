"""Seeded random tables. CONFORMANCE_MATCHES asks for a longer run."""

import os

from game.core.dice import Dice

PEOPLE = {"no people": (0, 0), "one person": (1, 1), "several people": (2, 99), "anyone": (0, 99)}


def tables(adapter, people, purpose, matches=0):
    """New games, each with the dice that will play it. Every purpose gets different ones."""
    fewest, most = PEOPLE[people]
    for number in range(int(os.environ.get("CONFORMANCE_MATCHES", matches or adapter.matches))):
        dice = Dice.seeded(purpose, people, number)
        seats = list(range(dice.choice(adapter.seat_counts)))
        dice.shuffle(seats)
        count = dice.choice(range(fewest, min(len(seats), most) + 1))
        yield adapter.new_game(len(seats), set(seats[:count]), dice), dice
