"""One beat: its entrances, the notes and Cuts before it, its lines, and what it changes."""

from game.theatre import applause, course
from game.theatre.company import Company
from game.theatre.events import stage
from game.theatre.events.base import Marked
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
    abroad = any(world.has("exiled", who) for who in beat.principals)
    return [
        who
        for who in (take.watching if take else ())
        if not world.has("dead", who)
        and not world.has("captive", who)
        and (abroad or world.has("disguised", who) or not world.has("exiled", who))
    ]


def _overdue(play: Company, beat: Beat) -> list[str]:
    """Every living Actor is in at least one beat of every Act: one that concerns them, if any."""
    world, slots = play.world, play.script.slots_in(play.world.act)
    later = [each for each in world.course[world.slot + 1 : slots.stop] if each]
    due = []
    for seat, actor in world.actors.items():
        role = world.roles[actor.role]
        if not world.alive(seat) or f"appeared {role.id}" in world.this_act:
            continue
        ties = {plot.toward for plot in role.plots}
        better = any(role.id in each.principals for each in later)
        if ties.isdisjoint(beat.principals):
            better = better or any(ties.intersection(each.principals) for each in later)
            better = better or world.slot - slots.start < seat % len(slots)
        if not later or not better:
            due.append(role.id)
    return due


class OpenBeat(Cue, frozen=True, tag="open-beat"):
    def run(self, play: Company) -> None:
        world, beat = play.world, play.world.beat
        if beat is None:
            play.emit(stage.BeatClosed())
            return
        watching = watchers(play, beat)
        wanted = dict.fromkeys([*beat.principals, *watching, *world.called, *_overdue(play, beat)])
        if world.slot == play.script.slots_in(world.act).start:
            wanted = dict.fromkeys([*world.onstage, *beat.principals, *_overdue(play, beat)])
        if leaving := tuple(who for who in world.onstage if who not in wanted):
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
        play.tell(course.after(play.script, slot, beat, world.facts))
        play.emit(stage.BeatClosed())
