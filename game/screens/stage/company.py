"""The company's nameplates, and the coins and Applause that fly to them."""

from functools import partial

from pygame import FRect

from game.core.text import shortened
from game.screens.match import dice
from game.screens.stage import casting, dossiers, props
from game.screens.stage.scene import Scene
from game.screens.toys import portrait, toy
from game.theatre.events.base import Paid
from game.theatre.events.casting import RoleOffered
from game.theatre.script import ACTS
from game.theatre.world import LOT, PLAYWRIGHT
from game.ui import art, theme
from game.ui.focus import Target
from game.ui.geometry import Point, around, columns, cut_left, hop, inset, rows
from game.ui.still import Still
from game.ui.widgets import offer

_SHORT_NAME = 8
_WOOD = "#4a2c22"


def _billing(scene: Scene, seat: int) -> str:
    if seat == PLAYWRIGHT:
        return "The Playwright"
    role = scene.world.actors[seat].role
    if role and not scene.world.alive(seat):
        return "awaits a new role" if scene.world.act < ACTS else "dead, but can Cut"
    return f"as {shortened(scene.world.roles[role].name, 17)}" if role else "not yet cast"


def draw_company(scene: Scene, still: Still) -> None:
    world, seats = scene.world, scene.layout.seats
    targets = [
        scene.target(f"seat:{seat}", box, partial(dossiers.of_seat, scene.show, seat))
        for seat, box in enumerate(seats)
    ]
    focused = [target.id for target in targets if scene.ui.focus.add(target)]
    key = focused, scene.deciding, world.copy()
    area = inset(seats[0].union(seats[-1]), -11)
    still.draw(scene.canvas, area, key, partial(_paint, scene, targets))


def _paint(scene: Scene, targets: list[Target]) -> None:
    canvas, world = scene.canvas, scene.world
    for seat, target in enumerate(targets):
        box, sitter, active = target.box, scene.show.seats[seat], seat == scene.deciding
        offer(scene.ui, target)
        canvas.panel(box, theme.PAPER if active else _WOOD, theme.ORANGE if active else theme.INK)
        face, page = cut_left(inset(box, 6, 4), 86, 4)
        portrait(canvas, sitter.character, around(face.center, 86))
        kind = world.actors[seat].type if seat != PLAYWRIGHT else None
        if kind or seat == PLAYWRIGHT:
            badge = around((face.right - 14, face.centery + 28), 38)
            canvas.ring(badge, theme.INK, 2, theme.PAPER)
            canvas.picture(f"emblems/{kind}" if kind else "theatre/quill", inset(badge, 4))
        plate, billing, figures = rows(page, 3)
        plate = inset(plate, 0, -2)
        canvas.sprite(art.stretched("theatre/nameplate", canvas.size(plate), 0.14), plate.center)
        you = " (you)" * (sitter.is_person and scene.show.solo and len(sitter.name) <= _SHORT_NAME)
        canvas.text(sitter.name + you, inset(plate, 20, 2), theme.STRONG.sized(25), "centre")
        ink = theme.INK if active else theme.PAPER
        canvas.text(_billing(scene, seat), billing, theme.ASIDE.sized(26).coloured(ink), "centre")
        coins, applause = columns(inset(figures, 10, 0), 2)
        props.tally(canvas, "theatre/coin", world.points[seat], coins, ink)
        props.tally(canvas, "theatre/applause", world.total(seat), applause, ink)


def draw_order(scene: Scene) -> None:
    """The dice that say who speaks first for the role on offer."""
    lot, show = scene.world.lot, scene.show
    for seat, value in lot.rolls if lot else ():
        box = scene.layout.seats[seat]
        spot = around((box.x + 16, box.y + 6), 50)
        colour = art.blend(toy(show.seats[seat].character).colour, theme.WHITE, 0.7)
        flight = scene.moved(0.95) if isinstance(show.event, RoleOffered) else 1
        dice.tumble(scene.canvas, value, scene.layout.stage.center, spot, flight, colour)


def _purse(scene: Scene, holder: int) -> Point:
    stage = scene.layout.stage
    if holder >= 0:
        return scene.layout.seats[holder].center
    return casting.kitty(stage) if holder == LOT else (stage.centerx, stage.y - 60)


def draw_flights(scene: Scene) -> None:
    canvas, cheered = scene.canvas, dict[int, tuple[int, float]]()
    for flight in scene.show.flights:
        event = flight.event
        if isinstance(event, Paid):
            start, end = _purse(scene, event.payer), _purse(scene, event.payee)
            for coin in range(0 if scene.still else min(event.amount, 6)):
                if 0 < (share := flight.progress * 1.5 - coin * 0.1) < 1:
                    canvas.picture("theatre/coin", around(hop(start, end, share, 90), 58))
        else:
            earlier = cheered.get(event.seat, (0, 0.0))[0]
            cheered[event.seat] = earlier + event.amount, flight.progress
    canvas.lift()
    for seat, (amount, progress) in cheered.items():
        box = scene.layout.seats[seat]
        spot = FRect(box.right - 70, box.bottom - 58 - 30 * progress * (not scene.still), 90, 48)
        style = theme.BANNER.sized(36).coloured(theme.YELLOW if amount > 0 else theme.PINK)
        canvas.text(f"{amount:+}", spot, style, "centre")
