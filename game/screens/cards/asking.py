"""Turns a person's options into a prompt, cards that glow, and buttons."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.committee import measures
from game.committee.actions import (
    Bring,
    Choose,
    Create,
    Delete,
    Enhance,
    Invest,
    Join,
    Oppose,
    Reduce,
    Reword,
)
from game.committee.rules import View
from game.committee.steps import casting, conflict, mapping, resolution, sittings
from game.committee.world import AGAINST, FOR, Card
from game.core.contract import Action, Pass
from game.core.text import counted
from game.screens.cards import hints
from game.screens.cards.frame import Menu
from game.screens.cards.show import Show
from game.screens.cards.words import pick_verb
from game.screens.match.controls import Button, Pick
from game.ui import theme

CardAction = type[Invest | Choose | Oppose | Bring | Enhance | Reduce | Reword | Delete]

_WAYS: dict[CardAction, str] = {
    Enhance: "Give a member's card one more permanent die.",
    Reduce: "Take a permanent die from a member's card.",
    Reword: "Change what a card of this scene says.",
    Delete: "Remove a card from the middle, for one success a bead.",
}


class Selection(NamedTuple):
    """What is half chosen: an action that still needs words, a new card, or a way to spend."""

    writing: Oppose | Bring | Reword | None = None
    making: bool = False
    way: CardAction = Enhance


class Asking:
    def __init__(
        self,
        view: View,
        show: Show,
        selection: Selection,
        act: Callable[[Action], object],
        select: Callable[[Selection], object],
    ) -> None:
        assert view.seat is not None
        self._view, self._world, self._seat = view, view.world, view.seat
        self._show, self._selection, self._act, self._select = show, selection, act, select
        self._bans: dict[Action, str] = dict.fromkeys(view.actions, "") | dict(view.barred)

    def menu(self) -> Menu:
        menu, writing = self._for_step(), self._selection.writing
        if writing or self._selection.making:
            close = partial(self._select, Selection(way=self._selection.way))
            back = Button("Back to the table", Pick(close), theme.PAPER, rank=0, low=True)
            prompt = hints.writing_prompt(self._view, writing)
            menu = Menu(
                prompt, [back], held=writing.card if writing else None, previews=menu.previews
            )
        if len(self._show.match.game.setup.people) > 1:
            menu.prompt = f"{self._show.names[self._seat]}: {menu.prompt}"
        return menu

    def _for_step(self) -> Menu:
        beads = counted(self._world.members[self._seat].pool, "bead")
        match self._view.step:
            case mapping.MapTurn(retry=retry):
                lead = "Try another idea: write" if retry else "Map the story: write"
                done = self._pass("Pass", "Mapping ends when everybody passes in a row.")
                buttons = [self._new("New card", "It costs one bead, which stays on it.", 7), done]
                return self._investing(
                    f"{lead} a new card, or add a bead to one. {beads} left.", buttons
                )
            case mapping.FillCast():
                return Menu("Everybody needs somebody to play.", [self._new("New character")])
            case sittings.MakeClimax():
                return Menu("How might the story end?", [self._new("Write a Climax")])
            case casting.PlaceBead():
                return self._investing(
                    f"Put a bead on a card you want in the story. {beads} left.", []
                )
            case resolution.Reinvest():
                done = self._pass(
                    "Done", "Keep the rest. You are refilled when you take the chair."
                )
                buttons = [self._new("New card", "It costs two beads, and one stays on it."), done]
                return self._investing(
                    f"Back the cards you want to see more of. {beads} left.", buttons
                )
            case casting.ChooseCharacter():
                prompt = "Choose the character you will play. Its beads become your dice."
                return self._on_cards(
                    prompt, Choose, partial(hints.choosing, self._show, self._seat)
                )
            case conflict.StartConflict():
                return self._starting()
            case conflict.Pick(side=side, extra=extra):
                return self._picking(side, extra)
            case conflict.TakeSides():
                return self._taking_sides()
            case resolution.Spend():
                return self._spending()
        raise AssertionError(f"no screen asks about {self._view.step}")

    def _on_cards(self, prompt: str, kind: CardAction, hint: Callable[[Card], str]) -> Menu:
        menu, legal = Menu(prompt), []
        for card in self._world.cards.values():
            action = kind(card.id)
            press: Callable[[], object] = partial(self._act, action)
            if isinstance(action, Oppose | Bring | Reword):
                press = partial(self._select, self._selection._replace(writing=action))
            ban = self._bans[action]
            menu.cards[card.id] = Pick(press, ban, "" if ban else hint(card))
            legal += [card] * (not ban)
        if legal:
            menu.first = max(legal, key=partial(self._appeal, kind is Reduce)).id
        return menu

    def _appeal(self, harmful: bool, card: Card) -> tuple[bool, bool, int]:
        """Only where the focus starts: on one's own card, or else the strongest in the middle."""
        return (card.owner == self._seat) != harmful, card.owner is None, card.strength

    def _pass(self, label: str, hint: str, colour: str = theme.PAPER) -> Button:
        return Button(label, Pick(partial(self._act, Pass()), hint=hint), colour, low=True)

    def _new(self, label: str, hint: str = "", rank: int = 4) -> Button:
        ban = min(ban for action, ban in self._bans.items() if isinstance(action, Create))
        press = partial(self._select, self._selection._replace(making=True))
        return Button(label, Pick(press, ban, hint), icon="cards", rank=rank)

    def _investing(self, prompt: str, buttons: list[Button]) -> Menu:
        menu = self._on_cards(prompt, Invest, hints.investing)
        menu.buttons = buttons
        return menu

    def _starting(self) -> Menu:
        world, seat = self._world, self._seat
        scenes = {card: measures.scene_against(world, seat, card) for card in world.cards}
        hero = world.character(seat).text
        prompt = f"Your scene! Who or what stands in the way of {hero}?"
        return self._on_cards(
            prompt, Oppose, lambda card: hints.opposing(self._show, scenes[card.id])
        )

    def _picking(self, side: int, extra: bool) -> Menu:
        scene = self._world.staged
        left = self._show.mode.most_picks - scene.picks[side]
        lead = (
            "Robbed! You may bring two cards in a row"
            if extra and left > 1
            else "Pull a card to your side"
        )
        prompt = f"{lead} ({counted(left, 'pick')} left), or roll now."
        menu = self._on_cards(prompt, Bring, partial(hints.bringing, self._show, side))
        for card in (action.card for action in self._view.actions if isinstance(action, Bring)):
            menu.previews[f"card:{card}"] = measures.with_card(scene, card, side)
            if (verb := pick_verb(scene, side, self._world.cards[card])) != "bring":
                menu.tags[card] = verb.title()
        menu.buttons = [self._pass("Roll the dice", hints.rolling(self._show, side), theme.ORANGE)]
        return menu

    def _taking_sides(self) -> Menu:
        scene, guest = self._world.staged, self._world.character(self._seat)
        buttons = [
            Button(
                f"Side with {self._show.names[scene.seats[side]]}",
                Pick(partial(self._act, Join(side)), hint=hints.joining(self._show, guest, side)),
            )
            for side in (FOR, AGAINST)
        ]
        previews = {
            f"button:{each.label}": measures.with_card(scene, guest.id, side)
            for side, each in enumerate(buttons)
        }
        prompt = f"{guest.title} is invited into the scene. Whose side will you take?"
        return Menu(prompt, buttons, previews=previews)

    def _spending(self) -> Menu:
        chosen = self._selection.way
        left = counted(self._world.staged.successes, "success", "successes")
        prompt = f"You won! {left} to spend. {_WAYS[chosen]}"
        menu = self._on_cards(prompt, chosen, partial(hints.spending, chosen))
        for way, hint in _WAYS.items():
            usable = any(isinstance(action, way) for action in self._view.actions)
            ban = "" if usable else f"{hint} No card allows that now."
            pick = Pick(partial(self._select, Selection(way=way)), ban, hint)
            colour, icon = (theme.YELLOW, "tick") if way is chosen else (theme.PAPER, "")
            menu.ways.append(Button(way.__name__, pick, colour, icon, rank=1))
        new = self._new("Add", "Write a new card, which starts with a bead of yours.", 1)
        menu.ways.insert(2, new._replace(colour=theme.PAPER, icon=""))
        menu.buttons = [self._pass("Done", "Leave the rest unspent.")]
        return menu
