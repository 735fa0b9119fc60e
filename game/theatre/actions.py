"""What the Playwright and the Actors can do.

Where the rules allow any Part, Plot, beat or Edit, the action is listed once with that field
blank, and `offers` has suggestions to fill it with.
"""

from game.core.contract import Action, Pass
from game.theatre.aspects import Aspect, Chop, Chops, SetId, Size, Type
from game.theatre.script import Beat
from game.theatre.world import Edit

MAX_NAME, MAX_EDIT, MAX_LINE = 24, 160, 240


class MakeActor(Action, frozen=True, tag="make-actor"):
    type: Type
    chops: Chops


class Offer(Action, frozen=True, tag="offer"):
    role: str
    reward: int


class Claim(Action, frozen=True, tag="claim"):
    role: str


class Bid(Action, frozen=True, tag="bid"):
    """ "I know this story!" """

    aspect: Aspect | None = None
    free = ("aspect",)


class ChooseSet(Action, frozen=True, tag="choose-set"):
    set: SetId


class ChoosePlace(Action, frozen=True, tag="choose-place"):
    name: str = ""
    free = ("name",)


class Open(Action, frozen=True, tag="open"):
    """Put a character in the Act's opening cast, or take them out."""

    role: str
    onstage: bool


class Rewrite(Action, frozen=True, tag="rewrite"):
    """Choose a beat of this Act. With no beat, go back to the script."""

    slot: int
    beat: Beat | None = None
    free = ("beat",)


class Bring(Action, frozen=True, tag="bring"):
    aspects: tuple[Aspect, ...] = ()
    free = ("aspects",)


class Compel(Action, frozen=True, tag="compel"):
    seat: int
    aspect: Aspect


class Direct(Action, frozen=True, tag="direct"):
    seat: int


class Decree(Action, frozen=True, tag="decree"):
    """The Playwright pays to wound, poison, or add a Part, Plot or Place."""

    edit: Edit | None = None
    free = ("edit",)


class Obey(Action, frozen=True, tag="obey"):
    pass


class Resist(Action, frozen=True, tag="resist"):
    pass


class Summon(Action, frozen=True, tag="summon"):
    role: str


class Enter(Action, frozen=True, tag="enter"):
    """Force a way onto the stage."""


class BringMore(Action, frozen=True, tag="bring-more"):
    aspect: Aspect


class Lend(Action, frozen=True, tag="lend"):
    seat: int


class Clamour(Action, frozen=True, tag="clamour"):
    """The Ham compels an Actor to call for him."""

    seat: int


class Strike(Action, frozen=True, tag="strike"):
    """The Villain wounds, or poisons, with no roll."""

    role: str
    poison: bool


class Rumour(Action, frozen=True, tag="rumour"):
    hearer: str
    about: str
    text: str = ""
    free = ("text",)


class Cut(Action, frozen=True, tag="cut"):
    pass


class Propose(Action, frozen=True, tag="propose"):
    edit: Edit | None = None
    free = ("edit",)


class Write(Action, frozen=True, tag="write"):
    """An Edit in a person's own words."""

    text: str = ""
    free = ("text",)


class SizeUp(Action, frozen=True, tag="size-up"):
    size: Size
    chop: Chop


class Accept(Action, frozen=True, tag="accept"):
    reason: str = ""
    free = ("reason",)


class Refuse(Action, frozen=True, tag="refuse"):
    reason: str = ""
    free = ("reason",)


class Force(Action, frozen=True, tag="force"):
    invoked: tuple[Aspect, ...] = ()


class Oppose(Action, frozen=True, tag="oppose"):
    invoked: tuple[Aspect, ...] = ()


class Reroll(Action, frozen=True, tag="reroll"):
    seat: int


class Say(Action, frozen=True, tag="say"):
    text: str = ""
    free = ("text",)


class SpeakAloud(Action, frozen=True, tag="speak-aloud"):
    caption: str = ""
    free = ("caption",)


class Reward(Action, frozen=True, tag="reward"):
    """The seats whose lines earn a point. `notes` tell any seat why its line did or did not."""

    seats: tuple[int, ...] = ()
    notes: tuple[tuple[int, str], ...] = ()
    free = ("seats", "notes")


class Vote(Action, frozen=True, tag="vote"):
    yes: bool


AnyAction = (
    Pass
    | MakeActor
    | Offer
    | Claim
    | Bid
    | ChooseSet
    | ChoosePlace
    | Open
    | Rewrite
    | Bring
    | Compel
    | Direct
    | Decree
    | Obey
    | Resist
    | Summon
    | Enter
    | BringMore
    | Lend
    | Clamour
    | Strike
    | Rumour
    | Cut
    | Propose
    | Write
    | SizeUp
    | Accept
    | Refuse
    | Force
    | Oppose
    | Reroll
    | Say
    | SpeakAloud
    | Reward
    | Vote
)
