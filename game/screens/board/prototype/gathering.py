"""A Group Whimsy before it is performed: the call, the friends, and the face-down Rules."""

from functools import partial

from pygame import FRect

from game.imagination.cards import GameCard
from game.imagination.events.battle import GroupCalled, Volunteered
from game.imagination.prototype.events import SentBack, TurnedUp
from game.screens.board.prototype.arena import draw_arena, draw_hero, draw_laid, draw_realist
from game.screens.board.prototype.show import PrototypeShow
from game.screens.board.scene import Scene
from game.ui import theme
from game.ui.geometry import columns, cut_left, cut_right, cut_top, inset, overshoot, rows

_STAKES = (
    "If it passes, the Land returns and Faith rises by two. "
    "If not, Faith drops by one and every performer loses a Truth."
)
_LIGHT = theme.STRONG.coloured(theme.PAPER)


def gathering(show: PrototypeShow) -> bool:
    battle = show.world.staged
    unready = (
        battle.prompt is None or bool(battle.laid) or isinstance(show.event, SentBack | TurnedUp)
    )
    return battle.kind == "group" and unready


def draw_gathering(scene: Scene, show: PrototypeShow) -> None:
    canvas, world = scene.canvas, scene.world
    left, middle, right = draw_arena(scene, f"A Group Whimsy for {world.staged.space}")
    canvas.picture(show.piece(world.staged.seat), draw_hero(scene, left))
    draw_realist(scene, right)
    table, call = rows(middle, 2, 14)
    canvas.panel(table, theme.NIGHT, theme.PAPER)
    words, cards = cut_top(inset(table, 14, 8), 46, 2)
    canvas.text(
        "Face-down Rules. Each performer after the second sends one back.", words, _LIGHT, "centre"
    )
    draw_laid(scene, cards, show.on_the_table(world.realist), 1)
    _draw_call(scene, show, call)


def _draw_call(scene: Scene, show: PrototypeShow, box: FRect) -> None:
    canvas = scene.canvas
    canvas.panel(box)
    box = inset(box, 20, 12)
    if not (called := show.so_far(GroupCalled)):
        canvas.text(_STAKES, box, theme.SCRIPT, "centre")
        return
    card = show.content.card_of(GameCard, called[0].card)
    joined = [event.seat for event in show.so_far(Volunteered) if event.joined]
    picture, box = cut_left(box, 170, 16)
    scene.offer("game", picture, None, partial(scene.dossiers.card, show, card.id))
    canvas.picture(show.face(card.id).picture, picture)
    wings, words = cut_right(box, 420, 10)
    canvas.stack([(card.name, theme.HEADING), (card.group, theme.BODY.sized(28))], words)
    if not joined:
        canvas.text("It takes at least one friend.", wings, theme.HAND, "centre")
    event = show.event
    for seat, spot in zip(joined, columns(wings, len(joined), 0, 170), strict=True):
        fresh = isinstance(event, Volunteered) and event.seat == seat and not scene.ui.calm
        canvas.picture(show.piece(seat), spot, zoom=overshoot(scene.progress * 2) if fresh else 1)
