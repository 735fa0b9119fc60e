"""Small, exact situations under the Prototype rules."""

from functools import cache

from msgspec.structs import replace

from game.content.catalog import listing
from game.core.contract import Pass
from game.imagination.actions import Join, Move, PlayGame
from game.imagination.prototype.actions import ChooseCharacter, CommonCombat, GroupWhimsy, Lay
from game.imagination.prototype.believer import CharacterActs
from game.imagination.prototype.combat import LayCards
from game.imagination.prototype.realist import RealityActs
from game.imagination.prototype.whimsy import LayRules
from game.imagination.rules import ImagiNation
from game.imagination.world import Pile
from tests.imagination import scene
from tests.imagination.scene import AVALON, GARDEN

COTTAGE = "Mother Goose's Cottage"
CAST = ("lights", "teacher", "songstress", "darkness", "mythmaker")


def setup_for(seats=4, people=(), **options):
    return replace(scene.setup_for(seats, people, **options), mode="prototype")


@cache
def content():
    """One Event and one Rule card a turn, as the rulebook has them, and no head start."""
    tuned = listing("imagi-nation").load(setup_for(3), None)
    return replace(tuned, mode=replace(tuned.mode, head_start=0))


class Scene(scene.Scene):
    """Turn one, with seat 1 about to act as the character `me`. Every hand and deck is empty."""

    def __init__(self, me="mythmaker", seats=4, people=(), dealt=False):
        self.game = ImagiNation(setup_for(seats, people), content())
        self.state = self.game.start()
        self.world, self.events = self.state.world, []
        if dealt:
            return
        self.world.piles = {deck: Pile([]) for deck in self.world.piles}
        self.world.rule_hand.clear()
        for believer in self.world.believers:
            believer.hand.clear()
        cast = ["", me, *(other for other in CAST if other != me)]
        for _ in range(seats - 1):
            self.do(ChooseCharacter(cast[self.decider]))

    @property
    def step(self):
        return self.view(None).step

    def until(self, seat):
        """Everyone idles until that seat's part of the turn begins. The Realist is seat 0."""
        wanted = CharacterActs(seat) if seat else RealityActs(0)
        return self._idle_until(lambda: self.step == wanted)

    def common(self, mine=(), theirs=()):
        """Common Combat, with each side laying these cards."""
        self.do(CommonCombat())
        left = {0: list(theirs), self.world.battle and self.world.battle.seat: list(mine)}
        while isinstance(self.step, LayCards):
            cards = left[self.decider]
            card = cards.pop(0) if cards else None
            self._apply(Lay(card, card in self.game.content.mode.creatures) if card else Pass())
        assert not any(left.values())
        return self

    def whimsy(self, card="poem", rules=(), helpers=(2,)):
        """Call a Group Whimsy, against these face-down Rules."""
        self.do(GroupWhimsy(), PlayGame(card, group=True), *map(Lay, rules))
        if isinstance(self.step, LayRules):
            self._apply(Pass())
        while self.window.kind == "first-come":
            self._apply(Join() if self.decider in helpers else Pass())
        return self


def acting(me="mythmaker", at=COTTAGE, hand=(), seats=4, people=(), **fields):
    return Scene(me, seats, people).put(1, at, hand, **fields)


def meeting(kind="doubt", me="mythmaker", hand=(), rules=(), **fields):
    """Seat 1 has walked from Avalon into creature 1 at Aesop's Garden."""
    return acting(me, AVALON, hand, **fields).rules(*rules).creature(GARDEN, kind).do(Move(GARDEN))


def restoring(hand=("poem",), rules=(), seats=4, **fields):
    """Seat 1 stands on Avalon, which has Fallen."""
    return acting(at=AVALON, hand=hand, seats=seats, **fields).fallen(AVALON).rules(*rules)


def realist(at, cards, fallen=(), kind="doubt", people=()):
    """The Realist is to act, with creature 1 on that space. Everyone else is at Grandmother's."""
    made = Scene(people=people).until(0).fallen(*fallen).creature(at, kind).rules(*["word"] * cards)
    for seat in made.world.in_play():
        made.put(seat, scene.GRANNY)
    return made
