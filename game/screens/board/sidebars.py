"""Beside the map: the seats, and the Age and Faith tracks."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.imagination import measures
from game.imagination.events.board import TiePassed
from game.screens.board import dossier
from game.screens.board.scene import Scene
from game.screens.toys import portrait, tie_box, toy
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_top, inset, rows

Portraitist = Callable[[Scene, int, FRect], None]

_CHILD_AGES = (4, 9, 14, 19)


def _draw_toy(scene: Scene, seat: int, face: FRect) -> None:
    alive = scene.world.believers[seat].alive
    portrait(scene.canvas, scene.show.seats[seat].character, face, faded=not alive)


def draw_seats(scene: Scene, draw_believer: Portraitist = _draw_toy) -> None:
    seats = scene.show.seats
    in_flight = isinstance(scene.show.event, TiePassed) and scene.progress < 0.7
    in_flight = in_flight and not scene.ui.calm
    for index in range(len(seats)):
        about = partial(scene.dossiers.seat, scene.show, index)
        box = scene.layout.seat(index, len(seats))
        scene.offer(f"panel:{index}", box, scene.menu.seats.get(index), about)

    def paint() -> None:
        for index in range(len(seats)):
            _seat(scene, index, in_flight, draw_believer)

    scene.still("seats", in_flight, paint)


def _seat(scene: Scene, index: int, in_flight: bool, draw_believer: Portraitist) -> None:
    canvas, world, count = scene.canvas, scene.world, len(scene.show.seats)
    seat, me, box = scene.show.seats[index], world.believers[index], scene.layout.seat(index, count)
    stern = index == world.realist and not in_flight
    tint = art.blend(toy(seat.character).colour, theme.PAPER, 0.45)
    paper = theme.MIST if stern else tint if index == world.active else theme.PAPER
    canvas.panel(box, paper if me.alive or stern else theme.GREY)
    face = scene.layout.face(index, count)
    if stern:
        portrait(canvas, seat.character, face, stern=True)
        canvas.picture("props/tie", tie_box(face))
    else:
        draw_believer(scene, index, face)
    if seat.is_person:
        badge = FRect(face.x - 10, face.y - 10, 56, 28)
        canvas.panel(badge, theme.GLOW, radius=12, line=2.5, drop=0)
        people = scene.show.game.setup.people
        label = "YOU" if len(people) == 1 else f"P{people.index(index) + 1}"
        canvas.text(label, badge, theme.BUTTON.sized(19), "centre")
    if me.streak > 1:
        badge = FRect(face.right - 44, face.y - 10, 50, 28)
        canvas.panel(badge, theme.ORANGE, radius=12, line=2.5, drop=0)
        canvas.text(f"×{me.streak}", badge, theme.BUTTON.sized(19), "centre")
    beside = FRect(face.right + 4, box.y + 4, box.right - face.right - 12, min(box.h - 8, 108))
    name, rest = cut_top(beside, beside.h * 0.33)
    canvas.text(seat.name, name, theme.BUTTON)
    roomy = box.h > 140
    under = FRect(box.x + 10, face.bottom + 4, box.w - 20, min(44, box.bottom - face.bottom - 10))
    if stern or not me.alive:
        if stern and not roomy:
            rest, under = rows(rest, 2)
        canvas.text("The Realist" if stern else "Forgotten", rest, theme.STRONG, valign="top")
        if stern:
            tallies = {"cards": len(world.rule_hand), "star": me.realist_points}
            draw_tallies(canvas, columns(under, 3 if roomy else 2), tallies)
        return
    tallies = {"cards": len(me.hand), "trophy": len(me.trophies), "star": me.points}
    stats, tally = (rest, under) if roomy else cut_left(rest, rest.w - 52)
    draw_tallies(canvas, columns(tally, 3) if roomy else rows(tally, 2), tallies)
    most, (love, truth) = measures.limits(scene.show.content, me), rows(stats, 2)
    draw_pips(canvas, love, "love", me.love, most.love)
    draw_pips(canvas, truth, "truth", me.truth, most.truth)
    for slot, item in enumerate(measures.equipment(scene.show.content, me)):
        canvas.picture(f"icons/{item.slot}", FRect(face.x + 32 * slot, face.bottom - 32, 34, 34))


def draw_tallies(canvas: Canvas, cells: list[FRect], tallies: dict[str, int]) -> None:
    """As many as there are cells for."""
    for cell, (icon, number) in zip(cells, tallies.items(), strict=False):
        picture, figure = cut_left(cell, min(34, cell.w * 0.48), 3)
        canvas.picture(f"icons/{icon}", picture)
        canvas.text(str(number), figure, theme.STRONG.sized(24))


def draw_pips(canvas: Canvas, box: FRect, icon: str, full: int, most: int) -> None:
    side = min(box.h - 2, box.w / most, 34)
    for index in range(most):
        name = f"icons/{icon}" if index < full else f"icons/{icon}-empty"
        canvas.picture(name, around((box.x + side * (index + 0.5), box.centery), side))


def track_boxes(box: FRect) -> tuple[FRect, FRect]:
    age, faith = columns(box, 2, 10)
    return age, faith


def draw_tracks(scene: Scene) -> None:
    world, end = scene.world, scene.show.content.mode.tracks.end
    age, faith = track_boxes(scene.layout.tracks)
    for name, value, box, picture, summary in (
        ("Age", world.age, age, "props/child-3", f"Survive until the child is {end}"),
        ("Faith", world.faith, faith, "props/jar", f"Fill the jar with {end} stars"),
    ):
        summary += ", and you win."
        about = partial(dossier.Dossier, name, f"{name}: {summary}", [summary], None, picture)
        scene.offer(name, box, None, about)
        scene.still(name, None, partial(_track, scene.canvas, box, name, value, end))


def _track(canvas: Canvas, box: FRect, name: str, value: int, end: int) -> None:
    paper, ink = (theme.PAPER, theme.INK) if name == "Age" else (theme.DUSK, theme.YELLOW)
    canvas.panel(box, paper)
    heading, rest = cut_top(inset(box, 8, 6), 40)
    figure, rest = cut_bottom(rest, 40)
    canvas.text(name, heading, theme.BUTTON.coloured(ink), "centre")
    canvas.text(f"{value} of {end}", figure, theme.STRONG.coloured(ink), "centre")
    (_height_chart if name == "Age" else _jar)(canvas, rest, value, end)


def child(age: int, end: int) -> str:
    return f"props/child-{1 + sum(age * 21 / end > limit for limit in _CHILD_AGES)}"


def _height_chart(canvas: Canvas, box: FRect, age: int, end: int) -> None:
    def height(years: int) -> float:
        return box.h * (0.3 + 0.68 * years / end)

    canvas.fill(FRect(box.x + 6, box.y + 2, 22, box.h - 2), theme.YELLOW)
    for year in range(1, end + 1):
        width = 22 if year % 5 == 1 else 11
        canvas.fill(FRect(box.x + 6, box.bottom - height(year), width, 2), theme.INK)
    tall = height(age)
    canvas.fill(FRect(box.x + 2, box.bottom - tall - 2, box.w - 6, 4), theme.RED)
    canvas.picture(child(age, end), FRect(box.x + 28, box.bottom - tall, box.w - 28, tall))


def _jar(canvas: Canvas, box: FRect, faith: int, end: int) -> None:
    jar = around(box.center, box.w + 10, (box.w + 10) * 4 / 3)
    layers = -(-end // 3)
    for index in range(faith):
        layer, place = divmod(index, 3)
        x = jar.x + jar.w * (0.28 + 0.2 * place + 0.04 * (layer % 2))
        y = jar.y + jar.h * (0.85 - 0.58 * layer / layers)
        canvas.picture("icons/star", around((x, y), jar.w * 0.26))
    canvas.picture("props/jar", jar)
