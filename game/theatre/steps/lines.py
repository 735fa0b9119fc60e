"""Delivering lines, and the story point for one that suits the play and the character (T10)."""

from collections.abc import Iterator

from game.core.contract import Action, Window
from game.core.stepped import MOST_SEATS
from game.core.steps import Option
from game.theatre import applause, limits
from game.theatre.actions import MAX_EDIT, MAX_LINE, Reward, Say, SpeakAloud, Vote
from game.theatre.company import Company
from game.theatre.events import stage
from game.theatre.steps.base import MAY_PASS, ActorChoice, Choice, Cue, PlaywrightChoice
from game.theatre.world import BANK, PLAYWRIGHT, Line

_SPEAKING = [Window((seat,), clock="performance") for seat in range(MOST_SEATS)]


def _rate(play: Company, seat: int, earned: bool, note: str = "") -> None:
    play.emit(stage.LineRated(seat, earned, limits.tidy(note)))
    if earned:
        play.pay(BANK, seat, 1, "line")
        play.applaud(seat, "lines", applause.LINE)


class DeliverLines(Cue, frozen=True, tag="deliver-lines"):
    """The beat's own characters speak first, then any other Actor who is onstage."""

    def run(self, play: Company) -> None:
        world = play.world
        assert world.beat
        beat, seats = world.beat, {actor.role: seat for seat, actor in world.actors.items()}
        principals, take = beat.principals, play.script.take(world.slot, beat)
        # The author may have written the doer's line as a reply.
        lines = take.lines if take and not beat.foiled else ()
        written = [who for who, _ in lines if who in principals]
        speakers = dict.fromkeys((*written, *principals, *filter(seats.get, world.onstage)))
        play.then(*[Speak(seats.get(who, PLAYWRIGHT), who) for who in speakers], GatherLines())


class Speak(ActorChoice, frozen=True, tag="speak"):
    """The Playwright speaks for the roles that no Actor took."""

    role: str
    soliloquy: bool = False

    def window(self, play: Company) -> Window:
        return _SPEAKING[self.seat]

    def options(self, play: Company, seat: int) -> Iterator[Option]:
        yield Say(), ""
        if play.setup.seats[seat].is_person:
            yield SpeakAloud(), ""
        yield MAY_PASS

    def objection(self, play: Company, action: Action) -> str:
        if isinstance(action, SpeakAloud):
            return limits.of_text(action.caption, MAX_LINE, needed=False)
        return limits.of_text(action.text, MAX_LINE) if isinstance(action, Say) else ""

    def choose(self, play: Company, seat: int, action: Action) -> None:
        if isinstance(action, (Say, SpeakAloud)):
            text = limits.tidy(action.text if isinstance(action, Say) else action.caption)
            aloud = isinstance(action, SpeakAloud)
            play.emit(stage.Said(Line(seat, self.role, text, aloud, self.soliloquy)))


class GatherLines(Cue, frozen=True, tag="gather-lines"):
    """The AI cannot hear, so the people rate a spoken line unless one of them is the Playwright."""

    def run(self, play: Company) -> None:
        lines, deaf = play.world.lines, not play.setup.seats[PLAYWRIGHT].is_person
        speakers = dict.fromkeys([line.seat for line in lines if line.seat != PLAYWRIGHT])
        unheard = dict.fromkeys([line.seat for line in lines if line.aloud and deaf])
        if rest := tuple([seat for seat in speakers if seat not in unheard]):
            play.then(RateLines(rest))
        play.then(*map(AskTheHouse, unheard))


class RateLines(PlaywrightChoice, frozen=True, tag="rate-lines"):
    seats: tuple[int, ...]

    def options(self, play: Company, seat: int) -> Iterator[Option]:
        yield Reward(), ""

    def objection(self, play: Company, action: Action) -> str:
        assert isinstance(action, Reward)
        notes = dict(action.notes)
        if not {*action.seats, *notes}.issubset(self.seats):
            return "Only an Actor who has just spoken can be rewarded."
        for _, note in action.notes:
            if problem := limits.of_text(note, MAX_EDIT, needed=False):
                return problem
        return ""

    def choose(self, play: Company, seat: int, action: Action) -> None:
        assert isinstance(action, Reward)
        notes = dict(action.notes)
        for speaker in self.seats:
            _rate(play, speaker, speaker in action.seats, notes.get(speaker, ""))


class AskTheHouse(Choice, frozen=True, tag="ask-the-house"):
    """The other people vote, or a lone person is on their honour. A tie earns the point."""

    seat: int

    def window(self, play: Company) -> Window:
        voters = [other for other in play.setup.people if other != self.seat] or [self.seat]
        return Window(tuple(s for s in voters if s not in dict(play.world.votes)), "sealed")

    def waits(self, play: Company) -> bool:
        return bool(self.window(play).seats)

    def options(self, play: Company, seat: int) -> Iterator[Option]:
        yield from ((Vote(True), ""), (Vote(False), ""))

    def choose(self, play: Company, seat: int, action: Action) -> None:
        assert isinstance(action, Vote)
        play.emit(stage.Voted(seat, action.yes))
        play.then(self)

    def run(self, play: Company) -> None:
        votes = [bool(vote) for _, vote in play.world.votes]
        _rate(play, self.seat, 2 * sum(votes) >= len(votes))
