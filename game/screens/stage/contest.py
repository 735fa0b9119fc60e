"""A Cut on the stage: the shout, the Edit on its placard, and the dice."""

import pygame
from pygame import FRect

from game.screens.match import dice, flourishes
from game.screens.stage import placards, props, words
from game.screens.stage.captions import proposal
from game.screens.stage.scene import Scene
from game.screens.toys import portrait, toy
from game.theatre import pools
from game.theatre.aspects import TARGETS
from game.theatre.events import cuts
from game.theatre.wording import describe
from game.theatre.world import PLAYWRIGHT, Side
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import around, cut_left, cut_right, inset, overshoot, rows

_TUMBLE = 0.55
"""The share of a roll's beat that the dice spend in the air."""
_DEBATED = cuts.Proposed | cuts.Ruled | cuts.Rolled | cuts.Carried | cuts.Failed | cuts.Withdrew


def burst(canvas: Canvas, box: FRect, word: str, zoom: float = 1, grey: bool = False) -> None:
    shout = art.picture("theatre/burst", canvas.size(box), grey)
    # A smooth zoom of something so large would cost the whole frame.
    canvas.sprite(
        shout if zoom == 1 else pygame.transform.scale_by(shout, max(0, zoom)), box.center
    )
    if zoom > 0.8:
        style = theme.BANNER.sized(box.w * 0.165 / canvas.text_scale)
        style = style.coloured(theme.MIST) if grey else style
        canvas.text(word, inset(box, box.w * 0.2, box.h * 0.25), style, "centre")


def shout_box(stage: FRect) -> FRect:
    return around(stage.center, 800, 500)


def caller_box(stage: FRect) -> FRect:
    return around(shout_box(stage).move(110, -110).bottomleft, 190)


def draw_cut(scene: Scene) -> None:
    canvas, show, box = scene.canvas, scene.show, scene.layout.stage
    canvas.lift()
    if isinstance(show.event, cuts.CutCalled):
        burst(canvas, shout_box(box), "Cut!", overshoot(scene.moved(0.25)))
        portrait(canvas, show.seats[show.event.seat].character, caller_box(box))
        flourishes.shake(canvas, scene.moved(1))
    elif isinstance(show.event, cuts.ActionCalled):
        flourishes.banner(canvas, box, "Action!", scene.moved(0.5))
    elif scene.world.sides and (show.event is None or isinstance(show.event, _DEBATED)):
        placard = placards.air(scene)
        placard.h = 164
        _draw_edit(scene, placard)
        under = FRect(placard.x, placard.bottom + 14, placard.w, box.bottom - placard.bottom - 24)
        rolling = [side for side in scene.world.sides if side.pool]
        if show.ruling and not rolling:
            _draw_ruling(
                scene, show.ruling, FRect(under.x + 140, under.bottom - 128, under.w - 280, 128)
            )
        places = rows(under, len(rolling), 8, 100)
        for side, row in zip(rolling, places, strict=True):
            # As low as they will go, to leave the puppets' faces in sight.
            _draw_side(scene, side, row.move(0, under.bottom - places[-1].bottom))


def _draw_edit(scene: Scene, box: FRect) -> None:
    canvas, world, event = scene.canvas, scene.world, scene.show.event
    side = world.sides[0]
    if isinstance(event, cuts.Proposed | cuts.Carried) and not event.side.opposing:
        side = event.side
    fill = theme.YELLOW if isinstance(event, cuts.Carried) else theme.PAPER
    canvas.panel(box, theme.MIST if isinstance(event, cuts.Failed) else fill, radius=22, line=4)
    face, page = cut_left(inset(box, 14, 8), 110, 14)
    icon, page = cut_right(page, 96, 8)
    portrait(canvas, scene.show.seats[side.seat].character, around(face.center, 110))
    canvas.picture(words.edit_picture(side.edit), around(icon.center, 92))
    read = describe(world, side.edit) if side.edit.words and side.edit.kind != "free" else ""
    parts = [
        (proposal(world, side), theme.BILLING.sized(36)),
        (f"{read} {words.in_the_end(scene.show.foretell(side.edit))}".strip(), theme.BODY),
        (words.measure(side), theme.LABEL.sized(23).coloured(props.SEPIA)),
    ]
    canvas.stack(parts, page)


def _draw_ruling(scene: Scene, ruling: cuts.Ruled, box: FRect) -> None:
    canvas = scene.canvas
    tint = theme.GREEN if ruling.accepted else theme.RED
    canvas.panel(box, art.blend(tint, theme.WHITE, 0.65), radius=22)
    face, page = cut_left(inset(box, 12, 6), 100, 12)
    portrait(canvas, scene.show.seats[PLAYWRIGHT].character, around(face.center, 100))
    word = "Accepted!" if ruling.accepted else "Refused!"
    canvas.stack([(word, theme.HEADING.sized(34)), (ruling.reason, theme.ASIDE)], page)


def _draw_side(scene: Scene, side: Side, row: FRect) -> None:
    canvas, show, sides = scene.canvas, scene.show, scene.world.sides
    seat, event, target = show.seats[side.seat], show.event, TARGETS[side.size]
    thrown = isinstance(event, cuts.Rolled) and side.seat in dict(event.dice)
    landed = bool(side.dice) and not (thrown and show.progress < _TUMBLE)
    won = landed and pools.winner(scene.world, sides) == side
    canvas.panel(row, theme.YELLOW if won else theme.PAPER, drop=4)
    face, rest = cut_left(inset(row, 10, 3), row.h - 6, 10)
    portrait(canvas, seat.character, face)
    deed = "opposes" if side.opposing else "tries for it" if side == sides[0] else "rivals it"
    who, rest = cut_left(rest, 300, 6)
    canvas.text(f"{seat.name} {deed}", who, theme.STRONG)
    score, tray = cut_right(rest, 290, 6)
    if landed:
        verdict = f"{sum(side.dice)}: " + ("wins!" if won else f"needed {target}")
        verdict = f"{sum(side.dice)}: beaten" if not won and sum(side.dice) >= target else verdict
    else:
        ready = [each for each in sides if each.pool]
        verdict = f"Needs {target}: {words.percent(pools.chance(scene.world, ready, side))}"
    canvas.text(verdict, score, theme.BUTTON.sized(30), "centre")
    width = min(tray.h - 6, tray.w / side.pool - 6)
    colour = art.blend(toy(seat.character).colour, theme.WHITE, 0.7)
    for index in range(side.pool):
        spot = around((tray.x + (index + 0.5) * (width + 6), tray.centery), width)
        if side.dice and not landed and not scene.still:
            flight = show.progress / _TUMBLE * 1.3 - 0.3 * index / side.pool
            hand = scene.layout.seats[side.seat].center
            dice.tumble(canvas, side.dice[index], hand, spot, flight, colour)
        else:
            dice.die(canvas, side.dice[index] if landed else None, spot, colour)
