"""Meeting an enemy, and the Make-Believer's choice of Common or Whimsical Combat."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.contract import Action, Pass
from game.core.steps import Option
from game.imagination.actions import PickCreature, PickSeat, PlayGame
from game.imagination.cards import GameCard
from game.imagination.events.battle import BattleBegan, BattleEnded
from game.imagination.events.board import TrophiesReturned
from game.imagination.play import Play
from game.imagination.prototype import measures
from game.imagination.prototype.actions import CommonCombat, Lay
from game.imagination.prototype.events import (
    Banished,
    Clashed,
    CommonCombatChosen,
    Halted,
    LaidDown,
    TurnedUp,
)
from game.imagination.prototype.spoils import common_defeat
from game.imagination.steps.base import Automatic, SeatDecision, distinct, truth_ban
from game.imagination.steps.challenge import PlayRules, stage
from game.imagination.steps.encounter import Ambush, Encounter
from game.imagination.world import Laid


def _begin(play: Play, seat: int, creature: int) -> None:
    play.emit(BattleBegan(seat, play.world.creatures[creature].space, creature, "whimsical"))
    play.then(ChooseCombat(seat))


class Meet(Encounter, frozen=True, tag="meet"):
    """A tie leaves both on the space, so the mover keeps count of whom it has `fought` (F7)."""

    fought: tuple[int, ...] = ()

    def enemies(self, play: Play) -> list[Action]:
        done = [*map(PickCreature, self.fought)]
        return [enemy for enemy in super().enemies(play) if enemy not in done]

    def battle(self, play: Play, believer: int, creature: int) -> None:
        play.then(replace(self, fought=(*self.fought, creature)))
        _begin(play, believer, creature)


class Raid(Ambush, frozen=True, tag="raid"):
    """Nothing shields a beaten Make-Believer from the next creature."""

    fought: tuple[int, ...] = ()

    def enemies(self, play: Play) -> list[Action]:
        world = play.world
        creature = world.creatures.get(self.creature)
        seats = measures.believers_at(world, creature.space) if creature else []
        return [PickSeat(seat) for seat in seats if seat not in self.fought]

    def battle(self, play: Play, believer: int, creature: int) -> None:
        play.then(replace(self, fought=(*self.fought, believer)))
        _begin(play, believer, creature)


class ChooseCombat(SeatDecision, frozen=True, tag="choose-combat"):
    """Asked even of a seat with no Game, which nobody else need know."""

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        me = play.world.believers[seat]
        for card in distinct(me.hand):
            if isinstance(game := play.content.card[card], GameCard):
                yield PlayGame(card), truth_ban(game.points, me.truth)
        yield CommonCombat(), ""

    def choose(self, play: Play, seat: int, action: Action) -> None:
        world = play.world
        if isinstance(action, PlayGame):
            stage(play, action.card, (seat,), SetRules(world.realist))
            return
        play.emit(CommonCombatChosen(seat))
        sides = (world.realist, seat) if world.active == world.realist else (seat, world.realist)
        play.then(*map(LayCards, sides), Showdown())


class SetRules(PlayRules, frozen=True, tag="set-rules"):
    """The Realist draws nothing for a Whimsical Combat, and so may have nothing to play."""

    def waits(self, play: Play) -> bool:
        return bool(play.world.rule_hand) and super().waits(play)


class LayCards(SeatDecision, frozen=True, tag="lay-cards"):
    """Up to the side's Truth, face down. The mover lays first."""

    def waits(self, play: Play) -> bool:
        world, seat = play.world, self.seat
        room = len(measures.laid_by(world, seat)) < measures.most_laid(play.content, world, seat)
        return room and bool(measures.holding(world, seat))

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        for held in dict.fromkeys(measures.holding(play.world, seat)):
            yield Lay(held.card, held.trophy), ""
        yield Pass(), ""

    def choose(self, play: Play, seat: int, action: Action) -> None:
        if isinstance(action, Lay):
            play.emit(LaidDown(Laid(seat, action.card, action.trophy)))
            play.then(self)


class Showdown(Automatic, frozen=True, tag="showdown"):
    """The cards are turned up, added, and discarded (P2)."""

    def run(self, play: Play) -> None:
        world, content, battle = play.world, play.content, play.world.staged
        seat, creature, kind = battle.seat, battle.creature, measures.opponent(content, world)
        assert creature is not None
        mine, theirs = measures.laid_by(world, seat), measures.laid_by(world, world.realist)
        me = world.believers[seat]
        courage = measures.courage(content, me, kind, measures.power(content, mine))
        ferocity = kind.ferocity + measures.power(content, theirs)
        play.emit(TurnedUp(battle.laid))
        play.emit(Clashed(seat, creature, courage, ferocity))
        play.discard(seat, *(laid.card for laid in mine if not laid.trophy))
        if trophies := tuple(laid.card for laid in mine if laid.trophy):
            play.emit(TrophiesReturned(seat, trophies))
        play.discard(world.realist, *(laid.card for laid in theirs), deck="rules")
        play.emit(BattleEnded())
        if courage > ferocity:
            play.emit(Banished(seat, creature))
            play.score(seat, play.mode.points.battle)
        elif courage < ferocity:
            play.score(world.realist, play.mode.points.refusal, as_realist=True)
            common_defeat(play, seat)
        elif world.active == world.realist:
            world.creatures[creature].steps = kind.move
        else:
            play.emit(Halted(seat))
