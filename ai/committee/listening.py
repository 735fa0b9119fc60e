"""When to veto a line, or object to a card."""

from ai.committee import hearing
from ai.committee.sight import Sight
from game.committee import phrasing
from game.committee.actions import Object, Veto
from game.committee.world import Card, World
from game.core.contract import Action, Pass
from game.core.minds import Choice

_SPOILING = 3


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


def complaint(sight: Sight, card: Card, line: str) -> str:
    """What this toy would say in vetoing the line, or "" if it would let it stand."""
    brief = hearing.brief(sight.story, sight.world, card, sight.world.staged.names)
    fault = hearing.fault(brief, line)
    return phrasing.fill(getattr(sight.toy, fault), {"card": f"“{card.title}”"}) if fault else ""


def _weigh_line(sight: Sight) -> Choice[Action]:
    line = sight.world.staged.lines[-1]
    if why := complaint(sight, sight.world.cards[line.card], line.text):
        return Choice(Veto(), why)
    # Vetoes cost nothing, so this is all that stops a member winning by silencing the table.
    if (speaker := sight.world.staged.seats[line.side]) in spoilers(sight.world):
        return Choice(Veto(), f"{sight.name(speaker)} vetoes everybody else. Fair is fair.")
    return Choice(Pass(), "That brings the card into it.")


def _weigh_card(sight: Sight) -> Choice[Action]:
    card = sight.world.proposal
    if card is not None and hearing.is_mash(card.text):
        return Choice(Object(), sight.toy.nonsense)
    return Choice(Pass(), "I can work with that.")


def verdict(sight: Sight) -> Choice[Action] | None:
    """The choice in a window for vetoes or objections; None at any other step."""
    if sight.may(Veto):
        return _weigh_line(sight)
    return _weigh_card(sight) if sight.may(Object) else None
