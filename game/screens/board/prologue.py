"""How things stand when a match opens, told while the first tie is being thrown for."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.text import counted, listed
from game.imagination import measures
from game.screens.board.scene import Scene
from game.screens.board.sidebars import child
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_left, cut_top, inset, rows
from game.ui.widgets import offer

_FIRST_FALL, _LONGEST_FALL, _ALL_FALLS = 0.7, 0.5, 3.0


class Greying(NamedTuple):
    """The Lands that are grey, and how far they have come from how it `was`."""

    now: tuple[str, ...]
    was: tuple[str, ...]
    share: float


def head_start(scene: Scene) -> Greying | None:
    """Lands that begin Fallen are seen to Fall, one by one. Nobody has to wait for it."""
    show, fallen = scene.show, scene.world.fallen
    if show.position or scene.world.realist >= 0 or scene.ui.calm or not fallen:
        return None
    done = (show.open_for - _FIRST_FALL) / min(_LONGEST_FALL, _ALL_FALLS / len(fallen))
    if done < 0:
        return Greying((), (), 1)
    whole = int(done)
    return Greying(fallen[: whole + 1], fallen[:whole], done % 1) if done < len(fallen) else None


def _story(scene: Scene) -> Iterator[tuple[str, str, str]]:
    """A picture, a heading and a sentence for each thing worth knowing."""
    world, content = scene.world, scene.show.content
    end, lost = content.mode.tracks.end, measures.fallen_realms(content, world)
    goal = f"A child is growing up. Get Age or Faith to {end}."
    yield child(world.age, end), f"Age {world.age}", goal
    if savable := sum(content.board.named[land].realm not in lost for land in world.fallen):
        rescue = "Perform on a grey Land to win it back."
        yield "props/stamp", f"{counted(savable, 'Land')} to save", rescue
    if lost:
        names = listed(lost) if len(listed(lost)) < 30 else "Whatever is all grey"
        gone = f"{names} can never be won back."
        yield "icons/warning", f"{counted(len(lost), 'Realm')} lost", gone
    if lurking := list(world.creatures.values()):
        battle = "Battle with jokes, rhymes and tales."
        yield f"creatures/{lurking[0].kind}", counted(len(lurking), "creature"), battle
    if not (lost and lurking and savable):
        yield "props/tie", "The tie", "Each turn, one of you wears it and plays Reality."


def draw_prologue(scene: Scene) -> None:
    """In place of the tracks and the log, which have nothing to tell yet."""
    canvas, box = scene.canvas, scene.layout.tracks.union(scene.layout.log)
    canvas.panel(box)
    title, page = cut_top(inset(box, 12, 8), 52, 4)
    canvas.text("Once upon a time", title, theme.HAND.sized(42).coloured(theme.DARK_RED), "centre")
    story = list(_story(scene))
    for (picture, heading, words), row in zip(story, rows(page, len(story), 8, 230), strict=True):
        canvas.panel(row, theme.WHITE, theme.CARDBOARD, 12, 2.5, 0)
        head, rest = cut_top(inset(row, 8, 6), row.h * 0.4)
        spot, head = cut_left(head, min(head.h, 60), 6)
        canvas.picture(picture, spot)
        canvas.text(heading, head, theme.BUTTON.sized(25))
        canvas.text(words, rest, theme.BODY, "centre")


def draw_signs(scene: Scene) -> None:
    """Where the hand will be, so that the map stays in sight."""
    signs, canvas = scene.menu.signs, scene.canvas
    for (sign, pick), box in zip(
        signs.items(), columns(scene.layout.hand, 3, 30, 390), strict=True
    ):
        offer(scene.ui, Target(f"sign:{sign}", box, pick.press, rank=5), glow=True)
        canvas.panel(box)
        picture, name = cut_left(inset(box, 14), box.w * 0.44, 6)
        canvas.picture(f"props/{sign}", around(picture.center, min(picture.size)))
        canvas.text(sign.title(), name, theme.HEADING, "centre")
