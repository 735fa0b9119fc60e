"""The company, and who played whom."""

from collections.abc import Iterator, Mapping, Sequence

from game.content.characters import characters
from game.core.seats import Seat
from game.core.text import listed
from game.storybook.theatre.folio import Billing, Player
from game.theatre import ambitions
from game.theatre.aspects import CRAFTS
from game.theatre.wording import NUMERALS, capital, label, wish
from game.theatre.world import PLAYWRIGHT, World


def _bow(world: World, seat: int) -> str:
    if world.ending is None:
        return ""
    applause = f"{world.total(seat)} Applause."
    if seat == PLAYWRIGHT or not (ambition := world.actors[seat].ambition):
        return applause
    outcome = "granted" if ambitions.met(ambition, world.ending) else "denied"
    return f"{applause} A secret wish, {outcome}: {wish(world, ambition)}"


def company(seats: Sequence[Seat], world: World) -> Iterator[Player]:
    for number, seat in enumerate(seats):
        craft = "The Playwright"
        if number != PLAYWRIGHT:
            kind = world.actors[number].type
            craft = CRAFTS[kind].name if kind else "An Actor"
        toy = characters().get(seat.character)
        portrait = f"portraits/{seat.character}"
        yield Player(seat.name, portrait, toy.colour if toy else "", craft, _bow(world, number))


def cast(
    seats: Sequence[Seat], world: World, taken: Mapping[str, tuple[int, int]]
) -> Iterator[Billing]:
    """`taken` has the seat that took each role, and the Act for which it did. Actors come first."""
    for role in sorted(world.roles.values(), key=lambda role: not taken.get(role.id, (0,))[0]):
        seat, act = taken.get(role.id, (None, 1))
        player = "not yet cast" if seat is None else seats[seat].name
        since = f", from Act {NUMERALS[act]}" if act > 1 else ""
        aspects = listed([label(world, aspect) for aspect in role.aspects])
        emblem = role.aspects[0].kind if role.aspects else "unknown"
        yield Billing(capital(role.name), role.about, aspects, player + since, f"emblems/{emblem}")
