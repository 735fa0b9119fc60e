"""What matters in the theatre: Applause, Types, roles, Edits and deaths."""

from collections import defaultdict
from collections.abc import Iterator

from game.core.saves import Match
from game.storybook.report.notes import Note, Point, Thing, Trial, unfolding, winners_of
from game.theatre.events import cuts, stage
from game.theatre.world import PLAYWRIGHT, World


def _role(world: World, role: str) -> Thing:
    found = world.roles[role]
    return Thing(found.name[:1].upper() + found.name[1:], "icons/person")


def observe(match: Match) -> Iterator[Note]:
    winners, world = winners_of(match), match.opening.world
    lines = {seat: "winners" if seat in winners else "others" for seat in world.actors}
    lines[PLAYWRIGHT] = "playwright"
    applause: dict[tuple[int, int], int] = {}
    roles, edits = defaultdict[int, list[Thing]](list), defaultdict[int, list[Thing]](list)
    ambitions, deaths = dict[int, Thing](), list[Thing]()
    for event, world in unfolding(match):
        applause |= {(seat, world.act): world.total(seat) for seat in lines}
        match event:
            case stage.CurtainRose(1):
                for seat, actor in world.actors.items():
                    roles[seat].append(_role(world, actor.role))
            case cuts.Carried(side):
                edits[side.seat].append(Thing(side.edit.kind.capitalize(), "theatre/quill"))
            case stage.AmbitionShown(seat, ambition):
                ambitions[seat] = Thing(ambition.kind.capitalize(), "theatre/ambition")
            case stage.Died(role):
                deaths.append(_role(world, role))
    for (seat, act), total in applause.items():
        yield Point("applause", lines[seat], act, total)
    for seat, actor in world.actors.items():
        won = seat in winners
        yield Trial("types", [Thing(actor.type.capitalize(), f"emblems/{actor.type}")], won)
        yield Trial("roles", roles[seat], won)
        yield Trial("edits", edits[seat], won)
        yield Trial("ambitions", [ambitions[seat]] if seat in ambitions else [], won)
    yield Trial("deaths", deaths, PLAYWRIGHT in winners)
