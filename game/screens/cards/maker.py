"""The sheet on which a person makes a new card: a ready-made one, or any kind in their words."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.committee import rehearsals
from game.committee.actions import Create
from game.committee.rules import View
from game.committee.story import Kind
from game.committee.wording import MAX_WORDING
from game.committee.world import capital
from game.core.contract import Action
from game.core.minds import Minds, Rehearsal
from game.screens.cards import faces
from game.screens.cards.desk import HANDWRITTEN
from game.screens.cards.frame import Frame
from game.screens.cards.words import MEANINGS
from game.screens.match.lines import Brief, LineWriter, Way
from game.ui import theme
from game.ui.field import Field
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.widgets import Ui, button, chooser, offer

_NOBODY = 0
_IDEAS, _MOST_JOINED = 3, 4
_LEADS: dict[Kind, str] = {"emotion": "Felt by", "item": "Held by", "relationship": "Between"}


class Maker:
    def __init__(
        self, view: View, minds: Minds, ways: dict[int, Way], act: Callable[[Action], object]
    ) -> None:
        assert view.seat is not None
        self._view, self._seat = view, view.seat
        self._minds, self._ways, self._act = minds, ways, act
        options = dict.fromkeys(view.actions, "") | dict(view.barred)
        self._kinds = {kind: options[Create(kind)] for kind in MEANINGS if Create(kind) in options}
        self._cast = {
            card.id: faces.whose(view.world, (card.id,)) for card in view.world.of_kind("character")
        }
        self.field = Field(most=MAX_WORDING)
        self._new: Create | None = None
        """The kind being written; None while ready-made cards are on offer."""
        self._writer: LineWriter | None = None
        self._ideas: list[Create] | None = None
        self._shuffles = 0
        if len(self._kinds) == 1:
            self._choose(next(iter(self._kinds)))
        else:
            self._shuffle()

    def _shuffle(self) -> None:
        self._new = self._writer = self._ideas = None
        self._shuffles += 1
        self._minds.consult(
            Rehearsal(self._seat, self._view, rehearsals.about(), "", self._shuffles)
        )

    def _choose(self, kind: Kind) -> None:
        needed = {"emotion": 1, "relationship": 2}.get(kind, 0)
        self._write(Create(kind, of=tuple(self._cast)[:needed]))

    def _take_up(self, ui: Ui, kind: Kind) -> None:
        """The focus moves on to the words, so that typing is not lost."""
        self._choose(kind)
        ui.focus.id = ""

    def _write(self, new: Create) -> None:
        brief = Brief(
            rehearsals.about(new),
            lambda text: Create(new.kind, text, new.of),
            blank="A few words",
            send="Write it",
            most=MAX_WORDING,
            style=HANDWRITTEN,
        )
        self._new = new
        self._writer = LineWriter(brief, self._seat, self._view, self._minds, self._ways, self._act)
        self._writer.field = self.field

    def _attach(self, place: int, character: int) -> None:
        assert self._new
        of = (*self._new.of[:place], character, *self._new.of[place + 1 :])
        self._write(Create(self._new.kind, of=tuple(filter(None, of))))

    def update(self, seconds: float, timed: bool) -> None:
        if self._writer:
            self._writer.update(seconds, timed)
        elif self._ideas is None and (advice := self._minds.advice()):
            self._ideas = [rehearsals.ready_made(tile) for tile in advice.tiles[:_IDEAS]]

    def draft(self) -> Action | None:
        return self._writer.draft() if self._writer else None

    def draw(self, frame: Frame) -> None:
        ui, sheet = frame.ui, frame.sheet(1240, 620)
        tabs, page = cut_top(sheet, 96, 14)
        if len(self._kinds) > 1:
            self._draw_tabs(ui, tabs)
        else:
            emblem, words = cut_left(tabs, 96, 18)
            ui.canvas.picture(f"committee/{(kind := next(iter(self._kinds)))}", emblem)
            ui.canvas.text(f"Your {kind.title()}", words, theme.HEADING.sized(48))
        if self._new and self._writer:
            whose, page = cut_top(page, 54, 14)
            self._draw_whose(ui, self._new, whose)
            self._writer.draw(ui, page)
        else:
            self._draw_ideas(frame, page)

    def _draw_tabs(self, ui: Ui, box: FRect) -> None:
        first, *rest = columns(box, len(self._kinds) + 1, 10)
        ideas = Target(
            "kind:ideas", first, self._shuffle, hint="Cards that suit the story.", rank=0
        )
        _draw_tab(ui, ideas, "Ideas", "committee/unknown", self._new is None)
        for (kind, ban), cell in zip(self._kinds.items(), rest, strict=True):
            target = Target(
                f"kind:{kind}", cell, partial(self._take_up, ui, kind), ban, MEANINGS[kind], rank=0
            )
            chosen = self._new is not None and self._new.kind == kind
            _draw_tab(ui, target, kind.title(), f"committee/{kind}", chosen)

    def _draw_whose(self, ui: Ui, new: Create, box: FRect) -> None:
        if new.kind not in _LEADS:
            ui.canvas.text(MEANINGS[new.kind], box, theme.ASIDE, "centre")
            return
        lead, box = cut_left(box, 130, 8)
        ui.canvas.text(_LEADS[new.kind], lead, theme.STRONG)
        joined = new.kind == "relationship"
        count = min(len(new.of) + 1, _MOST_JOINED, len(self._cast)) if joined else 1
        for place, cell in enumerate(columns(box, count, 10, 460)):
            taken = new.of[:place] + new.of[place + 1 :]
            names = {card: name for card, name in self._cast.items() if card not in taken}
            if new.kind == "item" or place >= 2:
                names = {_NOBODY: "Nobody else" if joined else "Nobody"} | names
            names = {card: _abridged(name, int(cell.w - 76) // 12) for card, name in names.items()}
            value = new.of[place] if place < len(new.of) else _NOBODY
            chooser(ui, f"whose:{place}", cell, names, value, partial(self._attach, place))

    def _draw_ideas(self, frame: Frame, box: FRect) -> None:
        canvas = frame.canvas
        foot, box = cut_bottom(box, 54, 8)
        other, note = cut_right(foot, 240, 14)
        canvas.text("Take one of these, or choose a kind above and write your own.", note)
        button(
            frame.ui, Target("line:others", other, self._shuffle, rank=0), "Other ideas", theme.SKY
        )
        ideas = self._ideas or []
        for index, (new, cell) in enumerate(
            zip(ideas, columns(box, len(ideas), 30, 350), strict=True)
        ):
            card = around(cell.center, int(cell.w), int(min(240, cell.h - 16)))
            offer(
                frame.ui, Target(f"line:{index}", card, partial(self._act, new), rank=8), glow=True
            )
            faces.draw_face(
                canvas,
                faces.Face(new.kind, capital(new.text), whose=faces.whose(frame.world, new.of)),
                card,
            )


def _abridged(name: str, most: int) -> str:
    return name if len(name) <= most + 1 else name[:most].rstrip() + "…"


def _draw_tab(ui: Ui, target: Target, label: str, picture: str, chosen: bool) -> None:
    offer(ui, target)
    colour = theme.GREY if target.barred else theme.YELLOW if chosen else theme.CARDBOARD
    ui.canvas.panel(target.box, colour, line=6 if chosen else 2.5, radius=14, drop=3)
    name, emblem = cut_bottom(inset(target.box, 5), 32)
    ui.canvas.picture(picture, around(emblem.center, 52), grey=bool(target.barred))
    ui.canvas.text(label, name, theme.LABEL.sized(23), "centre")
