"""A page of choices, and what is needed to make one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, TypeVar

from game.core.contract import Action, Pass
from game.core.minds import Minds
from game.screens.match.controls import Button, Choices, Pick
from game.screens.match.lines import Brief, LineWriter
from game.screens.stage import words
from game.screens.stage.dossiers import Dossier
from game.screens.stage.pages.quill import Quill
from game.screens.stage.show import Show
from game.theatre.rules import View
from game.theatre.script import Play, Role
from game.theatre.world import World
from game.ui import theme

A = TypeVar("A", bound=Action)


class Card(NamedTuple):
    """`role` puts a character's face in place of the picture. `foot` is the price or the odds."""

    name: str
    title: str
    pick: Pick
    picture: str = ""
    note: str = ""
    foot: str = ""
    tag: str = ""
    """A line or two beside the picture."""
    role: Role | None = None
    chosen: bool = False
    starred: bool = False
    rank: int = 5
    dossier: Dossier | None = None


@dataclass
class Page(Choices):
    cards: list[Card] = field(default_factory=list)
    across: int = 3
    room: int = 6
    """How many cards are shown at once."""
    heading: str = ""
    """With one, the cards are laid out over the stage; otherwise they lie on the desk."""
    outlook: bool = False
    """Whether the ending stays in sight beside the cards on the desk."""
    roles: dict[str, Pick] = field(default_factory=dict)
    cut: Pick | None = None
    writer: LineWriter | Quill | None = None
    speaker: str = ""
    leave: str = "Back (Esc)"


@dataclass
class Habits:
    """What the screen remembers from one decision to the next."""

    nudged: dict[tuple[int, int], int] = field(default_factory=dict)
    """By seat and Act, the one slot at which they were told of a good chance."""
    pays_every_line: bool = False


Leaf = Callable[["Ask"], Page]


@dataclass
class Ask:
    """`go` opens a page that Back returns from, and `swap` redraws this one differently.
    `stay` acts, and comes back to this page.
    """

    show: Show
    view: View
    act: Callable[[Action], object]
    go: Callable[[Leaf], object]
    swap: Callable[[Leaf], object]
    stay: Callable[[Action], object]
    writer: Callable[[Brief], LineWriter]
    minds: Minds
    habits: Habits

    @property
    def world(self) -> World:
        return self.view.world

    @property
    def play(self) -> Play:
        return self.show.play

    @property
    def seat(self) -> int:
        assert self.view.seat is not None
        return self.view.seat

    def name(self, seat: int) -> str:
        return self.show.seats[seat].name

    def options(self, kind: type[A]) -> list[tuple[A, str]]:
        """The legal ones first, then the barred with their reasons."""
        every = [*((action, "") for action in self.view.actions), *self.view.barred]
        return [(action, barred) for action, barred in every if isinstance(action, kind)]

    def barred(self, kind: type[Action]) -> str:
        """Why none of this kind is legal, or ""."""
        return next((barred for _, barred in self.options(kind)), "")

    def doing(self, action: Action, hint: str = "") -> Pick:
        barred = next((why for each, why in self.view.barred if each == action.blank()), "")
        return Pick(partial(self.act, action), barred, hint)

    def opening(self, leaf: Leaf, barred: str = "", hint: str = "") -> Pick:
        return Pick(partial(self.go, leaf), barred, hint)

    def passing(self, label: str, hint: str = "", rank: int = 1) -> Button:
        """Below the cards' rank it is a way out; above, it is the way on."""
        colour = theme.ORANGE if rank > 5 else theme.PAPER
        return Button(label, self.doing(Pass(), hint), colour, rank=rank, low=rank <= 5)

    def characters(self, prompt: str, roles: Iterable[str], pick: Callable[[str], Pick]) -> Page:
        world, cards = self.world, []
        for who in roles:
            role, chosen = world.roles[who], pick(who)
            chosen = chosen._replace(hint=chosen.hint or role.about)
            cards.append(Card(who, words.name(world, who), chosen, role=role))
        cards.sort(key=lambda card: bool(card.pick.barred))
        return Page(prompt, cards=cards, across=4, room=12)
