"""What each part of the table is given to draw with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect

from game.committee import measures
from game.committee.world import Card, Scene, World
from game.screens.cards.layout import Layout
from game.screens.cards.show import Show
from game.screens.match.controls import Button, Choices, Pick
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import around, inset
from game.ui.widgets import Ui


@dataclass
class Menu(Choices):
    """`cards` can be pressed, `first` has the focus, and `held` is being written about.

    `previews` holds the scene that each target would make, `tags` mark the picks that carry a
    risk, and `ways` spend a success.
    """

    cards: dict[int, Pick] = field(default_factory=dict)
    first: int | None = None
    held: int | None = None
    previews: dict[str, Scene] = field(default_factory=dict)
    tags: dict[int, str] = field(default_factory=dict)
    ways: list[Button] = field(default_factory=list)


class Frame(NamedTuple):
    ui: Ui
    show: Show
    layout: Layout
    menu: Menu
    inspect: Callable[[Card], object]

    @property
    def canvas(self) -> Canvas:
        return self.ui.canvas

    @property
    def world(self) -> World:
        return self.show.world

    @property
    def open_felt(self) -> FRect:
        """What a scene's two sides leave of the table."""
        return self.layout.middle if self.world.scene else self.layout.felt

    @property
    def focused(self) -> int | None:
        kind, _, card = self.ui.focus.id.partition(":")
        return int(card) if kind == "card" else None

    @property
    def preview(self) -> Scene | None:
        """The scene as it would be with the card that is spoken for, held or focused."""
        menu, line = self.menu, self.show.line
        if line and line.vetoed_by is None and not menu.previews:
            return measures.with_card(self.world.staged, line.card, line.side)
        return menu.previews.get(f"card:{menu.held}" if menu.held else self.ui.focus.id)

    def toy(self, seat: int) -> str:
        return self.show.seats[seat].character

    def sheet(
        self, width: float, height: float, fill: str = theme.PAPER, low: bool = False
    ) -> FRect:
        """Lay a sheet of paper over the cards. Returns the room on it."""
        felt = self.open_felt
        box = around(felt.center, min(width, felt.w), min(height, felt.h))
        box.bottom = felt.bottom if low else box.bottom
        self.canvas.lift()
        self.ui.focus.cover(box)
        self.canvas.panel(box, fill, radius=22, line=4, drop=9)
        return inset(box, 24, 18)
