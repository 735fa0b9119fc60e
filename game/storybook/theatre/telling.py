"""Reads a match's events in order, and writes down what the audience saw. No rule is run again."""

from msgspec.structs import replace

from game.core.saves import Match
from game.storybook.theatre import incidents, playbill
from game.storybook.theatre.folio import Act, Direction, Folio, Note, Passage, Setting, Speech
from game.storybook.theatre.titles import title
from game.theatre import wording
from game.theatre.aspects import TARGETS
from game.theatre.events import casting, cuts, stage
from game.theatre.events.base import Happening
from game.theatre.review import review
from game.theatre.script import Beat, Play
from game.theatre.wording import NUMERALS, capital, fill, gist, names
from game.theatre.world import Line, Side, World


def tell(match: Match) -> Folio:
    teller = _Teller(match)
    for entry in match.history:
        for event in entry.events:
            assert isinstance(event, Happening)
            teller.hear(event)
            event.happen(teller.world)
    return teller.finish()


class _Teller:
    def __init__(self, match: Match) -> None:
        self.world: World = match.opening.world.copy()
        self._seats = match.game.setup.seats
        self._play: Play = match.game.content
        self._acts: list[Act] = []
        self._taken: dict[str, tuple[int, int]] = {}
        self._played: dict[int, Beat] = {}
        self._scene: list[Passage] = []
        self._entering: tuple[str, ...] = ()
        """Entrances on cue are gathered into one, until something else happens."""
        self._notes: list[Note] = []
        """These wait too, to stand beside what they changed."""
        self._led_in = False
        self._edited = False

    def hear(self, event: Happening) -> None:
        """An event is told before it happens, while whatever it changes can still be named."""
        world = self.world
        match event:
            case casting.RoleTaken(seat, role):
                self._taken[role] = seat, world.act + 1
                if world.act:
                    self._recast(seat, role)
            case stage.CurtainRose(act):
                self._acts.append(Act(NUMERALS[act], "", Setting(world.set, world.places[0])))
                self._entering = world.onstage
            case stage.BeatOpened():
                self._acts[-1].scenes.append(self._scene)
            case stage.Entered(roles, "cue"):
                self._entering += roles
            case stage.Left(roles):
                self._afterwards(f"{'Exeunt' if roles[1:] else 'Exit'} {names(world, roles)}.")
            case stage.SetChosen(to, place) if world.in_beat:
                self._write(Setting(to, place))
            case cuts.Carried(side, forced):
                self._carried(side, forced)
            case stage.Said(line):
                self._said(line)
            case stage.BeatPlayed(slot, beat):
                self._deed(slot, beat)
            case stage.Died(role, lingered=True):
                text = fill(world, "{A} can hold out no longer, and dies.", role)
                self._acts[-1].scenes[-1].append(Direction(text, "deed", "emblems/die"))
            case stage.BeatClosed():
                self._scene, self._led_in, self._edited = [], False, False
            case stage.CurtainFell():
                self._afterwards("Curtain.")
            case _:
                if incident := incidents.of_event(world, event):
                    self._write(incident)

    def finish(self) -> Folio:
        world, play = self.world, self._play
        if world.in_beat:
            self._write()
        for number, act in enumerate(self._acts, 1):
            act.title = title(play, world, number, self._played, [a.title for a in self._acts])
        return Folio(
            title=play.title,
            subtitle=f"A {play.genre} in five Acts, as improved by its Actors",
            synopsis=f"What the author had in mind: {play.synopsis}",
            poster=f"playbills/{play.id}",
            company=tuple(playbill.company(self._seats, world)),
            cast=tuple(playbill.cast(self._seats, world, self._taken)),
            acts=tuple(self._acts),
            fates=tuple(wording.fates(world, world.ending)) if world.ending else (),
            review=review(play, world) if world.ending else None,
        )

    def _write(self, *passages: Passage) -> None:
        if self._entering:
            self._scene.append(Direction(f"Enter {names(self.world, self._entering)}.", "move"))
            self._entering = ()
        self._scene += *self._notes, *passages
        self._notes = []

    def _afterwards(self, text: str) -> None:
        self._acts[-1].scenes[-1].append(Direction(text, "move"))

    def _recast(self, seat: int, role: str) -> None:
        old = self.world.actors[seat].role
        text = fill(self.world, "With {A} dead, there is a new part to learn: {B}.", old, role)
        self._notes.append(Note(f"{self._seats[seat].name} is cast again", text))

    def _carried(self, side: Side, forced: bool) -> None:
        edit, coming, size = side.edit, self.world.beat, side.size.title()
        how = f"forced with {sum(side.dice)} against {TARGETS[side.size]}" if forced else "accepted"
        sentences = [f"A {size} Edit, {how}."]
        if edit.words and edit.kind != "free":
            sentences.insert(0, f"“{edit.words}”")
        if edit.beat and coming:
            self._edited = True
            sentences.append(f"Struck out: {gist(self.world, coming)}")
        self._notes.append(Note(f"“Cut!” cries {self._seats[side.seat].name}", " ".join(sentences)))
        if incident := incidents.of_edit(self.world, edit):
            self._write(incident)

    def _lead_in(self) -> None:
        """It waits for the first line, since until then the beat may still become another."""
        world = self.world
        if not self._led_in and world.beat:
            self._led_in = True
            why = wording.why(self._play, world, world.slot, world.beat)
            self._write(Direction(why, "lead-in"))

    def _said(self, line: Line) -> None:
        if not line.soliloquy:
            self._lead_in()
        if line.text:
            speaker = capital(self.world.roles[line.role].name)
            self._write(Speech(speaker, line.text, "to the audience" * line.soliloquy))
        else:
            text = fill(self.world, "{A} speaks, in words that nobody wrote down.", line.role)
            self._write(Direction(text, "move"))

    def _deed(self, slot: int, beat: Beat) -> None:
        self._lead_in()
        self._played[slot] = beat
        # An Actor's words for an Edit are a plea, not a stage direction, and are in the margin.
        told = replace(beat, words="") if self._edited else beat
        text = wording.told(self._play, self.world, slot, told)
        self._write(Direction(text, "deed", f"emblems/{beat.kind}"))
