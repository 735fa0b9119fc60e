"""The Realist's turn: creatures move, Lands fall, and Usable Rules are played."""

from collections.abc import Iterable, Iterator

from game.core.contract import Action, Pass
from game.core.steps import Option
from game.core.text import counted
from game.imagination import measures
from game.imagination.actions import (
    BreakTheHeart,
    BringTheFall,
    Fight,
    Move,
    PickSeat,
    PickSpace,
    UseCard,
)
from game.imagination.cards import FallEvent, UsableRule
from game.imagination.events.board import Assaulted, CreatureMoved, CreaturesHeld
from game.imagination.events.cards import EventTurned, Used
from game.imagination.play import Play
from game.imagination.steps.base import Automatic, HandLimit, Pay, SeatDecision, distinct, legal
from game.imagination.steps.encounter import Ambush
from game.imagination.steps.event import EventTurnover, befall
from game.imagination.world import Creature


class RealistTurn(Automatic, frozen=True, tag="realist-turn"):
    def run(self, play: Play) -> None:
        world, hands = play.world, play.mode.hands
        play.draw_rules(min(len(world.creatures), hands.rule_draw))
        play.then(
            RealistActs(world.realist),
            HandLimit(world.realist, hands.rule_limit, "rules"),
            CreaturesRest(),
        )


def cost_ban(play: Play, cost: int) -> str:
    held = len(play.world.rule_hand)
    return f"It costs {counted(cost, 'card')}, and you hold {held}." if held < cost else ""


class Orders(SeatDecision, frozen=True):
    """The Realist orders the creatures about, one step or deed at a time."""

    def deeds(self, play: Play, creature: Creature) -> Iterator[Option]:
        """What a creature could do where it stands."""
        raise NotImplementedError

    def options_like(self, play: Play, seat: int, action: Action) -> Iterable[Option]:
        creature = play.world.creatures.get(getattr(action, "creature", 0))
        if not creature or creature.spent:
            return self.options(play, seat)
        return (self.moves if isinstance(action, Move) else self.deeds)(play, creature)

    def moves(self, play: Play, creature: Creature) -> Iterator[Option]:
        content, world, here, number = play.content, play.world, creature.space, creature.id
        tired = creature.steps >= play.mode.creatures[creature.kind].move
        stuck = "It is held fast this turn." if creature.held else "It has no Move left." * tired
        for to in play.board.neighbours[here]:
            yield Move(to, number), stuck or measures.creature_ban(content, world, here, to)


class RealistActs(Orders, frozen=True, tag="realist-acts"):
    used_rule: bool = False

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        for creature in play.world.creatures.values():
            if not creature.spent:
                yield from self.moves(play, creature)
                yield from self.deeds(play, creature)
        for card in distinct(play.world.rule_hand):
            yield UseCard(card), self._rule_ban(play, card)
        yield Pass(), ""

    def deeds(self, play: Play, creature: Creature) -> Iterator[Option]:
        world, here = play.world, play.board.named[creature.space]
        if world.defenders_at(here.name):
            yield Fight(creature.id), ""
        if here.ring == "gold":
            yield BreakTheHeart(creature.id), cost_ban(play, play.mode.combat.heart_cost)
        elif here.ring == "bronze" and here.name not in world.fallen:
            cost = measures.fall_cost(play.content, world, here.name)
            yield BringTheFall(creature.id), cost_ban(play, cost)

    def _rule_ban(self, play: Play, card: str) -> str:
        rule = play.content.card[card]
        if not isinstance(rule, UsableRule):
            return "This Rule is played in a Whimsy Battle."
        if self.used_rule:
            return "Only one Usable Rule a turn."
        if rule.effect == "spawn" and not play.world.fallen:
            return "No space has Fallen."
        if rule.effect == "spawn" and not any(play.world.bag.values()):
            return "The bag is empty."
        return cost_ban(play, play.mode.combat.usable_rule_cost + 1)

    def choose(self, play: Play, seat: int, action: Action) -> None:
        world, costs = play.world, play.mode.combat
        match action:
            case Move(to, int(creature)):
                world.creatures[creature].steps += 1
                play.emit(CreatureMoved(creature, to))
                play.then(Ambush(seat, creature), self)
            case Fight(int(creature)):
                play.then(Ambush(seat, creature), self)
            case BringTheFall(creature) | BreakTheHeart(creature):
                world.creatures[creature].spent = True
                play.emit(Assaulted(creature))
                space = world.creatures[creature].space
                if isinstance(action, BreakTheHeart):
                    play.then(Pay(seat, costs.heart_cost, "rules"), HeartBreaks(), self)
                else:
                    cost = measures.fall_cost(play.content, world, space)
                    play.then(Pay(seat, cost, "rules"), FallComes(space), self)
            case UseCard(card):
                play.emit(Used(seat, (card,), "rules"))
                effects = {
                    "spawn": Summon(seat),
                    "event": EventTurnover(True),
                    "doubt": Doubt(seat),
                }
                play.then(
                    Pay(seat, costs.usable_rule_cost, "rules"),
                    effects[play.content.card_of(UsableRule, card).effect],
                    RealistActs(seat, used_rule=True),
                )


class FallComes(Automatic, frozen=True, tag="fall-comes"):
    """Bring the Fall, once it is paid for (F14)."""

    land: str

    def run(self, play: Play) -> None:
        play.fall(self.land, earned=True)
        play.draw_rules(1)


class HeartBreaks(Automatic, frozen=True, tag="heart-breaks"):
    """Break the Heart, once it is paid for (F15)."""

    def run(self, play: Play) -> None:
        if measures.all_fallen(play.content, play.world):
            play.score(play.world.realist, play.mode.points.fall, as_realist=True)
            play.end("heart")
            return
        pile, cards = play.world.piles["events"], play.content.card
        while any(isinstance(cards[card], FallEvent) for card in pile.deck + pile.discards):
            event = cards[play.top("events", 1)[0]]
            play.emit(EventTurned(event.id, played=isinstance(event, FallEvent)))
            if isinstance(event, FallEvent):
                if creature := befall(play, event, earned=True):
                    creature.spent = True
                return


class Summon(SeatDecision, frozen=True, tag="summon"):
    def options(self, play: Play, seat: int) -> Iterator[Option]:
        return legal(map(PickSpace, play.world.fallen))

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, PickSpace)
        play.spawn(action.space)


class Doubt(SeatDecision, frozen=True, tag="doubt"):
    def options(self, play: Play, seat: int) -> Iterator[Option]:
        return legal(map(PickSeat, play.world.in_play()))

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, PickSeat)
        play.weaken(action.seat, truth=1)


class CreaturesRest(Automatic, frozen=True, tag="creatures-rest"):
    def run(self, play: Play) -> None:
        creatures = play.world.creatures.values()
        for creature in creatures:
            creature.steps, creature.spent = 0, False
        if held := tuple(creature.id for creature in creatures if creature.held):
            play.emit(CreaturesHeld(held, held=False))
