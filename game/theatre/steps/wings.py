"""The Actors' moment before a beat: to Cut, to join the Act, or to use an ability (T10, T14)."""

from collections.abc import Iterator

from game.core.contract import Action, Pass, Window
from game.core.steps import Option
from game.theatre import applause, edits, facts, limits
from game.theatre.actions import (
    MAX_EDIT,
    BringMore,
    Clamour,
    Cut,
    Enter,
    Lend,
    Rumour,
    Strike,
    Summon,
)
from game.theatre.company import Company
from game.theatre.events import stage
from game.theatre.events.base import Happening, Marked, StoryChanged
from game.theatre.script import Beat
from game.theatre.steps.base import Choice
from game.theatre.steps.cut import call_cut, no_cut
from game.theatre.steps.notes import AnswerCompel, summon, summonses
from game.theatre.wording import fill
from game.theatre.world import BANK, PLAYWRIGHT, World

ENTRANCE = 3
_CANNOT_ENTER = "Your character is dead. You get a new role before the next Act."


def mischief(world: World, seat: int, action: Strike | Rumour) -> list[Happening]:
    """What the Villain's ability does to the story."""
    if isinstance(action, Rumour):
        changes = f"suspects {action.hearer} {action.about}"
    else:
        ailing = facts.ails(action.role, "poisoned" if action.poison else "wounded")
        changes = f"{ailing}, wronged {world.actors[seat].role} {action.role}"
    return [StoryChanged.between(world.facts, facts.terms(changes).applied(world.facts))]


def _abilities(world: World, seat: int) -> Iterator[Option]:
    """Each works only while the Actor's character is in its position. The dead are offstage."""
    actor = world.actors[seat]
    others = [other for other in world.actors if other != seat]
    match actor.type, world.is_onstage(seat):
        case "lead", True:
            again = "You have brought your extra Part." * (f"extra {seat}" in world.this_act)
            left = [part for part in world.roles[actor.role].parts if part not in actor.brought]
            yield from ((BringMore(part), again) for part in left)
        case "lead", False:
            yield from ((Lend(other), "") for other in others if not world.points[other])
        case "ham", False:
            dead = "" if world.alive(seat) else _CANNOT_ENTER
            yield from ((Clamour(other), dead) for other in others if world.is_onstage(other))
        case "villain", True:
            for who in (who for who in world.onstage if who != actor.role):
                for poison, ailment in enumerate(facts.AILMENTS):
                    already = fill(world, f"{{A}} is {ailment} already.", who)
                    yield Strike(who, bool(poison)), already * world.has(ailment, who)
        case "villain", False:
            for hearer in world.onstage:
                new = (x for x in world.living if not world.has("suspects", hearer, x))
                yield from ((Rumour(hearer, about), "") for about in new if about != hearer)


class Wings(Choice, frozen=True, tag="wings"):
    """First come, until every Actor who could do anything has passed.

    A pass is given `on` one beat. If an Edit makes it another, everyone is asked again.
    """

    passed: tuple[int, ...] = ()
    on: Beat | None = None

    def _content(self, world: World) -> tuple[int, ...]:
        return self.passed if self.on and self.on.same_as(world.beat) else ()

    def _seats(self, world: World) -> tuple[int, ...]:
        # The AI answers in this order, so each beat starts with a different Actor.
        order = world.clockwise(world.slot % len(world.actors) + 1)
        able = (seat for seat in order if world.points[seat] or world.is_onstage(seat))
        return tuple(seat for seat in able if seat not in self._content(world))

    def waits(self, play: Company) -> bool:
        return bool(self._seats(play.world))

    def window(self, play: Company) -> Window:
        return Window(self._seats(play.world), "first-come", play.buzzer)

    def options(self, play: Company, seat: int) -> Iterator[Option]:
        world = play.world
        yield Pass(), ""
        yield Cut(), no_cut(play, seat)
        if not world.is_onstage(seat):
            yield Enter(), play.short_of(seat, ENTRANCE) if world.alive(seat) else _CANNOT_ENTER
        yield from summonses(world, seat)
        again = "You have used your ability in this beat." * (f"ability {seat}" in world.this_beat)
        barred = again or play.short_of(seat, 1)
        for action, ban in _abilities(world, seat):
            yield action, barred or ban or self._too_late(play, seat, action)

    def _too_late(self, play: Company, seat: int, action: Action) -> str:
        """No roll means no way to meet a Major Edit's target (T17)."""
        if play.world.promised and isinstance(action, Strike | Rumour):
            events = mischief(play.world, seat, action)
            if edits.changes_the_ending(play.script, play.world, events):
                return "That would change the ending, which takes a Major Edit."
        return ""

    def objection(self, play: Company, action: Action) -> str:
        return limits.of_text(action.text, MAX_EDIT, False) if isinstance(action, Rumour) else ""

    def choose(self, play: Company, seat: int, action: Action) -> None:
        world = play.world
        passed = (*self._content(world), *[seat] * isinstance(action, Pass))
        play.then(Wings(passed, world.beat))
        match action:
            case Pass():
                pass
            case Cut():
                call_cut(play, seat)
            case Enter():
                play.pay(seat, PLAYWRIGHT, ENTRANCE, "entrance")
                play.emit(stage.Entered((world.actors[seat].role,), "force"))
            case Summon(role):
                summon(play, seat, role)
                if world.seat_of(role) != PLAYWRIGHT:
                    play.applaud(seat, "stage", applause.STAGE_TIME, f"generous {seat}")
            case _:
                self._use_ability(play, seat, action)

    def _use_ability(self, play: Company, seat: int, action: Action) -> None:
        world, actor = play.world, play.world.actors[seat]
        play.emit(Marked(f"ability {seat}"))
        play.pay(seat, action.seat if isinstance(action, Lend) else BANK, 1, "ability")
        match action:
            case BringMore(part):
                more = stage.Brought(seat, (*actor.brought, part))
                play.emit(Marked(f"extra {seat}", for_the_act=True), more)
            case Lend(other):
                play.emit(stage.Lent(seat, other))
            case Clamour(other):
                play.emit(stage.Compelled(other, seat))
                play.then(AnswerCompel(other, seat))
            case Strike(victim, poison):
                play.emit(stage.Struck(actor.role, victim, poison), *mischief(world, seat, action))
                play.rebuild()
            case Rumour(hearer, about, text):
                play.emit(stage.Rumoured(seat, hearer, about, limits.tidy(text)))
                play.emit(*mischief(world, seat, action))
                play.rebuild()
        play.applaud(seat, "aspects", applause.ABILITY[actor.type or "lead"], f"ability {seat}")
