"""What winning or losing a Whimsy Battle does. Only the caller wins or loses anything (F10)."""

from game.imagination import measures
from game.imagination.cards import Item
from game.imagination.events.battle import BattleEnded, Decider, Settled
from game.imagination.events.board import (
    Captured,
    Destroyed,
    Moved,
    Restored,
    StatsChanged,
    Streaked,
    TrophiesReturned,
)
from game.imagination.events.cards import Unequipped, Used
from game.imagination.play import Play
from game.imagination.world import Battle


def settle(play: Play, won: bool, by: Decider) -> None:
    battle = play.world.staged
    worn = measures.equipment(play.content, play.world.believers[battle.seat])
    play.emit(Settled(won, by))
    _score(play, battle, won, by)
    played = battle.prompt and battle.prompt.game
    play.emit(BattleEnded(kept=bool(played) and any(item.keeps_game == played for item in worn)))
    if battle.creature is None and won:
        play.emit(Restored(battle.space))
        play.raise_faith(1)
    elif battle.creature is None:
        play.weaken(battle.seat, truth=1)
    elif won:
        play.emit(Captured(battle.seat, battle.creature))
    else:
        _beat(play, battle.seat, truth=0 if any(item.keeps_truth for item in worn) else 1)


def _score(play: Play, battle: Battle, won: bool, by: Decider) -> None:
    points, verdict = play.mode.points, battle.verdict
    if won:
        flair = points.flair * verdict.score // 100 if verdict else 0
        play.score(
            battle.seat, flair + (points.faith if battle.creature is None else points.battle)
        )
        for helper in battle.performers[1:]:
            play.score(helper, points.helping)
    elif verdict and not verdict.satisfied:
        # A Realist scores only where the judge agrees, never for a verdict of their own (F21).
        play.score(play.world.realist, points.refusal, as_realist=True)
    elif by == "forfeit" and battle.creature is not None:
        play.award(play.world.realist, points.rout, "rout")
    if points.streak:
        before = play.world.believers[battle.seat].streak
        play.emit(Streaked(battle.seat, (before + 1) * won))
        play.award(battle.seat, points.streak * min(before, points.longest_streak) * won, "streak")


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
        _destroy(play, seat)


def _destroy(play: Play, seat: int) -> None:
    me = play.world.believers[seat]
    play.emit(Destroyed(seat))
    for card in me.worn:
        play.emit(Unequipped(seat, card))
    play.discard(seat, *me.hand)
    if me.trophies:
        play.emit(TrophiesReturned(seat, me.trophies))
    play.lift_bars(lambda bar: bar.seat == seat)
    play.check_wiped()
