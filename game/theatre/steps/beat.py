"""One beat: its entrances, the notes and Cuts before it, its lines, and what it changes."""

from game.theatre import applause, course
from game.theatre.company import Company
from game.theatre.events import stage
from game.theatre.events.base import Marked, StoryChanged
from game.theatre.script import Beat
from game.theatre.steps.base import Cue
from game.theatre.steps.lines import DeliverLines
from game.theatre.steps.notes import GiveNotes
from game.theatre.steps.wings import Wings
from game.theatre.world import PLAYWRIGHT


def watchers(play: Company, beat: Beat) -> list[str]:
    """Those whom the script has looking on, if they could be there."""
    world = play.world
    take = play.script.take(world.slot, beat)
    if not (take and take.watching):
        return []
    abroad = any(world.has("exiled", who) for who in beat.principals)
    return [
        who
        for who in take.watching
        if not world.has("dead", who)
        and not world.has("captive", who)
        and (abroad or world.has("disguised", who) or not world.has("exiled", who))
    ]


def _overdue(play: Company, beat: Beat) -> list[str]:
    """Every living Actor is in at least one beat of every Act: one that concerns them, if any."""
    world, due = play.world, list[str]()
    unseen = [
        s for s, each in world.actors.items() if f"appeared {each.role}" not in world.this_act
    ]
    if not unseen:
        return due
    slots = play.script.slots_in(world.act)
    coming = world.course[world.slot + 1 : slots.stop]
    later = {who for each in coming if each for who in each.principals}
    for seat in filter(world.alive, unseen):
        role = world.roles[world.actors[seat].role]
        ties, better = {aspect.toward for aspect in role.aspects}, role.id in later
        if not better and ties.isdisjoint(beat.principals):
            better = not ties.isdisjoint(later) or world.slot - slots.start < seat % len(slots)
        if not later or not better:
            due.append(role.id)
    return due


class OpenBeat(Cue, frozen=True, tag="open-beat"):
    def run(self, play: Company) -> None:
        world, beat = play.world, play.world.beat
        if beat is None:
            play.emit(stage.BeatClosed())
            return
        if world.slot == play.script.slots_in(world.act).start:
            first = [*world.onstage, *beat.principals]
        else:
            first = [*beat.principals, *watchers(play, beat), *world.called]
        wanted = dict.fromkeys(first + _overdue(play, beat))
        if leaving := tuple([who for who in world.onstage if who not in wanted]):
            play.emit(stage.Left(leaving))
        play.cue(wanted)
        play.emit(stage.BeatOpened(world.slot, beat))
        play.then(GiveNotes(), Wings(), DeliverLines(), PlayBeat())


class PlayBeat(Cue, frozen=True, tag="play-beat"):
    def run(self, play: Company) -> None:
        world, slot, beat = play.world, play.world.slot, play.world.beat
        assert beat
        play.emit(stage.BeatPlayed(slot, beat))
        for seat, actor in world.actors.items():
            if world.is_onstage(seat):
                play.applaud(seat, "stage", applause.STAGE_TIME)
                if (mark := f"appeared {actor.role}") not in world.this_act:
                    play.emit(Marked(mark, for_the_act=True))
        play.applaud(PLAYWRIGHT, "beats", applause.BEAT_KEPT * beat.same_as(world.announced[slot]))
        play.tell(StoryChanged.by(course.changes(play.script.outline[slot], beat), world.facts))
        play.emit(stage.BeatClosed())
