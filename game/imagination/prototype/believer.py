"""A Make-Believer's turn: a card, a move, what ends it, and last of all the space's power."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.contract import Action, Pass
from game.core.steps import Option
from game.imagination.actions import Fight, Move, UseCard
from game.imagination.cards import GameCard
from game.imagination.events.battle import BattleBegan
from game.imagination.events.board import Moved, TrophiesReturned
from game.imagination.measures import limits, standing
from game.imagination.play import Play
from game.imagination.prototype import cards, measures
from game.imagination.prototype.actions import BolsterWith, GroupWhimsy, PassCards, Search, Switch
from game.imagination.prototype.combat import Meet
from game.imagination.prototype.events import PartBegan, Searched, Switched
from game.imagination.prototype.spoils import raise_faith
from game.imagination.prototype.whimsy import FEWEST_PERFORMERS, ChooseGroupGame
from game.imagination.steps.base import Automatic, HandLimit, SeatDecision, distinct
from game.imagination.steps.believer import BelieverRests
from game.imagination.steps.powers import SpacePower
from game.imagination.world import Believer


class CharacterTurn(Automatic, frozen=True, tag="character-turn"):
    seat: int

    def run(self, play: Play) -> None:
        if play.world.believers[self.seat].alive:
            play.emit(PartBegan(self.seat))
            play.then(CharacterActs(self.seat), CharacterRests(self.seat))


class CharacterActs(SeatDecision, frozen=True, tag="character-acts"):
    """`steps` taken; whether a card was `played`, places `switched`, or cards `passed` on this
    space; `stopped` once a Group Whimsy or a Bolster has ended the move."""

    steps: int = 0
    played: bool = False
    switched: bool = False
    passed: str = ""
    stopped: bool = False

    def waits(self, play: Play) -> bool:
        return play.world.believers[self.seat].alive

    def _halt(self, me: Believer) -> str:
        if me.beaten:
            return "You lost a battle, so your move is over."
        if me.halted:
            return "A tie has ended your move."
        return "Your move is over for this turn." if self.stopped else ""

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        world, content = play.world, play.content
        me = world.believers[seat]
        halt, tired = self._halt(me), self.steps >= limits(content, me).move
        for to in play.board.neighbours[me.space]:
            yield Move(to), halt or ("You have no Move left." if tired else "")
        if world.creatures_at(me.space):
            yield Fight(), halt
        for card in distinct(me.hand):
            yield UseCard(card), cards.ban(play, seat, card, self.played, halt)
        yield from self._specials(play, me, halt)
        if company := measures.company(world, seat):
            yield PassCards(), self._passing_ban(play, company)
        if me.space in world.fallen:
            yield GroupWhimsy(), self._whimsy_ban(play, me)
        if me.space == play.board.heart:
            for kind in distinct(me.trophies):
                yield BolsterWith(kind), "You may Bolster once a turn." if self.stopped else ""
        yield Pass(), ""

    def _specials(self, play: Play, me: Believer, halt: str) -> Iterator[Option]:
        sheet = measures.character(play.content, me)
        if sheet.searches:
            yield Search(), cards.ONE_CARD if self.played else ""
        if sheet.switches:
            ban = "You may switch places once a turn." if self.switched else halt
            for other in play.world.in_play():
                if play.world.believers[other].space != me.space:
                    yield Switch(other), ban

    def _passing_ban(self, play: Play, company: list[int]) -> str:
        if self.passed == play.world.believers[self.seat].space:
            return "Everyone here has had their chance."
        able = any(cards.PassCard(seat).waits(play) for seat in (self.seat, *company))
        return "" if able else "Nobody here can pass another card this turn."

    def _whimsy_ban(self, play: Play, me: Believer) -> str:
        if not standing(play.content, play.world, play.board.named[me.space].realm):
            return "This whole Realm has Fallen, for good."
        if self.stopped:
            return "You have already tried this turn."
        if len(play.world.in_play()) < FEWEST_PERFORMERS:
            return "There is nobody left to play with."
        return "" if measures.group_games(play.content, me) else "You hold no Group Game."

    def choose(self, play: Play, seat: int, action: Action) -> None:
        me = play.world.believers[seat]
        match action:
            case Move(to):
                play.emit(Moved(seat, to))
                play.then(Meet(seat), replace(self, steps=self.steps + 1))
            case Fight():
                play.then(Meet(seat), self)
            case UseCard(card):
                play.then(replace(self, played=True))
                cards.use(play, seat, card)
            case Search():
                _search(play, seat)
                play.then(replace(self, played=True))
            case Switch(other):
                play.emit(Switched(seat, other))
                play.then(Meet(seat), Meet(other), replace(self, switched=True))
            case PassCards():
                givers = map(cards.PassCard, (seat, *measures.company(play.world, seat)))
                play.then(*givers, replace(self, passed=me.space))
            case GroupWhimsy():
                play.emit(BattleBegan(seat, me.space, kind="group"))
                play.then(ChooseGroupGame(seat), replace(self, stopped=True))
            case BolsterWith(kind):
                play.emit(TrophiesReturned(seat, (kind,), bolstered=True))
                play.score(seat, play.mode.points.bolster)
                raise_faith(play, 1)
                play.then(replace(self, stopped=True))


def _search(play: Play, seat: int) -> None:
    """The deck alone is searched, so the discards only come back once it is empty (F19)."""
    game = measures.character(play.content, play.world.believers[seat]).searches
    play.top("whimsy", 1)
    found = play.bring_up(
        "whimsy", lambda card: isinstance(card, GameCard) and card.game == game, reshuffle=False
    )
    play.emit(Searched(seat, found is not None))
    if found:
        play.draw(seat)


class CharacterRests(Automatic, frozen=True, tag="character-rests"):
    seat: int

    def run(self, play: Play) -> None:
        seat, me = self.seat, play.world.believers[self.seat]
        if me.alive:
            limit = cards.HandOut if measures.character(play.content, me).gives else HandLimit
            play.then(SpacePower(seat), limit(seat, play.mode.hands.limit), BelieverRests(seat))
