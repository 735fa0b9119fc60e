"""Turns the match options into a set-up."""

from argparse import Namespace

from game.committee.rules import PlayRight
from game.content import stories
from game.content.catalog import listing
from game.content.characters import seat_toys
from game.core.errors import PlayerError
from game.core.seats import Setup, Skill
from game.imagination.rules import ImagiNation
from game.theatre.rules import PlaysTheThing
from game.theatre.world import PLAYWRIGHT

_DEFAULT_SEATS = 4
_ONLY_FOR = {
    "cards": ImagiNation.id,
    "play": PlaysTheThing.id,
    "story": PlayRight.id,
    "twist": PlayRight.id,
    "by_hand": PlayRight.id,
}


def _default_seats(game: str, mode: str, people: bool) -> tuple[Skill, ...]:
    """A lone person is an Actor in the theatre, and a Make-Believer in the Prototype."""
    mine = PLAYWRIGHT + 1 if game == PlaysTheThing.id else int(mode == "prototype")
    return tuple("human" if people and seat == mine else "quick" for seat in range(_DEFAULT_SEATS))


def setup_from(options: Namespace, seed: int, people: bool) -> Setup:
    """`seed` is used when none was given. Without `people` every seat must be an AI."""
    default_mode = listing(options.game).default_mode
    for name, game in _ONLY_FOR.items():
        if getattr(options, name) and options.game != game:
            raise PlayerError(f"--{name.replace('_', '-')} is only for {game}")
    if options.story:
        stories.check_source(options.story)
    skills = options.seats or _default_seats(options.game, options.mode, people)
    if "human" in skills and not people:
        raise PlayerError("this command seats only AI players: use `play` for a human seat")
    return Setup(
        game=options.game,
        seats=seat_toys(skills),
        seed=seed if options.seed is None else options.seed,
        mode=options.mode or default_mode,
        difficulty=options.difficulty,
        realist=options.realist,
        source=options.play or options.story or "",
        twist=options.twist or "",
        by_hand=options.by_hand,
    )
