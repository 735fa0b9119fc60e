"""Beside a performance: the Realist, and each thing that the piece must do to satisfy them."""

from functools import partial

from pygame import FRect

from game.core.improv import GameId, Rule, Verdict
from game.core.text import shortened
from game.imagination.conditions import in_words
from game.imagination.events.battle import RulePlayed
from game.imagination.world import Battle
from game.screens.board.handwriting import ink, squeeze
from game.screens.board.scene import Scene
from game.screens.toys import portrait, tie_box, toy
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import around, cut_left, cut_right, cut_top, inset, overshoot, rows

_FORMS = {
    "story-sentences": "A story",
    "story-words": "A story",
    "song": "A song",
    "poem": "It rhymes",
    "joke": "A walk-in and a payoff",
    "metaphor": "Compared and explained",
    "spelling-bee": "Spelt right, and used",
}
_TICKS = {True: "tick", False: "cross", None: "dot"}
_CROWDED = 5
"""With this many Rules, the Realist's portrait gives up its room to them."""


def _draw_realist(scene: Scene, head: FRect) -> None:
    canvas, realist = scene.canvas, scene.show.seats[scene.world.realist]
    scene.offer(
        "realist", head, None, partial(scene.dossiers.seat, scene.show, scene.world.realist)
    )
    canvas.panel(head, theme.MIST)
    spot, words = cut_left(inset(head, 10), 126, 10)
    face = around((spot.centerx, spot.centery - 8), 126)
    portrait(canvas, realist.character, face, stern=not scene.show.won)
    canvas.picture("props/tie", tie_box(face))
    name, taste = cut_top(words, 46)
    canvas.text(realist.name, name, theme.HEADING.sized(33))
    likes = "" if realist.is_person else f" Likes {toy(realist.character).taste}."
    canvas.text(f"The Realist.{likes}", taste, valign="top")


def draw_checklist(scene: Scene, battle: Battle, box: FRect, verdict: Verdict | None) -> None:
    canvas = scene.canvas
    if len(battle.rule_cards) < _CROWDED:
        head, box = cut_top(box, 164 + 60 * (canvas.text_scale - 1), 14)
        _draw_realist(scene, head)
    if battle.prompt is None:
        return
    form, rest = cut_top(box, 76, 12)
    draw_form(canvas, form, battle.prompt.game, verdict)
    asked = [(battle.card, each) for each in battle.prompt.conditions]
    for card_id, rule in zip(battle.rule_cards, battle.prompt.rules, strict=True):
        asked += [(card_id, each) for each in rule.conditions or (rule,)]
    places = rows(rest, max(3, len(asked)), 10, 150)
    for index, (card_id, rule) in enumerate(asked):
        place, card = places[index], scene.show.content.card[card_id]
        if isinstance(scene.show.event, RulePlayed) and card_id == battle.rule_cards[-1]:
            place = place.move(0, 24 * (1 - overshoot(scene.progress * 4)))
        scene.offer(f"rule:{index}", place, None, partial(scene.dossiers.card, scene.show, card_id))
        picture = f"cards/{card.art or card.id}" if rule.rule != "banned-letter" else ""
        draw_demand(canvas, place, rule, verdict, picture, card.own)


def draw_form(canvas: Canvas, box: FRect, game: GameId, verdict: Verdict | None) -> None:
    _draw_check(canvas, box, theme.PAPER, _FORMS[game], verdict.form if verdict else None)


def draw_demand(
    canvas: Canvas,
    box: FRect,
    rule: Rule,
    verdict: Verdict | None,
    picture: str = "",
    own: bool = True,
) -> None:
    """The judge has no tick for what is left to the table."""
    kept = {check.rule: check.kept for check in verdict.rules}.get(rule.rule) if verdict else None
    if not own:
        _draw_check(canvas, box, theme.MIST, in_words(rule), kept, picture)
        return
    table = rule.rule == "table"
    words = _ticked(canvas, box, theme.WHITE, "group" if table else _TICKS[kept])
    text = shortened(rule.value, round(box.h * 1.5)) if table else in_words(rule)
    squeeze(canvas, text, words.inflate(0, 6), ink(38), "left")


def _ticked(canvas: Canvas, box: FRect, paper: str, icon: str) -> FRect:
    """Returns the room for words."""
    canvas.panel(box, paper)
    tick, box = cut_right(inset(box, 16, 6), 46, 6)
    canvas.picture(f"icons/{icon}", tick)
    return box


def _draw_check(
    canvas: Canvas, box: FRect, paper: str, text: str, kept: bool | None, picture: str = ""
) -> None:
    box = _ticked(canvas, box, paper, _TICKS[kept])
    if picture and canvas.text_scale == 1 and len(text) < 48 and box.h > 70:
        spot, box = cut_left(box, 92, 8)
        canvas.picture(picture, spot)
    squeeze(canvas, text, box, theme.STRONG.sized(min(28, box.h / 2)), "left")
