"""The Actors' moment before a beat: to Cut, to join the Act, or to use an ability (T10, T14)."""

from collections.abc import Iterable, Iterator
from itertools import product

from game.core.contract import Action, Pass, Window
from game.core.steps import Option
from game.theatre import applause, course, edits, facts, limits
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
from game.theatre.steps.base import MAY_PASS, Choice
from game.theatre.steps.cut import call_cut, no_cut
from game.theatre.steps.notes import AnswerCompel, summon, summonses
from game.theatre.wording import fill
from game.theatre.world import BANK, PLAYWRIGHT, World

ENTRANCE = 3
_CANNOT_ENTER = "Your character is dead. You get a new role before the next Act."


def _villainy(world: World, seat: int, action: Strike | Rumour) -> facts.Terms:
    if isinstance(action, Rumour):
        return facts.terms("suspects A B", action.hearer, action.about)
    ailing = facts.ails("B", "poisoned" if action.poison else "wounded")
    return facts.terms(f"{ailing}, wronged A B", world.actors[seat].role, action.role)


def mischief(world: World, seat: int, action: Strike | Rumour) -> list[Happening]:
    """What the Villain's ability does to the story."""
    return [StoryChanged.by(_villainy(world, seat, action), world.facts)]


def _abilities(world: World, seat: int) -> Iterator[Option]:
    """Each works only while the Actor's character is in its position. The dead are offstage."""
    actor, onstage = world.actors[seat], world.onstage
    match actor.type, actor.role in onstage:
        case "lead", True:
            again = "You have brought your extra Part." * (f"extra {seat}" in world.this_act)
            for aspect in world.roles[actor.role].aspects:
                if not aspect.is_plot and aspect not in actor.brought:
                    yield BringMore(aspect), again
        case "lead", False:
            for other in world.actors:
                if other != seat and not world.points[other]:
                    yield Lend(other), ""
        case "ham", False:
            dead = "" if world.alive(seat) else _CANNOT_ENTER
            for other in filter(world.is_onstage, world.actors):
                yield Clamour(other), dead
        case "villain", True:
            for who in onstage:
                for ailment in facts.AILMENTS if who != actor.role else ():
                    already = f"{ailment} {who}" in world.facts
                    ban = fill(world, f"{{A}} is {ailment} already.", who) if already else ""
                    yield Strike(who, ailment == "poisoned"), ban
        case "villain", False:
            for hearer, about in product(onstage, world.living):
                if about != hearer and f"suspects {hearer} {about}" not in world.facts:
                    yield Rumour(hearer, about), ""


def _too_late(play: Company, seat: int, action: Action) -> str:
    """No roll means no way to meet a Major Edit's target (T17)."""
    if isinstance(action, (Strike, Rumour)):
        world = play.world
        story = _villainy(world, seat, action).applied(world.facts)
        sequel = edits.sequel(play.script, world, story)
        if course.ending(sequel.facts, world.cast) != world.foreseen:
            return "That would change the ending, which takes a Major Edit."
    return ""


def _priced(play: Company, seat: int, abilities: Iterable[Option]) -> Iterable[Option]:
    """The same, with whatever else bars them."""
    if f"ability {seat}" in play.world.this_beat:
        return [(action, "You have used your ability in this beat.") for action, _ in abilities]
    if broke := play.short_of(seat, 1):
        return [(action, broke) for action, _ in abilities]
    if play.world.promised:
        return [(action, ban or _too_late(play, seat, action)) for action, ban in abilities]
    return abilities


class Wings(Choice, frozen=True, tag="wings"):
    """First come, until every Actor who could do anything has passed.

    A pass is given `on` one beat. If an Edit makes it another, everyone is asked again.
    """

    passed: tuple[int, ...] = ()
    on: Beat | None = None

    def _content(self, world: World) -> tuple[int, ...]:
        on, beat = self.on, world.course[world.slot]
        return self.passed if on is beat or (on and on.same_as(beat)) else ()

    def _seats(self, world: World) -> tuple[int, ...]:
        content, points, seats = self._content(world), world.points, []
        # The AI answers in this order, so each beat starts with a different Actor.
        for seat in world.clockwise(world.slot % len(world.actors) + 1):
            if seat not in content and (points[seat] or world.is_onstage(seat)):
                seats.append(seat)
        return tuple(seats)

    def waits(self, play: Company) -> bool:
        return bool(self._seats(play.world))

    def window(self, play: Company) -> Window:
        return Window(self._seats(play.world), "first-come", play.buzzer)

    def options(self, play: Company, seat: int) -> Iterator[Option]:
        world = play.world
        yield MAY_PASS
        yield Cut(), no_cut(play, seat)
        if world.is_onstage(seat):
            yield from summonses(world, seat)
        else:
            yield Enter(), play.short_of(seat, ENTRANCE) if world.alive(seat) else _CANNOT_ENTER
        yield from _priced(play, seat, _abilities(world, seat))

    def options_like(self, play: Company, seat: int, action: Action) -> Iterable[Option]:
        if not isinstance(action, (Strike, Rumour)):
            return self.options(play, seat)
        return _priced(play, seat, [x for x in _abilities(play.world, seat) if x[0] == action])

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
