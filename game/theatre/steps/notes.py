"""The Playwright's notes before a beat: Compels, Directions, and what the purse buys (T2, T16)."""

from collections.abc import Iterator

from game.core.contract import Action, Pass
from game.core.steps import Option
from game.theatre import applause, edits
from game.theatre.actions import Compel, Decree, Direct, Obey, Resist, Summon
from game.theatre.aspects import CRAFTS, MEANINGS, Aspect, Spur
from game.theatre.company import Company
from game.theatre.events import stage
from game.theatre.events.base import Marked
from game.theatre.steps.base import ActorChoice, PlaywrightChoice
from game.theatre.steps.lines import Speak
from game.theatre.wording import fill
from game.theatre.world import BANK, PLAYWRIGHT, World

RESISTING = 2
DECREES = ("wound", "poison", "part", "plot", "place")


def spur_of(world: World, seat: int, aspect: Aspect | None) -> tuple[Spur, str]:
    """An aspect's Compel, or with none the Actor's Direction, and whom it is played against."""
    actor = world.actors[seat]
    assert actor.type
    spur = MEANINGS[aspect.kind].compel if aspect else CRAFTS[actor.type].direction
    near = (*(world.beat.principals if world.beat else ()), *world.onstage)
    other = next((who for who in near if who != actor.role), "")
    return spur, (aspect and aspect.toward) or (other if "{B}" in spur.does else "")


def _unplayable(world: World, seat: int, aspect: Aspect | None) -> str:
    spur, other = spur_of(world, seat, aspect)
    if "{B}" in spur.does and not other:
        return "There is nobody else onstage to play it against."
    return fill(world, "{A} is dead.", other) if other and world.has("dead", other) else ""


def _spur(play: Company, seat: int, aspect: Aspect | None) -> None:
    role, (spur, other) = play.world.actors[seat].role, spur_of(play.world, seat, aspect)
    play.emit(stage.Spurred(role, other, spur.demand, aspect))
    play.applaud(seat, "aspects", applause.SPURRED, f"spurred {seat}")
    play.applaud(PLAYWRIGHT, "notes", applause.NOTE, "note")
    play.change(spur.changes, role, other)


def summonses(world: World, seat: int) -> Iterator[Option]:
    """Any character onstage may call for one who is not, for free, once a beat."""
    if any(world.seat_of(who) == seat for who in world.onstage):
        again = "You have called someone on already." * (f"summons {seat}" in world.this_beat)
        yield from ((Summon(who), again) for who in world.living if who not in world.onstage)


def summon(play: Company, seat: int, role: str) -> None:
    caller = next(who for who in play.world.onstage if play.world.seat_of(who) == seat)
    play.emit(Marked(f"summons {seat}"), stage.Entered((role,), "summons", caller))


class GiveNotes(PlaywrightChoice, frozen=True, tag="give-notes"):
    """Passing hands the beat to the Actors."""

    def options(self, play: Company, seat: int) -> Iterator[Option]:
        world, broke = play.world, play.short_of(PLAYWRIGHT, 1)
        yield Pass(), ""
        for each in filter(world.is_onstage, world.actors):
            again = "One Compel a beat is enough for anyone." * (
                f"compel {each}" in world.this_beat
            )
            for aspect in world.roles[world.actors[each].role].aspects:
                yield Compel(each, aspect), broke or again or _unplayable(world, each, aspect)
            again = "Each Actor takes one Direction an Act." * (f"direct {each}" in world.this_act)
            yield Direct(each), again or _unplayable(world, each, None)
        yield Decree(), broke
        yield from summonses(world, PLAYWRIGHT)

    def objection(self, play: Company, action: Action) -> str:
        if not isinstance(action, Decree):
            return ""
        if action.edit is None or action.edit.kind not in DECREES:
            return "The purse buys a wound, a poisoning, a Part, a Plot or a Place."
        edit = edits.completed(play.world, action.edit)
        if edit.mortal and "mortal" in play.world.this_act:
            return "You may deal only one mortal blow an Act."
        return edits.objection(play.script, play.world, edit)

    def choose(self, play: Company, seat: int, action: Action) -> None:
        if isinstance(action, Pass):
            return
        play.then(self)
        match action:
            case Compel(actor, aspect):
                play.emit(Marked(f"compel {actor}"), stage.Compelled(actor, PLAYWRIGHT, aspect))
                play.then(AnswerCompel(actor, PLAYWRIGHT, aspect))
            case Direct(actor):
                play.emit(Marked(f"direct {actor}", for_the_act=True))
                _spur(play, actor, None)
                if play.world.actors[actor].type == "ham":
                    play.then(Speak(actor, play.world.actors[actor].role, soliloquy=True))
            case Decree(edit) if edit:
                edit = edits.completed(play.world, edit)
                play.pay(PLAYWRIGHT, BANK, 1, "decree")
                play.emit(stage.Decreed(edit), *[Marked("mortal", for_the_act=True)] * edit.mortal)
                play.make(edit)
            case Summon(role):
                summon(play, seat, role)


class AnswerCompel(ActorChoice, frozen=True, tag="answer-compel"):
    """With no aspect, it is the Ham in seat `by` who wants to be called on, and has paid."""

    by: int
    aspect: Aspect | None = None

    def options(self, play: Company, seat: int) -> Iterator[Option]:
        yield Obey(), ""
        yield Resist(), play.short_of(seat, RESISTING)

    def choose(self, play: Company, seat: int, action: Action) -> None:
        actors = play.world.actors
        if isinstance(action, Resist):
            play.emit(stage.Resisted(seat))
            play.pay(seat, PLAYWRIGHT, RESISTING, "resist")
        elif self.aspect:
            play.pay(PLAYWRIGHT, seat, 1, "compel")
            _spur(play, seat, self.aspect)
        else:
            play.pay(BANK, seat, 1, "compel")
            play.emit(stage.Entered((actors[self.by].role,), "summons", actors[seat].role))
