"""Using a Usable Item, and putting on equipment."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from game.core.contract import Action
from game.core.steps import Option
from game.imagination import measures
from game.imagination.actions import PickCard, PickCreature, PickSeat, PickSpace
from game.imagination.cards import Equipment, GameCard, Item
from game.imagination.events.board import CreatureMoved, Moved, StatsChanged
from game.imagination.events.cards import Equipped, Recalled, Unequipped, Used
from game.imagination.play import Play
from game.imagination.steps.base import KeepOne, SeatDecision, distinct, legal, truth_ban
from game.imagination.steps.encounter import Encounter


def ban(play: Play, seat: int, card_id: str, used_up: bool, halted: str) -> str:
    """Why this card cannot be used now, or "". `halted` is why the seat cannot move."""
    card, me = play.content.card[card_id], play.world.believers[seat]
    if isinstance(card, GameCard):
        return "Games are played in Whimsy Battles, and to Bring Back Faith."
    if isinstance(card, Item) and card.effect == "phoenix":
        return "It plays itself when you would be destroyed."
    if used_up:
        return "You have used all the cards you may this turn."
    if reason := truth_ban(card.points, me.truth):
        return reason
    if isinstance(card, Equipment):
        return equipment_ban(play, seat, card)
    assert isinstance(card, Item)
    return item_ban(play, seat, card, halted)


def equipment_ban(play: Play, seat: int, card: Equipment) -> str:
    old, love = _worn_in_slot(play, seat, card), play.world.believers[seat].love
    if old == card:
        return "You are already wearing one."
    return "Armor cannot come off at Love 1." if old and old.love and love == 1 else ""


def item_ban(play: Play, seat: int, card: Item, halted: str) -> str:
    if halted and card.effect in ("move", "teleport"):
        return halted
    aim = _aim(seat, card, AIMS)
    return aim.nothing if aim and not any(not why for _, why in aim.options(play, seat)) else ""


def use(play: Play, seat: int, card_id: str) -> None:
    card = play.content.card[card_id]
    if isinstance(card, Equipment):
        equip(play, seat, card)
        play.weaken(seat)
    else:
        assert isinstance(card, Item)
        spend(play, seat, card, AIMS)


def spend(play: Play, seat: int, card: Item, aims: "Aims") -> None:
    play.emit(Used(seat, (card.id,)))
    if aim := _aim(seat, card, aims):
        play.then(aim)
    elif card.effect == "draw-two":
        KeepOne(seat, discard_rest=True).offer(play, 2)
    elif card.effect == "feast":
        for guest in play.world.in_play():
            play.draw(guest)
            play.recover(guest, love=card.amount)


def _worn_in_slot(play: Play, seat: int, card: Equipment) -> Equipment | None:
    worn = measures.equipment(play.content, play.world.believers[seat])
    return next((item for item in worn if item.slot == card.slot), None)


def equip(play: Play, seat: int, card: Equipment) -> None:
    """An exchange is one change, so nothing else slips off in between."""
    me, love, truth = play.world.believers[seat], card.love, card.truth
    if old := _worn_in_slot(play, seat, card):
        play.emit(Unequipped(seat, old.id))
        love, truth = love - old.love, max(truth - old.truth, 1 - me.truth)
    play.emit(Equipped(seat, card.id))
    if love or truth:
        play.emit(StatsChanged(seat, love, truth))


class Aim(SeatDecision, frozen=True):
    """Choosing the target of the item `card`. With no target the item cannot be used."""

    card: str
    nothing: ClassVar[str]


class Comfort(Aim, frozen=True, tag="comfort"):
    nothing = "Nobody needs it yet."

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        stat = play.content.card_of(Item, self.card).effect
        for other in play.world.in_play():
            believer = play.world.believers[other]
            full = getattr(believer, stat) >= getattr(measures.limits(play.content, believer), stat)
            yield PickSeat(other), f"Their {stat.title()} is already full." if full else ""

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, PickSeat)
        item = play.content.card_of(Item, self.card)
        play.recover(action.seat, **{item.effect: item.amount})


class Recall(Aim, frozen=True, tag="recall"):
    nothing = "The discard pile holds nothing else."

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        discards = distinct(play.world.piles["whimsy"].discards)
        return legal(PickCard(card) for card in discards if card != self.card)

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, PickCard)
        play.emit(Recalled(seat, action.card))


class Teleport(Aim, frozen=True, tag="teleport"):
    nothing = "There is nowhere for it to take you."

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        where = play.content.card_of(Item, self.card).destination
        here = play.world.believers[seat].space
        spaces = (s.name for s in play.board.spaces if where in (s.name, s.realm))
        return legal(PickSpace(name) for name in spaces if name != here)

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, PickSpace)
        play.emit(Moved(seat, action.space, "teleport"))
        play.then(Encounter(seat))


class AimBall(Aim, frozen=True, tag="aim-ball"):
    nothing = "There is no creature that it could move."

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        for creature in play.world.creatures:
            cornered = all(why for _, why in Push(seat, creature).options(play, seat))
            yield PickCreature(creature), "It has nowhere to go." if cornered else ""

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, PickCreature)
        play.then(Push(seat, action.creature))


class Push(SeatDecision, frozen=True, tag="push"):
    """The Ball obeys the bans on creature movement, and starts no battle (F7)."""

    creature: int

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        creature = play.world.creatures[self.creature]
        for to in play.board.neighbours[creature.space]:
            ban = measures.creature_ban(play.content, play.world, creature.space, to)
            yield (
                PickSpace(to),
                ban or ("Creatures cannot move this turn." if play.world.frozen else ""),
            )

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, PickSpace)
        play.emit(CreatureMoved(self.creature, action.space, "push"))


Aims = Mapping[str, type[Aim]]
"""The step that chooses a target, for each effect that needs one."""

AIMS: Aims = {
    "love": Comfort,
    "truth": Comfort,
    "recall": Recall,
    "teleport": Teleport,
    "push": AimBall,
}


def _aim(seat: int, card: Item, aims: Aims) -> Aim | None:
    return aims[card.effect](seat, card.id) if card.effect in aims else None
