"""The board game's adapter, under the Prototype rules."""

from collections import Counter

from msgspec.structs import replace

from game.imagination.prototype.events import Gave, LaidDown
from game.imagination.world import Laid
from tests.conformance.board import BoardGame


class Prototype(BoardGame):
    matches = 2

    def __init__(self):
        super().__init__(modes=["prototype"])

    def inventory(self, game, state):
        return super().inventory(game, state) + Counter(state.world.banished)

    def scramble(self, game, state, seat, dice):
        super().scramble(game, state, seat, dice)
        if battle := state.world.battle:
            battle.laid = tuple(self._other(laid, seat) for laid in battle.laid)

    def _other(self, laid, seat):
        return laid if laid.seat == seat else Laid(laid.seat, "something else", not laid.trophy)

    def scramble_event(self, event, seat):
        if isinstance(event, LaidDown):
            return LaidDown(self._other(event.laid, seat))
        if isinstance(event, Gave) and not event.trophy and seat not in (event.seat, event.to):
            return replace(event, card="something else")
        return super().scramble_event(event, seat)
