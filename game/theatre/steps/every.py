"""Every step, for reading a save."""

from game.theatre.steps import act, beat, casting, cut, lines, notes, wings

AnyStep = (
    act.DraftAct
    | act.SetTheAct
    | act.BringAspects
    | act.EndAct
    | beat.OpenBeat
    | beat.PlayBeat
    | casting.CreateActor
    | casting.OfferRole
    | casting.Haggle
    | casting.Recast
    | cut.ChooseEdit
    | cut.SizeEdit
    | cut.RuleOnEdit
    | cut.GatherDice
    | cut.Contest
    | cut.MayReroll
    | cut.CallAction
    | lines.DeliverLines
    | lines.Speak
    | lines.GatherLines
    | lines.RateLines
    | lines.AskTheHouse
    | notes.GiveNotes
    | notes.AnswerCompel
    | wings.Wings
)
