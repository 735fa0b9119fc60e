"""Turns the match options into a set-up."""

from argparse import Namespace

from game.content.catalog import listing
from game.content.characters import seat_toys
from game.core.errors import PlayerError
from game.core.seats import Setup, Skill

_DEFAULT_SEATS = 4


def setup_from(options: Namespace, seed: int, people: bool) -> Setup:
    """`seed` is used when none was given. Without `people` every seat must be an AI."""
    first: Skill = "human" if people else "quick"
    skills = options.seats or (first, *["quick"] * (_DEFAULT_SEATS - 1))
    if "human" in skills and not people:
        raise PlayerError("this command seats only AI players: use `play` for a human seat")
    return Setup(
        game=options.game,
        seats=seat_toys(skills),
        seed=seed if options.seed is None else options.seed,
        mode=options.mode or listing(options.game).default_mode,
        difficulty=options.difficulty,
        realist=options.realist,
    )
