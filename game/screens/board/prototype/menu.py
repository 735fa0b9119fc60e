"""Turns the Prototype's own actions into things to press."""

from game.core.contract import Action, Pass
from game.core.text import counted
from game.imagination import actions as do
from game.imagination import measures
from game.imagination.prototype import actions as first
from game.imagination.prototype.believer import CharacterActs
from game.imagination.prototype.cards import HandOut
from game.imagination.prototype.spoils import LoseEquipment
from game.imagination.steps.verdict import MayOverrule
from game.screens.board.menu import Menu, MenuMaker
from game.screens.board.prototype import prompts
from game.screens.match.controls import Button, Pick
from game.ui import theme

_ASSAULT = "Assault!"


class PrototypeMenuMaker(MenuMaker):
    def make(self, names: list[str]) -> Menu:
        self._names = names
        if isinstance(step := self._view.step, CharacterActs):
            self._add_walks(step.seat, step.steps)
        return super().make(names)

    def _prompt(self, names: list[str]) -> str:
        return prompts.prompt(self._content, self._view, names, self._selection.card)

    def _place(self, action: Action, pick: Pick) -> None:
        menu, step = self.menu, self._view.step
        match action:
            case first.ChooseCharacter(character):
                menu.props[f"sheet:{character}"] = pick
            case first.CommonCombat():
                hint = "Lay cards face down, and the higher total wins."
                menu.props["common"] = pick._replace(hint=hint)
            case first.SendBack(index):
                menu.props[f"laid:{index}"] = pick._replace(hint="Send this one back.")
            case first.Lay(card, trophy):
                (menu.trophies if trophy else menu.cards)[card] = pick
            case first.Switch(seat):
                menu.seats[seat] = pick._replace(hint=f"Change places with {self._names[seat]}.")
            case first.Give(card, _, trophy):
                self._place_gift(action, card, trophy, pick)
            case do.Discard(card) | do.DiscardTrophy(card) if isinstance(step, HandOut):
                self._place_gift(action, card, isinstance(action, do.DiscardTrophy), pick)
            case do.Discard(card) if isinstance(step, LoseEquipment):
                menu.tray[card] = pick
            case do.PlayGame(card) if self._ways_to_play(card) == 1:
                menu.cards[card] = pick
            case first.BolsterWith(kind):
                menu.trophies[kind] = pick._replace(hint="Hand this one in. It ends your move.")
                super()._place(action, pick)
            case _:
                super()._place(action, pick)

    def _ways_to_play(self, card: str) -> int:
        every = (*self._view.actions, *(action for action, _ in self._view.barred))
        return sum(isinstance(action, do.PlayGame) and action.card == card for action in every)

    def _place_gift(self, action: Action, card: str, trophy: bool, pick: Pick) -> None:
        """First the card and then where it goes, unless it can only go one way."""
        menu, key = self.menu, f"trophy:{card}" if trophy else card
        takers = {each.to for each in self._view.actions if isinstance(each, first.Give)}
        ways = len(takers) + isinstance(self._view.step, HandOut)
        if isinstance(action, first.Give):
            pick = pick._replace(hint=f"Give it to {self._names[action.to]}.")
        choose = self._selecting(key, pick._replace(hint=""))
        (menu.trophies if trophy else menu.cards)[card] = pick if ways == 1 else choose
        if key != self._selection.card:
            return
        if isinstance(action, first.Give):
            menu.seats[action.to] = pick
        else:
            menu.buttons.append(Button("Discard it", pick, theme.PINK, rank=2))

    def _button(self, action: Action, pick: Pick) -> Button | None:
        content, view, world = self._content, self._view, self._view.world

        def button(label: str, hint: str = "", colour: str = theme.ORANGE, rank: int = 4) -> Button:
            return Button(label, pick._replace(hint=hint), colour, rank=rank)

        match action:
            case Pass() if not isinstance(view.step, MayOverrule):
                return Button(prompts.passing(view), pick, theme.PAPER, rank=1, low=True)
            case do.Fight():
                return button("Battle!", "Start a battle right here.")
            case first.GroupWhimsy():
                return button("Group Whimsy", "Win a Group Game: the Land returns, with 2 Faith.")
            case first.BolsterWith(kind) if kind == self._weakest_trophy():
                hint = "Hand in your weakest trophy for one Faith. It ends your move."
                return button("Bolster +1", hint, theme.YELLOW)
            case first.PassCards():
                return button("Pass cards", "Everyone here may hand over one card.", theme.SKY, 2)
            case first.Search():
                return button("Find a Song", "Instead of playing a card this turn.", theme.SKY, 2)
            case do.BringTheFall(creature):
                space = world.creatures[creature].space
                cost = counted(measures.fall_cost(content, world, space), "card")
                return button("Bring the Fall", f"Explain {space} away, then discard {cost}.")
            case first.Assault() if all(each.label != _ASSAULT for each in self.menu.buttons):
                # Whichever creature is being ordered about, so that it is never overlooked.
                last = measures.all_fallen(content, world)
                gain = "the match is yours" if last else "a standing Land Falls"
                return button(_ASSAULT, f"Discard a card, and {gain}.", theme.PINK, 4 + last)
            case do.Decide(True) if world.staged.kind == "answer":
                return button("Fair enough", "The Land Falls. Vote in good faith.", theme.GREEN)
            case do.Decide(False) if world.staged.kind == "answer":
                return button("Nonsense!", "The Land stands, for this turn.", theme.PINK)
        return super()._button(action, pick)

    def _weakest_trophy(self) -> str:
        world, kinds = self._view.world, self._content.mode.creatures
        return min(world.believers[world.active].trophies, key=lambda kind: kinds[kind].ferocity)
