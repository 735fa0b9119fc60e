"""Group Whimsy: the Realist lays Rules face down, and then the friends gather."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.contract import Action, Pass
from game.core.steps import Option
from game.imagination.actions import PlayGame, PlayRule
from game.imagination.cards import GameCard, RuleCard
from game.imagination.events.battle import BattleEnded, GroupCalled
from game.imagination.play import Play
from game.imagination.prototype import measures
from game.imagination.prototype.actions import Lay, SendBack
from game.imagination.prototype.events import LaidDown, SentBack, TurnedUp
from game.imagination.steps.base import Automatic, SeatDecision, distinct, legal
from game.imagination.steps.challenge import PlayRules, Volunteer, prompt_for, rule_ban, stage
from game.imagination.wording import NEEDS_VALUE
from game.imagination.world import Laid

FEWEST_PERFORMERS = 2


class ChooseGroupGame(SeatDecision, frozen=True, tag="choose-group-game"):
    def _friends(self, play: Play, aloud: bool) -> tuple[int, ...]:
        """Anyone still in the game, from anywhere on the board. The AI cannot hear."""
        living = play.world.in_play()
        others = (seat for seat in play.world.seats_from(self.seat) if seat in living)
        return tuple(seat for seat in others if not aloud or play.setup.seats[seat].is_person)

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        company = play.setup.seats[seat].is_person and self._friends(play, aloud=True)
        for card in distinct(play.world.believers[seat].hand):
            if isinstance(game := play.content.card[card], GameCard):
                ban = "" if game.group else "It has no Group form."
                yield PlayGame(card, group=True), ban
                if company:
                    yield PlayGame(card, group=True, aloud=True), ban

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, PlayGame)
        play.emit(GroupCalled(seat, action.card))
        friends = self._friends(play, action.aloud)
        play.then(LayRules(play.world.realist, action.card), Gather(action.card, friends, (seat,)))


class LayRules(SeatDecision, frozen=True, tag="lay-rules"):
    """Any number against the Game `card`, so long as they could all be played together (F11)."""

    card: str

    def waits(self, play: Play) -> bool:
        return bool(measures.holding(play.world, self.seat))

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        laid = (play.content.card_of(RuleCard, one.card) for one in play.world.staged.laid)
        prompt = prompt_for(play, self.card, FEWEST_PERFORMERS)
        prompt = replace(prompt, rules=tuple(card.played() for card in laid))
        for card in distinct(held.card for held in measures.holding(play.world, seat)):
            yield Lay(card), rule_ban(play, card, prompt)
        yield Pass(), ""

    def choose(self, play: Play, seat: int, action: Action) -> None:
        if isinstance(action, Lay):
            play.emit(LaidDown(Laid(seat, action.card)))
            play.then(self)


class Gather(Volunteer, frozen=True, tag="gather"):
    """With no friend willing, every card stays in its hand and the attempt is over."""

    def run(self, play: Play) -> None:
        spare = len(self.performers) - FEWEST_PERFORMERS
        if spare < 0:
            play.emit(BattleEnded())
        else:
            weeding = SendRulesBack(self.performers[0], spare)
            stage(play, self.card, self.performers, weeding, TurnRulesUp())


class SendRulesBack(SeatDecision, frozen=True, tag="send-rules-back"):
    """One face-down Rule for each performer above two."""

    count: int

    def waits(self, play: Play) -> bool:
        return self.count > 0 and bool(play.world.staged.laid)

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        return legal((*map(SendBack, range(len(play.world.staged.laid))), Pass()))

    def choose(self, play: Play, seat: int, action: Action) -> None:
        if isinstance(action, SendBack):
            play.emit(SentBack(seat, action.index))
            play.then(SendRulesBack(seat, self.count - 1))


class TurnRulesUp(Automatic, frozen=True, tag="turn-rules-up"):
    def run(self, play: Play) -> None:
        if laid := play.world.staged.laid:
            play.emit(TurnedUp(laid))
            play.then(NameRules(play.world.realist, tuple(one.card for one in laid)))


class NameRules(PlayRules, frozen=True, tag="name-rules"):
    """The `cards` turned up come into play, and the Realist names each letter, word or place."""

    cards: tuple[str, ...]

    def _left(self, play: Play) -> list[str]:
        return [card for card in self.cards if not rule_ban(play, card, play.world.prompt)]

    def _plain(self, play: Play) -> list[str]:
        rules = (play.content.card_of(RuleCard, card) for card in self._left(play))
        return [card.id for card in rules if card.rule not in NEEDS_VALUE]

    def waits(self, play: Play) -> bool:
        return bool(self._left(play)) and not self._plain(play)

    def run(self, play: Play) -> None:
        if plain := self._plain(play):
            self.choose(play, self.seat, PlayRule(plain[0]))

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        return legal(map(PlayRule, self._left(play)))
