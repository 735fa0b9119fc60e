"""What happens under the Prototype rules alone."""

from typing import Self

from msgspec.structs import replace

from game.core.improv import Heard, Prompt
from game.imagination.events.base import Happening, take, without
from game.imagination.events.battle import Decider
from game.imagination.world import FACE_DOWN, Battle, Laid, World


class CharacterChosen(Happening, frozen=True, tag="character-chosen"):
    seat: int
    character: str
    love: int
    truth: int

    def happen(self, world: World) -> None:
        me = world.believers[self.seat]
        me.character, me.love, me.truth = self.character, self.love, self.truth


class PartBegan(Happening, frozen=True, tag="part-began"):
    """A Make-Believer's part of the turn, or the Realist's, which is the last."""

    seat: int

    def happen(self, world: World) -> None:
        world.active = self.seat
        for believer in world.believers:
            believer.beaten = believer.battled = believer.halted = False
            believer.gave &= self.seat != world.realist


class Inspired(Happening, frozen=True, tag="inspired"):
    """The Mythmaker, `by`, lends a point of Truth, Courage and Love."""

    seat: int
    by: int

    def happen(self, world: World) -> None:
        world.believers[self.seat].inspired = True


class InspirationFaded(Happening, frozen=True, tag="inspiration-faded"):
    seat: int

    def happen(self, world: World) -> None:
        world.believers[self.seat].inspired = False


class Searched(Happening, frozen=True, tag="searched"):
    seat: int
    found: bool
    reveals = True


class Switched(Happening, frozen=True, tag="switched"):
    seat: int
    other: int

    def happen(self, world: World) -> None:
        me, other = world.believers[self.seat], world.believers[self.other]
        me.space, other.space = other.space, me.space


class Gave(Happening, frozen=True, tag="gave"):
    """Only the two see a card. A `spare` is the Kind Teacher's, and is not the turn's one pass."""

    seat: int
    to: int
    card: str
    trophy: bool = False
    spare: bool = False
    reveals = True

    def seen_by(self, seat: int | None) -> Self:
        seen = self.trophy or seat in (self.seat, self.to)
        return self if seen else replace(self, card=FACE_DOWN)

    def happen(self, world: World) -> None:
        giver, taker = world.believers[self.seat], world.believers[self.to]
        giver.gave |= not self.spare
        if self.trophy:
            giver.trophies = without(giver.trophies, self.card)
            taker.trophies += (self.card,)
        else:
            take(giver.hand, self.card)
            taker.hand.append(self.card)


class CommonCombatChosen(Happening, frozen=True, tag="common-combat-chosen"):
    seat: int

    def happen(self, world: World) -> None:
        world.staged.kind = "common"


class LaidDown(Happening, frozen=True, tag="laid-down"):
    laid: Laid

    def seen_by(self, seat: int | None) -> Self:
        return replace(self, laid=self.laid.seen_by(seat))

    def happen(self, world: World) -> None:
        world.staged.laid += (self.laid,)


class SentBack(Happening, frozen=True, tag="sent-back"):
    """The caller, `seat`, returns a Rule to the Realist unseen."""

    seat: int
    index: int

    def happen(self, world: World) -> None:
        laid = world.staged.laid
        world.staged.laid = laid[: self.index] + laid[self.index + 1 :]


class TurnedUp(Happening, frozen=True, tag="turned-up"):
    """Every face-down card is shown. Events that follow take them from their hands."""

    laid: tuple[Laid, ...]
    reveals = True

    def happen(self, world: World) -> None:
        world.staged.laid = ()


class Clashed(Happening, frozen=True, tag="clashed"):
    """The two totals of a Common Combat. The higher wins."""

    seat: int
    creature: int
    courage: int
    ferocity: int
    reveals = True


class Halted(Happening, frozen=True, tag="halted"):
    """A tie ends a Make-Believer's move."""

    seat: int

    def happen(self, world: World) -> None:
        world.believers[self.seat].halted = True


class Banished(Happening, frozen=True, tag="banished"):
    """A creature that loses a Common Combat never returns to the bag."""

    seat: int
    creature: int

    def happen(self, world: World) -> None:
        world.banished += (world.creatures.pop(self.creature).kind,)


class FaithFell(Happening, frozen=True, tag="faith-fell"):
    faith: int

    def happen(self, world: World) -> None:
        world.faith = self.faith


class AnswerBegan(Happening, frozen=True, tag="answer-began"):
    """The Realist takes the stage, to explain away the creature's Land."""

    creature: int
    prompt: Prompt

    def happen(self, world: World) -> None:
        space, realist = world.creatures[self.creature].space, world.realist
        world.battle = Battle(
            realist, space, self.creature, performers=(realist,), prompt=self.prompt, kind="answer"
        )


class AnswerEnded(Happening, frozen=True, tag="answer-ended"):
    """`by` the judge, a vote, or a `forfeit` when the Realist said nothing."""

    accepted: bool
    by: Decider
    reveals = True

    def happen(self, world: World) -> None:
        piece, heard = world.staged.piece, world.heard
        world.heard = Heard(heard.texts + piece.parts, heard.frames + piece.frames)
        world.battle = None


PrototypeEvent = (
    CharacterChosen
    | PartBegan
    | Inspired
    | InspirationFaded
    | Searched
    | Switched
    | Gave
    | CommonCombatChosen
    | LaidDown
    | SentBack
    | TurnedUp
    | Clashed
    | Halted
    | Banished
    | FaithFell
    | AnswerBegan
    | AnswerEnded
)
