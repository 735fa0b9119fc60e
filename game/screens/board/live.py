"""A match being played: the screen in front of a Table."""

import secrets
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from game.content.shelf import new_save_path
from game.core import saves
from game.core.contract import Action, Pass
from game.core.saves import Match
from game.core.storage import BackgroundWriter
from game.core.table import Table
from game.imagination.events.battle import Settled
from game.imagination.rules import View
from game.imagination.steps.verdict import MayOverrule
from game.screens.board.composer import Composer, Way
from game.screens.board.menu import Button, Menu, MenuMaker, Pick, Selection
from game.screens.board.scene import Scene
from game.screens.board.tasks import task_for
from game.screens.board.watching import Watching
from game.screens.client import Client
from game.ui import theme
from game.ui.intents import Intent

# Someone tapping Enter through the AI's moves must not also make their own next choice.
_GUARD_SECONDS = 0.35
_RECAP_LINES = 3


class LiveMatch(Watching):
    def __init__(
        self, client: Client, match: Match, path: Path | None = None, keep: bool = True
    ) -> None:
        """A match that is not to `keep` is never saved."""
        people = match.game.setup.people
        super().__init__(
            client, match, path or new_save_path(match.game.id), next(iter(people), None)
        )
        client.autosave = BackgroundWriter(self.path) if keep else None
        self.table = Table(match, client.minds, self._save)
        self.view: View | None = None
        """The deciding person's, while the screen waits for them."""
        self.composer: Composer | None = None
        self._menu = Menu()
        self._selection = Selection()
        self._ways: dict[int, Way] = {}
        self._walk: tuple[Action, ...] = ()
        self._skipping = False
        self._guarded_until = 0.0
        self._save_problem = ""
        self.show.catch_up()
        self._sync()
        if not match.history:
            self._save(match)

    def _save(self, match: Match) -> None:
        if self.client.autosave:
            self.client.autosave.write(saves.encode(match))

    def _sync(self) -> None:
        """Show the true view, and put the waiting person's choices on screen."""
        person = self.table.person
        if person is not None:
            self.show.viewer = person
        view = self.table.view(self.show.viewer)
        self.show.world = view.world
        if person is not None:
            self.view = view
            self._select(self._selection)
            if self._skipping and not self._only_onlooking(view):
                self._stop_skipping()

    def _stop_skipping(self) -> None:
        self._skipping = False
        if recap := self.show.headlines[-_RECAP_LINES:]:
            self.client.window.notify(f"Meanwhile: {' '.join(recap)}")

    def _touches_a_person(self) -> bool:
        """Nobody should miss the verdict on their own piece, or a battle lost without one."""
        battle = self.show.world.battle
        cast = (battle.seat, *battle.performers) if battle else ()
        personal = any(self.show.seats[seat].is_person for seat in cast)
        return personal and isinstance(self.show.event, Settled)

    def _only_onlooking(self, view: View) -> bool:
        hurried = view.window is not None and view.window.kind == "first-come"
        return hurried and isinstance(view.step, MayOverrule)

    def _select(self, selection: Selection) -> None:
        assert self.view
        content, names = self.show.content, [seat.name for seat in self.show.seats]
        self._menu = MenuMaker(content, self.view, selection, self._act, self._select).make(names)
        self._selection = self._menu.selection
        task = task_for(content, self.view, selection.card)
        self.composer = task and Composer(task, self.view, self.client.minds, self._ways, self._act)
        if self.composer and self.client.draft[0] == self._draft_key():
            self.composer.field.set(self.client.draft[1])
        self.focus.id = ""

    def _draft_key(self) -> object:
        return self.path, len(self.match.history), self._selection.card

    def _act(self, action: Action, *following: Action) -> None:
        """`following` are the rest of a walk, taken a step at a time while they stay legal."""
        seat = self.table.person
        if seat is not None and self.client.attempt(lambda: self.table.act(seat, action)):
            self._walk = following
            self._decided()

    def _decided(self) -> None:
        self.view = self.composer = None
        self._selection = Selection(self._selection.creature)
        self.hand.page, self.focus.id = 0, ""
        self.show.skip_beat()

    def _undo(self) -> None:
        self.table.undo()
        self._walk = ()
        self.show.rewind()
        self._selection = Selection(self._selection.creature)
        self._sync()

    def _next(self) -> None:
        self.show.skip_beat()
        self._guarded_until = self.client.window.time + _GUARD_SECONDS

    def _skip(self) -> None:
        self._skipping = self.view is None or self._only_onlooking(self.view)
        self.show.headlines.clear()

    def update(self, seconds: float) -> None:
        while self._skipping and not self.show.idle:
            self.show.skip_beat()
            self.show.remark = None
            if self._touches_a_person():
                self._stop_skipping()
        super().update(seconds)
        self._report_saving()
        if not self.show.idle or self.show.world.ending:
            return
        if not self.match.game.setup.people:
            # With nobody to hide them from, the AI plays with open hands.
            self.show.viewer = max(0, self.show.world.active)
            self._sync()
        elif self.view is None and self.table.person is not None:
            self._sync()
        if self._skipping and self.view:
            self._act(Pass())
            return
        if self.view and self._walk and self._walk[0] in self.view.actions:
            self._act(*self._walk)
            return
        self._walk = ()
        self.table.clocks = self.client.settings.clocks
        if self.composer:
            self.composer.update(seconds, timed=bool(self.table.clocks))
            self.table.hold(self.composer.draft())
            self.client.draft = self._draft_key(), self.composer.field.text
        if not self.client.attempt(lambda: self._tick(seconds)):
            self.client.over_title()

    def _tick(self, seconds: float) -> None:
        if self.table.tick(seconds):
            if self.view:
                self._decided()
            else:
                self.show.skip_beat()

    def _report_saving(self) -> None:
        problem = self.client.autosave.problem if self.client.autosave else ""
        if problem and problem != self._save_problem:
            self.client.window.notify(f"The match is not being saved: {problem}.")
        self._save_problem = problem

    def rematch(self) -> Callable[[], object] | None:
        """The same table again, avoiding this match's sentence frames."""
        game, client = self.match.game, self.client
        frames = self.show.world.heard.frames[len(game.setup.avoid.frames) :]
        avoid = replace(game.setup.avoid, frames=frames)
        again = type(game)(
            replace(game.setup, seed=secrets.randbits(48), avoid=avoid), game.content
        )
        return lambda: client.over_title(LiveMatch(client, Match.begin(again)))

    def menu(self) -> Menu:
        if self.composer:
            back = [button for button in self._menu.buttons if button.label == "Another card"]
            return Menu(self.composer.prompt, buttons=self.composer.buttons() + back)
        if self.view:
            return self._menu
        buttons = [Button("Next (Enter)", Pick(self._next), theme.PAPER)]
        if self.match.game.setup.people:
            buttons.append(Button("Skip to me (S)", Pick(self._skip), theme.PAPER, rank=0))
        return Menu(buttons=buttons)

    def tools(self) -> dict[str, tuple[str, Pick]]:
        barred = "" if self.table.can_undo else "Undo stops at a draw, a verdict or another's move."
        return {"undo": ("Undo (U)", Pick(self._undo, barred)), **super().tools()}

    def seconds_left(self) -> float | None:
        return self.table.time_left if self.view else None

    def intent(self, intent: Intent) -> bool:
        if intent.kind == "confirm" and self.view:
            return self.client.window.time < self._guarded_until
        if intent.kind == "skip" and self.match.game.setup.people:
            self._skip()
            return True
        if intent.kind == "back" and self.view and self._selection.card:
            self._select(Selection())
            return True
        return super().intent(intent)

    def _must_remember(self) -> bool:
        """The Spelling Bee's word is hidden while a person has it to spell, but for their look."""
        battle, composer = self.show.world.staged, self.composer
        if composer:
            return composer.task.from_memory and not composer.study_left
        spellers = any(self.show.seats[seat].is_person for seat in battle.performers)
        word = battle.prompt.word if battle.prompt else ""
        over = battle.spoken or battle.verdict or battle.piece.parts
        return spellers and len(battle.piece.spelling) < len(word) and not over

    def draw_stage(self, scene: Scene, hide_word: bool = False) -> None:
        hide_word, composer = self._must_remember(), self.composer
        if composer is None:
            super().draw_stage(scene, hide_word)
        else:
            composer.draw(scene, self.stage.draw(scene, composer.verdict, composer.room, hide_word))
