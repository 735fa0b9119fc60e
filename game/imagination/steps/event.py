"""Event Turnover: a Land falls, or something kind happens."""

from game.imagination.cards import FallEvent, KindEvent
from game.imagination.events.board import CreaturesHeld
from game.imagination.events.cards import EventTurned
from game.imagination.play import Play
from game.imagination.steps.base import Automatic
from game.imagination.world import Creature


def befall(play: Play, event: FallEvent, earned: bool) -> Creature | None:
    if event.land not in play.world.fallen:
        play.fall(event.land, earned)
    return play.spawn(event.land)


def _bless(play: Play, event: KindEvent) -> None:
    world = play.world
    match event.effect:
        case "faith":
            play.raise_faith(1)
        case "freeze" if world.creatures:
            play.emit(CreaturesHeld(tuple(world.creatures)))
        case "draw":
            for seat in world.in_play():
                play.draw(seat)
        case "love" | "truth":
            for seat in world.in_play():
                play.recover(seat, **{event.effect: 1})


class EventTurnover(Automatic, frozen=True, tag="event-turnover"):
    """`earned` when the Realist paid for it."""

    earned: bool = False

    def run(self, play: Play) -> None:
        for card in play.top("events", 1):
            event = play.content.card[card]
            freezes = isinstance(event, KindEvent) and event.effect == "freeze"
            play.emit(EventTurned(card, freezes=freezes))
            if isinstance(event, FallEvent):
                befall(play, event, self.earned)
            elif isinstance(event, KindEvent):
                _bless(play, event)
