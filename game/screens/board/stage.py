"""The performance screen: the place, the Game, the Rules, and the piece as it grows."""

from functools import partial

from pygame import FRect

from game.content.pictures import picture_of
from game.core.improv import Verdict
from game.imagination.cards import GameCard
from game.imagination.events.battle import BattleBegan, RulePlayed, Settled
from game.imagination.world import Battle
from game.screens.board.scene import Scene
from game.screens.board.show import Show
from game.screens.board.words import rule_text
from game.screens.toys import portrait, tie_box, toy
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import (
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    overshoot,
    rows,
)
from game.ui.widgets import Paragraph, Scroller

# The score that earns each star. A piece that passes has at least 50.
_STARS = (0, 60, 70, 80, 92)
_FORMS = {
    "story-sentences": "A story",
    "story-words": "A story",
    "song": "A song",
    "poem": "It rhymes",
    "joke": "A walk-in and a payoff",
    "metaphor": "Compared and explained",
    "spelling-bee": "Spelt right, and used",
}


def on_stage(show: Show) -> bool:
    """A battle is announced on the map, and one lost for want of a Game never leaves it."""
    event = show.event
    forfeit = isinstance(event, Settled) and event.by == "forfeit"
    return show.world.battle is not None and not forfeit and not isinstance(event, BattleBegan)


def has_verdict(show: Show) -> bool:
    """The verdict takes the place of the hand, which has no more to do in this battle."""
    return show.world.staged.verdict is not None or isinstance(show.event, Settled)


def _mark(character: str, stern: bool, canvas: Canvas, box: FRect) -> None:
    portrait(canvas, character, box, stern)


def _script(scene: Scene, battle: Battle) -> list[Paragraph]:
    """Everything said so far, each line beside its speaker."""
    show, piece, cast = scene.show, battle.piece, battle.performers

    def line(seat: int, text: str, style: theme.Style = theme.SCRIPT) -> Paragraph:
        stern = seat == show.world.realist
        return Paragraph(text or "…", style, partial(_mark, show.seats[seat].character, stern))

    lines = []
    if piece.spelling:
        letters = scene.canvas.censor(piece.spelling).upper()
        lines.append(line(cast[0], " - ".join(letters), theme.STRONG.sized(36)))
    if battle.prompt and battle.prompt.unit == "word" and piece.parts:
        lines.append(line(cast[(len(piece.parts) - 1) % len(cast)], " ".join(piece.parts)))
    else:
        lines += [line(cast[index % len(cast)], part) for index, part in enumerate(piece.parts)]
    if battle.spoken:
        lines.append(line(cast[0], "(performed aloud)", theme.SCRIPT.coloured(theme.SLATE)))
    for index, question in enumerate(piece.questions):
        lines.append(line(show.world.realist, question, theme.SCRIPT.coloured(theme.DARK_RED)))
        if index < len(piece.answers):
            lines.append(line(cast[index % len(cast)], piece.answers[index]))
    return lines


class Stage:
    def __init__(self) -> None:
        self.scroller = Scroller()

    def draw(self, scene: Scene, live: Verdict | None, writing: float, hide_word: bool) -> FRect:
        """`live` is the judge's reading of a draft. Returns `writing` units of room for it."""
        battle, area = scene.world.staged, scene.layout.top
        scene.canvas.backdrop("scenes/theatre")
        area = around(area.center, min(area.w, 2100), min(area.h, 1000))
        left, rest = cut_left(inset(area, 22, 10), 380, 20)
        right, middle = cut_right(rest, 440, 20)
        _draw_place(scene, battle, left)
        _draw_rules(scene, battle, right, battle.verdict or live)
        head, page = cut_top(middle, 124 + 110 * (scene.canvas.text_scale - 1), 14)
        _draw_billing(scene, battle, head, hide_word)
        if has_verdict(scene.show):
            _draw_verdict(scene, battle.verdict, scene.layout.hand)
        if not (lines := _script(scene, battle)) and not writing:
            _draw_face_off(scene, battle, page)
            return page
        scene.canvas.panel(page)
        page = inset(page, 18, 16)
        room, page = cut_bottom(page, min(writing, page.h - 60) if lines else page.h, 10)
        if lines:
            self.scroller.draw(scene.canvas, page, lines, margin=62, gap=14)
        return room


def _draw_place(scene: Scene, battle: Battle, box: FRect) -> None:
    canvas, space = scene.canvas, scene.show.content.board.named[battle.space]
    wings, box = cut_bottom(box, 170, 8)
    canvas.panel(box)
    picture, rest = cut_top(inset(box, 16), box.h * (0.5 - 0.3 * (canvas.text_scale - 1)), 4)
    disc = around(picture.center, min(picture.size))
    scene.offer("place", disc, None, partial(scene.dossiers.space, scene.show, space.name), True)
    canvas.medallion(picture_of(space), disc, theme.RINGS[space.ring])
    name, about = cut_top(rest, 80 * canvas.text_scale**0.7)
    canvas.text(space.name, name, theme.HEADING.sized(33), "centre")
    canvas.text(space.about, about, theme.BODY, "centre", "top")
    cast = battle.performers
    for seat, spot in zip(cast, columns(wings, len(cast), 0, 136), strict=True):
        scene.offer(f"performer:{seat}", spot, None, partial(scene.dossiers.seat, scene.show, seat))
        speaking = scene.show.beat is not None and scene.show.beat.caption.seat == seat
        lift = 10 * scene.ui.wave(2.2) * speaking
        canvas.picture(scene.show.piece(seat), spot.move(0, -lift))


def _draw_billing(scene: Scene, battle: Battle, box: FRect, hide_word: bool) -> None:
    canvas, prompt = scene.canvas, battle.prompt
    canvas.panel(box, theme.ORANGE)
    box = inset(box, 14, 6)
    if prompt is None:
        occasion = "Bring Back Faith" if battle.creature is None else "Whimsy Battle"
        canvas.text(occasion, box, theme.BANNER.coloured(theme.WHITE), "centre")
        return
    card = scene.show.content.card_of(GameCard, battle.card)
    picture, box = cut_left(box, 140, 12)
    scene.offer("game", picture, None, partial(scene.dossiers.card, scene.show, card.id))
    canvas.picture(f"cards/{card.art or card.id}", picture)
    title, task = cut_top(box, box.h * 0.42)
    word = f": {'? ' * 3 if hide_word else prompt.word.upper()}" if prompt.word else ""
    canvas.text(card.name + word, title, theme.HEADING.sized(38))
    canvas.text(card.group if prompt.performers > 1 else card.text, task, theme.STRONG.sized(26))


def _draw_face_off(scene: Scene, battle: Battle, box: FRect) -> None:
    canvas, side = scene.canvas, min(box.h * 0.8, 420)
    hero, versus, foe = columns(box, 3)
    canvas.picture(scene.show.piece(battle.seat), around(hero.center, side * 0.8, side))
    canvas.text("vs", versus, theme.BANNER.sized(100), "centre")
    creature = None if battle.creature is None else scene.world.creatures[battle.creature]
    picture = f"creatures/{creature.kind}" if creature else "props/tie"
    canvas.picture(picture, around(foe.center, side * 0.8, side))


def _draw_rules(scene: Scene, battle: Battle, box: FRect, verdict: Verdict | None) -> None:
    canvas, realist = scene.canvas, scene.show.seats[scene.world.realist]
    head, box = cut_top(box, 164 + 60 * (canvas.text_scale - 1), 14)
    scene.offer(
        "realist", head, None, partial(scene.dossiers.seat, scene.show, scene.world.realist)
    )
    canvas.panel(head, theme.MIST)
    spot, words = cut_left(inset(head, 10), 126, 10)
    face = around((spot.centerx, spot.centery - 8), 126)
    portrait(canvas, realist.character, face, stern=True)
    canvas.picture("props/tie", tie_box(face))
    name, taste = cut_top(words, 46)
    canvas.text(realist.name, name, theme.HEADING.sized(33))
    likes = "" if realist.is_person else f" Likes {toy(realist.character).taste}."
    canvas.text(f"The Realist.{likes}", taste, valign="top")
    if battle.prompt is None:
        return
    checks = [verdict.form, *(check.kept for check in verdict.rules)] if verdict else []
    form, rest = cut_top(box, 76, 12)
    _draw_check(canvas, form, theme.PAPER, _FORMS[battle.prompt.game], "", checks[:1])
    places = rows(rest, max(3, len(battle.rule_cards)), 12, 150)
    for index, (card_id, rule) in enumerate(
        zip(battle.rule_cards, battle.prompt.rules, strict=True)
    ):
        place, card = places[index], scene.show.content.card[card_id]
        if isinstance(scene.show.event, RulePlayed) and card_id == battle.rule_cards[-1]:
            place = place.move(0, 24 * (1 - overshoot(scene.progress * 4)))
        scene.offer(f"rule:{index}", place, None, partial(scene.dossiers.card, scene.show, card_id))
        picture = f"cards/{card.art or card.id}" if rule.rule != "banned-letter" else ""
        _draw_check(
            canvas, place, theme.MIST, rule_text(rule), picture, checks[index + 1 : index + 2]
        )


def _draw_check(
    canvas: Canvas, box: FRect, paper: str, text: str, picture: str, kept: list[bool]
) -> None:
    canvas.panel(box, paper)
    tick, box = cut_right(inset(box, 16, 6), 46, 6)
    canvas.picture(f"icons/{('tick' if kept[0] else 'cross') if kept else 'dot'}", tick)
    if picture and canvas.text_scale == 1 and len(text) < 48:
        spot, box = cut_left(box, 92, 8)
        canvas.picture(picture, spot)
    canvas.text(text, box, theme.STRONG)


def _draw_verdict(scene: Scene, verdict: Verdict | None, box: FRect) -> None:
    canvas, event = scene.canvas, scene.show.event
    final = isinstance(event, Settled)
    passed = event.won if isinstance(event, Settled) else bool(verdict and verdict.satisfied)
    colour = theme.GREEN if passed else theme.RED
    canvas.panel(box, art.blend(colour, theme.WHITE, 0.55 if final else 0.85))
    head, notes = cut_top(inset(box, 16, 6), 52)
    icon, head = cut_left(head, 46, 10)
    stars, head = cut_right(head, 190)
    canvas.picture(
        f"icons/{'tick' if passed else 'cross'}", icon, zoom=overshoot(scene.progress * 6)
    )
    words = ("Satisfied!" if passed else "Not satisfied") if final else "The judge's notes"
    words = f"Overruled: {words.lower()}" if final and scene.world.staged.overruled else words
    canvas.text(words, head, theme.HEADING.sized(36))
    if verdict:
        for index, spot in enumerate(columns(stars, 5) if verdict.satisfied else ()):
            canvas.picture("icons/star", spot, grey=verdict.score < _STARS[index])
        canvas.text(" ".join(verdict.notes), notes, theme.BODY.sized(29), valign="top")
