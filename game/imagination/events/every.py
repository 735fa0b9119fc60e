"""Every event that a save can hold."""

from game.imagination.events import battle, board, cards
from game.imagination.prototype.events import PrototypeEvent

AnyEvent = (
    battle.BattleBegan
    | battle.GroupCalled
    | battle.Volunteered
    | battle.GamePlayed
    | battle.WordNamed
    | battle.RulePlayed
    | battle.Said
    | battle.Spoken
    | battle.Assessed
    | battle.Voted
    | battle.Overruled
    | battle.Settled
    | battle.BattleEnded
    | board.Thrown
    | board.TiePassed
    | board.TurnBegan
    | board.PowerUsed
    | board.Moved
    | board.CreatureMoved
    | board.Spawned
    | board.CreaturesHeld
    | board.Captured
    | board.TrophiesReturned
    | board.Assaulted
    | board.Fell
    | board.RealmFell
    | board.Restored
    | board.TollboothMoved
    | board.BarRaised
    | board.BarLifted
    | board.StatsChanged
    | board.Destroyed
    | board.Scored
    | board.Streaked
    | board.FaithRose
    | board.Aged
    | board.Ended
    | cards.Drew
    | cards.Offered
    | cards.Kept
    | cards.HandReturned
    | cards.Reshuffled
    | cards.Discarded
    | cards.Used
    | cards.Recalled
    | cards.Equipped
    | cards.Unequipped
    | cards.Guessed
    | cards.EventTurned
    | PrototypeEvent
)
