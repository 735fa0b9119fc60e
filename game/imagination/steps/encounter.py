"""Meeting enemies: one battle for each, in the mover's order, until the mover loses (F7)."""

from collections.abc import Iterator

from game.core.contract import Action
from game.core.steps import Option
from game.imagination.actions import PickCreature, PickSeat
from game.imagination.events.battle import BattleBegan
from game.imagination.play import Play
from game.imagination.steps.base import SeatDecision, legal
from game.imagination.steps.challenge import ChooseGame


class _Meeting(SeatDecision, frozen=True):
    def enemies(self, play: Play) -> list[Action]:
        raise NotImplementedError

    def waits(self, play: Play) -> bool:
        return len(self.enemies(play)) > 1

    def run(self, play: Play) -> None:
        for enemy in self.enemies(play):
            self.choose(play, self.seat, enemy)

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        return legal(self.enemies(play))

    def battle(self, play: Play, believer: int, creature: int) -> None:
        play.emit(BattleBegan(believer, play.world.creatures[creature].space, creature))
        play.then(ChooseGame(believer), self)


class Encounter(_Meeting, frozen=True, tag="encounter"):
    """A Make-Believer comes upon creatures."""

    def enemies(self, play: Play) -> list[Action]:
        me = play.world.believers[self.seat]
        if me.beaten or not me.alive:
            return []
        return [PickCreature(creature.id) for creature in play.world.creatures_at(me.space)]

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, PickCreature)
        self.battle(play, seat, action.creature)


class Ambush(_Meeting, frozen=True, tag="ambush"):
    """A creature comes upon Make-Believers."""

    creature: int

    def enemies(self, play: Play) -> list[Action]:
        creature = play.world.creatures.get(self.creature)
        return list(map(PickSeat, play.world.defenders_at(creature.space))) if creature else []

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, PickSeat)
        self.battle(play, action.seat, self.creature)
