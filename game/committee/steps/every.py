"""Every step that a save may hold."""

from game.committee.steps.casting import Casting, ChooseCharacter, Investment, PlaceBead
from game.committee.steps.conflict import Pick, StartConflict, TakeSides, Vetoes
from game.committee.steps.mapping import DealSituation, FillCast, MapSituation, MapTurn, Objections
from game.committee.steps.resolution import Payout, Reinvest, RollDice, Spend
from game.committee.steps.sittings import Climaxes, MakeClimax, Ovation, Playing, Sitting, Turn

AnyStep = (
    DealSituation
    | MapSituation
    | MapTurn
    | Objections
    | FillCast
    | Investment
    | PlaceBead
    | Casting
    | ChooseCharacter
    | Playing
    | Sitting
    | Turn
    | StartConflict
    | Pick
    | Vetoes
    | TakeSides
    | RollDice
    | Spend
    | Payout
    | Reinvest
    | Climaxes
    | MakeClimax
    | Ovation
)
