"""The order of a turn, as the mode lists it."""

from game.imagination.events.board import Aged, TiePassed
from game.imagination.mode import TurnStep
from game.imagination.play import Play
from game.imagination.steps.base import Automatic
from game.imagination.steps.believer import BelieverTurn
from game.imagination.steps.event import EventTurnover
from game.imagination.steps.realist import RealistTurn


class Turn(Automatic, frozen=True, tag="turn"):
    realist: int

    def run(self, play: Play) -> None:
        steps: dict[TurnStep, Automatic] = {
            "pass-tie": PassTheTie(self.realist),
            "event": EventTurnover(),
            "realist": RealistTurn(),
            "make-believers": BelieversTurns(),
            "age": GrowOlder(),
        }
        following = Turn(play.world.seats_from(self.realist)[0])
        play.then(*(steps[name] for name in play.mode.turn), following)


class PassTheTie(Automatic, frozen=True, tag="pass-the-tie"):
    seat: int

    def run(self, play: Play) -> None:
        play.emit(TiePassed(self.seat, tuple(play.world.rule_hand)))
        play.lift_bars(lambda bar: bar.seat == self.seat)
        play.check_wiped()


class BelieversTurns(Automatic, frozen=True, tag="believers-turns"):
    def run(self, play: Play) -> None:
        play.then(*map(BelieverTurn, play.world.in_play()))


class GrowOlder(Automatic, frozen=True, tag="grow-older"):
    def run(self, play: Play) -> None:
        play.emit(Aged(play.world.age + 1))
        if play.world.age >= play.mode.tracks.end:
            play.end("age")
