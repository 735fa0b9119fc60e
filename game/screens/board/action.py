"""Where on the board things are happening."""

from game.imagination.cards import FallEvent
from game.imagination.events import battle, board, cards
from game.screens.board.scene import Scene


def spotlit(scene: Scene) -> str:
    """The space that Reality is about to strike, or ""."""
    match scene.show.event:
        case cards.EventTurned(card, True):
            event = scene.show.content.card[card]
            return event.land if isinstance(event, FallEvent) else ""
        case board.Assaulted(creature):
            return scene.world.creatures[creature].space
    return ""


def whereabouts(scene: Scene) -> tuple[str, object]:
    """The space for a camera to show, or "", and a cue that changes when it is worth a new look."""
    world, menu, event = scene.world, scene.menu, scene.show.event
    space = spotlit(scene)
    match event:
        case board.Fell(at) | board.Restored(at) | board.Spawned(_, _, at):
            space = at
        case board.Moved(_, to) | board.CreatureMoved(_, to) | board.TollboothMoved((to, _)):
            space = to
        case board.TurnBegan(seat) | board.Captured(seat) | battle.BattleBegan(seat):
            space = world.believers[seat].space
        case None if menu.selection.creature in world.creatures:
            space = world.creatures[menu.selection.creature].space
        case None if menu.prompt and world.active not in (-1, world.realist):
            space = world.believers[world.active].space
    return space, (space, scene.show.position)
