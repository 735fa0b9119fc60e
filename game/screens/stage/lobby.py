"""The theatre's terms: which play, and who is its Playwright."""

from functools import partial

from pygame import FRect

from game.content.homemade import Find
from game.content.plays import DEFAULT_PLAY, Playbill, playbills
from game.core.seats import Seat
from game.core.text import shortened
from game.screens.client import Client
from game.screens.lobby import Lobby
from game.screens.picker import Picker
from game.screens.stage.live import LiveMatch
from game.theatre.rules import PlaysTheThing
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.geometry import around, columns, cut_bottom, cut_left, cut_top
from game.ui.widgets import Ui, chooser, offer

_AN_AI = ""
_OWN = "A play that you wrote, or were sent. Press to choose one, or to start one."
_ROLES = (
    "Actors take roles, speak the lines and yell “Cut!”. The Playwright casts, sets each Act, "
    "and rules on their Edits."
)


class PlayShelf(Picker):
    title = "Plays of your own"
    kind = "play"
    picture = "playbills/unknown"


class StageLobby(Lobby):
    game = PlaysTheThing.id
    live = LiveMatch
    picker = PlayShelf
    cast_height = 432
    ready = "One Playwright, and a company of Actors who all think that they can improve the play."

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.set("source", "" if self.file else DEFAULT_PLAY)
        self._playwright = _AN_AI

    def adopt(self, find: Find) -> None:
        super().adopt(find)
        if self.file:
            self.set("source", "")

    def _choose(self, source: str) -> None:
        self.put_file_away()
        self.set("source", source)

    def seats(self) -> tuple[Seat, ...]:
        """The Playwright sits first: the chosen person, or else the first AI."""

        def claim(seat: Seat) -> int:
            return (0 if seat.character == self._playwright else 2) if seat.is_person else 1

        seats = super().seats()
        first = min(seats, key=claim, default=None)
        return tuple(sorted(seats, key=lambda seat: seat != first))

    def about(self, who: str) -> str:
        seated = [seat.character for seat in self.seats()]
        return "" if who not in seated else "The Playwright" if who == seated[0] else "An Actor"

    def draw_ground(self, canvas: Canvas) -> None:
        size = canvas.pixels
        table = partial(art.backdrop, "theatre/casting-table", size)
        canvas.blit(art.cached(("lobby", size), lambda: art.dimmed(table())))

    def draw_terms(self, ui: Ui, box: FRect) -> None:
        left, shelf = cut_left(around(box.move(-36, 0).center, 1700, box.h), 380, 16)
        self._draw_role(ui, around(left.center, left.w, 130))
        own = Playbill("", shortened(self.file.title, 32) if self.file else "Your own", _OWN)
        bills = (*playbills(), own)
        for bill, cell in zip(bills, columns(shelf, len(bills), 14), strict=True):
            title, cell = cut_bottom(cell, 46, 10)
            poster, chosen = around(cell.center, cell.h * 0.8, cell.h), bill.id == self.setup.source
            press = partial(self._choose, bill.id) if bill.id else self.browse
            offer(ui, Target(f"play:{bill.id}", poster, press, hint=bill.pitch), glow=chosen)
            ui.canvas.picture(f"playbills/{bill.id}", poster)
            if chosen:
                ui.canvas.picture("icons/tick", around(poster.topright, 56))
            style = theme.BILLING.sized(27).coloured(theme.YELLOW if chosen else theme.PAPER)
            ui.canvas.text(bill.title, title, style, "centre")

    def _draw_role(self, ui: Ui, box: FRect) -> None:
        seats = self.seats()
        people = [who for who, skill in self.skills.items() if skill == "human"]
        if len(people) == 1:
            label, values = "You are", {_AN_AI: "An Actor", people[0]: "The Playwright"}
        else:
            label = "The Playwright is"
            values = {_AN_AI: "An AI"} if len(people) < len(seats) or not seats else {}
            values |= {who: self.party.name(who) for who in people}
        value = seats[0].character if seats and seats[0].is_person else _AN_AI
        top, control = cut_top(box, 52, 6)
        ui.canvas.text(label, top, theme.BUTTON.coloured(theme.YELLOW), "centre")
        choose = partial(setattr, self, "_playwright")
        chooser(ui, "playwright", control, values, value, choose, _ROLES)
