"""What the stagehands get ready while a beat plays: the Sets and puppets that are coming."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.screens.stage import casting, contest, placards, playhouse, props, puppets, weather
from game.screens.stage.layout import lay_out
from game.screens.stage.players import height
from game.screens.stage.show import Show
from game.screens.toys import portrait
from game.theatre import edits
from game.theatre.aspects import SETS
from game.theatre.events.stage import SetChosen
from game.theatre.world import World
from game.ui.canvas import Canvas
from game.ui.chores import Chore


def prepare(canvas: Canvas, show: Show) -> Iterator[Chore]:
    """The soonest first."""
    canvas, world = canvas.unseen(), show.foreseen()
    stage = lay_out(canvas, len(show.seats), False).stage

    def house(where: str, *places: str, dim: bool = False) -> Chore:
        return partial(playhouse.draw_house, canvas, stage, where, weather.effects(places), dim)

    if world.act:
        yield house(world.set, *world.places)
        yield from _puppets(canvas, stage, world)
    else:
        tall = canvas.px(casting.lot_height(lay_out(canvas, len(show.seats), True).stage))
        for who in (*([world.lot.role] if world.lot else []), *world.uncast[:2]):
            yield from puppets.prepare(puppets.dress(world, world.roles[who]), ["glad"], tall)
    yield from playhouse.prepare(canvas, stage)
    for box in (placards.coming_box(stage), placards.title_box(stage)):
        yield partial(props.scroll, canvas, box)
    if world.act:
        yield house(world.set, *world.places, dim=True)
        yield partial(contest.burst, canvas, contest.shout_box(stage), "Cut!")
        for seat in show.seats:
            yield partial(portrait, canvas, seat.character, contest.caller_box(stage))
    for where in (each for each in SETS for side in world.sides if side.edit.value == each):
        for event in edits.moving(show.play, world, where):
            if isinstance(event, SetChosen):
                yield house(where, event.place)
    for act in show.play.acts[world.act :][:1]:
        yield house(act.set, act.place)
    if not world.act:
        yield from _puppets(canvas, stage, world)


def _puppets(canvas: Canvas, stage: FRect, world: World) -> Iterator[Chore]:
    soon = [who for beat in world.course[world.slot :][:2] if beat for who in beat.principals]
    for who in dict.fromkeys((*world.onstage, *soon, *world.living)):
        if who in world.roles:
            puppet, resting = (
                puppets.dress(world, world.roles[who]),
                puppets.resting_face(world, who),
            )
            yield from puppets.prepare(puppet, [resting, "speaking"], canvas.px(height(stage)))
