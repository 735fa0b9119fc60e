"""What winning or losing does: in either Combat, a Group Whimsy, or a realistic answer."""

from collections.abc import Iterator

from game.core.contract import Action
from game.core.steps import Option
from game.imagination import measures
from game.imagination.actions import Discard
from game.imagination.cards import Equipment
from game.imagination.events.battle import Decider
from game.imagination.events.board import Captured, FaithRose, Moved, Restored, StatsChanged
from game.imagination.events.cards import Unequipped
from game.imagination.play import Play
from game.imagination.prototype.events import AnswerEnded, FaithFell
from game.imagination.steps.base import Automatic, Pay, SeatDecision, legal
from game.imagination.steps.closing import close
from game.imagination.world import Battle

FAITH_WON, FAITH_LOST, LEAST_FAITH = 2, 1, 1


def lose(play: Play, seat: int, love: int = 0, truth: int = 0) -> None:
    """Truth stops at one. Equipment asks nothing of Truth, so it stays on."""
    truth = min(truth, play.world.believers[seat].truth - 1)
    if love or truth:
        play.emit(StatsChanged(seat, -love, -truth))


def raise_faith(play: Play, amount: int) -> None:
    """The track is only read as a turn begins, so Faith may pass its end and fall back."""
    play.emit(FaithRose(play.world.faith + amount))


def whimsical_combat(play: Play, battle: Battle, won: bool, by: Decider) -> None:
    assert battle.creature is not None
    close(play, battle, won, by)
    if won:
        play.emit(Captured(battle.seat, battle.creature))
        play.recover(battle.seat, truth=1)
    else:
        play.emit(Moved(battle.seat, play.board.heart, "retreat"))
        play.emit(StatsChanged(battle.seat, truth=-1))
        if not play.world.believers[battle.seat].truth:
            play.destroy(battle.seat)


def common_defeat(play: Play, seat: int) -> None:
    play.emit(Moved(seat, play.board.heart, "retreat"))
    lose(play, seat, love=1, truth=1)
    play.then(LoseEquipment(seat), LoveLost(seat))


class LoseEquipment(SeatDecision, frozen=True, tag="lose-equipment"):
    """The loser of a Common Combat discards one thing that they wear, and its bonus with it."""

    def waits(self, play: Play) -> bool:
        me = play.world.believers[self.seat]
        return len(me.worn) > 1 and me.love > 0

    def run(self, play: Play) -> None:
        me = play.world.believers[self.seat]
        if me.worn and me.love:
            self.choose(play, self.seat, Discard(me.worn[0]))

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        return legal(map(Discard, play.world.believers[seat].worn))

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, Discard)
        item = play.content.card_of(Equipment, action.card)
        play.emit(Unequipped(seat, item.id))
        play.discard(seat, item.id)
        lose(play, seat, min(item.love, play.world.believers[seat].love), item.truth)


class LoveLost(Automatic, frozen=True, tag="love-lost"):
    seat: int

    def run(self, play: Play) -> None:
        if not play.world.believers[self.seat].love:
            play.destroy(self.seat)


def group_whimsy(play: Play, battle: Battle, won: bool, by: Decider) -> None:
    close(play, battle, won, by)
    if won:
        play.emit(Restored(battle.space))
        for seat in battle.performers:
            play.draw(seat)
            play.recover(seat, truth=1)
        raise_faith(play, FAITH_WON)
    else:
        play.draw_rules(len(battle.rule_cards) // 2)
        for seat in battle.performers:
            lose(play, seat, truth=1)
        if play.world.faith > LEAST_FAITH:
            play.emit(FaithFell(play.world.faith - FAITH_LOST))


def realistic_answer(play: Play, battle: Battle, won: bool, by: Decider) -> None:
    """Cards are only paid for an answer that was accepted."""
    play.emit(AnswerEnded(won, by))
    if won:
        cost = measures.fall_cost(play.content, play.world, battle.space)
        play.then(Pay(battle.seat, cost, "rules"), LandFalls(battle.space))


class LandFalls(Automatic, frozen=True, tag="land-falls"):
    land: str

    def run(self, play: Play) -> None:
        play.fall(self.land, earned=True)
