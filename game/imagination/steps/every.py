"""Every step that a save can hold. Their tags never change."""

from game.imagination.prototype.steps import PrototypeStep
from game.imagination.steps import (
    base,
    believer,
    challenge,
    encounter,
    event,
    items,
    opening,
    performance,
    powers,
    realist,
    turn,
    verdict,
)

AnyStep = (
    base.Pay
    | base.HandLimit
    | base.KeepOne
    | believer.BelieverTurn
    | believer.BelieverActs
    | believer.BelieverRests
    | challenge.ChooseGame
    | challenge.Volunteer
    | challenge.NameWord
    | challenge.PlayRules
    | encounter.Encounter
    | encounter.Ambush
    | event.EventTurnover
    | items.Comfort
    | items.Recall
    | items.Teleport
    | items.AimBall
    | items.Push
    | opening.RockPaperScissors
    | performance.Spell
    | performance.Perform
    | performance.AskWhy
    | performance.AnswerWhy
    | powers.SpacePower
    | powers.BarCreatures
    | powers.TradeForLove
    | powers.TradeEquipment
    | powers.ShareCards
    | powers.WebCreature
    | powers.AimWeb
    | powers.BestOfThree
    | powers.FreshHand
    | powers.GuessCards
    | powers.PlaceTollbooth
    | realist.RealistTurn
    | realist.RealistActs
    | realist.FallComes
    | realist.HeartBreaks
    | realist.Summon
    | realist.Doubt
    | realist.CreaturesRest
    | turn.Turn
    | turn.PassTheTie
    | turn.BelieversTurns
    | turn.GrowOlder
    | verdict.Assessment
    | verdict.GiveVerdict
    | verdict.MayOverrule
    | verdict.Vote
    | PrototypeStep
)
