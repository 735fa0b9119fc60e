"""Applause: the rulebook has no winner, so the house decides."""

from typing import Literal

from game.theatre.aspects import Size, Type
from game.theatre.course import Ending
from game.theatre.script import FEWEST_BEATS, Play
from game.theatre.world import PLAYWRIGHT, World

Mood = Literal["as-written", "happy", "bittersweet", "tragic"]

STAGE_TIME, LINE, AMBITION = 1, 1, 20
INVOKED, SPURRED, OPPOSED = 1, 2, 2
ABILITY: dict[Type, int] = {"lead": 2, "ham": 2, "villain": 1, "ingenue": 4}
"""These four are each earned once an Act. An ability earns more the rarer its moment is."""
EDIT: dict[Size, int] = {"trivial": 1, "minor": 3, "major": 5}
"""For an Actor's best Edit of each Act, so that a flood of small ones earns nothing."""
GROAN = -2
"""For each Cut after an Actor's first of the Act."""

BEAT_KEPT, ENDING_KEPT = 2, 4
NOTE, TOUCH, HELD = 1, 1, 2
"""Once an Act each: a note taken, a Trivial Edit accepted, and a greater one beaten on the dice."""
ENLIVENED, MUDDLE = (8, 6), -4
"""For the Act's first two Minor or Major Edits, halved if forced. Each one more is a muddle."""

HIT = 4
_STARS = (0.36, 0.48, 0.6, 0.7)


def for_the_playwright(world: World, size: Size, accepted: bool) -> int:
    """What an Edit carried now would earn, before any beats that it costs."""
    if size == "trivial":
        return TOUCH * (accepted and "touch" not in world.this_act)
    if world.carried >= len(ENLIVENED):
        return MUDDLE
    return ENLIVENED[world.carried] // (1 if accepted else 2)


def for_the_cut(world: World, seat: int) -> int:
    """What the house will make of one more interruption."""
    return GROAN * (f"cut {seat}" in world.this_act)


def for_the_actor(world: World, seat: int, size: Size) -> int:
    best = max((EDIT[each] for each in EDIT if f"edit {each} {seat}" in world.this_act), default=0)
    return max(0, EDIT[size] - best)


def stars(play: Play, world: World) -> int:
    """From 1 to 5, by the Playwright's share of a perfect score."""
    # The lesson's Acts are too short to hold all that an Act can earn.
    acts = sum(min(1, len(act.slots) / FEWEST_BEATS) for act in play.acts)
    most = BEAT_KEPT * len(play.slots) + acts * (sum(ENLIVENED) + TOUCH + NOTE + HELD) + ENDING_KEPT
    return 1 + sum(world.total(PLAYWRIGHT) >= share * most for share in _STARS)


def winners(play: Play, world: World) -> tuple[int, ...]:
    """The most applauded Actors; and the Playwright too, if the show is a hit."""
    best = max(map(world.total, world.actors))
    hit = (PLAYWRIGHT,) * (stars(play, world) >= HIT)
    return (*hit, *(seat for seat in world.actors if world.total(seat) == best))


def mood(ending: Ending, written: Ending) -> Mood:
    if ending == written:
        return "as-written"
    if len(ending.dead) > 2:
        return "tragic"
    return "bittersweet" if ending.dead or ending.exiled else "happy"
