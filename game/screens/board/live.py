"""The board game being played: a person's choices, and their performances."""

import dataclasses
from pathlib import Path

from msgspec.structs import replace

from game.core.improv import Heard
from game.core.saves import Match
from game.core.text import shortened
from game.imagination.actions import Throw
from game.imagination.events.battle import Settled
from game.imagination.rules import View
from game.imagination.steps.challenge import Volunteer
from game.imagination.steps.opening import RockPaperScissors
from game.imagination.steps.verdict import GiveVerdict, MayOverrule
from game.screens.board.composer import Composer
from game.screens.board.menu import Menu, MenuMaker, Selection
from game.screens.board.prompts import a_game, to_judge
from game.screens.board.scene import Scene
from game.screens.board.show import Show
from game.screens.board.tasks import task_for
from game.screens.board.watching import Watching
from game.screens.client import Client
from game.screens.couch.ballot import Ballot, Option, yes_or_no
from game.screens.couch.floor import Call
from game.screens.match.live import Live
from game.ui.intents import Intent, is_pad


class LiveMatch(Live[Show, View], Watching):
    no_undo = "Undo stops at a draw, a verdict or another's move."
    secret = "hand"
    composer: Composer | None
    menu_maker = MenuMaker

    def __init__(
        self, client: Client, match: Match, path: Path | None = None, keep: bool = True
    ) -> None:
        self._menu = Menu()
        self._selection = Selection()
        super().__init__(client, match, path, keep)

    def ask(self, view: View) -> None:
        self._select(self._selection)

    def withdraw(self) -> None:
        self._selection = Selection(self._selection.creature)
        self.hand.page = 0

    def stops_a_skip(self) -> bool:
        """Nobody should miss the verdict on their own piece, or a battle lost without one."""
        battle = self.show.world.battle
        cast = (battle.seat, *battle.performers) if battle else ()
        personal = any(self.show.seats[seat].is_person for seat in cast)
        return personal and isinstance(self.show.event, Settled)

    def only_onlooking(self, view: View) -> bool:
        hurried = view.window is not None and view.window.kind == "first-come"
        return hurried and isinstance(view.step, MayOverrule)

    def call(self, view: View) -> Call:
        if not isinstance(step := view.step, Volunteer):
            return Call("Overrule the judge?", "Overrule!")
        caller, card = self.show.seats[step.performers[0]], a_game(self.show.content, step.card)
        return Call(f"{caller.name} wants company for {card}. Who will join in?", "Join in!")

    def written(self, view: View) -> str:
        """Whatever a handwritten card leaves to the table, and then the piece on one line."""
        prompt = view.world.prompt
        asked = " ".join(each.value for each in prompt.demands if each.rule == "table")
        piece = view.world.staged.piece.text(prompt).replace("\n", " / ")
        return f"To judge: {shortened(asked, 200)}\n\n{piece}".strip() if asked else piece

    def ballot(self, view: View) -> Ballot:
        if not isinstance(view.step, RockPaperScissors):
            question = f"Did it {to_judge(self.show.content, view.world)}?"
            return yes_or_no(question, view.actions, self.written(view))
        throws = [action for action in view.actions if isinstance(action, Throw)]
        options = [Option(throw.sign.title(), f"props/{throw.sign}", throw) for throw in throws]
        return Ballot("Who wears the tie first?", options)

    def needs_ears(self, view: View) -> bool:
        if isinstance(view.step, RockPaperScissors):
            return False
        return isinstance(view.step, GiveVerdict | MayOverrule) or super().needs_ears(view)

    def open_seat(self) -> int:
        return max(0, self.show.world.active)

    def heard(self) -> Heard:
        """This match's sentence frames."""
        avoided = self.match.game.setup.avoid
        return replace(avoided, frames=self.show.world.heard.frames[len(avoided.frames) :])

    def _select(self, selection: Selection) -> None:
        assert self.view
        content, names = self.show.content, [seat.name for seat in self.show.seats]
        maker = self.menu_maker(content, self.view, selection, self.act, self._select)
        self._menu = maker.make(names)
        self._selection = self._menu.selection
        if self.curtain.hung and self.show.viewer is None:
            self._menu.conceal(self.curtain_button(), self.view.seat)
        if is_pad(self.client.window.inputs.device) and self.view.seat is not None:
            self._ways.setdefault(self.view.seat, "tiles")
        self.compose(self.composer_for(self.view, selection.card), selection.card)

    def composer_for(self, view: View, card: str) -> Composer | None:
        task = task_for(self.show.content, view, card)
        return task and Composer(task, view, self.client.minds, self._ways, self.act)

    def menu(self) -> Menu:
        if self.composer:
            back = [button for button in self._menu.buttons if button.label == "Another card"]
            return Menu(self._addressed(self.composer.prompt), self.composer.buttons() + back)
        if self.view:
            return dataclasses.replace(self._menu, prompt=self._addressed(self._menu.prompt))
        return super().menu()

    def _addressed(self, prompt: str) -> str:
        named = self.company and self.asked is not None
        return f"{self.show.seats[self.asked or 0].name}: {prompt}" if named else prompt

    def intercept(self, intent: Intent) -> bool:
        return Live.intercept(self, intent) or Watching.intercept(self, intent)

    def intent(self, intent: Intent) -> bool:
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
