"""The realistic answer: the Realist explains a Land away, and the table weighs it."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content.pictures import picture_of
from game.core.improv import Verdict
from game.core.text import counted
from game.imagination import measures
from game.imagination.events.battle import Voted
from game.screens.board.composer import Composer
from game.screens.board.prototype.arena import OFFICE, draw_arena, draw_realist
from game.screens.board.scene import Scene
from game.screens.board.tasks import Task
from game.screens.toys import portrait
from game.ui import art, theme
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.widgets import Paragraph, Scroller

_WOOD, _SLATE = "#a8693c", "#2f4a48"
_CHALK = theme.Style("hand", 72, theme.WHITE)
_DOUBTS = ("is only", "is really", "was always", "turned out to be")
_DULL = (
    *("cardboard", "a costume", "a trick of the light", "an advertisement", "made up"),
    *("a typing error", "against regulations", "a damp shed", "somebody's uncle", "a rumour"),
    *("run on batteries", "a car park"),
)
_VOTE = "The Make-Believers vote on it, and a tie accepts it."


def answering(place: str) -> Task:
    return Task(
        f"Explain {place} away, in a sentence or two.",
        "Explain it",
        blank="It is only …, because …",
        decline="Give up",
    )


class AnswerComposer(Composer):
    @property
    def tiles(self) -> Sequence[str]:
        """A storyteller's tiles name the place's things, and these take the magic out of them."""
        tiles, text = super().tiles, self.field.text.strip()
        if not tiles or not text[-1:].isalpha():
            return tiles
        if text.endswith(_DOUBTS):
            return _DULL
        return (*_DOUBTS, *[tile for tile in tiles if tile != "."][:7], ".")

    def cue(self, scene: Scene) -> tuple[str, list[str]]:
        place = self._view.world.prompt.place.name
        return f"Explain {place} away", ["Be as sensible as you can."]


def draw_answer(scene: Scene, scroller: Scroller, composer: Composer | None) -> None:
    canvas, battle = scene.canvas, scene.world.staged
    left, page, right = draw_arena(scene, "A realistic answer", OFFICE)
    _draw_land(scene, left)
    finding, right = cut_top(right, 96, 8)
    draw_realist(scene, right)
    _draw_finding(scene, finding, composer.verdict if composer else battle.verdict)
    if composer:
        canvas.panel(page)
        page = inset(page, 22, 18)
        if composer.way != "aloud":
            question, page = cut_top(page, 170, 10)
            canvas.text(
                f"What is {battle.space}, really?", question, theme.HEADING.sized(52), "centre"
            )
        composer.draw(scene, page)
        return
    _draw_blackboard(scene, scroller, page)
    if battle.verdict or battle.spoken:
        _draw_weighing(scene, scene.layout.hand)


def _draw_blackboard(scene: Scene, scroller: Scroller, box: FRect) -> None:
    canvas, battle = scene.canvas, scene.world.staged
    canvas.panel(box, _WOOD)
    canvas.panel(inset(box, 16), _SLATE, radius=8, drop=0)
    canvas.panel(FRect(box.right - 190, box.bottom - 34, 84, 18), theme.WHITE, radius=7, drop=0)
    page = inset(box, 48, 40)
    words = " ".join(battle.piece.parts) or ("(answered aloud)" if battle.spoken else "Ahem…")
    if canvas.flow(words, page.w, _CHALK).height / canvas.unit < page.h:
        canvas.text(words, page, _CHALK, "centre")
    else:
        scroller.draw(canvas, page, [Paragraph(words, theme.SCRIPT.coloured(theme.WHITE))])


def _draw_land(scene: Scene, box: FRect) -> None:
    canvas, content, name = scene.canvas, scene.show.content, scene.world.staged.space
    space = content.board.named[name]
    scene.offer("place", box, None, partial(scene.dossiers.space, scene.show, name))
    canvas.panel(box)
    picture, words = cut_top(inset(box, 16), 250 - 160 * (canvas.text_scale - 1), 6)
    canvas.medallion(picture_of(space), around(picture.center, picture.h), theme.RINGS[space.ring])
    cost = counted(measures.fall_cost(content, scene.world, name), "card")
    parts = [
        (name, theme.HEADING.sized(33)),
        (space.about, theme.BODY),
        (f"Its Fall costs {cost}.", theme.STRONG.coloured(theme.DARK_RED)),
    ]
    canvas.stack(parts, words, "centre", "top")


def _draw_finding(scene: Scene, box: FRect, verdict: Verdict | None) -> None:
    """The judge's reading, which follows a draft as it is written."""
    scene.canvas.panel(box)
    mark, words = cut_right(inset(box, 16, 6), 46, 6)
    icon = "dot" if verdict is None else "tick" if verdict.satisfied else "cross"
    scene.canvas.picture(f"icons/{icon}", mark)
    scene.canvas.text("Is it on topic?", words, theme.STRONG)


def _draw_weighing(scene: Scene, box: FRect) -> None:
    canvas, verdict, event = scene.canvas, scene.world.staged.verdict, scene.show.event
    sure = verdict is not None and verdict.satisfied
    canvas.panel(box, art.blend(theme.GREY if sure else theme.YELLOW, theme.WHITE, 0.7))
    box = inset(box, 18, 10)
    if not isinstance(event, Voted):
        title = "On topic" if sure else "Wide of the mark" if verdict else "Answered aloud"
        words = "So it cannot be refused." if sure else _VOTE
        canvas.stack([(title, theme.HEADING.sized(48)), (words, theme.SCRIPT)], box, "centre")
        return
    for (seat, aye), cell in zip(event.votes, columns(box, len(event.votes), 10, 230), strict=True):
        voter, (name, cell) = scene.show.seats[seat], cut_bottom(cell, 44)
        face, mark = cut_left(around(cell.center, 190, 120), 120, 4)
        portrait(canvas, voter.character, face)
        canvas.picture(f"icons/{'tick' if aye else 'cross'}", mark)
        canvas.text(voter.name, name, theme.BUTTON, "centre")
