"""The Prototype's playback: its pieces, its card faces, and what a battle has shown so far."""

from collections.abc import Sequence
from typing import TypeVar

from game.core.contract import Event, Pass
from game.core.history import AnyEntry
from game.core.saves import Match
from game.imagination.cards import FallEvent
from game.imagination.events.battle import BattleBegan
from game.imagination.events.board import PowerUsed
from game.imagination.prototype import measures
from game.imagination.prototype.events import AnswerBegan, LaidDown, PartBegan, TurnedUp
from game.imagination.world import Battle, Laid, World
from game.screens.board.faces import Face
from game.screens.board.prototype.captions import PrototypeNarrator
from game.screens.board.show import Show
from game.screens.match.show import Caption

E = TypeVar("E", bound=Event)


class PrototypeShow(Show):
    narrator = PrototypeNarrator
    alarm = "To the Cottage!"

    def __init__(self, match: Match, viewer: int | None) -> None:
        super().__init__(match, viewer)
        self._battle: list[tuple[int, Event]] = []
        """The latest battle's events, each with the position that it was played at."""

    def piece(self, seat: int) -> str:
        sheet = self.world.believers[seat].character
        return f"characters/{sheet}" if sheet else super().piece(seat)

    def face(self, card: str) -> Face:
        """Rules have a Power too."""
        known = self.content.card[card]
        return super().face(card)._replace(points=known.points * (type(known) is not FallEvent))

    def trophy(self, kind: str) -> Face:
        text = "Hand it in at the Cottage for one Faith, or lay it in Common Combat."
        power = self.content.mode.creatures[kind].ferocity
        return super().trophy(kind)._replace(text=text, points=power)

    def holding(self, seat: int) -> tuple[Sequence[str], Sequence[str]]:
        held = measures.holding(self.world, seat)
        return [h.card for h in held if not h.trophy], [h.card for h in held if h.trophy]

    def goal(self) -> tuple[str, str]:
        end, realist = self.content.mode.tracks.end, self.world.realist
        if self.game.setup.people == (realist,):
            return "You are Reality", "Fell every Realm, then assault the Cottage."
        return "Make-Believers", f"Get Age or Faith to {end}, and keep the Cottage."

    def stakes(self, battle: Battle) -> tuple[str, ...]:
        if battle.creature is None:
            return "Win: the Land returns, with two Faith", "Lose: one Faith, and a Truth each"
        last = self.world.believers[battle.seat].truth == 1
        cost = "your last Truth, and you are out!" if last else "one Truth, and go to the Cottage"
        return "Win: a trophy, and recover a Truth", f"Lose: {cost}"

    def so_far(self, kind: type[E]) -> list[E]:
        """The events of that kind in the battle under way."""
        return [event for _, event in self._battle if isinstance(event, kind)]

    def on_the_table(self, seat: int) -> list[Laid]:
        """The seat's laid cards, as far as the viewer knows them."""
        turned = self.so_far(TurnedUp)
        laid = turned[0].laid if turned else self.world.staged.laid
        return [each for each in laid if each.seat == seat]

    def played(self, event: Event, before: World) -> None:
        if isinstance(event, BattleBegan | AnswerBegan):
            self._battle.clear()
        if self.world.battle:
            self._battle.append((self.position, event))
        super().played(event, before)

    def rewind(self) -> None:
        super().rewind()
        self._battle = [(at, event) for at, event in self._battle if at <= self.position]

    def passed(self, entry: AnyEntry) -> Caption:
        caption, battle, seat = super().passed(entry), self.world.battle, entry.seat
        if not caption.text or entry.action == Pass(timed_out=True):
            return caption
        if battle and (battle.kind == "common" or (battle.kind == "group" and not battle.prompt)):
            some = any(event.laid.seat == seat for event in self.so_far(LaidDown))
            deed = "laid no more" if some else "laid nothing"
        elif seat == self.world.active and any(
            isinstance(e, PowerUsed | PartBegan) for e in entry.events
        ):
            deed = "ended the turn"
        else:
            return caption
        return caption._replace(text=f"{self.seats[seat].name} {deed}.")
