"""Pictures that the board will soon want, made while a beat plays."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.imagination import measures
from game.imagination.events import cards
from game.imagination.world import Battle
from game.screens.board import cast, effects, stage
from game.screens.board.faces import LARGE
from game.screens.board.ribbon import paint_ribbon
from game.screens.board.scene import Scene
from game.screens.toys import portrait
from game.ui.chores import Chore
from game.ui.focus import Focus
from game.ui.geometry import around, cut_bottom


def _battle(scene: Scene, battle: Battle) -> Iterator[Chore]:
    """Its figures, both facing off and under their speech bubble."""
    plan, foe = stage.stage_plan(scene), battle.creature
    yield partial(scene.canvas.backdrop, stage.BACKDROP)
    yield partial(stage.draw_place, scene, battle.space, plan.place)
    if foe is None or foe in scene.world.creatures:
        yield partial(cast.draw_face_off, scene, battle, plan.page, plan.wings)
        yield partial(cast.draw_line_up, scene, battle, cut_bottom(plan.page, cast.FOOTLIGHTS)[0])


def prepare(scene: Scene) -> Iterator[Chore]:
    """The soonest first."""
    scene = replace(scene, ui=scene.ui._replace(canvas=scene.canvas.unseen(), focus=Focus()))
    show, canvas, world = scene.show, scene.canvas, scene.show.foreseen()
    large, terrain = around((0, 0), *LARGE), scene.fittings.camera.terrain
    for event in show.coming:
        match event:
            case cards.EventTurned(card, True) | cards.Used(_, (card,)) | cards.Equipped(_, card):
                yield partial(scene.fittings.faces.prepare, show.face(card), large)
        if news := effects.announcement(show, world, event):
            yield partial(paint_ribbon, canvas, scene.layout.map, news)
    atlas = scene.fittings.atlas
    for land in set(world.fallen).symmetric_difference(scene.world.fallen):
        yield partial(terrain.token, land, land in world.fallen)
    yield from terrain.prepare(atlas, measures.fallen_realms(show.content, world))
    if battle := world.battle:
        yield from _battle(scene, battle)
    for back in effects.BACKS.values():
        yield partial(canvas.picture, back, large)
    yield partial(canvas.backdrop, stage.BACKDROP)
    for index, seat in enumerate(show.seats):
        yield partial(
            portrait, canvas, seat.character, scene.layout.face(index, len(show.seats)), True
        )
