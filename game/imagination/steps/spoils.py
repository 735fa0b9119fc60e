"""What winning or losing does, by the kind of battle."""

from collections.abc import Callable

from game.imagination import measures
from game.imagination.cards import Item
from game.imagination.events.battle import Decider
from game.imagination.events.board import Captured, Moved, Restored, StatsChanged
from game.imagination.events.cards import Used
from game.imagination.play import Play
from game.imagination.prototype.spoils import group_whimsy, realistic_answer, whimsical_combat
from game.imagination.steps.closing import close
from game.imagination.world import Battle, BattleKind


def settle(play: Play, won: bool, by: Decider) -> None:
    battle = play.world.staged
    _SPOILS[battle.kind](play, battle, won, by)


def _whimsy_battle(play: Play, battle: Battle, won: bool, by: Decider) -> None:
    """Only the caller wins or loses anything (F10)."""
    close(play, battle, won, by)
    if battle.creature is None and won:
        play.emit(Restored(battle.space))
        play.raise_faith(1)
    elif battle.creature is None:
        play.weaken(battle.seat, truth=1)
    elif won:
        play.emit(Captured(battle.seat, battle.creature))
    else:
        worn = measures.equipment(play.content, play.world.believers[battle.seat])
        _beat(play, battle.seat, truth=0 if any(item.keeps_truth for item in worn) else 1)


def _beat(play: Play, seat: int, truth: int) -> None:
    play.emit(Moved(seat, play.board.heart, "retreat"))
    play.weaken(seat, love=1, truth=truth)
    me = play.world.believers[seat]
    if me.love > 0:
        return
    cards = (play.content.card[card] for card in me.hand)
    if feather := next((c for c in cards if isinstance(c, Item) and c.effect == "phoenix"), None):
        start = play.mode.believer
        play.emit(Used(seat, (feather.id,)))
        play.emit(StatsChanged(seat, start.love, start.truth - me.truth))
    else:
        play.destroy(seat)


_SPOILS: dict[BattleKind, Callable[[Play, Battle, bool, Decider], None]] = {
    "whimsy": _whimsy_battle,
    "whimsical": whimsical_combat,
    "group": group_whimsy,
    "answer": realistic_answer,
}
