"""What the match is for, and how near it is to being lost."""

from pygame import FRect

from game.content.campaign import Aim
from game.imagination import measures
from game.screens.board.dossier import Dossier
from game.screens.board.scene import Scene
from game.screens.couch.colours import wardrobe
from game.screens.toys import portrait
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import around, columns, cut_left, cut_top, grid, inset, rows

_MOST_BADGES, _TITLED = 6, 110
_DANGER = (
    "A Realm is lost for good when all its Bronze Lands have Fallen.",
    "Once every Realm is lost, one creature on the gold space can end the match.",
)


def draw_goal(scene: Scene, box: FRect) -> None:
    heading, goal = scene.show.goal()
    scene.canvas.panel(box, theme.CARDBOARD)
    parts = [(heading, theme.BUTTON.sized(25)), (goal, theme.LABEL.sized(22))]
    scene.canvas.stack(parts, inset(box, 12, 6), "centre")


def draw_aims(canvas: Canvas, box: FRect, aims: tuple[Aim, ...]) -> None:
    canvas.panel(box, theme.CARDBOARD)
    for aim, row in zip(aims, rows(inset(box, 10, 4), len(aims)), strict=True):
        star, words = cut_left(row, 42, 8)
        canvas.picture(
            "icons/cross" if aim.lost else "icons/star", around(star.center, 42), not aim.met
        )
        figure = theme.BUTTON.sized(21).coloured(theme.DARK_RED if aim.lost else theme.INK)
        canvas.stack([(aim.text, theme.LABEL), (aim.figure, figure)], words)


def draw_scores(scene: Scene, box: FRect) -> None:
    """Each person's points in both roles, which is what the Arcade's table ranks."""
    canvas, show = scene.canvas, scene.show
    seats = show.game.setup.people or range(len(show.seats))
    canvas.panel(box, theme.INK, theme.YELLOW)
    rest = inset(box, 10, 6)
    if box.h > _TITLED:
        title, rest = cut_top(rest, 30)
        canvas.text("Score", title, theme.BUTTON.sized(24).coloured(theme.PAPER), "centre")
    across = min(2, len(seats))
    for seat, cell in zip(seats, grid(rest, across, -(-len(seats) // across), 2), strict=False):
        face, figure = cut_left(cell, min(cell.h, cell.w / 3.5), 4)
        portrait(canvas, show.seats[seat].character, face)
        style = theme.BANNER.sized(50 if across == 1 else 25)
        canvas.text(f"{round(show.scores[seat]):,}", figure, style, "centre")


def draw_realms(scene: Scene, box: FRect) -> None:
    """A badge for each Realm, stamped once it is lost. Too many for badges are counted."""
    canvas, regions = scene.canvas, scene.fittings.camera.survey.regions
    lost = measures.fallen_realms(scene.show.content, scene.world)
    left = f"Realms left: {len(regions) - len(lost)} of {len(regions)}"
    about = Dossier("Realms", f"{left}. {_DANGER[0]}", [*_DANGER], None, "props/stamp")
    scene.offer("Realms", box, None, lambda: about)
    canvas.panel(box, theme.DUSK if len(lost) < len(regions) else theme.DARK_RED)
    box, style = inset(box, 10, 6), theme.LABEL.sized(22).coloured(theme.PAPER)
    if len(lost) == len(regions) or len(regions) > _MOST_BADGES:
        words = scene.show.alarm if len(lost) == len(regions) else left
        canvas.text(words, box, style.sized(26), "centre")
        return
    name, box = cut_left(box, 72, 2)
    canvas.text("Realms", name, style)
    for region, cell in zip(regions, columns(box, len(regions), 1, box.h), strict=True):
        disc, gone = around(cell.center, cell.w), region.name in lost
        colour = region.safe_colour if wardrobe.safe else region.colour
        canvas.ring(disc, theme.INK, 2.5, theme.GREY if gone else colour)
        picture = "icons/cross" if gone else f"realms/{region.pattern}"
        canvas.picture(picture, disc.scale_by(0.62))
