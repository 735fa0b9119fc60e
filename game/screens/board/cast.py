"""The figures on the stage: the performers, and what they are up against."""

from functools import partial

import pygame
from pygame import FRect

from game.content.pictures import picture_of
from game.imagination.events.battle import Settled
from game.imagination.world import Battle
from game.screens.board.scene import Scene
from game.ui import art, theme
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_right, inset, smooth

FOOTLIGHTS = 236
"""How much of the stage the figures need, to stand under what they say."""

_TOPPLE_STEP = 10


def _lit(scene: Scene, box: FRect) -> FRect:
    """Light a spot at the foot of the box. Returns where a figure stands in it."""
    height = min(box.h, box.w * 4 / 3)
    light = FRect(0, 0, height * 0.75, height).move_to(midbottom=box.midbottom)
    scene.canvas.picture("props/limelight", light)
    return light.scale_by(0.88, 0.82).move_to(midbottom=(light.centerx, light.y + light.h * 0.92))


def draw_performer(scene: Scene, seat: int, box: FRect) -> None:
    show, spot, won = scene.show, _lit(scene, box), scene.show.won
    scene.offer(f"performer:{seat}", spot, None, partial(scene.dossiers.seat, show, seat))
    speaking = show.beat is not None and show.beat.caption.seat == seat
    lift = spot.h * (0.14 if won else 0.04 * speaking) * scene.ui.wave(2.2)
    scene.canvas.picture(show.piece(seat), spot.move(0, -lift), grey=won is False)


def draw_foe(scene: Scene, battle: Battle, box: FRect) -> None:
    """A beaten creature topples. With none, it is the Fallen Land, which wins its colour back."""
    canvas, spot, won = scene.canvas, _lit(scene, box), scene.show.won
    creature = None if battle.creature is None else scene.world.creatures.get(battle.creature)
    if creature is None:
        space = scene.show.content.board.named[battle.space]
        disc = around(spot.center, spot.w).move_to(bottom=spot.bottom)
        canvas.medallion(picture_of(space), disc, theme.RINGS[space.ring], grey=not won)
        if not won:
            canvas.picture("props/stamp", disc.scale_by(0.86))
        return
    scene.offer("foe", spot, None, partial(scene.dossiers.creature, scene.show, creature))
    name, size = f"creatures/{creature.kind}", canvas.size(spot)
    if not won:
        gloat = spot.h * 0.1 * scene.ui.wave(2.2) * (won is False)
        canvas.picture(name, spot.move(0, -gloat))
        return
    falling = isinstance(scene.show.event, Settled) and not scene.ui.calm
    down = smooth(scene.progress * 4) if falling else 1
    turn = -_TOPPLE_STEP * round(8 * down)
    toppled = art.cached(
        (name, size, turn), lambda: pygame.transform.rotozoom(art.picture(name, size), turn, 1)
    )
    canvas.sprite(toppled, (spot.centerx, spot.centery + spot.h * 0.14 * down))


def draw_line_up(scene: Scene, battle: Battle, box: FRect) -> dict[int, FRect]:
    """The performers on the left, facing their foe. Returns where each of them stands."""
    cast = battle.performers or (battle.seat,)
    width = min(box.h * 0.75, box.w / (len(cast) + 1))
    margin = min(90, (box.w - width * (len(cast) + 1)) / 3)
    foe, rest = cut_right(inset(box, margin, 0), width)
    draw_foe(scene, battle, foe)
    spots = dict(zip(cast, columns(cut_left(rest, width * len(cast))[0], len(cast)), strict=True))
    for seat, spot in spots.items():
        draw_performer(scene, seat, spot)
    return spots


def draw_face_off(scene: Scene, battle: Battle, box: FRect, wings: FRect) -> None:
    """Before a word is said: who meets whom, and what hangs on it."""
    canvas = scene.canvas
    plates, floor = cut_bottom(box, 76 * canvas.text_scale, 8)
    hero, foe = columns(floor, 2, 200)
    draw_performer(scene, battle.seat, hero)
    draw_foe(scene, battle, foe)
    clash = around(floor.center, 220)
    canvas.picture("props/clash", clash)
    canvas.text("vs", clash.scale_by(0.7), theme.BANNER.sized(84), "centre")
    helpers = [seat for seat in battle.performers if seat != battle.seat]
    for seat, spot in zip(helpers, columns(wings, len(helpers), 0, 136), strict=True):
        draw_performer(scene, seat, spot)
    looks = ("tick", theme.GREEN), ("cross", theme.RED)
    stakes = scene.show.stakes(battle)
    for words, (icon, colour), plate in zip(stakes, looks, columns(plates, 2, 16), strict=False):
        canvas.panel(plate, art.blend(colour, theme.WHITE, 0.75))
        mark, rest = cut_left(inset(plate, 14, 4), 42, 10)
        canvas.picture(f"icons/{icon}", mark)
        canvas.text(words, rest, theme.STRONG.sized(26))
