"""What flies, flips and sparkles over the board while a beat plays."""

import math

from pygame import FRect

from game.imagination.events import battle, board, cards
from game.imagination.world import VICTORIES, World
from game.screens.board.action import spotlit
from game.screens.board.faces import LARGE, squeezed
from game.screens.board.ribbon import News, draw_ribbon
from game.screens.board.scene import Scene
from game.screens.board.show import Show
from game.screens.board.sidebars import child, track_boxes
from game.screens.board.words import ENDINGS
from game.screens.match import flourishes
from game.screens.toys import portrait, tie_box
from game.ui import art, theme
from game.ui.geometry import Point, around, clamp, columns, cut_top, hop, inset, overshoot
from game.ui.sparkles import Sparkles

_DUST = (theme.GREY, theme.MIST, theme.SLATE)
_BONUSES = {"rout": "Rout!", "victory": "Victory!", "standing": "Still standing!"}
_FLIP_SECONDS = 0.45
IN_FLIGHT, TIE = (80.0, 110.0), (80.0, 180.0)
BACKS = {"whimsy": "cards/back-whimsy", "rules": "cards/back-rule", "events": "cards/back-event"}


def _face(scene: Scene, seat: int) -> FRect:
    return scene.layout.face(seat, len(scene.show.seats))


def scatter(scene: Scene, sparkles: Sparkles) -> None:
    """Called once, as a beat begins."""
    centres = scene.fittings.atlas.centres
    match scene.show.event:
        case board.Fell(space) | board.Spawned(_, _, space):
            sparkles.burst(centres[space], 26, _DUST, 260)
        case board.Restored(space):
            sparkles.burst(centres[space], 70)
        case board.Captured(seat):
            sparkles.burst(centres[scene.world.believers[seat].space], 36)
        case board.FaithRose():
            sparkles.burst(track_boxes(scene.layout.tracks)[1].center, 30, (theme.YELLOW,), 300)
        case battle.Settled(True):
            sparkles.burst(scene.layout.top.center, 90, speed=800)
        case board.Scored(bonus=str()):
            sparkles.burst(scene.layout.map.center, 60, speed=700)
        case board.Ended("age" | "faith"):
            sparkles.burst(scene.layout.map.center, 200, speed=1000)


def shake(scene: Scene) -> None:
    if isinstance(scene.show.event, board.RealmFell | board.Destroyed) and not scene.ui.calm:
        flourishes.shake(scene.canvas, scene.progress * 2)


def draw_effects(scene: Scene) -> None:
    canvas, beat, progress = scene.canvas, scene.show.beat, scene.progress
    if beat is None:
        return
    canvas.lift()
    middle, centres = scene.layout.map.center, scene.fittings.atlas.centres
    match beat.event:
        case cards.EventTurned(card, True):
            _flip(scene, card, "events")
        case cards.Used(_, (card,), deck):
            _flip(scene, card, deck)
        case cards.Equipped(_, card):
            _flip(scene, card, "whimsy")
        case cards.Drew(seat, drawn, deck) if drawn:
            mine = seat == scene.show.viewer
            fly(
                scene,
                BACKS[deck],
                middle,
                (scene.layout.hand if mine else _face(scene, seat)).center,
            )
        case board.TiePassed(seat) if progress < 0.7 and not scene.ui.calm:
            last = beat.before.realist
            start, end = (
                middle if last < 0 else tie_box(_face(scene, last)).center,
                tie_box(_face(scene, seat)),
            )
            x, y = hop(start, end.center, progress / 0.7, 40)
            swell = math.sin(math.pi * progress / 0.7)
            tie = art.picture("props/tie", canvas.size(around((0, 0), *TIE)))
            canvas.sprite(
                tie, (x + 260 * swell, y), end.h / TIE[1] + 0.8 * swell, 360 * progress / 0.7
            )
        case board.Captured(seat, creature):
            caught = beat.before.creatures[creature]
            fly(scene, f"creatures/{caught.kind}", centres[caught.space], _face(scene, seat).center)
        case board.TrophiesReturned(_, _, True):
            jar = track_boxes(scene.layout.tracks)[1]
            fly(scene, "icons/star", centres[scene.show.content.board.heart], jar.center)
        case board.StatsChanged(seat, love, truth):
            _float_stats(scene, seat, love, truth)
        case board.Fell(space):
            stamp(scene, space, progress / 0.4)
        case board.Thrown(signs, winners):
            draw_throws(scene, signs, winners)
    if news := announcement(scene.show, scene.world, beat.event):
        draw_ribbon(scene, news)


def announcement(show: Show, world: World, event: object) -> News | None:
    match event:
        case board.Aged(age):
            return News(f"Age {age}", (child(age, show.content.mode.tracks.end),))
        case board.RealmFell(realm):
            return News(f"{realm} has Fallen", ("props/stamp",), grey=True)
        case board.Destroyed(seat):
            return News(f"{show.seats[seat].name} is forgotten", (show.piece(seat),), grey=True)
        case board.Ended(ending) if ending in ENDINGS:
            won = ending in VICTORIES
            friends = tuple(map(show.piece, range(len(show.seats))))
            return News(ENDINGS[ending][0], friends if won else ("props/tie",), grey=not won)
        case battle.BattleBegan(seat, _, None):
            return News("Bring Back Faith!", (show.piece(seat),))
        case battle.BattleBegan(seat, _, int(creature)) if creature in world.creatures:
            foe = f"creatures/{world.creatures[creature].kind}"
            return News("Whimsy Battle!", (show.piece(seat), foe))
    return None


def draw_bonus(scene: Scene) -> None:
    """Over the stage too, where most are earned."""
    event = scene.show.event
    if isinstance(event, board.Scored) and event.bonus:
        streak = scene.world.believers[event.seat].streak
        words = f"Streak ×{streak}!" if event.bonus == "streak" else _BONUSES[event.bonus]
        scene.canvas.lift()
        draw_ribbon(scene, News(f"{words} +{event.points}"))


def fly(scene: Scene, picture: str, start: Point, end: Point) -> None:
    if not scene.ui.calm:
        scene.canvas.picture(picture, around(hop(start, end, scene.progress, 70), *IN_FLIGHT))


def stamp(scene: Scene, space: str, progress: float) -> None:
    """It comes down from above the table."""
    disc = scene.fittings.atlas.disc(space)
    if progress < 1 and not scene.ui.calm and scene.fittings.atlas.shows(disc):
        scene.canvas.picture("props/stamp", disc, zoom=3.2 - 2.3 * progress**2)


def _flip(scene: Scene, card_id: str, deck: str) -> None:
    assert scene.show.beat
    box, turned = around(scene.layout.map.center, *LARGE), scene.show.beat.elapsed / _FLIP_SECONDS
    turned = 1 if scene.ui.calm else turned
    if land := spotlit(scene):
        # The card must not hide the Land that it names.
        x, clear = scene.fittings.atlas.centres[land][0], box.w / 2 + 150
        box.centerx = (
            max(box.centerx, x + clear) if x < box.centerx else min(box.centerx, x - clear)
        )
    width = abs(math.cos(math.pi * clamp(turned)))
    if turned < 0.5:
        back = art.picture(BACKS[deck], scene.canvas.size(box))
        scene.canvas.sprite(squeezed(back, width), box.center)
    else:
        scene.fittings.faces.draw(scene.show.face(card_id), box, turn=width)


def _float_stats(scene: Scene, seat: int, love: int, truth: int) -> None:
    panel = scene.layout.seat(seat, len(scene.show.seats))
    changes = [(icon, change) for icon, change in (("love", love), ("truth", truth)) if change]
    for index, (icon, change) in enumerate(changes):
        x, y = panel.right + 50 + 140 * index, panel.centery - 24 * scene.progress
        scene.canvas.picture(f"icons/{icon}", around((x, y), 60))
        style = theme.BANNER.sized(44).coloured(theme.WHITE)
        scene.canvas.text(f"{change:+}", FRect(x + 30, y - 32, 78, 64), style)


def draw_throws(scene: Scene, signs: tuple[tuple[int, str], ...], winners: tuple[int, ...]) -> None:
    canvas = scene.canvas
    sheet = around(scene.layout.map.center, 200 * len(signs) + 40, 400)
    canvas.panel(sheet, radius=30, line=5, drop=10)
    for (seat, sign), cell in zip(signs, columns(inset(sheet, 20), len(signs), 10), strict=True):
        if seat in winners and scene.progress > 0.3:
            canvas.panel(cell, theme.YELLOW, drop=0)
            canvas.picture("icons/crown", around(cell.midtop, 60))
        thrown, face = cut_top(inset(cell, 8, 20), 180)
        canvas.picture(f"props/{sign}", thrown, zoom=overshoot(scene.progress * 5))
        portrait(canvas, scene.show.seats[seat].character, around(face.center, 130))


def draw_remark(scene: Scene) -> None:
    """A speech bubble beside the speaker's seat."""
    remark, canvas = scene.show.remark, scene.canvas
    if remark:
        panel = scene.layout.seat(remark.seat, len(scene.show.seats))
        block = canvas.flow(remark.text, 420, theme.BODY)
        box = FRect(0, 0, block.width / canvas.unit + 36, block.height / canvas.unit + 22)
        box.midleft = panel.right + 30, panel.y + 48
        box.clamp_ip(scene.layout.top)
        canvas.lift()
        for x, size in ((panel.right + 2, 13), (panel.right + 17, 20)):
            canvas.ring(around((x, panel.y + 48), size), theme.INK, 2.5, theme.WHITE)
        canvas.panel(box, theme.WHITE, radius=22)
        canvas.block(block, box, theme.BODY, "centre", "middle")
