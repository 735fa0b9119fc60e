"""Imagining a plan: `quick` plays out the seat's turn, and the position left is judged."""

from msgspec.structs import replace

from ai.imagination.odds import pass_odds
from ai.imagination.playout import Playout
from ai.imagination.sight import Sight
from ai.imagination.strong.dealing import Dealer
from ai.imagination.strong.outlook import outlook
from ai.imagination.strong.plans import Plan
from ai.imagination.strong.schools import school
from ai.lookahead import Future
from game.core.contract import Action
from game.core.dice import Dice
from game.imagination.actions import Move
from game.imagination.rules import ImagiNation, State
from game.imagination.steps.believer import BelieverActs
from game.imagination.world import VICTORIES, World

_JUDGING = 14
"""The work of copying a state and judging a position."""


class _Rehearsal(Playout):
    """The first verdict is given, and its odds noted. The rest are sampled."""

    def __init__(self, game: ImagiNation, state: State, luck: Dice, first_verdict: bool) -> None:
        super().__init__(game, state, luck.copy(), self._verdict)
        self.luck = Dice(luck.state + 1)
        self.first_verdict = first_verdict
        self.first_odds: float | None = None
        self.script: list[Action] = []
        self.stays: int | None = None

    def _verdict(self, world: World) -> bool:
        odds = pass_odds(world.prompt)
        if self.first_odds is not None:
            return self.luck.chance(odds)
        self.first_odds = odds
        return self.first_verdict

    def considered(self, seat: int) -> tuple[Action, ...]:
        legal = super().considered(seat)
        if seat != self.stays or not isinstance(self.play.stack[-1], BelieverActs):
            return legal
        if self.script and self.script[0] in legal:
            return (self.script.pop(0),)
        return tuple(action for action in legal if not isinstance(action, Move))

    def follow(self, seat: int, plan: Plan) -> World:
        world = self.play.world
        self.script, self.stays = list(plan.actions[1:]), seat if plan.stays else None
        turn = world.realist, world.active
        self.take(seat, plan.actions[0])
        while world.ending is None and (turn == (world.realist, world.active) or self._last(world)):
            self.advance()
        return world

    def _last(self, world: World) -> bool:
        """The Prototype plays out the turn in which a track ends, so nothing need be guessed."""
        return max(world.age, world.faith) >= self.play.mode.tracks.end


class Imagination:
    def __init__(self, sight: Sight) -> None:
        # Nobody is there to overrule or to vote.
        seats = tuple(replace(seat, skill="quick") for seat in sight.setup.seats)
        self.game = ImagiNation(replace(sight.setup, seats=seats), sight.content)
        self.seat = sight.seat
        self.is_realist = sight.seat == sight.world.realist
        self.dealer = Dealer(sight.content, sight.view)
        taught = school(sight.content.mode)
        self.reader, self.outlook = taught.reader(sight.content), outlook(taught.weights)
        self._deals: dict[int, State] = {}

    def imagine(self, plan: Plan, luck: Dice) -> Future:
        """The chance that this seat's side wins. The first verdict matters most, so both of its
        outcomes are played."""
        if luck.state not in self._deals:
            self._deals = {luck.state: self.dealer.deal(luck.copy())}
        chance, odds, work = self._rehearse(plan, luck, True)
        if odds is not None:
            failing, _, more = self._rehearse(plan, luck, False)
            chance, work = odds * chance + (1 - odds) * failing, work + more
        return Future(1 - chance if self.is_realist else chance, work)

    def _rehearse(self, plan: Plan, luck: Dice, verdict: bool) -> tuple[float, float | None, int]:
        rehearsal = _Rehearsal(self.game, self.game.copy(self._deals[luck.state]), luck, verdict)
        world = rehearsal.follow(self.seat, plan)
        if world.ending:
            chance = float(world.ending in VICTORIES)
        else:
            chance = self.outlook.chance(self.reader.read(world))
        return chance, rehearsal.first_odds, rehearsal.work + _JUDGING
