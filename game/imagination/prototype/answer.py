"""The realistic answer: to Bring the Fall, the Realist explains the Land away (P4)."""

from collections.abc import Iterator

from game.core.contract import Action, Pass
from game.core.improv import Prompt
from game.core.steps import Option
from game.core.text import clean
from game.imagination.actions import Assess, Say, SpeakAloud
from game.imagination.events.battle import Assessed, Spoken
from game.imagination.play import Play
from game.imagination.prototype.events import AnswerBegan
from game.imagination.steps.performance import Speech
from game.imagination.steps.spoils import settle
from game.imagination.steps.verdict import Assessment, Vote
from game.imagination.world import World


def seek_answer(play: Play, creature: int) -> None:
    """The judge reads it as it would any plain prose about the place."""
    place = play.board.named[play.world.creatures[creature].space].place
    play.emit(AnswerBegan(creature, Prompt("story-sentences", place)))
    play.then(Explain())


class Explain(Speech, frozen=True, tag="explain"):
    def speaker(self, world: World) -> int:
        return world.realist

    def _listeners(self, play: Play) -> tuple[int, ...]:
        return tuple(seat for seat in play.world.in_play() if play.setup.seats[seat].is_person)

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        yield from super().options(play, seat)
        heard = play.setup.seats[seat].is_person and self._listeners(play)
        yield SpeakAloud(), "" if heard else "The AI cannot hear, so this must be written."

    def choose(self, play: Play, seat: int, action: Action) -> None:
        match action:
            case Say():
                self.say(play, seat, "part", action)
                play.then(WeighAnswer())
            case SpeakAloud(caption):
                play.emit(Spoken(seat, clean(caption).strip()))
                play.then(Vote(self._listeners(play)))
            case Pass():
                settle(play, won=False, by="forfeit")


class WeighAnswer(Assessment, frozen=True, tag="weigh-answer"):
    """An answer that is on topic cannot be refused. The Make-Believers vote on any other."""

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, Assess) and action.verdict
        play.emit(Assessed(action.verdict))
        if action.verdict.satisfied:
            settle(play, won=True, by="judge")
        else:
            play.then(Vote(tuple(play.world.in_play())))
