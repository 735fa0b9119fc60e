"""The Imagi-Nation under the Game contract."""

from collections.abc import Callable, Sequence
from typing import get_args

from msgspec import Struct

from game.core.contract import Action, Formats, Outcome, Window
from game.core.dice import Dice
from game.core.improv import Verdict
from game.core.seats import JUDGE
from game.core.stepped import SteppedGame
from game.imagination.actions import AnyAction, Assess
from game.imagination.cards import Deck
from game.imagination.events.every import AnyEvent
from game.imagination.mode import Content, Opening
from game.imagination.play import Play
from game.imagination.prototype.turn import seat_the_realist
from game.imagination.steps.every import AnyStep
from game.imagination.steps.opening import throw_for_the_tie
from game.imagination.world import VICTORIES, Believer, Ending, Pile, World

_OPENINGS: dict[Opening, Callable[[Play], AnyStep]] = {
    "rock-paper-scissors": throw_for_the_tie,
    "take-sheets": seat_the_realist,
}


class State(Struct):
    world: World
    stack: list[AnyStep]
    dice: Dice


class View(Struct):
    """What one seat knows: the world, the step being decided, and its own options."""

    seat: int | None
    world: World
    step: AnyStep | None
    window: Window | None
    actions: tuple[AnyAction, ...]
    barred: tuple[tuple[AnyAction, str], ...]
    stack: tuple[AnyStep, ...] = ()


class ImagiNation(SteppedGame[State, View, Content]):
    id = "imagi-nation"
    name = "The Imagi-Nation"
    endings = get_args(Ending)
    formats = Formats(Content, State, View, AnyAction, AnyEvent)

    def start(self) -> State:
        dice, mode = Dice.seeded("deal", self.setup.seed), self.content.mode
        piles = {deck: Pile(list(cards)) for deck, cards in self.content.decks.items()}
        for pile in piles.values():
            dice.shuffle(pile.deck)

        def deal(name: Deck) -> list[str]:
            deck = piles[name].deck
            return [deck.pop() for _ in range(min(mode.hands.deal, len(deck)))]

        heart, stats = self.content.board.heart, mode.believer
        world = World(
            age=mode.tracks.start,
            faith=mode.tracks.faith or mode.tracks.start,
            believers=[
                Believer(heart, stats.love, stats.truth, deal("whimsy")) for _ in self.setup.seats
            ],
            piles=piles,
            rule_hand=deal("rules"),
            bag={kind: creature.tokens for kind, creature in mode.creatures.items()},
            fallen=self._head_start(dice),
            heard=self.setup.avoid,
        )
        play = self.machine(state := State(world, [], dice))
        play.then(_OPENINGS[mode.opening](play))
        for land in world.fallen[: mode.lurking]:
            play.spawn(land)
        return state

    def _head_start(self, dice: Dice) -> tuple[str, ...]:
        """Lands that begin Fallen. A Realm is lost only once all the rest are down to one Land."""
        board, count = self.content.board, self.content.mode.head_start
        last = [dice.choice(realm) for realm in board.bronze.values()]
        lands = [land for realm in board.bronze.values() for land in realm if land not in last]
        dice.shuffle(lands)
        if count > len(lands):
            dice.shuffle(last)
            for land in last[: min(count - len(lands), len(last) - 1)]:
                lands += [land, *board.lands(board.named[land].realm, "silver")]
            return tuple(lands)
        return tuple(lands[:count])

    def machine(self, state: State) -> Play:
        return Play(self.setup, self.content, state.world, state.stack, state.dice)

    def turn(self, state: State) -> int:
        return state.world.age

    def stand_ins(self, state: State, seat: int) -> Sequence[Action]:
        """A piece that the judge could not read gets the benefit of the doubt."""
        unread = Verdict(True, notes=("The judge could not read this, and lets it pass.",))
        return [Assess(unread)] if seat == JUDGE else self.actions(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        ending = state.world.ending
        if ending is None:
            return None
        won, realist = ending in VICTORIES, self.content.mode.realist
        seats = range(len(self.setup.seats))
        return Outcome(ending, tuple(seat for seat in seats if (seat != realist) == won))
