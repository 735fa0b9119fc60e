"""A Make-Believer's turn: the space's power, a card, a move, and what ends it."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.contract import Action, Pass
from game.core.steps import Option
from game.imagination import measures
from game.imagination.actions import Bolster, BringBackFaith, Fight, Move, UseCard
from game.imagination.cards import Item
from game.imagination.events.battle import BattleBegan
from game.imagination.events.board import Moved, TrophiesReturned, TurnBegan
from game.imagination.play import Play
from game.imagination.steps import items
from game.imagination.steps.base import Automatic, HandLimit, SeatDecision, distinct
from game.imagination.steps.challenge import ChooseGame
from game.imagination.steps.encounter import Encounter
from game.imagination.steps.powers import SpacePower

BEATEN = "You were beaten this turn, and must rest at the Heart."


class BelieverTurn(Automatic, frozen=True, tag="believer-turn"):
    seat: int

    def run(self, play: Play) -> None:
        seat = self.seat
        play.emit(TurnBegan(seat))
        play.then(
            SpacePower(seat),
            BelieverActs(seat),
            HandLimit(seat, play.mode.hands.limit),
            BelieverRests(seat),
        )


class BelieverActs(SeatDecision, frozen=True, tag="believer-acts"):
    """`steps` taken, less any that an item gave; `cards` used; `stopped` once the move is over."""

    steps: int = 0
    cards: int = 0
    stopped: bool = False

    def waits(self, play: Play) -> bool:
        return play.world.believers[self.seat].alive

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        world = play.world
        me = world.believers[seat]
        halted = (
            BEATEN if me.beaten else ("Your move is over for this turn." if self.stopped else "")
        )
        tired = self.steps >= measures.limits(play.content, me).move
        stuck = halted or ("You have no Move left." if tired else "")
        for to in play.board.neighbours[me.space]:
            yield Move(to), stuck or measures.path_ban(world, me.space, to)
        if world.creatures_at(me.space):
            yield Fight(), halted
        most_cards = 1 + sum(item.extra_cards for item in measures.equipment(play.content, me))
        for card in distinct(me.hand):
            yield UseCard(card), items.ban(play, seat, card, self.cards >= most_cards, halted)
        if me.space in world.fallen:
            yield BringBackFaith(), self._faith_ban(play)
        if me.space == play.board.heart:
            for count in range(len(me.trophies), 0, -1):
                yield Bolster(count), ""
        yield Pass(), ""

    def _faith_ban(self, play: Play) -> str:
        me = play.world.believers[self.seat]
        if not measures.standing(play.content, play.world, play.board.named[me.space].realm):
            return "This whole Realm has Fallen, for good."
        if self.stopped:
            return "You have already tried this turn."
        if me.battled:
            return "You have already battled this turn."
        if play.world.creatures_at(me.space):
            return "Not with a creature on the space."
        if not any(game.group for game in measures.playable_games(play.content, me)):
            return "You hold no Group Game that your Truth allows."
        return ""

    def choose(self, play: Play, seat: int, action: Action) -> None:
        me = play.world.believers[seat]
        match action:
            case Move(to):
                play.emit(Moved(seat, to))
                play.then(Encounter(seat), replace(self, steps=self.steps + 1))
            case Fight():
                play.then(Encounter(seat), self)
            case UseCard(card):
                item = play.content.card[card]
                boost = item.amount if isinstance(item, Item) and item.effect == "move" else 0
                play.then(replace(self, cards=self.cards + 1, steps=self.steps - boost))
                items.use(play, seat, card)
            case BringBackFaith():
                play.emit(BattleBegan(seat, me.space))
                play.then(ChooseGame(seat), replace(self, stopped=True))
            case Bolster(count):
                play.emit(TrophiesReturned(seat, me.trophies[:count], bolstered=True))
                play.score(seat, count * play.mode.points.bolster)
                play.raise_faith(count)
                play.then(replace(self, stopped=True))


class BelieverRests(Automatic, frozen=True, tag="believer-rests"):
    seat: int

    def run(self, play: Play) -> None:
        play.lift_bars(lambda bar: bar.seat == self.seat and bar.age < play.world.age)
