"""When to veto a line, or object to a card."""

from ai.committee import hearing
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


def weigh_line(sight: Sight) -> Choice[Action]:
    line = sight.world.staged.lines[-1]
    if why := complaint(sight, sight.world.cards[line.card], line.text):
        return Choice(Veto(), why)
    return Choice(Pass(), "That shows how the card helps.")


def weigh_card(sight: Sight) -> Choice[Action]:
    card = sight.world.proposal
    if card is not None and hearing.is_mash(card.text):
        return Choice(Object(), sight.toy.nonsense)
    return Choice(Pass(), "I can work with that.")
