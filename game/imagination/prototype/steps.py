"""Every step of the Prototype's own that a save can hold. Their tags never change."""

from game.imagination.prototype import (
    answer,
    believer,
    cards,
    combat,
    realist,
    spoils,
    turn,
    whimsy,
)

PrototypeStep = (
    answer.Explain
    | answer.WeighAnswer
    | believer.CharacterTurn
    | believer.CharacterActs
    | believer.CharacterRests
    | cards.Reminisce
    | cards.PassCard
    | cards.HandOut
    | combat.Meet
    | combat.Raid
    | combat.ChooseCombat
    | combat.SetRules
    | combat.LayCards
    | combat.Showdown
    | realist.RealityTurn
    | realist.RealityActs
    | realist.CottageShakes
    | spoils.LoseEquipment
    | spoils.LoveLost
    | spoils.LandFalls
    | turn.TakeSheet
    | turn.Year
    | turn.Siege
    | turn.Birthday
    | turn.CharactersTurns
    | turn.MakeMyth
    | turn.Inspire
    | turn.Fade
    | whimsy.ChooseGroupGame
    | whimsy.LayRules
    | whimsy.Gather
    | whimsy.SendRulesBack
    | whimsy.TurnRulesUp
    | whimsy.NameRules
)
