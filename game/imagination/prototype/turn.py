"""Choosing characters, and the order of a turn as the mode lists it."""

from collections.abc import Iterator

from game.core.contract import Action, Pass
from game.core.steps import Option
from game.imagination import measures
from game.imagination.actions import PickSeat
from game.imagination.events.board import Aged, StatsChanged
from game.imagination.mode import TurnStep
from game.imagination.play import Play
from game.imagination.prototype.actions import ChooseCharacter
from game.imagination.prototype.believer import CharacterTurn
from game.imagination.prototype.events import CharacterChosen, InspirationFaded, Inspired
from game.imagination.prototype.measures import character
from game.imagination.prototype.realist import RealityTurn
from game.imagination.prototype.spoils import lose
from game.imagination.steps.base import Automatic, SeatDecision, legal
from game.imagination.steps.event import EventTurnover
from game.imagination.steps.powers import Bargain


def seat_the_realist(play: Play) -> "TakeSheet":
    """The Realist has no Make-Believer, so the cards dealt to that seat go back (P1)."""
    world, seat = play.world, play.mode.realist
    assert seat is not None
    world.realist = world.active = seat
    hand = world.believers[seat].hand
    world.piles["whimsy"].deck[:0] = hand
    hand.clear()
    return TakeSheet(_choosers(play)[0])


def _choosers(play: Play) -> list[int]:
    """People choose before the AI, so that no toy takes somebody's favourite."""
    waiting = (seat for seat in play.world.in_play() if not play.world.believers[seat].character)
    return sorted(waiting, key=lambda seat: not play.setup.seats[seat].is_person)


class TakeSheet(SeatDecision, frozen=True, tag="take-sheet"):
    """Each Make-Believer in turn takes a character that nobody has."""

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        seats = zip(play.world.believers, play.setup.seats, strict=True)
        taken = {me.character: sitter.name for me, sitter in seats}
        for key in play.mode.characters:
            yield ChooseCharacter(key), f"{taken[key]} has chosen that one." if key in taken else ""

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, ChooseCharacter)
        stats = play.mode.characters[action.character].stats
        play.emit(CharacterChosen(seat, action.character, stats.love, stats.truth))
        waiting = _choosers(play)
        play.then(TakeSheet(waiting[0]) if waiting else Year())


class Year(Automatic, frozen=True, tag="year"):
    """The tracks are read only here, so the Realist has the last word in every turn."""

    def run(self, play: Play) -> None:
        if play.world.age >= play.mode.tracks.end:
            play.end("age")
        elif play.world.faith >= play.mode.tracks.end:
            play.end("faith")
        else:
            play.then(*(_STEPS[name] for name in play.mode.turn), Fade(), self)


class Siege(Automatic, frozen=True, tag="siege"):
    """Once every Realm has Fallen, each turn brings a creature to the Cottage itself."""

    def run(self, play: Play) -> None:
        if measures.all_fallen(play.content, play.world):
            play.spawn(play.board.heart)


class Birthday(Automatic, frozen=True, tag="birthday"):
    def run(self, play: Play) -> None:
        play.emit(Aged(play.world.age + 1))


class CharactersTurns(Automatic, frozen=True, tag="characters-turns"):
    def run(self, play: Play) -> None:
        seats, believers = play.world.in_play(), play.world.believers
        muses = (seat for seat in seats if character(play.content, believers[seat]).inspires)
        play.then(*map(MakeMyth, muses), *map(CharacterTurn, seats))


class MakeMyth(Bargain, frozen=True, tag="make-myth"):
    """Before anyone moves, the Mythmaker may discard a card to inspire somebody."""

    def otherwise(self) -> Action:
        return Pass()

    def reward(self, play: Play) -> None:
        play.then(Inspire(self.seat))


class Inspire(SeatDecision, frozen=True, tag="inspire"):
    def options(self, play: Play, seat: int) -> Iterator[Option]:
        return legal(map(PickSeat, play.world.in_play()))

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, PickSeat)
        play.emit(Inspired(action.seat, seat))
        play.emit(StatsChanged(action.seat, love=1, truth=1))


class Fade(Automatic, frozen=True, tag="fade"):
    """What the Mythmaker lent goes back, but never anyone's last Love or Truth."""

    def run(self, play: Play) -> None:
        for seat in play.world.in_play():
            if (me := play.world.believers[seat]).inspired:
                play.emit(InspirationFaded(seat))
                lose(play, seat, love=min(1, me.love - 1), truth=1)


_STEPS: dict[TurnStep, Automatic] = {
    "event": EventTurnover(),
    "siege": Siege(),
    "age": Birthday(),
    "make-believers": CharactersTurns(),
    "realist": RealityTurn(),
}
