"""The play being rehearsed: a person's choices, as a trail of pages that they can go back along."""

from dataclasses import replace
from pathlib import Path

from game.content.catalog import listing
from game.content.plays import is_generated
from game.core.contract import Action
from game.core.saves import Match
from game.core.seats import Setup
from game.screens.client import Client
from game.screens.couch.ballot import Ballot, Option
from game.screens.couch.floor import Call
from game.screens.match.controls import Button, Pick
from game.screens.match.lines import Brief, LineWriter
from game.screens.match.live import Live
from game.screens.stage.pages.first import first_page
from game.screens.stage.pages.page import Ask, Habits, Leaf, Page
from game.screens.stage.show import Show
from game.screens.stage.watching import Watching
from game.theatre.actions import Cut, Reward, Vote
from game.theatre.rules import View
from game.theatre.steps.cut import Contest, MayReroll
from game.theatre.steps.lines import AskTheHouse, RateLines
from game.theatre.world import PLAYWRIGHT
from game.ui import theme
from game.ui.intents import Intent

# Once a person has waited this long, the company gains a whole extra speed in each stretch.
_PATIENCE, _STRETCH = 9.0, 8.0


class LiveMatch(Live[Show, View], Watching):
    secret = "ambition"

    def __init__(
        self, client: Client, match: Match, path: Path | None = None, keep: bool = True
    ) -> None:
        self._trail: list[Leaf] = []
        self._page = Page()
        self._kept: tuple[list[Leaf], str] = [], ""
        """Where to come back to after an action that is one of several, and the focus there."""
        self._turned = 0
        self._waited = 0.0
        self._habits = Habits()
        super().__init__(client, match, path, keep)

    def update(self, seconds: float) -> None:
        if self.table.person is not None and self.show.idle:
            self._waited = 0.0
        elif self.match.game.setup.people and self.show.beat:
            haste = max(0.0, self._waited - _PATIENCE) / _STRETCH
            self.show.beat.elapsed += seconds * self.client.settings.pace * haste
            self._waited += seconds * self.client.settings.pace
        super().update(seconds)
        if self._habits.pays_every_line and self.view and isinstance(self.view.step, RateLines):
            self.act(Reward(self.view.step.seats))

    def ask(self, view: View) -> None:
        (trail, focus), self._kept = self._kept, ([], "")
        self._follow(trail or [first_page], focus)

    def _follow(self, trail: list[Leaf], focus: str = "") -> None:
        """`focus` is given when it is the same page again."""
        assert self.view
        ask = Ask(
            self.show,
            self.view,
            self.act,
            self._go,
            self._swap,
            self._stay,
            self._writer,
            self.client.minds,
            self._habits,
        )
        self._trail, self._page = trail, trail[-1](ask)
        self._turned *= bool(focus)
        self.compose(self._page.writer, self._page.prompt)
        self.focus.id = focus

    def _go(self, leaf: Leaf) -> None:
        self._follow([*self._trail, leaf])

    def _swap(self, leaf: Leaf) -> None:
        self._follow([*self._trail[:-1], leaf], self.focus.id)

    def _stay(self, action: Action) -> None:
        kept = self._trail, self.focus.id
        self.act(action)
        if self.view is None:
            self._kept = kept
            self.show.catch_up()

    def _back(self) -> None:
        self._follow(self._trail[:-1])

    def _turn(self) -> None:
        self._turned += 1

    def _writer(self, brief: Brief) -> LineWriter:
        assert self.view and self.view.seat is not None
        return LineWriter(brief, self.view.seat, self.view, self.client.minds, self._ways, self.act)

    def page(self) -> Page:
        if self.view is None:
            return super().page()
        page, more = self._page, []
        if len(page.cards) > page.room:
            leaves = -(-len(page.cards) // page.room)
            leaf = self._turned % leaves
            page = replace(page, cards=page.cards[leaf * page.room :][: page.room])
            hint = f"These are {leaf + 1} of {leaves} sets of choices."
            more.append(Button("More", Pick(self._turn, hint=hint), theme.SKY, "right", 1))
        if len(self._trail) > 1:
            more.append(Button(page.leave, Pick(self._back), theme.PAPER, rank=1, low=True))
        elif self.view.seat != PLAYWRIGHT and (peek := self.curtain_button()):
            more.append(peek)
        return replace(page, buttons=page.buttons + more)

    def call(self, view: View) -> Call:
        if isinstance(view.step, Contest):
            return Call("Will anybody oppose this Edit, or offer a rival?", "Object!")
        if isinstance(view.step, MayReroll):
            return Call("The roll fell short. Will an Ingenue pay to roll again?", "Again!")
        return Call("Does anybody want to change the coming beat, or step in?", "Cut!", Cut())

    def ballot(self, view: View) -> Ballot:
        assert isinstance(view.step, AskTheHouse)
        name = self.show.seats[view.step.seat].name
        options = [
            Option("Yes", "theatre/rose", Vote(True)),
            Option("No", "theatre/tomato", Vote(False)),
        ]
        return Ballot(
            f"Did {name}'s line suit this {self.show.play.genre}, and the character?", options
        )

    def needs_ears(self, view: View) -> bool:
        return super().needs_ears(view) or any(line.aloud for line in view.world.lines)

    @property
    def moment(self) -> str:
        step = self.view.step if self.view else None
        return f"{self.setting}-{step.__struct_config__.tag}" if step else super().moment

    def deciding(self) -> int | None:
        return self.view.seat if self.view else super().deciding()

    def content_for(self, rematch: Setup) -> object:
        """A new tragedy or comedy is written afresh."""
        if is_generated(rematch.source):
            return listing(rematch.game).load(rematch, None)
        return super().content_for(rematch)

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "back" and self.view and len(self._trail) > 1:
            self._back()
            return True
        return super().intent(intent)
