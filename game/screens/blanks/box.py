"""The card box: every pack, the cards in one of them, and the blanks to write more on."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content import homemade
from game.content.homemade import Find
from game.content.own_cards import BLANK, as_dealt
from game.content.pack_writing import Written, fresh_pack
from game.core.text import counted, shortened
from game.imagination.cards import AnyCard, GameCard, RuleCard
from game.screens.blanks.desk import Desk
from game.screens.blanks.drafts import NEW_GAME, NEW_RULE, Blank
from game.screens.blanks.packs import Packs, cards_of
from game.screens.board.faces import Faces, card_face
from game.screens.board.handwriting import ink, squeeze
from game.screens.client import Client
from game.screens.overlay import Overlay
from game.screens.picker import open_folder, trouble
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_top, grid, inset, rows
from game.ui.widgets import Ui, button, offer

_ACROSS, _DOWN, _PACKS = 5, 2, 5
_BLANKS: dict[str, tuple[Blank, str]] = {
    "Game": (NEW_GAME, "A new way for a Make-Believer to perform."),
    "Rule": (NEW_RULE, "A new way for the Realist to trip them up."),
}
_A_PAGE = _ACROSS * _DOWN - len(_BLANKS)
_NO_PACKS = "Your cards will be kept here. To add a friend's, drop their file on this window."
_WELCOME = (
    "The box comes with blank cards, for Games and Rules of your own.\n"
    "A weather forecast? Baby talk? No saying “the”?"
)
_SHARING = "To share a pack, send its file. Your friend drops it on their game."


class CardBox(Overlay):
    title = "Our own cards"
    size = (1860.0, 1040.0)

    def __init__(self, client: Client, packs: Packs) -> None:
        super().__init__(client)
        self._packs, self._faces = packs, Faces(client.window.canvas)
        self._drawn_on = client.window.canvas
        packs.look()
        self._show(next(iter(packs.found), None))

    def _show(self, path: Path | None) -> None:
        paths = list(self._packs.found)
        self._path, self._page = path, 0
        self._shelf = paths.index(path) // _PACKS if path in paths else 0

    def adopt(self, find: Find) -> None:
        if find.kind == "pack":
            self._packs.look()
            self._show(find.path)

    def update(self, seconds: float) -> None:
        self._packs.update(seconds)
        if self._path not in self._packs.found:
            self._show(next(iter(self._packs.found), None))

    @property
    def _pack(self) -> Find | None:
        return self._packs.found.get(self._path) if self._path else None

    def _write(self, card: Blank, old: AnyCard | None = None) -> None:
        path = self._pack.path if self._pack and not self._pack.problem else fresh_pack()
        self.client.push(Desk(self.client, path, card, old, partial(self._written, old is None)))

    def _written(self, new: bool, written: Written) -> None:
        page = self._page
        self._packs.look()
        self._show(written.path)
        self._page = (len(cards_of(self._pack)) - 1) // _A_PAGE if new else page
        if new and self._pack:
            self._packs.deal(self._pack, True)

    def fill(self, ui: Ui, box: FRect) -> None:
        if ui.canvas is not self._drawn_on:
            self._faces, self._drawn_on = Faces(ui.canvas), ui.canvas
        hint, box = cut_bottom(box, 76, 8)
        shelf, table = cut_left(box, 430, 30)
        self._draw_cards(ui, table)
        self._draw_shelf(ui, shelf)
        if focused := ui.focus.target:
            squeeze(ui.canvas, focused.barred or focused.hint, hint, theme.BODY)

    def _draw_shelf(self, ui: Ui, box: FRect) -> None:
        foot, box = cut_bottom(box, 60, 14)
        packs = list(self._packs.found.values())
        turner, box = cut_bottom(box, 54, 10)
        self._shelf = _pager(
            ui, "packs", turner, self._shelf, -(-len(packs) // _PACKS), self._slide
        )
        shown = packs[self._shelf * _PACKS :]
        for index, (pack, row) in enumerate(zip(shown, rows(box, _PACKS, 14), strict=False)):
            self._draw_pack(ui, index, pack, row)
        if not packs:
            ui.canvas.panel(box, theme.PAPER, theme.CARDBOARD, drop=0)
            ui.canvas.text(_NO_PACKS, inset(box, 36), theme.HAND.sized(38), "centre")
        browse = partial(open_folder, self.client, homemade.folder("pack"))
        target = Target("folder", foot, partial(self.client.attempt, browse), hint=_SHARING, rank=0)
        button(ui, target, "Open my folder", theme.CARDBOARD)

    def _slide(self, shelf: int) -> None:
        self._shelf = shelf

    def _turn(self, page: int) -> None:
        self._page = page

    def _draw_pack(self, ui: Ui, index: int, pack: Find, box: FRect) -> None:
        canvas, dealt = ui.canvas, self._packs.is_dealt(pack)
        switch, label = cut_left(box, 84, 12)
        problem = pack.problem and trouble(pack)
        hint = "Dealt. Press to leave it out." if dealt else "Left out. Press to shuffle it in."
        flip = partial(self._packs.deal, pack, not dealt)
        target = Target(f"deal:{index}", around(switch.center, 80), flip, hint=hint)
        if problem:
            canvas.picture("icons/warning", inset(target.box, 10))
        else:
            button(ui, target, "", theme.WHITE, "tick" if dealt else "dot")
        hint = problem or f"See the cards in {shortened(pack.title, 60)}."
        offer(ui, Target(f"pack:{index}", label, partial(self._show, pack.path), hint=hint))
        canvas.panel(label, theme.YELLOW if pack.path == self._path else theme.WHITE, drop=3)
        name, state = cut_top(inset(label, 12, 6), label.h * 0.5)
        squeeze(canvas, shortened(pack.title, 28), name, theme.BUTTON)
        count = f"{counted(len(cards_of(pack)), 'card')}, {'dealt' if dealt else 'left out'}"
        canvas.text("It cannot be read" if problem else count, state, theme.BODY, "centre")

    def _draw_cards(self, ui: Ui, box: FRect) -> None:
        cards, pack = cards_of(self._pack), self._pack
        turner, box = cut_bottom(box, 54, 12)
        pages = -(-len(cards) // _A_PAGE)
        turner = around(turner.center, 430, turner.h)
        cells = grid(box, _ACROSS, _DOWN, 20)
        for (kind, (blank, hint)), cell in zip(_BLANKS.items(), cells, strict=False):
            offer(ui, Target(f"new:{kind}", cell, partial(self._write, blank), hint=hint, rank=3))
            ui.canvas.panel(cell, theme.WHITE, drop=4)
            picture, words = cut_top(inset(cell, 16), cell.h * 0.5)
            ui.canvas.picture(f"cards/{BLANK}", picture)
            squeeze(ui.canvas, f"Write a {kind}", words, ink(56))
        self._page = min(self._page, max(0, pages - 1))
        shown = zip(cards[self._page * _A_PAGE :], cells[len(_BLANKS) :], strict=False)
        for index, (card, cell) in enumerate(shown):
            self._draw_card(ui, f"card:{index}", card, cell)
        if not cards:
            note = f"{trouble(pack)}\nThe file is left as it is." if pack else _WELCOME
            style = theme.STRONG.sized(32) if pack else theme.HAND.sized(52)
            squeeze(ui.canvas, note, inset(cells[_ACROSS].union(cells[-1]), 40), style)
        _pager(ui, "cards", turner, self._page, pages, self._turn)

    def _draw_card(self, ui: Ui, name: str, card: AnyCard, box: FRect) -> None:
        face = card_face(as_dealt(card))
        target = Target(name, box, hint=" ".join(filter(None, [face.text, face.asks])), rank=2)
        printed = isinstance(card, RuleCard) and not card.conditions
        if isinstance(card, GameCard | RuleCard) and not printed:
            target.press = partial(self._write, card, card)
        else:
            target.barred = f"{face.text} This kind of card is changed in its file."
        offer(ui, target)
        self._faces.draw(face, box)


def _pager(
    ui: Ui, name: str, box: FRect, page: int, pages: int, turn: Callable[[int], None]
) -> int:
    """Returns the page, brought back within the pages that there are."""
    page = min(page, max(0, pages - 1))
    if pages > 1:
        before, count, after = columns(box, 3, 12)
        for icon, step, place in ("left", -1, before), ("right", 1, after):
            target = Target(f"{name}:{icon}", place, partial(turn, (page + step) % pages), rank=0)
            button(ui, target, "", theme.CARDBOARD, icon)
        ui.canvas.text(f"{page + 1} of {pages}", count, theme.STRONG, "centre")
    return page
