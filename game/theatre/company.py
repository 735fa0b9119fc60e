"""The verbs that steps are written in: pay, applaud, change the story, rebuild the course."""

from collections.abc import Iterable
from typing import Any, Literal

from game.core.dice import Dice
from game.core.seats import Setup
from game.core.steps import Machine
from game.theatre import course, edits
from game.theatre.events.base import (
    Applauded,
    Happening,
    Marked,
    Paid,
    Payment,
    Pinned,
    Rebuilt,
    StoryChanged,
)
from game.theatre.events.stage import Brought, Died, Entered
from game.theatre.facts import holders, terms
from game.theatre.script import Play
from game.theatre.world import PLAYWRIGHT, Edit, Source, World


class Company(Machine):
    """One action's worth of the match: the state, its play, and the events so far."""

    def __init__(
        self, setup: Setup, script: Play, world: World, stack: list[Any], dice: Dice
    ) -> None:
        Machine.__init__(self, stack, dice)
        self.setup = setup
        self.script = script
        self.world = world

    @property
    def over(self) -> bool:
        return self.world.ending is not None

    @property
    def buzzer(self) -> Literal["buzzer"] | None:
        """A lone person keeps nobody waiting, and may take their time."""
        return "buzzer" if len(self.setup.people) > 1 else None

    def emit(self, *events: Happening) -> None:
        for event in events:
            event.happen(self.world)
            self.events.append(event)

    def roll(self, count: int) -> tuple[int, ...]:
        return tuple(self.dice.below(6) + 1 for _ in range(count))

    def short_of(self, seat: int, cost: int) -> str:
        """Why the seat cannot pay, or ""."""
        held = self.world.points[seat]
        if held >= cost:
            return ""
        if seat == PLAYWRIGHT:
            return "Your purse is empty until the next Act."
        return f"It costs {cost} story point{'s' * (cost > 1)}, and you have {held or 'none'}."

    def pay(self, payer: int, payee: int, amount: int, why: Payment) -> None:
        if amount > 0:
            self.emit(Paid(payer, payee, amount, why))

    def applaud(self, seat: int, source: Source, amount: int, once_an_act: str = "") -> None:
        if once_an_act:
            if once_an_act in self.world.this_act:
                return
            self.emit(Marked(once_an_act, for_the_act=True))
        if amount:
            self.emit(Applauded(seat, source, amount))

    def tell(self, change: StoryChanged, lingered: bool = False) -> bool:
        """Change the story, and take the newly dead off the stage. False if that is no change."""
        if not (change.added or change.removed):
            return False
        self.emit(change)
        for who in holders(frozenset(change.added), "dead", self.world.cast):
            self.emit(Died(who, lingered))
        return True

    def change(self, changes: str, a: str = "", b: str = "") -> None:
        if self.tell(StoryChanged.by(terms(changes, a, b), self.world.facts)):
            self.rebuild()

    def make(self, edit: Edit) -> None:
        """A new aspect is in play at once, if its Actor's Chops leave room for it."""
        world = self.world
        if not (events := edits.consequences(self.script, world, edit)):
            return
        self.emit(*events)
        if edit.aspect and (seat := world.seat_of(edit.who)) != PLAYWRIGHT:
            actor, plot = world.actors[seat], edit.aspect.is_plot
            room = actor.chops.pathos if plot else actor.chops.logos
            if sum(aspect.is_plot == plot for aspect in actor.brought) < room:
                self.emit(Brought(seat, (*actor.brought, edit.aspect)))
        self.rebuild()

    def rebuild(self) -> None:
        """Plan what is still to come afresh, and bring on whoever the coming beat now needs."""
        world = self.world
        planned = edits.sequel(self.script, world, world.facts)
        foreseen = course.ending(planned.facts, world.cast)
        if planned.beats != world.course[world.slot :] or foreseen != world.foreseen:
            beats = enumerate(planned.beats, world.slot)
            changed = tuple([(slot, beat) for slot, beat in beats if beat != world.course[slot]])
            self.emit(Rebuilt(changed, foreseen))
        if world.in_beat and (beat := world.beat):
            if world.pinned.get(world.slot) != beat:
                self.emit(Pinned(world.slot, beat))
            self.cue(beat.principals)

    def cue(self, roles: Iterable[str]) -> None:
        if missing := tuple([who for who in roles if who not in self.world.onstage]):
            self.emit(Entered(missing))
