"""What flies and sparkles for the Prototype's own events. The rest are the board's."""

from game.imagination.events import battle, board
from game.imagination.prototype import events as first
from game.imagination.world import VICTORIES
from game.screens.board import effects
from game.screens.board.prototype.sheets import sheet_boxes
from game.screens.board.prototype.words import ENDINGS
from game.screens.board.ribbon import News, draw_ribbon
from game.screens.board.scene import Scene
from game.screens.board.sidebars import track_boxes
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
    if news := _news(scene):
        draw_ribbon(scene, news)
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


def _news(scene: Scene) -> News | None:
    show, world = scene.show, scene.world
    match show.event:
        case battle.BattleBegan(seat, _, None):
            return News("Group Whimsy!", (show.piece(seat),))
        case battle.BattleBegan(seat, _, int(creature)):
            foe = f"creatures/{world.creatures[creature].kind}"
            return News("Battle!", (show.piece(seat), foe))
        case first.PartBegan(seat) if seat == world.realist:
            return News("The Realist's turn", ("props/tie",), grey=True)
        case first.AnswerEnded(accepted):
            return News("Explained away" if accepted else "It still stands!", grey=accepted)
        case board.Assaulted(number) if world.creatures[number].space == show.content.board.heart:
            foe = f"creatures/{world.creatures[number].kind}"
            return News("Assault on the Cottage!", (foe,), grey=True)
        case board.Ended(ending) if ending in VICTORIES:
            return News(ENDINGS[ending][0], tuple(map(show.piece, world.in_play())))
        case board.Ended(ending):
            return News(ENDINGS[ending][0], ("props/tie",), grey=True)
    return None
