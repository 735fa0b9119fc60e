"""What a seat can do. Tags are stored in saves, so they never change."""

from game.core.contract import Action, Pass
from game.core.improv import Verdict
from game.imagination.board import Path
from game.imagination.cards import WhimsyType
from game.imagination.prototype.actions import PrototypeAction
from game.imagination.world import Sign


class Throw(Action, frozen=True, tag="throw"):
    sign: Sign


class Move(Action, frozen=True, tag="move"):
    """One step along a path, by the seat's own piece or by a creature."""

    to: str
    creature: int | None = None


class Fight(Action, frozen=True, tag="fight"):
    """Battle whatever shares the space where the move starts."""

    creature: int | None = None


class UseCard(Action, frozen=True, tag="use-card"):
    """Use an item or a Usable Rule, or put on equipment."""

    card: str


class BringTheFall(Action, frozen=True, tag="bring-the-fall"):
    creature: int


class BreakTheHeart(Action, frozen=True, tag="break-the-heart"):
    creature: int


class BringBackFaith(Action, frozen=True, tag="bring-back-faith"):
    pass


class Bolster(Action, frozen=True, tag="bolster"):
    trophies: int


class Discard(Action, frozen=True, tag="discard"):
    card: str


class DiscardTrophy(Action, frozen=True, tag="discard-trophy"):
    kind: str


class Draw(Action, frozen=True, tag="draw"):
    pass


class Redraw(Action, frozen=True, tag="redraw"):
    """Shuffle the hand into the deck and draw a new one."""


class Guess(Action, frozen=True, tag="guess"):
    type: WhimsyType


class PickCard(Action, frozen=True, tag="pick-card"):
    card: str


class PickSpace(Action, frozen=True, tag="pick-space"):
    space: str


class PickSeat(Action, frozen=True, tag="pick-seat"):
    seat: int


class PickCreature(Action, frozen=True, tag="pick-creature"):
    creature: int


class PickPath(Action, frozen=True, tag="pick-path"):
    path: Path


class PlayGame(Action, frozen=True, tag="play-game"):
    """`aloud` calls a Group of people only, since the AI cannot hear."""

    card: str
    group: bool = False
    aloud: bool = False


class Join(Action, frozen=True, tag="join"):
    pass


class PlayRule(Action, frozen=True, tag="play-rule"):
    card: str
    value: str = ""
    free = ("value",)


class Say(Action, frozen=True, tag="say"):
    """A piece or a part of one, a spelling, a word to spell, a question or an answer."""

    text: str = ""
    frames: tuple[str, ...] = ()
    free = ("text", "frames")


class SpeakAloud(Action, frozen=True, tag="speak-aloud"):
    """The piece was performed to the room. The caption is for the storybook alone."""

    caption: str = ""
    free = ("caption",)


class Assess(Action, frozen=True, tag="assess"):
    """The judge's reading of a typed piece."""

    verdict: Verdict | None = None
    free = ("verdict",)


class Decide(Action, frozen=True, tag="decide"):
    """A person's verdict, or their vote on a spoken piece."""

    satisfied: bool


class Overrule(Action, frozen=True, tag="overrule"):
    pass


AnyAction = (
    Pass
    | Throw
    | Move
    | Fight
    | UseCard
    | BringTheFall
    | BreakTheHeart
    | BringBackFaith
    | Bolster
    | Discard
    | DiscardTrophy
    | Draw
    | Redraw
    | Guess
    | PickCard
    | PickSpace
    | PickSeat
    | PickCreature
    | PickPath
    | PlayGame
    | Join
    | PlayRule
    | Say
    | SpeakAloud
    | Assess
    | Decide
    | Overrule
    | PrototypeAction
)
