"""What the other members have been seen to do. Nothing else tells a seat how they will play."""

from ai.committee.sight import Sight
from game.committee.world import AGAINST, Scene, World

# Few members bring more cards than this to a scene while they are minding the story or the score.
_USUAL_PICKS = 3
_SPOILING = 3


def _called_the_roll(scene: Scene) -> int:
    """The side that did not have the last word. A robbed side's second pick is overlooked."""
    stood = (line.side for line in reversed(scene.lines) if line.vetoed_by is None)
    return 1 - next(stood, AGAINST)


def rashness(sight: Sight, seat: int) -> float:
    """From 0 to 1, how likely this member is to go on grabbing cards, whatever the score."""
    world, grabs, stops = sight.world, 0, 0
    for scene in (*world.past, *filter(None, [world.scene])):
        if seat in scene.seats:
            side = scene.seats.index(seat)
            grabs += max(0, scene.picks[side] - _USUAL_PICKS)
            if scene.roll and scene.picks[side] < sight.mode.most_picks:
                stops += _called_the_roll(scene) == side
    return round((grabs + 0.1) / (grabs + 2 * stops + 1), 1)


def veto_rate(world: World, seat: int) -> float:
    """Until they are seen to, members are taken not to veto."""
    member = world.members[seat]
    return member.vetoes / (member.vetoes + member.allowed + 1)


def spoilers(world: World) -> list[int]:
    """Members who veto nearly everything, and not only from one speaker."""

    def silenced(seat: int) -> set[int]:
        scenes = *world.past, *filter(None, [world.scene])
        return {s.seats[line.side] for s in scenes for line in s.lines if line.vetoed_by == seat}

    return [
        seat
        for seat, member in enumerate(world.members)
        if member.vetoes > _SPOILING * (member.allowed + 1) and len(silenced(seat)) > 1
    ]
