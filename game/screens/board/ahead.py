"""Pictures that the board will soon want, made while a beat plays."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product

from game.imagination import measures
from game.imagination.cards import deck_of
from game.imagination.events import cards
from game.imagination.events.battle import BattleBegan
from game.imagination.events.board import Aged
from game.imagination.steps.opening import SIGNS
from game.imagination.world import World
from game.screens.board import cast, effects, stage
from game.screens.board.faces import LARGE
from game.screens.board.hand import card_box
from game.screens.board.ribbon import paint_ribbon
from game.screens.board.scene import Scene
from game.screens.toys import portrait
from game.ui.chores import Chore
from game.ui.focus import Focus
from game.ui.geometry import around, cut_bottom

_MOST_CARDS = 64


def prepare(scene: Scene) -> Iterator[Chore]:
    """The soonest first. They draw where nothing shows, and nothing can be pressed."""
    scene = replace(scene, ui=scene.ui._replace(canvas=scene.canvas.unseen(), focus=Focus()))
    world = scene.show.foreseen()
    yield from _coming(scene, world)
    yield from _pieces(scene, world)
    yield from _falls(scene, world)
    dealt = [card for card in scene.show.content.cards if deck_of(card) != "events"]
    for card in dealt[:_MOST_CARDS]:
        yield partial(scene.fittings.faces.prepare, scene.show.face(card.id), card_box(scene))


def _ribbon(scene: Scene, world: World, event: object) -> Iterator[Chore]:
    if news := effects.announcement(scene.show, world, event):
        yield partial(paint_ribbon, scene.canvas, scene.layout.map, news)


def _coming(scene: Scene, world: World) -> Iterator[Chore]:
    """What the action now showing is known to bring."""
    show, terrain, large = scene.show, scene.fittings.camera.terrain, around((0, 0), *LARGE)
    for event in show.coming:
        match event:
            case cards.EventTurned(card, True) | cards.Used(_, (card,)) | cards.Equipped(_, card):
                yield partial(scene.fittings.faces.prepare, show.face(card), large)
        yield from _ribbon(scene, world, event)
    for land in set(world.fallen).symmetric_difference(scene.world.fallen):
        yield partial(terrain.token, land, land in world.fallen)
    yield from terrain.prepare(scene.fittings.atlas, measures.fallen_realms(show.content, world))
    if world.realist < 0:
        for sign in SIGNS:
            signs = tuple((seat, sign) for seat in range(len(show.seats)))
            yield partial(effects.draw_throws, scene, signs, ())
    if battle := world.battle:
        plan = stage.stage_plan(scene)
        yield partial(scene.canvas.backdrop, stage.BACKDROP)
        yield partial(stage.draw_place, scene, battle.space, plan.place)
        yield partial(cast.draw_face_off, scene, battle, plan.page, plan.wings)
        yield partial(cast.draw_line_up, scene, battle, cut_bottom(plan.page, cast.FOOTLIGHTS)[0])


def _pieces(scene: Scene, world: World) -> Iterator[Chore]:
    """What any turn may bring."""
    show, canvas, seats = scene.show, scene.canvas, scene.show.seats
    flying = around((0, 0), *effects.IN_FLIGHT)
    yield partial(canvas.picture, "props/tie", around((0, 0), *effects.TIE))
    for (index, seat), stern in product(enumerate(seats), (True, False)):
        yield partial(portrait, canvas, seat.character, scene.layout.face(index, len(seats)), stern)
    for back, box in product(effects.BACKS.values(), (around((0, 0), *LARGE), flying)):
        yield partial(canvas.picture, back, box)
    standing = scene.fittings.atlas.piece_box((0, 0))
    for kind, box in product(show.content.mode.creatures, (standing, flying)):
        yield partial(canvas.picture, f"creatures/{kind}", box)
    foes = {creature.kind: creature.id for creature in world.creatures.values()}
    for hero, foe in product(world.in_play(), (None, *foes.values())):
        yield from _ribbon(scene, world, BattleBegan(hero, "", foe))
    yield from _ribbon(scene, world, Aged(world.age + 1))
    yield partial(canvas.backdrop, stage.BACKDROP)


def _falls(scene: Scene, world: World) -> Iterator[Chore]:
    """The Lands in view as they would look Fallen, and any Realm that one more Fall would lose."""
    content, camera = scene.show.content, scene.fittings.camera
    atlas, terrain = camera.atlas, camera.terrain
    for land in atlas.in_view:
        yield partial(terrain.token, land, True)
    lost = measures.fallen_realms(content, world)
    realms = {content.board.named[land].realm for land in atlas.in_view} - {""}
    for realm in sorted(r for r in realms if measures.standing(content, world, r) == 1)[:2]:
        yield from terrain.prepare(atlas, [*lost, realm])
