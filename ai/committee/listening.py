"""When to veto a line, or object to a card."""

from ai.committee import habits, hearing
from ai.committee.sight import Sight
from game.committee import phrasing
from game.committee.actions import Object, Veto
from game.committee.world import Card
from game.core.contract import Action, Pass
from game.core.minds import Choice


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
    if (speaker := sight.world.staged.seats[line.side]) in habits.spoilers(sight.world):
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
