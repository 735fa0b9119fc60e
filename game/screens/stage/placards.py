"""The words over the stage: the Act, the coming beat, the narration and the speeches."""

from pygame import FRect

from game.core.text import shortened
from game.screens.stage import players, playhouse, props, words
from game.screens.stage.captions import act_title
from game.screens.stage.scene import Scene
from game.theatre import wording
from game.theatre.events import base, stage
from game.theatre.world import PLAYWRIGHT, Line
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import around, columns, cut_left, cut_right, inset, overshoot
from game.ui.text import lay_out
from game.ui.theme import Style

_NARRATED = (
    stage.BeatPlayed
    | stage.Died
    | stage.Spurred
    | stage.Decreed
    | stage.Struck
    | stage.Rumoured
    | stage.Compelled
    | stage.AmbitionShown
    | base.Rebuilt
)
_GILT = theme.BILLING.sized(28).coloured(theme.YELLOW)


def air(scene: Scene) -> FRect:
    """Between the coming beat and the puppets' hats."""
    box = scene.layout.stage
    top = box.y + 176
    heads = playhouse.floor(box) - players.height(box) * 0.84
    return FRect(box.centerx - 640, top, 1280, max(136, min(240, heads - top - 14)))


def draw_heading(scene: Scene) -> None:
    """The Act on the left of the valance, and on the right its Place and its beats."""
    canvas, world, play, box = scene.canvas, scene.world, scene.show.play, scene.layout.stage
    left = FRect(box.x + 14, box.y + 10, box.w / 2 - 130, 52)
    right = left.move(box.w - left.w - 28, 0)
    for plate in (left, right):
        canvas.panel(plate, props.HOUSE, theme.YELLOW, 14, 2.5, 4)
    canvas.text(act_title(play, world.act), inset(left, 14, 2), _GILT, "centre")
    slots = play.slots_in(world.act)
    row, place = cut_right(inset(right, 12, 4), 46 * len(slots), 8)
    more = f" +{len(world.places) - 1}" * (len(world.places) > 1)
    canvas.text(world.places[-1] + more, place, _GILT.coloured(theme.PAPER), "centre")
    for slot, cell in zip(slots, columns(row, len(slots)), strict=True):
        now = slot == world.slot
        disc = around(cell.center, 48 if now else 40)
        fill = theme.YELLOW if now else theme.SLATE if slot < world.slot else theme.PAPER
        canvas.ring(disc, theme.INK, 2, fill)
        if beat := world.course[slot]:
            canvas.picture(f"emblems/{beat.kind}", inset(disc, 5), grey=slot < world.slot)


def coming_box(box: FRect) -> FRect:
    return FRect(box.centerx - 600, box.y + 68, 1200, 108)


def title_box(box: FRect) -> FRect:
    return around(box.center, 1100, 230)


def draw_coming(scene: Scene) -> None:
    world, box = scene.world, scene.layout.stage
    if world.beat and world.in_beat:
        canvas, beat = scene.canvas, world.beat
        page = props.scroll(canvas, coming_box(box))
        tense, page = cut_left(page, 130, 4)
        icon, page = cut_left(page, 68, 10)
        word = "Now" if isinstance(scene.show.event, stage.BeatPlayed) else "Coming"
        canvas.text(word, tense, theme.BUTTON.sized(26).coloured(props.WINE), "centre")
        canvas.picture(f"emblems/{beat.kind}", icon, grey=beat.foiled)
        canvas.text(wording.gist(world, beat), page, theme.BILLING.sized(40))


def _fitted(canvas: Canvas, text: str, room: FRect, style: Style) -> FRect:
    """The part of the room that the text would take up."""
    size = style.size * canvas.unit
    block = lay_out(canvas.censor(text), style.face, size, canvas.text_scale, canvas.size(room))
    return around(room.center, block.width / canvas.unit + 4, block.height / canvas.unit + 2)


def _narrate(scene: Scene, text: str, fill: str = props.HOUSE) -> None:
    style = theme.ASIDE.sized(34).coloured(theme.PAPER)
    page = _fitted(scene.canvas, text, inset(air(scene), 26, 10), style)
    scene.canvas.panel(inset(page, -24, -9), fill, theme.YELLOW, 16, 2)
    scene.canvas.text(text, page, style, "centre")


def _speak(scene: Scene, line: Line, x: float) -> None:
    canvas, room, style = scene.canvas, air(scene), theme.VERSE.sized(34)
    text = line.text or "(spoken aloud)"
    page = _fitted(canvas, text, around(room.center, 640 + 2.3 * len(text), room.h - 20), style)
    bubble = inset(page, -26, -10)
    bubble.midbottom = x, room.bottom
    bubble.clamp_ip(inset(scene.layout.stage, 60, 0))
    canvas.panel(bubble, theme.WHITE, radius=26)
    size = canvas.px(44), canvas.px(36)
    shape = f'<path d="M4 0 22 33 40 0" transform="scale({canvas.unit})" fill="{theme.WHITE}" '
    shape += f'stroke="{theme.INK}" stroke-width="3.5" stroke-linejoin="round"/>'
    tail = art.cached(("tail", size), lambda: art.from_markup(shape, size))
    canvas.sprite(tail, (max(bubble.x + 44, min(bubble.right - 44, x)), bubble.bottom + 14))
    canvas.text(text, around(bubble.center, *page.size), style, "centre")


def draw_words(scene: Scene) -> None:
    """What is happening; or else the last line spoken; or else what leads into the beat."""
    show, world, beat = scene.show, scene.world, scene.show.beat
    places = players.marks(scene.layout.stage, world)
    if beat and isinstance(beat.event, _NARRATED):
        rebuilt = isinstance(beat.event, base.Rebuilt)
        _narrate(scene, beat.caption.text, props.WINE if rebuilt else props.HOUSE)
    elif show.stopped:
        return
    elif world.lines and world.lines[-1].role in places:
        _speak(scene, world.lines[-1], places[world.lines[-1].role])
    elif world.in_beat and world.beat:
        if why := wording.why(show.play, world, world.slot, world.beat):
            _narrate(scene, why)
    elif scene.page.prompt and not show.curtain_down and scene.deciding == PLAYWRIGHT:
        fates = words.some(wording.fates(world, world.foreseen), 170)
        _narrate(scene, f"How it will end: {shortened(fates, 200)}")


def draw_title_card(scene: Scene) -> None:
    """On the closed curtain, as an Act is about to begin."""
    canvas, world = scene.canvas, scene.world
    card = title_box(scene.layout.stage)
    card.y += 60 * (1 - overshoot(scene.moved(0.35)))
    page = props.scroll(canvas, card)
    parts = [
        (f"Act {wording.NUMERALS[world.act]}", theme.HEADING.sized(52).coloured(props.WINE)),
        (scene.show.play.acts[world.act - 1].title, theme.BILLING.sized(50)),
    ]
    canvas.stack(parts, page, "centre")
