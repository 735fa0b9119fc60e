"""What flies and sparkles for the Prototype's own events. The rest are the board's."""

from game.imagination.events import battle, board
from game.imagination.prototype import events as first
from game.screens.board import effects
from game.screens.board.prototype.sheets import sheet_boxes
from game.screens.board.prototype.words import ENDINGS
from game.screens.board.scene import Scene
from game.screens.board.sidebars import track_boxes
from game.screens.match import flourishes
from game.ui import art, theme
from game.ui.geometry import Point, smooth
from game.ui.sparkles import Sparkles


def _seat(scene: Scene, seat: int) -> Point:
    return scene.layout.face(seat, len(scene.show.seats)).center


def _spot(scene: Scene, seat: int) -> Point:
    return scene.fittings.atlas.centres[scene.world.believers[seat].space]


def scatter(scene: Scene, sparkles: Sparkles) -> None:
    """Called once, as a beat begins."""
    match scene.show.event:
        case first.CharacterChosen(_, character):
            sparkles.burst(sheet_boxes(scene)[character].center, 50, speed=600)
        case first.Inspired(seat):
            sparkles.burst(_spot(scene, seat), 40, (theme.YELLOW, theme.WHITE))
        case first.Switched(seat, other):
            for each in seat, other:
                sparkles.burst(_spot(scene, each), 30, (theme.YELLOW, theme.GLOW), 260)
        case first.Clashed(_, _, courage, ferocity) if courage > ferocity:
            sparkles.burst(scene.layout.top.center, 90, speed=800)
        case first.Banished(seat):
            sparkles.burst(_spot(scene, seat), 50)
        case _:
            effects.scatter(scene, sparkles)


def draw_effects(scene: Scene) -> None:
    canvas, beat = scene.canvas, scene.show.beat
    if beat is None:
        return
    canvas.lift()
    if words := _headline(scene):
        flourishes.banner(canvas, scene.layout.map, words[0], scene.progress, words[1])
        return
    match beat.event:
        case first.Gave(seat, to, card, trophy):
            picture = f"creatures/{card}" if trophy else "cards/back-whimsy"
            effects.fly(scene, picture, _seat(scene, seat), _seat(scene, to))
        case first.Inspired(seat, by):
            effects.fly(scene, "icons/star", _seat(scene, by), _spot(scene, seat))
        case first.FaithFell():
            jar = track_boxes(scene.layout.tracks)[1]
            effects.fly(scene, "icons/star", jar.center, scene.layout.log.midbottom)
        case first.Banished(_, creature) if not scene.ui.calm:
            gone, atlas = smooth(scene.progress), scene.fittings.atlas
            box = atlas.piece_box(atlas.spots(beat.before)["creature", creature])
            token = art.picture(
                f"creatures/{beat.before.creatures[creature].kind}", canvas.size(box)
            )
            canvas.sprite(token, box.move(0, -160 * gone).center, 1.4 * (1 - gone), 720 * gone)
        case _:
            effects.draw_effects(scene)


def _headline(scene: Scene) -> tuple[str, str] | None:
    """A banner's words and colour."""
    world = scene.world
    match scene.show.event:
        case battle.BattleBegan(_, _, creature):
            return "Group Whimsy!" if creature is None else "Battle!", theme.YELLOW
        case first.PartBegan(seat) if seat == world.realist:
            return "The Realist's turn", theme.MIST
        case first.AnswerEnded(accepted):
            return (
                ("Explained away", theme.MIST) if accepted else ("It still stands!", theme.YELLOW)
            )
        case board.Assaulted(creature) if (
            world.creatures[creature].space == scene.show.content.board.heart
        ):
            return "Assault on the Cottage!", theme.RED
        case board.Ended(ending):
            return ENDINGS[ending][0], theme.YELLOW
    return None
