"""A Make-Believer's cards outside a battle: using one, passing one, and the hand limit."""

from collections.abc import Iterator

from game.core.contract import Action, Pass
from game.core.steps import Option
from game.imagination.actions import PickSpace
from game.imagination.cards import Equipment, GameCard, Item
from game.imagination.events.board import Moved
from game.imagination.play import Play
from game.imagination.prototype import measures
from game.imagination.prototype.actions import Give
from game.imagination.prototype.combat import Meet
from game.imagination.prototype.events import Gave
from game.imagination.steps import items
from game.imagination.steps.base import HandLimit, SeatDecision

ONE_CARD = "You may play only one card a turn."


class Reminisce(items.Teleport, frozen=True, tag="reminisce"):
    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, PickSpace)
        play.emit(Moved(seat, action.space, "teleport"))
        play.then(Meet(seat))


def ban(play: Play, seat: int, card_id: str, used_up: bool, halted: str) -> str:
    """Why this card cannot be used now, or "". Only a Game asks anything of Truth."""
    card, me = play.content.card[card_id], play.world.believers[seat]
    if isinstance(card, GameCard):
        return "Games are played in Whimsical Combat and in a Group Whimsy."
    if used_up:
        return ONE_CARD
    if isinstance(card, Equipment):
        sheet = measures.character(play.content, me)
        if card.slot not in sheet.slots:
            return f"{sheet.name} can wear only a {' or a '.join(sheet.slots)}."
        return items.equipment_ban(play, seat, card)
    assert isinstance(card, Item)
    return items.item_ban(play, seat, card, halted)


def use(play: Play, seat: int, card_id: str) -> None:
    card = play.content.card[card_id]
    if isinstance(card, Equipment):
        items.equip(play, seat, card)
    else:
        assert isinstance(card, Item)
        items.spend(play, seat, card, {**items.AIMS, "teleport": Reminisce})


def _gifts(play: Play, seat: int, takers: list[int]) -> Iterator[Option]:
    for held in dict.fromkeys(measures.holding(play.world, seat)):
        for taker in takers:
            yield Give(held.card, taker, held.trophy), ""


class PassCard(SeatDecision, frozen=True, tag="pass-card"):
    """One card a turn, to anyone on the same space."""

    def waits(self, play: Play) -> bool:
        me = play.world.believers[self.seat]
        return not me.gave and bool(me.hand or me.trophies)

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        yield from _gifts(play, seat, measures.company(play.world, seat))
        yield Pass(), ""

    def choose(self, play: Play, seat: int, action: Action) -> None:
        if isinstance(action, Give):
            play.emit(Gave(seat, action.to, action.card, action.trophy))


class HandOut(HandLimit, frozen=True, tag="hand-out"):
    """The Kind Teacher may give away what anyone else must discard, to a friend anywhere."""

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        yield from _gifts(play, seat, [other for other in play.world.in_play() if other != seat])
        yield from super().options(play, seat)

    def choose(self, play: Play, seat: int, action: Action) -> None:
        if isinstance(action, Give):
            play.emit(Gave(seat, action.to, action.card, action.trophy, spare=True))
        super().choose(play, seat, action)
