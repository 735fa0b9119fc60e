"""Who decides whether a piece passes (F21)."""

from collections.abc import Iterator

from game.core.contract import Action, Pass, Window
from game.core.seats import JUDGE
from game.core.steps import Decision, Option
from game.imagination.actions import Assess, Decide, Overrule
from game.imagination.events.battle import Assessed, Overruled, Voted
from game.imagination.play import Play
from game.imagination.steps.base import SeatDecision, legal
from game.imagination.steps.spoils import settle

_YES_OR_NO = (Decide(True), Decide(False))


class Assessment(Decision[Play], frozen=True, tag="assessment"):
    """The judge reads every written piece, to decide or to advise."""

    def window(self, play: Play) -> Window:
        return Window((JUDGE,))

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        yield Assess(), ""

    def objection(self, play: Play, action: Action) -> str:
        return "The judge must give a verdict." if action == Assess() else ""

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, Assess) and action.verdict
        play.emit(Assessed(action.verdict))
        people, realist = play.setup.people, play.world.realist
        if people and play.world.prompt.value("table") is not None:
            _ask_the_table(play)
        elif len(people) > 1 and realist in people:
            play.then(GiveVerdict(realist))
        elif len(people) == 1 and play.setup.own_verdicts:
            play.then(GiveVerdict(people[0]))
        elif len(people) == 1 and play.world.overrules:
            play.then(MayOverrule(people[0]))
        else:
            settle(play, action.verdict.satisfied, "judge")


def _ask_the_table(play: Play) -> None:
    """A card that only people can judge goes to them as a spoken piece does."""
    if len(people := play.setup.people) == 1:
        play.then(GiveVerdict(people[0]))
    else:
        hear_spoken(play)


def hear_spoken(play: Play) -> None:
    people, world = play.setup.people, play.world
    if world.realist in people:
        play.then(GiveVerdict(world.realist))
    else:
        audience = tuple(seat for seat in people if seat not in world.staged.performers)
        play.then(Vote(audience or people))


class GiveVerdict(SeatDecision, frozen=True, tag="give-verdict"):
    def options(self, play: Play, seat: int) -> Iterator[Option]:
        return legal(_YES_OR_NO)

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, Decide)
        settle(play, action.satisfied, "person")


class MayOverrule(SeatDecision, frozen=True, tag="may-overrule"):
    """A lone person may reverse the judge once a match. An onlooker must be quick about it."""

    def window(self, play: Play) -> Window:
        if self.seat == play.world.realist or self.seat in play.world.staged.performers:
            return Window((self.seat,))
        return Window((self.seat,), "first-come", "buzzer")

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        return legal((Pass(), Overrule()))

    def choose(self, play: Play, seat: int, action: Action) -> None:
        verdict = play.world.staged.verdict
        assert verdict
        if isinstance(action, Overrule):
            play.emit(Overruled(seat))
            settle(play, not verdict.satisfied, "person")
        else:
            settle(play, verdict.satisfied, "judge")


class Vote(Decision[Play], frozen=True, tag="vote"):
    """People vote in secret on a piece that the judge cannot decide, and a tie passes."""

    voters: tuple[int, ...]

    def window(self, play: Play) -> Window:
        voted = dict(play.world.sealed)
        return Window(tuple(seat for seat in self.voters if seat not in voted), "sealed")

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        return legal(_YES_OR_NO)

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, Decide)
        play.world.sealed += ((seat, "yes" if action.satisfied else "no"),)
        if self.window(play).seats:
            play.then(self)
            return
        votes = tuple((voter, vote == "yes") for voter, vote in sorted(play.world.sealed))
        play.world.sealed = ()
        play.emit(Voted(votes))
        settle(play, 2 * sum(yes for _, yes in votes) >= len(votes), "vote")
