"""The Playwright's notes before a beat: Compels, Directions, and what the purse buys (T2, T16)."""

from collections.abc import Iterable, Iterator

from game.core.contract import Action, Pass
from game.core.steps import Option
from game.theatre import applause, edits
from game.theatre.actions import Compel, Decree, Direct, Obey, Resist, Summon
from game.theatre.aspects import CRAFTS, MEANINGS, Aspect, Spur
from game.theatre.company import Company
from game.theatre.events import stage
from game.theatre.events.base import Marked
from game.theatre.steps.base import MAY_PASS, ActorChoice, PlaywrightChoice
from game.theatre.steps.lines import Speak
from game.theatre.wording import fill
from game.theatre.world import BANK, PLAYWRIGHT, Actor, World

RESISTING = 2
DECREES = ("wound", "poison", "part", "plot", "place")


def _foil(world: World, role: str) -> str:
    """Whom the character has to play against: one of the beat's own, or else anyone onstage."""
    beat = world.beat
    for who in (*beat.principals, *world.onstage) if beat else world.onstage:
        if who != role:
            return who
    return ""


def _demand(actor: Actor, aspect: Aspect | None) -> Spur:
    assert actor.type
    return MEANINGS[aspect.kind].compel if aspect else CRAFTS[actor.type].direction


def spur_of(world: World, seat: int, aspect: Aspect | None) -> tuple[Spur, str]:
    """An aspect's Compel, or with none the Actor's Direction, and whom it is played against."""
    actor = world.actors[seat]
    spur = _demand(actor, aspect)
    foil = _foil(world, actor.role) if "{B}" in spur.does else ""
    return spur, (aspect and aspect.toward) or foil


def _unplayable(world: World, actor: Actor, aspect: Aspect | None) -> str:
    """Whoever is onstage is alive, so only a Plot can point at the dead."""
    if aspect and (other := aspect.toward):
        return fill(world, "{A} is dead.", other) if f"dead {other}" in world.facts else ""
    if len(world.onstage) == 1 and "{B}" in _demand(actor, aspect).does:
        return "There is nobody else onstage to play it against."
    return ""


def _notes(play: Company, seat: int) -> Iterator[Option]:
    """The Compels and the Direction for one Actor, who must be onstage."""
    world = play.world
    actor = world.actors.get(seat)
    if actor is None or actor.role not in world.onstage:
        return
    ban = play.short_of(PLAYWRIGHT, 1)
    if not ban and f"compel {seat}" in world.this_beat:
        ban = "One Compel a beat is enough for anyone."
    for aspect in world.roles[actor.role].aspects:
        yield Compel(seat, aspect), ban or _unplayable(world, actor, aspect)
    again = "Each Actor takes one Direction an Act." * (f"direct {seat}" in world.this_act)
    yield Direct(seat), again or _unplayable(world, actor, None)


def _spur(play: Company, seat: int, aspect: Aspect | None) -> None:
    role, (spur, other) = play.world.actors[seat].role, spur_of(play.world, seat, aspect)
    play.emit(stage.Spurred(role, other, spur.demand, aspect))
    play.applaud(seat, "aspects", applause.SPURRED, f"spurred {seat}")
    play.applaud(PLAYWRIGHT, "notes", applause.NOTE, "note")
    play.change(spur.changes, role, other)


def summonses(world: World, seat: int) -> list[Option]:
    """Any character onstage may call for one who is not, for free, once a beat."""
    onstage = world.onstage
    if not (world.is_onstage(seat) if seat else seat in map(world.seat_of, onstage)):
        return []
    again = "You have called someone on already." * (f"summons {seat}" in world.this_beat)
    return [
        (Summon(who), again)
        for who in world.roles
        if who not in onstage and f"dead {who}" not in world.facts
    ]


def summon(play: Company, seat: int, role: str) -> None:
    caller = next(who for who in play.world.onstage if play.world.seat_of(who) == seat)
    play.emit(Marked(f"summons {seat}"), stage.Entered((role,), "summons", caller))


class GiveNotes(PlaywrightChoice, frozen=True, tag="give-notes"):
    """Passing hands the beat to the Actors."""

    def options(self, play: Company, seat: int) -> Iterator[Option]:
        yield MAY_PASS
        for each, actor in play.world.actors.items():
            if actor.role in play.world.onstage:
                yield from _notes(play, each)
        yield Decree(), play.short_of(PLAYWRIGHT, 1)
        yield from summonses(play.world, PLAYWRIGHT)

    def options_like(self, play: Company, seat: int, action: Action) -> Iterable[Option]:
        match action:
            case Pass():
                return [MAY_PASS]
            case Decree():
                return [(action, play.short_of(PLAYWRIGHT, 1))]
            case Compel(actor) | Direct(actor):
                return _notes(play, actor)
        return summonses(play.world, PLAYWRIGHT)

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
