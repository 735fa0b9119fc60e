"""A committee whose table is laid by hand, so that a test can start from any moment."""

from functools import cache

import pytest
from msgspec.structs import replace

from game.committee.actions import Bring, Oppose
from game.committee.play import Play
from game.committee.rules import PlayRight, State
from game.committee.steps.conflict import Vetoes
from game.committee.steps.sittings import Ovation, Turn
from game.committee.world import Card, Member, World
from game.content import stories
from game.content.characters import seat_toys
from game.core.contract import Pass
from game.core.dice import Dice
from game.core.errors import IllegalActionError
from game.core.seats import Setup


class Loaded(Dice):
    """Dice that show the given faces in turn."""

    faces: list

    def below(self, limit):
        return self.faces.pop(0) - 1


@cache
def content(mode="short", source=""):
    return stories.load_content(Setup(PlayRight.id, (), 0, mode, source=source))


class Meeting:
    def __init__(self, seats=4, mode="short", people=(), by_hand=False, source="", seed=0):
        toys = seat_toys(["human" if seat in people else "quick" for seat in range(seats)])
        setup = Setup(PlayRight.id, toys, seed, mode, by_hand=by_hand, source=source)
        self.game = PlayRight(setup, content(mode, source))
        self.state = self.game.start()
        self.events = []

    @classmethod
    def seated(cls, dice=(2, 2, 2, 2), **options):
        """Each member has a character with that many dice, whose id is their seat plus one."""
        meeting = cls(len(dice), **options)
        members = [Member(character=seat + 1) for seat in range(len(dice))]
        meeting.state = State(World(members, phase="playing"), [], Dice(1))
        for seat, count in enumerate(dice):
            meeting.lay(
                "character",
                ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"][seat],
                owner=seat,
                dice=count,
            )
        return meeting

    @property
    def world(self):
        return self.state.world

    @property
    def step(self):
        return self.state.stack[-1]

    @property
    def asked(self):
        return self.game.window(self.state).seats

    @property
    def points(self):
        return [member.points for member in self.world.members]

    @property
    def pools(self):
        return [member.pool for member in self.world.members]

    def lay(self, kind, text=None, beads=(), **fields):
        card = self.world.next_id
        beads = (*beads, *[0] * (len(self.world.members) - len(beads)))
        self.world.cards[card] = Card(card, kind, text or f"the {kind} {card}", beads, **fields)
        return card

    def give(self, seat, **fields):
        self.world.members[seat] = replace(self.world.members[seat], **fields)

    def begin(self, *steps):
        self.state.stack[:] = [Ovation(), *reversed(steps)]
        play = Play(self.game.setup, self.game.content, self.world, self.state.stack, Dice(0))
        play.settle()
        self.events += play.events

    def turn(self, seat=0, against=None, stake="win"):
        self.begin(Turn(seat), Turn(self.world.left_of(seat)))
        if against:
            self.do(Oppose(against, stake))

    def do(self, *actions, seat=None):
        for action in actions:
            self.events += self.game.apply(
                self.state, self.asked[0] if seat is None else seat, action
            )

    def refuses(self, action, words):
        with pytest.raises(IllegalActionError, match=words):
            self.do(action)

    def speak(self, card):
        self.do(Bring(card, f"Line {len(self.world.staged.lines)}."))

    def bring(self, *cards):
        for card in cards:
            self.speak(card)
            while isinstance(self.step, Vetoes):
                self.do(Pass())

    def roll(self, *faces):
        self.state.dice = Loaded(0, list(faces))
        self.do(Pass())
        assert not self.state.dice.faces, "fewer dice were rolled than expected"

    def last(self, kind):
        return [event for event in self.events if isinstance(event, kind)][-1]
