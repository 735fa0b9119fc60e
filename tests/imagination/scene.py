"""Small, exact situations in The Imagi-Nation, reached by real play and then arranged by hand."""

from functools import cache

import pytest

from game.content.catalog import listing
from game.content.characters import seat_toys
from game.core.contract import Pass
from game.core.errors import IllegalActionError
from game.core.improv import Verdict
from game.core.seats import JUDGE, Setup
from game.imagination.actions import (
    Assess,
    Draw,
    Join,
    Move,
    PlayGame,
    Say,
    Throw,
    UseCard,
)
from game.imagination.events.battle import Settled
from game.imagination.rules import ImagiNation
from game.imagination.steps.believer import BelieverActs
from game.imagination.world import Creature, Pile

HEART = "Heart of the Imagi-Nation"
FORTRESS, PICNIC, PALACE = TOYLAND = "Lego Fortress", "Teddy Bear Picnic", "Palace of Dress-up"
HANDPRINT, CRAYON, FOREST = FIRST_SIGHT = "Handprint Hall", "Crayon House", "Undertable Forest"
EMERALD, WARDROBE, HONNAH = METAPHORIA = "Emerald City", "Country Beyond the Wardrobe", "Honnah-Lee"
AVALON, WEB, GARDEN = MYTHVILLE = "Avalon", "Anansi's Web", "Aesop's Garden"
HALLOWS, BIRTHDAYS, POLE = EVENTOPIA = "All Hallows Eveland", "Hall of Birthdays", "The North Pole"
BOOTH, STAR, GRANNY = SILVER = (
    "Phantom Tollbooth",
    "Second Star to the Right",
    "Grandmother's House",
)
BRONZE = TOYLAND + FIRST_SIGHT + METAPHORIA + MYTHVILLE + EVENTOPIA


def setup_for(seats=4, people=(), seed=1, **options):
    skills = ["human" if seat in people else "quick" for seat in range(seats)]
    return Setup("imagi-nation", seat_toys(skills), seed, "by-the-book", **options)


@cache
def content():
    return listing("imagi-nation").load(setup_for(), None)


def fall_of(land):
    return f"fall:{land}"


class Opening:
    """A match as it is dealt, with verbs to play it. `events` are those since the last `do`."""

    def __init__(self, seats=4, people=(), **options):
        self.game = ImagiNation(setup_for(seats, people, **options), content())
        self.state = self.game.start()
        self.world = self.state.world
        self.events = []

    def __getitem__(self, seat):
        return self.world.believers[seat]

    @property
    def window(self):
        return self.game.window(self.state)

    @property
    def decider(self):
        return self.window.seats[0]

    @property
    def actions(self):
        return self.game.actions(self.state, self.decider)

    def offered(self, kind):
        return [action for action in self.actions if isinstance(action, kind)]

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def view(self, seat):
        return self.game.view(self.state, seat)

    def do(self, *actions, seat=None):
        """Each action is taken by whoever must decide."""
        self.events = []
        for action in actions:
            self._apply(action, seat)
        return self

    def _apply(self, action, seat=None):
        self.events += self.game.apply(self.state, self.decider if seat is None else seat, action)

    def refusal(self, action, seat=None):
        """Why the action is illegal. Fails if it is allowed, or changes anything."""
        before = self.game.copy(self.state)
        with pytest.raises(IllegalActionError) as refused:
            self._apply(action, seat)
        assert self.state == before
        return str(refused.value)

    def throw(self, *signs):
        return self.do(*map(Throw, signs))


class Scene(Opening):
    """Turn one, with seat 0 deciding as the Realist. Every hand and deck is empty."""

    def __init__(self, seats=4, people=(), **options):
        super().__init__(seats, people, **options)
        self.world.piles = {deck: Pile([]) for deck in self.world.piles}
        self.world.rule_hand.clear()
        for believer in self.world.believers:
            believer.hand.clear()
        self.throw("paper", *["rock"] * (seats - 1))

    # Arranging

    def put(self, seat, at=None, hand=None, **fields):
        believer = self[seat]
        believer.space = at or believer.space
        believer.hand = believer.hand if hand is None else list(hand)
        for name, value in fields.items():
            setattr(believer, name, tuple(value) if isinstance(value, list) else value)
        for kind in fields.get("trophies", ()):
            self.world.bag[kind] -= 1
        return self

    def creature(self, at, kind="despair"):
        """Creatures are numbered from 1, in the order they are placed."""
        world = self.world
        world.spawned += 1
        world.bag[kind] -= 1
        world.creatures[world.spawned] = Creature(world.spawned, kind, at)
        return self

    def fallen(self, *spaces):
        self.world.fallen += spaces
        return self

    def deck(self, name, *cards, discards=()):
        """The first card is on top."""
        self.world.piles[name] = Pile(list(reversed(cards)), list(discards))
        return self

    def rules(self, *cards):
        self.world.rule_hand = list(cards)
        return self

    # Looking

    def stats(self, seat):
        return {"love": self[seat].love, "truth": self[seat].truth}

    def discards(self, deck="whimsy"):
        return self.world.piles[deck].discards

    def left_in(self, deck="whimsy"):
        return sorted(self.world.piles[deck].deck)

    def creature_spaces(self):
        return [creature.space for creature in self.world.creatures.values()]

    # Playing

    def _idle_until(self, reached):
        self.events = []
        while self.window and not reached():
            idle = (action for action in (Pass(), Draw()) if action in self.actions)
            self._apply(next(idle, self.actions[0]))
        return self

    def until(self, seat):
        """Everyone idles until that Make-Believer has had its space's power and may move."""
        return self._idle_until(lambda: self.view(None).step == BelieverActs(seat))

    def next_turn(self):
        """Everyone idles until the next Realist has turned the Event."""
        age = self.world.age
        return self._idle_until(lambda: self.world.age > age)

    def use(self, card, *choices):
        return self.do(UseCard(card), *choices)

    def play(self, card, helpers=(), aloud=False):
        """Play a Game, alone or with the helpers who answer the call."""
        self.do(PlayGame(card, group=bool(helpers), aloud=aloud))
        while self.window.kind == "first-come":
            self._apply(Join() if self.decider in helpers else Pass())
        return self

    def perform(self):
        """No more Rules are played, and the piece is written, ready for the judge."""
        while self.decider != JUDGE:
            if Say() not in self.actions:
                self._apply(Pass())
            else:
                self._apply(Say("a" if self.decider != self.world.realist else "cat"))
        return self

    def judged(self, satisfied, score=0):
        """The piece is written and the judge reads it."""
        self.perform()._apply(Assess(Verdict(satisfied, score)))
        return self

    def wins(self, card="joke", helpers=()):
        assert self.play(card, helpers).judged(True).happened(Settled) != []
        return self

    def loses(self, card="joke", helpers=()):
        assert self.play(card, helpers).judged(False).happened(Settled) != []
        return self


def acting(at=HEART, hand=(), seats=4, people=(), **fields):
    """Seat 1 is about to move, with its space's power behind it."""
    return Scene(seats, people).until(1).put(1, at, hand, **fields)


def arriving(at, hand=(), deck=(), **fields):
    """Seat 1 will start its turn on that space as soon as the Realist passes."""
    return Scene().put(1, at, hand, **fields).deck("whimsy", *deck)


def battling(hand=("joke",), kind="despair", seats=4, people=(), **fields):
    """Seat 1 has walked from Avalon into creature 1 at Aesop's Garden."""
    return acting(AVALON, hand, seats, people, **fields).creature(GARDEN, kind).do(Move(GARDEN))


def restoring(hand=("joke",), **fields):
    """Seat 1 stands on Avalon, which has Fallen."""
    return acting(AVALON, hand, **fields).fallen(AVALON)
