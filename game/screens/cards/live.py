"""The committee in session: a person's choices, on the table that everyone watches."""

from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.committee import events
from game.committee.actions import Bring, Invest
from game.committee.rules import View
from game.committee.steps.casting import ChooseCharacter
from game.committee.steps.mapping import FillCast
from game.committee.steps.sittings import MakeClimax
from game.content.settings import Settings
from game.core.contract import Action
from game.core.saves import Match
from game.screens.cards import desk, weighing
from game.screens.cards.asking import Asking, Selection
from game.screens.cards.frame import Frame, Menu
from game.screens.cards.maker import Maker
from game.screens.cards.show import Show
from game.screens.cards.watching import Watching
from game.screens.client import Client
from game.screens.couch.floor import Call
from game.screens.match.controls import Button, Pick
from game.screens.match.lines import LineWriter
from game.screens.match.live import Live
from game.ui import theme
from game.ui.intents import Intent


class LiveMatch(Live[Show, View], Watching):
    def __init__(
        self, client: Client, match: Match, path: Path | None = None, keep: bool = True
    ) -> None:
        self._menu, self._selection = Menu(), Selection()
        self._beads: deque[Invest] = deque()
        """Placed ahead of their turns by a lone person, who need not wait for the AI's."""
        self._last_card: int | None = None
        super().__init__(client, match, path, keep)
        self._sitting, self._seconds_sat = match.stopwatch or (0, 0)
        if not match.history:
            self.view = self.together = None
            self.compose(None)
            self.show.call_to_order()

    def ask(self, view: View) -> None:
        if weighing.is_weighing(view):
            self._menu = weighing.weighing_menu(view, self.act, bool(self.clocks()))
            self._menu.buttons[:0] = self.onlooking().buttons[1:]
            return
        way = self._selection.way
        usable = any(isinstance(action, way) for action in view.actions)
        making = isinstance(view.step, FillCast | MakeClimax)
        self._select(Selection(self._retry(view), making, way if usable else Selection().way))

    @staticmethod
    def _retry(view: View) -> Bring | None:
        """After a first veto, the same card is taken up again."""
        scene = view.world.scene
        line = scene.lines[-1] if scene and scene.lines else None
        again = line and line.vetoed_by is not None and Bring(line.card) in view.actions
        return Bring(line.card) if line and again else None

    def call(self, view: View) -> Call:
        return weighing.call(view)

    def _select(self, selection: Selection) -> None:
        view, minds = self.view, self.client.minds
        assert view and view.seat is not None
        self._selection = selection
        self._menu = Asking(view, self.show, selection, self._play, self._select).menu()
        if selection.writing:
            brief, self._last_card = desk.brief(selection.writing), selection.writing.card
            self.compose(
                LineWriter(brief, view.seat, view, minds, self._ways, self.act), brief.about
            )
        elif selection.making:
            self.compose(Maker(view, minds, self._ways, self.act), "card")
        else:
            self.compose(None)
            last = self._menu.cards.get(self._last_card or 0)
            if last and not last.barred and not isinstance(view.step, ChooseCharacter):
                self._menu.first = self._last_card
            self.show.touched = self._menu.first

    def _play(self, action: Action) -> None:
        self._last_card = getattr(action, "card", None)
        self.act(action)

    def _place_ahead(self, card: int) -> None:
        self._beads.append(Invest(card))
        self.show.catch_up()

    def withdraw(self) -> None:
        self._selection = Selection(way=self._selection.way)

    def only_onlooking(self, view: View) -> bool:
        return weighing.is_weighing(view)

    def stops_a_skip(self) -> bool:
        scene, event = self.show.world.scene, self.show.event
        involved = scene and any(self.show.seats[seat].is_person for seat in scene.seats)
        personal = involved and isinstance(
            event, events.SceneOpened | events.Vetoed | events.Rolled
        )
        return bool(personal) or self.show.in_recess

    def clocks(self) -> dict[str, float]:
        clocks = super().clocks()
        if clocks and (seconds := weighing.weighing_time(self.show)):
            patience = clocks["buzzer"] / Settings().clocks["buzzer"]
            return {"buzzer": seconds * patience / min(1.5, self.client.settings.pace)}
        return clocks

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.match.game.setup.people:
            self.match.stopwatch = self._sitting, int(self._seconds_sat)
        if self.show.world.phase != "investing":
            self._beads.clear()
        elif self.view and self._beads:
            self._play(self._beads.popleft())
        elif self._beads:
            self.show.catch_up()

    def menu(self) -> Menu:
        if self.view:
            return self._menu
        menu, show = super().menu(), self.show
        if self.match.game.setup.people and (show.opening or show.in_recess):
            carry_on = menu.buttons[0]._replace(colour=theme.ORANGE, low=True)
            if show.opening:
                return Menu("The committee is called to order.", [carry_on._replace(label="Begin")])
            stop = Button("Stop for now", Pick(self.client.over_title), theme.PAPER, rank=0)
            return Menu(
                "A new sitting. Carry on, or stop here?",
                [stop, carry_on._replace(label="Carry on")],
            )
        if show.world.phase == "investing" and len(self.match.game.setup.people) == 1:
            menu.cards = {card: Pick(partial(self._place_ahead, card)) for card in show.world.cards}
            menu.first = self._last_card
        return menu

    def acting(self) -> int | None:
        if self.view and not weighing.is_weighing(self.view):
            return self.view.seat
        return super().acting()

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "back" and self.composer:
            self._select(Selection(way=self._selection.way))
            return True
        return super().intent(intent)

    def sheet(self, frame: Frame) -> Callable[[], None] | None:
        if isinstance(self.composer, Maker):
            return partial(self.composer.draw, frame)
        if isinstance(self.composer, LineWriter) and self._selection.writing:
            return partial(desk.draw_desk, frame, self.felt, self._selection.writing, self.composer)
        return super().sheet(frame)
