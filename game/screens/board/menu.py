"""Turns a view's legal and barred actions into a prompt and things to press."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from game.core.contract import Action, Pass
from game.core.text import counted
from game.imagination import actions as do
from game.imagination import measures, wording
from game.imagination.board import Path
from game.imagination.cards import GameCard, RuleCard
from game.imagination.mode import Content
from game.imagination.rules import View
from game.imagination.steps.believer import BelieverActs
from game.imagination.steps.verdict import MayOverrule
from game.screens.board import prompts
from game.screens.match.controls import Button, Choices, Pick
from game.ui import theme


@dataclass
class Selection:
    """Half-made choices: the creature being ordered about, or a card that needs more said."""

    creature: int | None = None
    card: str = ""


@dataclass
class Menu(Choices):
    spaces: dict[str, Pick] = field(default_factory=dict)
    routes: dict[str, list[str]] = field(default_factory=dict)
    """For a space that can be walked to, every space on the way, and both ends."""
    creatures: dict[int, Pick] = field(default_factory=dict)
    seats: dict[int, Pick] = field(default_factory=dict)
    paths: dict[Path, Pick] = field(default_factory=dict)
    cards: dict[str, Pick] = field(default_factory=dict)
    trophies: dict[str, Pick] = field(default_factory=dict)
    tray: dict[str, Pick] = field(default_factory=dict)
    """Cards to choose among, shown in place of the hand."""
    signs: dict[str, Pick] = field(default_factory=dict)
    props: dict[str, Pick] = field(default_factory=dict)
    """Whatever else a scene lets one press, by its target's name."""
    selection: Selection = field(default_factory=Selection)
    curtain: tuple[Button, int] | None = None
    """What opens the hand, and whose it is, while it is hidden."""

    def conceal(self, opener: Button | None, seat: int | None) -> None:
        if opener and seat is not None:
            wanted = any(not pick.barred for pick in (*self.cards.values(), *self.tray.values()))
            self.curtain = opener._replace(rank=2 if wanted or self.trophies else 1), seat
            self.cards, self.tray, self.trophies = {}, {}, {}


_GUESSES = {
    "game": ("A Game", ""),
    "equipment": ("Equipment", "A Weapon, Armor or a Charm."),
    "item": ("An Item", ""),
    "memory": ("A Memory", ""),
}


class MenuMaker:
    """Under the Final rules. Another ruleset's adds its own actions and words."""

    def __init__(
        self,
        content: Content,
        view: View,
        selection: Selection,
        act: Callable[..., object],
        select: Callable[[Selection], object],
    ) -> None:
        self._content, self._view, self._act, self._select = content, view, act, select
        self._selection = self._with_creature(selection)
        self.menu = Menu(selection=self._selection)

    def _with_creature(self, selection: Selection) -> Selection:
        """Keep the chosen creature while it can act, and otherwise take the next that can."""
        able = [doer for action in self._view.actions if (doer := self._doer(action)) is not None]
        # With none able, one that cannot afford its Fall is still worth an explanation.
        able = able or [a.creature for a, _ in self._view.barred if isinstance(a, do.BringTheFall)]
        creature = selection.creature if selection.creature in able else next(iter(able), None)
        return Selection(creature, selection.card)

    def _doer(self, action: Action) -> int | None:
        """The creature that the action orders about, if any."""
        deeds = do.Move, do.Fight, do.BringTheFall, do.BreakTheHeart
        return action.creature if isinstance(action, deeds) else None

    def make(self, names: list[str]) -> Menu:
        view = self._view
        for action, barred in [*((action, "") for action in view.actions), *view.barred]:
            pick = Pick(partial(self._act, action), barred)
            creature = self._doer(action)
            if creature is not None and not barred:
                choose = partial(self._select, Selection(creature))
                self.menu.creatures[creature] = Pick(
                    choose, hint="Choose this one, then a glowing space."
                )
            if creature is None or creature == self._selection.creature:
                self._place(action, pick)
        if self._selection.card:
            back = Pick(partial(self._select, Selection()))
            self.menu.buttons.append(Button("Another card", back, theme.PAPER, rank=1, low=True))
        self.menu.buttons.sort(key=lambda button: -button.rank)
        if isinstance(view.step, BelieverActs):
            self._add_walks(view.step.seat, view.step.steps)
        self.menu.prompt = self._prompt(names)
        return self.menu

    def _prompt(self, names: list[str]) -> str:
        return prompts.prompt(self._content, self._view, names, self._selection.card)

    def _add_walks(self, seat: int, steps: int) -> None:
        """Spaces more than a step away can be chosen too. A creature on the way ends a walk."""
        view, me = self._view, self._view.world.believers[seat]
        left = measures.limits(self._content, me).move - steps
        routes = [[action.to] for action in view.actions if isinstance(action, do.Move)]
        reached = {me.space, *(route[0] for route in routes)}
        for route in routes:
            self.menu.routes[route[-1]] = [me.space, *route]
            if len(route) < left and not view.world.creatures_at(route[-1]):
                for to in self._content.board.neighbours[route[-1]]:
                    if to not in reached and not measures.path_ban(view.world, route[-1], to):
                        reached.add(to)
                        routes.append([*route, to])
                        self.menu.spaces[to] = Pick(partial(self._act, *map(do.Move, routes[-1])))

    def _place(self, action: Action, pick: Pick) -> None:
        menu = self.menu
        match action:
            case do.Move(space, int(creature)):
                menu.routes[space] = [self._view.world.creatures[creature].space, space]
                menu.spaces[space] = pick._replace(hint=f"Send the marked creature to {space}.")
            case do.Move(space) | do.PickSpace(space):
                menu.spaces[space] = pick
            case do.PickCreature(creature):
                menu.creatures[creature] = pick
            case do.PickSeat(seat):
                menu.seats[seat] = pick
            case do.PickPath(path):
                menu.paths[path] = pick._replace(
                    hint=f"Close the path from {path[0]} to {path[1]}."
                )
            case do.PickCard(card):
                menu.tray[card] = pick
            case do.DiscardTrophy(kind):
                menu.trophies[kind] = pick
            case do.Throw(sign):
                menu.signs[sign] = pick
            case do.UseCard(card) | do.Discard(card):
                menu.cards[card] = pick
            case do.PlayRule(card):
                rule = self._content.card[card]
                needs_value = isinstance(rule, RuleCard) and rule.rule in wording.NEEDS_VALUE
                menu.cards[card] = self._selecting(card, pick) if needs_value else pick
            case do.PlayGame(card):
                menu.cards.setdefault(card, self._selecting(card, pick))
                if card == self._selection.card:
                    menu.buttons.append(self._game_button(action, pick))
            case _:
                if button := self._button(action, pick):
                    menu.buttons.append(button)

    def _selecting(self, card: str, pick: Pick) -> Pick:
        return pick._replace(press=partial(self._select, Selection(card=card)))

    def _game_button(self, action: do.PlayGame, pick: Pick) -> Button:
        card = self._content.card_of(GameCard, action.card)
        if action.aloud:
            hint = "People only, performing to the room."
            return Button("Group, aloud", pick._replace(hint=hint), theme.SKY, "megaphone", 6)
        if action.group:
            return Button("As a Group", pick._replace(hint=card.group), theme.SKY, "group", 5)
        return Button("On my own", pick._replace(hint=card.text), icon="person", rank=6)

    def _button(self, action: Action, pick: Pick) -> Button | None:
        world = self._view.world

        def button(label: str, hint: str = "", colour: str = theme.ORANGE, rank: int = 4) -> Button:
            return Button(label, pick._replace(hint=hint), colour, rank=rank)

        match action:
            case Pass() if isinstance(self._view.step, MayOverrule):
                return button("Carry on")
            case Pass():
                return Button(prompts.passing(self._view), pick, theme.PAPER, rank=1, low=True)
            case do.Fight():
                return button("Battle!", "Start a Whimsy Battle right here.")
            case do.BringTheFall(creature):
                space = world.creatures[creature].space
                cost = measures.fall_cost(self._content, world, space)
                return button("Bring the Fall", f"Discard {cost} cards, and {space} Falls.")
            case do.BreakTheHeart():
                return button("Break the Heart", "Discard a card to force a Fall Event.")
            case do.BringBackFaith():
                return button("Bring Back Faith", "Win a Group Game to restore this Land.")
            case do.Bolster(count) if count in (1, len(world.believers[world.active].trophies)):
                hint = f"Trade {counted(count, 'trophy', 'trophies')} for Faith. It ends your move."
                return button(f"Bolster +{count}", hint, theme.YELLOW)
            case do.Draw():
                return button("Draw a card")
            case do.Redraw():
                return button("Five new cards", "Your whole hand goes back into the deck.")
            case do.Guess(kind):
                return button(*_GUESSES[kind])
            case do.Join():
                return button("Join in!", "You risk nothing, and score if it passes.")
            case do.Decide(True):
                return button("Satisfied", colour=theme.GREEN)
            case do.Decide(False):
                return button("Not satisfied", colour=theme.PINK)
            case do.Overrule():
                once = pick._replace(hint="Reverse this verdict. You may do it only once a match.")
                return Button("Overrule (1 left)", once, theme.PINK, rank=0, low=True)
        return None
