"""Setting an Act, bringing aspects to it, and bringing its curtain down (T2, T9, T15, T17)."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.contract import Action
from game.core.steps import Option
from game.theatre import ambitions, applause, course, edits, limits
from game.theatre.actions import MAX_NAME, Bring, ChoosePlace, ChooseSet, Open, Rewrite
from game.theatre.aspects import SETS
from game.theatre.company import Company
from game.theatre.events import stage
from game.theatre.events.base import Marked, Pinned, StoryChanged
from game.theatre.facts import Facts, after_the_act
from game.theatre.script import ACTS, Play
from game.theatre.steps.base import MAY_PASS, ActorChoice, Cue, PlaywrightChoice
from game.theatre.steps.beat import OpenBeat, watchers
from game.theatre.steps.casting import Recast
from game.theatre.wording import fill
from game.theatre.world import BANK, PLAYWRIGHT, World

PURSE, FEWEST_ONSTAGE = 5, 2
_CHOSE_THE_CAST = "opening cast"


def facts_at(script: Play, world: World, slot: int) -> Facts:
    """The story as it will stand when a slot of this Act is reached."""
    facts = world.facts
    for earlier in range(world.slot, slot):
        if beat := world.course[earlier]:
            facts = course.after(script, earlier, beat, facts)
    return facts


class DraftAct(Cue, frozen=True, tag="draft-act"):
    def run(self, play: Company) -> None:
        world = play.world
        written = play.script.acts[world.act]
        play.emit(stage.ActDrafted(world.act + 1, written.set, written.place))
        play.pay(BANK, PLAYWRIGHT, PURSE - world.points[PLAYWRIGHT], "purse")
        _suggest_opening(play)
        beats = [OpenBeat()] * len(written.slots)
        play.then(SetTheAct(), *map(BringAspects, world.actors), *beats, EndAct())


def _suggest_opening(play: Company) -> None:
    """The first beat's characters, then whoever the Playwright has added or the script would."""
    world, beat = play.world, play.world.beat
    needed, watching = (beat.principals, watchers(play, beat)) if beat else ((), [])
    others = world.onstage if _CHOSE_THE_CAST in world.this_act else watching
    living = world.living
    roles = [who for who in dict.fromkeys((*needed, *others)) if who in living]
    if len(roles) < FEWEST_ONSTAGE:
        soon = [who for later in world.course[world.slot :] if later for who in later.principals]
        spare = [who for who in dict.fromkeys(soon + living) if who not in roles]
        roles += spare[: FEWEST_ONSTAGE - len(roles)]
    if tuple(roles) != world.onstage:
        play.emit(stage.OpeningChosen(tuple(roles)))


class SetTheAct(PlaywrightChoice, frozen=True, tag="set-the-act"):
    """The Set, the Place, the opening cast and the course. Passing raises the curtain."""

    def options(self, play: Company, seat: int) -> Iterator[Option]:
        world = play.world
        yield MAY_PASS
        yield from ((ChooseSet(each), "") for each in SETS if each != world.set)
        yield ChoosePlace(), ""
        for who in world.living:
            yield Open(who, who not in world.onstage), self._needed(world, who)
        yield from ((Rewrite(slot), "") for slot in play.script.slots_in(world.act))

    def _needed(self, world: World, who: str) -> str:
        if who not in world.onstage:
            return ""
        if world.beat and who in world.beat.principals:
            return fill(world, "The first beat needs {A}.", who)
        return "An Act opens with at least two." * (len(world.onstage) <= FEWEST_ONSTAGE)

    def objection(self, play: Company, action: Action) -> str:
        if isinstance(action, ChoosePlace):
            return limits.of_text(action.name, MAX_NAME)
        if isinstance(action, Rewrite) and action.beat:
            facts = facts_at(play.script, play.world, action.slot)
            return limits.of_beat(play.script, play.world, action.slot, action.beat, facts)
        return ""

    def choose(self, play: Company, seat: int, action: Action) -> None:
        world = play.world
        match action:
            case ChooseSet(to):
                play.emit(*edits.moving(play.script, world, to))
                play.rebuild()
            case ChoosePlace(name):
                play.emit(stage.SetChosen(world.set, limits.tidy(name)))
            case Open(role, onstage):
                roles = (*(who for who in world.onstage if who != role), *[role] * onstage)
                play.emit(Marked(_CHOSE_THE_CAST, for_the_act=True), stage.OpeningChosen(roles))
            case Rewrite(slot, beat):
                play.emit(Pinned(slot, beat and replace(beat, words=limits.tidy(beat.words))))
                play.rebuild()
            case _:
                play.emit(
                    stage.CurtainRose(world.act, world.foreseen if world.act == ACTS else None)
                )
                return
        _suggest_opening(play)
        play.then(self)


class BringAspects(ActorChoice, frozen=True, tag="bring-aspects"):
    """Parts up to Logos and Plots up to Pathos. Nobody is asked whose whole sheet fits."""

    def waits(self, play: Company) -> bool:
        actor = play.world.actors[self.seat]
        return bool(self.objection(play, Bring(play.world.roles[actor.role].aspects)))

    def run(self, play: Company) -> None:
        role = play.world.roles[play.world.actors[self.seat].role]
        play.emit(stage.Brought(self.seat, role.aspects))

    def options(self, play: Company, seat: int) -> Iterator[Option]:
        yield Bring(), ""

    def objection(self, play: Company, action: Action) -> str:
        assert isinstance(action, Bring)
        actor, chosen = play.world.actors[self.seat], set(action.aspects)
        if len(chosen) < len(action.aspects) or chosen - set(play.world.roles[actor.role].aspects):
            return "Bring only what is on your sheet, and each once."
        plots = sum(aspect.is_plot for aspect in chosen)
        if len(chosen) - plots > actor.chops.logos:
            return f"Your Logos lets you bring no more Parts than {actor.chops.logos}."
        if plots > actor.chops.pathos:
            return f"Your Pathos lets you bring no more Plots than {actor.chops.pathos}."
        return ""

    def choose(self, play: Company, seat: int, action: Action) -> None:
        assert isinstance(action, Bring)
        play.emit(stage.Brought(seat, action.aspects))


class EndAct(Cue, frozen=True, tag="end-act"):
    def run(self, play: Company) -> None:
        world = play.world
        facts = after_the_act(world.facts, world.cast)
        play.tell(StoryChanged.between(world.facts, facts), lingered=True)
        play.emit(stage.CurtainFell(world.act))
        if world.act < ACTS:
            play.then(*map(Recast, world.actors), DraftAct())
            return
        ending = course.ending(world.facts, world.cast)
        play.applaud(PLAYWRIGHT, "ending", applause.ENDING_KEPT * (ending == world.promised))
        for seat, actor in list(world.actors.items()):
            assert actor.ambition
            met = ambitions.met(actor.ambition, ending)
            play.emit(stage.AmbitionShown(seat, actor.ambition, met))
            play.applaud(seat, "ambition", applause.AMBITION * met)
        play.emit(stage.Ended(ending))
