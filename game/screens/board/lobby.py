"""The board game's terms: its board, its rules, its difficulty, and who gives verdicts."""

from pathlib import Path

from pygame import FRect

from game.content import homemade
from game.content.homemade import Find
from game.content.modes import load_mode, mode_ids
from game.core.seats import DIFFICULTIES
from game.core.text import shortened
from game.imagination.board import Board
from game.imagination.rules import ImagiNation
from game.screens.blanks.box import CardBox
from game.screens.blanks.packs import Packs
from game.screens.board.live import LiveMatch
from game.screens.board.preview import draw_preview
from game.screens.board.shelf import BoardShelf
from game.screens.client import Client
from game.screens.lobby import Door, Lobby, Term
from game.screens.toys import toy
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import around, cut_left, cut_top, inset
from game.ui.widgets import Ui, offer

_VERDICTS = {False: "The judge", True: "I decide"}


class BoardLobby(Lobby):
    game = ImagiNation.id
    live = LiveMatch
    picker = BoardShelf
    cast_height = 516
    ready = "You all play as one team, and take turns to be the villain."

    def __init__(self, client: Client, mode: str = "") -> None:
        super().__init__(client, mode)
        self._modes = {mode: load_mode(mode, self.fewest, "normal") for mode in mode_ids()}
        self._classic = homemade.examine(homemade.shipped_boards()[0], "board")
        self._packs = Packs(client)

    @property
    def board(self) -> Find:
        return self.file or self._classic

    def adopt(self, find: Find) -> None:
        super().adopt(find)
        if find.path == self._classic.path:
            self.put_file_away()
        elif find.kind == "pack":
            self._packs.look()
            if pack := self._packs.found.get(find.path):
                self._packs.deal(pack, True)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._packs.update(seconds)

    @property
    def _takes_packs(self) -> bool:
        """Arcade is played for its high-score table, which ranks only the printed cards."""
        return self.setup.mode != "arcade"

    def packs(self) -> list[Path]:
        self._packs.look()
        return [pack.path for pack in self._packs.dealt if self._takes_packs]

    def small_print(self) -> str:
        dealt = self._takes_packs and self._packs.dealt
        return " Your own cards are in, so scores are not ranked." if dealt else ""

    def _open_box(self) -> None:
        self.client.push(CardBox(self.client, self._packs))

    def about(self, who: str) -> str:
        played_by_ai = self.skills[who] not in ("human", None)
        return super().about(who) + (f" Likes {toy(who).taste}." if played_by_ai else "")

    @property
    def _may_judge(self) -> bool:
        """An Arcade score must be the judge's (F21)."""
        return len(self.party.people) == 1 and self.setup.mode != "arcade"

    def start(self) -> None:
        self.set("own_verdicts", self.setup.own_verdicts and self._may_judge)
        super().start()

    def terms(self) -> list[Term | Door]:
        modes = {key: mode.name for key, mode in self._modes.items()}
        levels = {level: level.title() for level in DIFFICULTIES}
        terms: list[Term | Door] = [
            self.term("mode", "Rules", modes, self._modes[self.setup.mode].about),
            self.term("difficulty", "Difficulty", levels, "How hard Reality presses."),
        ]
        if self._may_judge:
            about = "The judge reads each piece, and you may overrule it once. Or decide them all."
            terms.append(self.term("own_verdicts", "Verdicts", _VERDICTS, about))
        if self._takes_packs:
            packs = self._packs
            terms.append(Door("cards", "Our cards", packs.summary, self._open_box, packs.hint))
        return terms

    def draw_terms(self, ui: Ui, box: FRect) -> None:
        board, rest = cut_left(box, 560, 36)
        self._draw_board(ui, inset(board, 0, 4))
        super().draw_terms(ui, around(rest.center, rest.w, 130))

    def _draw_board(self, ui: Ui, box: FRect) -> None:
        canvas, board = ui.canvas, self.board.content
        hint = "Your own board, so scores are not ranked. " * self.board.own
        offer(ui, Target("board", box, self.browse, hint=f"{hint}Press to choose or make another."))
        canvas.panel(box)
        picture, words = cut_left(inset(box, 10), 230, 10)
        canvas.panel(picture, theme.NIGHT, radius=12, line=2, drop=0)
        if isinstance(board, Board):
            draw_preview(canvas, board, inset(picture, 6))
        else:
            canvas.picture("icons/warning", around(picture.center, 80))
        name, change = cut_top(words, words.h - 38)
        canvas.text(shortened(self.board.title, 24), name, theme.HEADING.sized(30), "centre")
        canvas.text(
            "Change the board", change, theme.STRONG.sized(26).coloured(theme.SLATE), "centre"
        )
