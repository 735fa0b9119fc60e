"""Tables that are arranged for a test, in place of being played up to."""

from itertools import cycle

from msgspec.structs import replace

from game.committee.story import KINDS
from game.committee.wording import MAX_WORDING
from game.committee.world import Card
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.core.saves import Match
from game.core.seats import Setup

WIDE = "Wonderful mammoth memories of Mummy's warm woollen mittens, "


def longest(most, mark=""):
    return (f"{mark} {WIDE * 4}".strip()[: most - 1] + "m").replace(" m m", " mmm")


class Arranged:
    """A match at its first scene, with the first person in the chair."""

    def __init__(self, skills="human,quick,quick,quick", mode="short", **terms):
        self.game = new_game(Setup("play-right", seat_toys(skills.split(",")), 1, mode, **terms))
        self.state = self.game.start()
        self.world = self.state.world
        while self.world.phase != "playing":
            (seat,) = self.game.window(self.state).seats
            actions = self.game.actions(self.state, seat)
            self.do(actions[(seat + 3 * self.world.members[seat].pool) % len(actions)])

    def do(self, *actions):
        for action in actions:
            self.game.apply(self.state, self.game.window(self.state).seats[0], action)
        return self

    def middle(self):
        """The ids of the cards that nobody owns, strongest first."""
        cards = [card for card in self.world.cards.values() if card.owner is None]
        return [card.id for card in sorted(cards, key=lambda card: -card.strength)]

    def load(self, card, dice):
        self.world.cards[card] = replace(self.world.cards[card], dice=dice)
        return self

    def crowd(self, count):
        """Fill the table, and give every card the longest wording that can be typed."""
        world, seats = self.world, range(len(self.world.members))
        cast = tuple(card.id for card in world.of_kind("character"))
        for kind in cycle(KINDS):
            if (new := world.next_id) > count:
                break
            of = {"emotion": cast[-1:], "relationship": cast[:2]}.get(kind, ())
            world.cards[new] = Card(new, kind, "", tuple(new * (s + 1) % 4 for s in seats), of)
        for card in list(world.cards.values()):
            world.cards[card.id] = replace(card, text=longest(MAX_WORDING, card.id))
        return self

    def match(self):
        return Match(self.game, self.state, self.game.view(self.state, None))
