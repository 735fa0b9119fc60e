"""Closing a performance, whatever was at stake: the last word, the points, and the cards."""

from game.imagination import measures
from game.imagination.events.battle import BattleEnded, Decider, Settled
from game.imagination.events.board import Streaked
from game.imagination.play import Play
from game.imagination.world import Battle


def close(play: Play, battle: Battle, won: bool, by: Decider) -> None:
    worn = measures.equipment(play.content, play.world.believers[battle.seat])
    play.emit(Settled(won, by))
    _score(play, battle, won, by)
    played = battle.prompt and battle.prompt.game
    play.emit(BattleEnded(kept=bool(played) and any(item.keeps_game == played for item in worn)))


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
