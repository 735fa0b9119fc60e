"""The Realist's turn: one Rule card, the creatures' moves, Falls, and the assault."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.contract import Action, Pass
from game.core.steps import Option
from game.imagination import measures
from game.imagination.actions import BringTheFall, Fight, Move
from game.imagination.cards import AnyCard, FallEvent
from game.imagination.events.board import Assaulted, CreatureMoved
from game.imagination.events.cards import EventTurned
from game.imagination.play import Play
from game.imagination.prototype.actions import Assault
from game.imagination.prototype.answer import seek_answer
from game.imagination.prototype.combat import Raid
from game.imagination.prototype.events import PartBegan
from game.imagination.prototype.measures import believers_at
from game.imagination.steps.base import Automatic, HandLimit, Pay
from game.imagination.steps.realist import CreaturesRest, Orders, cost_ban
from game.imagination.world import Creature


class RealityTurn(Automatic, frozen=True, tag="reality-turn"):
    def run(self, play: Play) -> None:
        seat, hands = play.world.realist, play.mode.hands
        play.emit(PartBegan(seat))
        play.draw_rules(hands.rule_draw)
        play.then(RealityActs(seat), HandLimit(seat, hands.rule_limit, "rules"), CreaturesRest())


class RealityActs(Orders, frozen=True, tag="reality-acts"):
    """Creatures that have `stirred` have moved or fought. Each Land is `tried` once a turn."""

    stirred: tuple[int, ...] = ()
    tried: tuple[str, ...] = ()

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        for creature in play.world.creatures.values():
            if not creature.spent:
                yield from self.moves(play, creature)
                yield from self.deeds(play, creature)
        yield Pass(), ""

    def deeds(self, play: Play, creature: Creature) -> Iterator[Option]:
        world, here = play.world, play.board.named[creature.space]
        if creature.id not in self.stirred and believers_at(world, here.name):
            yield Fight(creature.id), ""
        if here.ring == "gold":
            yield Assault(creature.id), cost_ban(play, play.mode.combat.heart_cost)
        elif here.ring == "bronze" and here.name not in world.fallen:
            ban = cost_ban(play, measures.fall_cost(play.content, world, here.name))
            if here.name in self.tried:
                ban = "Your answer here has failed once this turn."
            yield BringTheFall(creature.id), ban

    def choose(self, play: Play, seat: int, action: Action) -> None:
        creatures = play.world.creatures
        match action:
            case Move(creature=int(creature)) | Fight(int(creature)):
                if isinstance(action, Move):
                    creatures[creature].steps += 1
                    play.emit(CreatureMoved(creature, action.to))
                play.then(Raid(seat, creature), replace(self, stirred=(*self.stirred, creature)))
            case BringTheFall(creature):
                creatures[creature].spent = True
                play.emit(Assaulted(creature))
                play.then(replace(self, tried=(*self.tried, creatures[creature].space)))
                seek_answer(play, creature)
            case Assault(creature):
                creatures[creature].spent = True
                play.emit(Assaulted(creature))
                play.then(Pay(seat, play.mode.combat.heart_cost, "rules"), CottageShakes(), self)


class CottageShakes(Automatic, frozen=True, tag="cottage-shakes"):
    """The assault, once it is paid for: a Land falls, or with none left the Realist wins (P3)."""

    def run(self, play: Play) -> None:
        world = play.world

        def fells(card: AnyCard) -> bool:
            return isinstance(card, FallEvent) and card.land not in world.fallen

        if measures.all_fallen(play.content, world):
            play.score(world.realist, play.mode.points.fall, as_realist=True)
            play.end("heart")
        elif card := play.bring_up("events", fells):
            play.emit(EventTurned(card))
            play.fall(play.content.card_of(FallEvent, card).land, earned=True)
