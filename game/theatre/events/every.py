"""Every event, for reading a save."""

from game.theatre.events import base, casting, cuts, stage

AnyEvent = (
    base.Paid
    | base.Applauded
    | base.Marked
    | base.StoryChanged
    | base.Gained
    | base.Pinned
    | base.Rebuilt
    | casting.ActorMade
    | casting.RoleOffered
    | casting.BidMade
    | casting.RoleTaken
    | casting.RoleAdded
    | cuts.CutCalled
    | cuts.Proposed
    | cuts.Sized
    | cuts.Gathered
    | cuts.Withdrew
    | cuts.Ruled
    | cuts.Rolled
    | cuts.Carried
    | cuts.Failed
    | cuts.ActionCalled
    | stage.ActDrafted
    | stage.SetChosen
    | stage.OpeningChosen
    | stage.CurtainRose
    | stage.Brought
    | stage.BeatOpened
    | stage.Entered
    | stage.Left
    | stage.Compelled
    | stage.Resisted
    | stage.Spurred
    | stage.Decreed
    | stage.Struck
    | stage.Rumoured
    | stage.Lent
    | stage.PlaceAdded
    | stage.Said
    | stage.Voted
    | stage.LineRated
    | stage.BeatPlayed
    | stage.Died
    | stage.BeatClosed
    | stage.CurtainFell
    | stage.AmbitionShown
    | stage.Ended
)
