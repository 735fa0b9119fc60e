"""A battle with a creature: the choice of Combat, and Common Combat itself."""

import math
from functools import partial

from pygame import FRect

from game.core.text import counted, listed
from game.imagination import measures
from game.imagination.prototype import measures as first
from game.imagination.prototype.events import Clashed, TurnedUp
from game.imagination.world import Believer
from game.screens.board.prototype.arena import draw_arena, draw_corner, draw_hero, draw_laid
from game.screens.board.prototype.show import PrototypeShow
from game.screens.board.scene import Scene
from game.ui import art, theme
from game.ui.geometry import (
    around,
    clamp,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    overshoot,
    rows,
)
from game.ui.widgets import offer

_LIGHT = theme.STRONG.coloured(theme.PAPER)
_LUNGE = 0.22
"""The share of a clash in which the two sides rush at each other."""


def draw_combat(scene: Scene, show: PrototypeShow) -> None:
    battle, kind = scene.world.staged, first.opponent(show.content, scene.world)
    assert battle.creature is not None
    creature, common = scene.world.creatures[battle.creature], battle.kind == "common"
    left, middle, right = draw_arena(
        scene, f"{'Common Combat' if common else 'A battle'} at {battle.space}"
    )
    stats = {"Ferocity": kind.ferocity, "Painful Truth": kind.truth, "Toughness": kind.toughness}
    foe = draw_corner(
        scene, right, kind.name, stats, partial(scene.dossiers.creature, show, creature)
    )
    hero = draw_hero(scene, left)
    (_draw_table if common else _draw_choice)(scene, show, middle)
    clash = show.event if isinstance(show.event, Clashed) else None
    lead = clash.courage - clash.ferocity if clash else 0
    _draw_fighter(scene, show.piece(battle.seat), hero, 1, lead < 0)
    _draw_fighter(scene, f"creatures/{creature.kind}", foe, -1, lead > 0)
    if clash:
        _draw_result(scene, lead)


def _draw_fighter(scene: Scene, picture: str, box: FRect, facing: int, beaten: bool) -> None:
    if scene.ui.calm or not isinstance(scene.show.event, Clashed):
        scene.canvas.picture(picture, box, grey=beaten)
    elif scene.progress < _LUNGE:
        rush = 130 * math.sin(math.pi * scene.progress / _LUNGE) ** 3
        scene.canvas.picture(picture, box.move(facing * rush, 0))
    else:
        topple = 18 * facing * clamp((scene.progress - _LUNGE) * 8) * beaten
        scene.canvas.picture(picture, box, grey=beaten, angle=topple)


def _draw_choice(scene: Scene, show: PrototypeShow, box: FRect) -> None:
    """Both ways to fight, with what is at stake in this very battle."""
    me = scene.world.believers[scene.world.staged.seat]
    kind, courage = (
        first.opponent(show.content, scene.world),
        measures.limits(show.content, me).courage,
    )
    common, whimsical = columns(box, 2, 24)
    if pick := scene.menu.props.get("common"):
        # Behind a curtain, taking the focus would give away that no Game is held.
        offer(scene.ui, pick.target("common", common, 0 if scene.menu.curtain else 1), glow=True)
    how = (
        f"Courage {courage} and up to {counted(me.truth, 'card')} "
        f"(less Toughness {kind.toughness}), "
        f"against Ferocity {kind.ferocity} and up to {counted(kind.truth, 'card')}."
    )
    stakes: tuple[str, ...] = "Win: it is gone for good", _cost_of_defeat(me)
    _draw_way(scene, common, "Common", "icons/power", how, stakes, "Press here" if pick else "")
    how = (
        f"Perform a Game of Power {me.truth} or less. "
        f"The Realist may add up to {counted(kind.truth, 'Rule')}."
    )
    stakes = show.stakes(scene.world.staged)
    playable = any(not pick.barred for pick in scene.menu.cards.values())
    cue = "Pick a Game below" if playable or scene.menu.curtain else "You have no Game for it"
    _draw_way(scene, whimsical, "Whimsical", "cards/poem", how, stakes, cue if pick else "")


def _cost_of_defeat(me: Believer) -> str:
    if me.love == 1:
        return "Lose: your last Love, and you are out!"
    lost = ["one Love", *["one Truth"] * (me.truth > 1), *["something worn"] * bool(me.worn)]
    return f"Lose: {listed(lost)}"


def _draw_way(
    scene: Scene, box: FRect, name: str, picture: str, how: str, stakes: tuple[str, ...], cue: str
) -> None:
    canvas = scene.canvas
    canvas.panel(box, radius=24)
    head, rest = cut_top(inset(box, 22, 14), 100, 4)
    icon, title = cut_left(head, 120, 12)
    canvas.picture(picture, icon)
    canvas.text(name, title, theme.HEADING.sized(48))
    foot, rest = cut_bottom(rest, 58, 8)
    outcomes, words = cut_bottom(rest, rest.h * 0.52, 4)
    canvas.text(how, words, theme.BODY.sized(31))
    for mark, stake, row in zip(("tick", "cross"), stakes, rows(outcomes, 2, 4), strict=True):
        icon, row = cut_left(row, 48, 14)
        canvas.picture(f"icons/{mark}", around(icon.center, 48))
        canvas.text(stake, row, theme.STRONG)
    if cue:
        canvas.panel(foot, theme.CARDBOARD, drop=0, line=2)
        canvas.text(cue, inset(foot, 8, 2), theme.BUTTON, "centre")


def _draw_table(scene: Scene, show: PrototypeShow, box: FRect) -> None:
    world, canvas = scene.world, scene.canvas
    for seat, row in zip((world.realist, world.staged.seat), rows(box, 2, 14), strict=True):
        canvas.panel(row, theme.NIGHT, theme.PAPER)
        total, row = cut_right(inset(row, 8), 120, 4)
        working, cards = cut_top(row, 46, 2)
        laid = show.on_the_table(seat)
        draw_laid(scene, cards, laid, first.most_laid(show.content, world, seat))
        words, figure = _sum(show, seat)
        canvas.text(words, working, _LIGHT, "centre")
        disc = around(total.center, 112)
        canvas.ring(disc, theme.PAPER, 5, theme.RED if seat == world.realist else theme.ORANGE)
        canvas.text(figure, inset(disc, 12), theme.BANNER.sized(56).coloured(theme.WHITE), "centre")


def _sum(show: PrototypeShow, seat: int) -> tuple[str, str]:
    """A side's working and its total, as far as the viewer knows them."""
    world, content, laid = show.world, show.content, show.on_the_table(seat)
    kind, me, name = first.opponent(content, world), world.believers[seat], show.seats[seat].name
    turning = isinstance(show.event, TurnedUp) and seat != show.viewer and bool(laid)
    known = all(each.card for each in laid) and not turning
    power = first.power(content, laid) if known else 0
    cards = f"cards {power if known else '?'}"
    if seat == world.realist:
        words, total = f"Ferocity {kind.ferocity} + {cards}", kind.ferocity + power
    else:
        courage, total = (
            measures.limits(content, me).courage,
            first.courage(content, me, kind, power),
        )
        words = f"Courage {courage} + ({cards} less Toughness {kind.toughness})"
    return f"{name}: {words}", str(total) if known else "?"


def _draw_result(scene: Scene, lead: int) -> None:
    canvas, box = scene.canvas, scene.layout.hand
    hero = scene.show.seats[scene.world.staged.seat].name
    foe = first.opponent(scene.show.content, scene.world).noun
    if lead > 0:
        colour, title, words = theme.GREEN, f"{hero} wins!", f"The {foe} is gone for good."
    elif lead < 0:
        colour, title = theme.RED, f"The {foe} wins"
        words = f"{hero} goes to the Cottage, the poorer in Love and Truth."
    else:
        colour, title, words = theme.GREY, "A tie", "Nobody loses, but whoever was moving stops."
    box = box.move(0, 0 if scene.ui.calm else 20 * (1 - overshoot(scene.progress * 5)) - 2)
    canvas.panel(box, art.blend(colour, theme.WHITE, 0.55))
    parts = [(title, theme.HEADING.sized(60)), (words, theme.STRONG.sized(32))]
    canvas.stack(parts, inset(box, 20, 10), "centre")
