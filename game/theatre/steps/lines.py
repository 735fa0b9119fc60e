"""Delivering lines, and the story point for one that suits the play and the character (T10)."""

from collections.abc import Iterator

from game.core.contract import Action, Pass, Window
from game.core.steps import Option
from game.theatre import applause, limits
from game.theatre.actions import MAX_EDIT, MAX_LINE, Reward, Say, SpeakAloud, Vote
from game.theatre.company import Company
from game.theatre.events import stage
from game.theatre.steps.base import ActorChoice, Choice, Cue, PlaywrightChoice
from game.theatre.world import BANK, PLAYWRIGHT, Line


def _rate(play: Company, seat: int, earned: bool, note: str = "") -> None:
    play.emit(stage.LineRated(seat, earned, limits.tidy(note)))
    play.pay(BANK, seat, int(earned), "line")
    play.applaud(seat, "lines", applause.LINE * earned)


class DeliverLines(Cue, frozen=True, tag="deliver-lines"):
    """The beat's own characters speak first, then any other Actor who is onstage."""

    def run(self, play: Company) -> None:
        world = play.world
        assert world.beat
        watching = [who for who in world.onstage if world.seat_of(who) != PLAYWRIGHT]
        take = None if world.beat.foiled else play.script.take(world.slot, world.beat)
        # The author may have written the doer's line as a reply.
        written = [who for who, _ in (take.lines if take else ()) if who in world.beat.principals]
        speakers = dict.fromkeys((*written, *world.beat.principals, *watching))
        play.then(*(Speak(world.seat_of(who), who) for who in speakers), GatherLines())


class Speak(ActorChoice, frozen=True, tag="speak"):
    """The Playwright speaks for the roles that no Actor took."""

    role: str
    soliloquy: bool = False

    def window(self, play: Company) -> Window:
        return Window((self.seat,), clock="performance")

    def options(self, play: Company, seat: int) -> Iterator[Option]:
        yield Say(), ""
        if play.setup.seats[seat].is_person:
            yield SpeakAloud(), ""
        yield Pass(), ""

    def objection(self, play: Company, action: Action) -> str:
        if isinstance(action, SpeakAloud):
            return limits.of_text(action.caption, MAX_LINE, needed=False)
        return limits.of_text(action.text, MAX_LINE) if isinstance(action, Say) else ""

    def choose(self, play: Company, seat: int, action: Action) -> None:
        if isinstance(action, Say | SpeakAloud):
            text = limits.tidy(action.text if isinstance(action, Say) else action.caption)
            aloud = isinstance(action, SpeakAloud)
            play.emit(stage.Said(Line(seat, self.role, text, aloud, self.soliloquy)))


class GatherLines(Cue, frozen=True, tag="gather-lines"):
    """The AI cannot hear, so the people rate a spoken line unless one of them is the Playwright."""

    def run(self, play: Company) -> None:
        lines = [line for line in play.world.lines if line.seat != PLAYWRIGHT]
        deaf = not play.setup.seats[PLAYWRIGHT].is_person
        unheard = dict.fromkeys(line.seat for line in lines if line.aloud and deaf)
        rest = tuple(dict.fromkeys(line.seat for line in lines if line.seat not in unheard))
        play.then(*map(AskTheHouse, unheard), *[RateLines(rest)] * bool(rest))


class RateLines(PlaywrightChoice, frozen=True, tag="rate-lines"):
    seats: tuple[int, ...]

    def options(self, play: Company, seat: int) -> Iterator[Option]:
        yield Reward(), ""

    def objection(self, play: Company, action: Action) -> str:
        assert isinstance(action, Reward)
        if not {*action.seats, *dict(action.notes)} <= set(self.seats):
            return "Only an Actor who has just spoken can be rewarded."
        problems = (limits.of_text(note, MAX_EDIT, needed=False) for _, note in action.notes)
        return next(filter(None, problems), "")

    def choose(self, play: Company, seat: int, action: Action) -> None:
        assert isinstance(action, Reward)
        for speaker in self.seats:
            _rate(play, speaker, speaker in action.seats, dict(action.notes).get(speaker, ""))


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
