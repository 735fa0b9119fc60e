"""The Imagi-Nation under the Game contract."""

from typing import get_args

from msgspec import Struct

from game.core.contract import Formats, Outcome, Window
from game.core.dice import Dice
from game.core.stepped import SteppedGame
from game.imagination.actions import AnyAction
from game.imagination.cards import Deck, deck_of
from game.imagination.events.every import AnyEvent
from game.imagination.mode import Content
from game.imagination.play import Play
from game.imagination.steps.every import AnyStep
from game.imagination.steps.opening import RockPaperScissors
from game.imagination.world import VICTORIES, Believer, Ending, Pile, World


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
        piles: dict[Deck, Pile] = {deck: Pile([]) for deck in get_args(Deck)}
        for card in self.content.cards:
            piles[deck_of(card)].deck += [card.id] * card.copies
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
        return State(world, [RockPaperScissors(tuple(range(len(world.believers))))], dice)

    def _head_start(self, dice: Dice) -> tuple[str, ...]:
        """Lands that begin Fallen. Every Realm keeps one, so none is lost before play."""
        lands: list[str] = []
        for realm in self.content.board.bronze.values():
            spared = dice.choice(realm)
            lands += [land for land in realm if land != spared]
        dice.shuffle(lands)
        return tuple(lands[: self.content.mode.head_start])

    def machine(self, state: State) -> Play:
        return Play(self.setup, self.content, state.world, state.stack, state.dice)

    def turn(self, state: State) -> int:
        return state.world.age

    def outcome(self, state: State) -> Outcome | None:
        ending = state.world.ending
        if ending is None:
            return None
        return Outcome(ending, tuple(range(len(self.setup.seats))) if ending in VICTORIES else ())
