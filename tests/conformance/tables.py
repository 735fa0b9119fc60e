"""Random tables for hypothesis to seat. CONFORMANCE_MATCHES asks for a longer run."""

import os

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

from game.core.dice import Dice

PEOPLE = {"no people": (0, 0), "one person": (1, 1), "several people": (2, 99)}

quick = settings(
    max_examples=int(os.environ.get("CONFORMANCE_MATCHES", "6")),
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


@st.composite
def tables(draw, adapter, fewest_people, most_people):
    """A new game, and the dice that will play it."""
    seats = draw(st.sampled_from(adapter.seat_counts))
    people = draw(
        st.sets(st.integers(0, seats - 1), min_size=fewest_people, max_size=min(seats, most_people))
    )
    dice = Dice.seeded(draw(st.integers(0, 1 << 32)), seats, sorted(people))
    return adapter.new_game(seats, people, dice), dice
