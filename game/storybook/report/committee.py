"""What matters in Play Right!: points, characters, and what wins a scene."""

from collections import defaultdict
from collections.abc import Iterator

from game.committee import events
from game.committee.world import AGAINST, FOR, Card
from game.core.saves import Match
from game.storybook.report.notes import Note, Point, Thing, Trial, unfolding, winners_of


def _kind(card: Card) -> Thing:
    return Thing(card.kind.capitalize(), f"committee/{card.kind}")


def observe(match: Match) -> Iterator[Note]:
    winners, seats = winners_of(match), range(len(match.game.setup.seats))
    points: dict[tuple[int, int], int] = {}
    characters, made = defaultdict[int, list[Thing]](list), defaultdict[int, list[Thing]](list)
    for event, world in unfolding(match):
        # A scene's points belong to it, and those from before the first to scene 0.
        scene = len(world.past) + (world.scene is not None)
        points |= {(seat, scene): world.members[seat].points for seat in seats}
        match event:
            case events.Chose(seat, card):
                characters[seat].append(Thing(world.cards[card].title, "committee/character"))
            case events.Created(new) if world.phase != "mapping":
                made[new.maker].append(_kind(new))
            case events.Rolled(roll):
                for side in FOR, AGAINST:
                    brought = [_kind(world.cards[card]) for card in world.staged.sides[side][1:]]
                    yield Trial("brought", brought, roll.winner == side)
    for (seat, scene), total in points.items():
        yield Point("points", "winners" if seat in winners else "others", scene, total)
    for seat in seats:
        yield Trial("characters", characters[seat], seat in winners)
        yield Trial("created", made[seat], seat in winners)
