"""From "Cut!" to "Action!": proposing, accepting, forcing and contesting an Edit (T10 to T13)."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.contract import Action, Window
from game.core.steps import Option
from game.theatre import applause, edits, limits, pools
from game.theatre.actions import (
    MAX_EDIT,
    Accept,
    Cut,
    Force,
    Oppose,
    Propose,
    Refuse,
    Reroll,
    SizeUp,
    Write,
)
from game.theatre.aspects import CHOPS, SIZES, TARGETS, Aspect
from game.theatre.company import Company
from game.theatre.events import cuts
from game.theatre.events.base import Marked
from game.theatre.reading import understand
from game.theatre.steps.base import MAY_PASS, ActorChoice, Choice, Cue, PlaywrightChoice
from game.theatre.world import BANK, PLAYWRIGHT, Edit, Side, World


def cut_cost(world: World, seat: int) -> int:
    return 0 if world.actors[seat].type == "ham" and world.is_onstage(seat) else 1


def no_cut(play: Company, seat: int) -> str:
    if f"cut {seat}" in play.world.this_beat:
        return "You have had your Cut for this beat."
    return play.short_of(seat, cut_cost(play.world, seat))


def call_cut(play: Company, seat: int) -> None:
    play.applaud(seat, "edits", applause.for_the_cut(play.world, seat))
    play.emit(cuts.CutCalled(seat), Marked(f"cut {seat}", for_the_act=True))
    play.pay(seat, BANK, cut_cost(play.world, seat), "cut")
    play.then(ChooseEdit(seat), *[] if play.world.sides else [CallAction()])


def side_of(world: World, seat: int) -> Side:
    return next(side for side in world.sides if side.seat == seat)


def _gather(play: Company, side: Side, invoked: tuple[Aspect, ...]) -> None:
    count = pools.pool(play.world, side.seat, side.chop, invoked)
    play.emit(cuts.Gathered(replace(side, invoked=invoked, pool=count)))
    play.pay(side.seat, BANK, len(invoked), "invoke")
    if invoked:
        play.applaud(side.seat, "aspects", applause.INVOKED * len(invoked), f"invoked {side.seat}")


def _carry(play: Company, side: Side, forced: bool) -> None:
    world, seat = play.world, side.seat
    size = edits.felt(play.script, world, side.edit, side.size)
    mine = applause.for_the_actor(world, seat, size)
    theirs = applause.for_the_playwright(world, size, not forced)
    play.emit(cuts.Carried(side, forced, idle=size != side.size))
    play.emit(Marked(f"edit {size} {seat}", for_the_act=True))
    if side.edit.beat:
        play.emit(Marked("edited"))
    play.applaud(seat, "edits", mine)
    play.applaud(PLAYWRIGHT, "enlivened", theirs, "touch" * (size == "trivial" and not forced))
    play.make(side.edit)


class ChooseEdit(ActorChoice, frozen=True, tag="choose-edit"):
    """Passing takes the point back, but not the Cut."""

    def options(self, play: Company, seat: int) -> Iterator[Option]:
        yield from ((Propose(), ""), (Write(), ""), MAY_PASS)

    def _edit(self, play: Company, action: Propose | Write) -> Edit:
        if isinstance(action, Write):
            return understand(play.script, play.world, self.seat, action.text)
        return edits.completed(play.world, action.edit or Edit())

    def objection(self, play: Company, action: Action) -> str:
        if isinstance(action, Write):
            return limits.of_text(action.text, MAX_EDIT)
        if isinstance(action, Propose):
            return edits.objection(play.script, play.world, self._edit(play, action))
        return ""

    def choose(self, play: Company, seat: int, action: Action) -> None:
        if not isinstance(action, Propose | Write):
            play.emit(cuts.Withdrew(seat))
            play.pay(BANK, seat, cut_cost(play.world, seat), "refund")
            return
        edit, rival = self._edit(play, action), bool(play.world.sides)
        chop, size = edits.measure(play.script, play.world, edit)
        play.emit(cuts.Proposed(Side(seat, edit, size, chop)))
        play.then(*[SizeEdit(seat)] * bool(edit.words), GatherDice(seat) if rival else RuleOnEdit())


class SizeEdit(PlaywrightChoice, frozen=True, tag="size-edit"):
    """A written Edit. Where the rules see what it does, that fixes its Chop and least size."""

    seat: int

    def waits(self, play: Company) -> bool:
        return sum(not ban for _, ban in self.options(play, PLAYWRIGHT)) > 1

    def options(self, play: Company, seat: int) -> Iterator[Option]:
        side = side_of(play.world, self.seat)
        for chop in CHOPS if side.edit.kind == "free" else (side.chop,):
            for size in SIZES:
                small = TARGETS[size] < TARGETS[side.size]
                yield SizeUp(size, chop), f"What it does is at least {side.size.title()}." * small

    def choose(self, play: Company, seat: int, action: Action) -> None:
        assert isinstance(action, SizeUp)
        side = side_of(play.world, self.seat)
        play.emit(cuts.Sized(replace(side, size=action.size, chop=action.chop)))


class RuleOnEdit(PlaywrightChoice, frozen=True, tag="rule-on-edit"):
    def options(self, play: Company, seat: int) -> Iterator[Option]:
        yield from ((Accept(), ""), (Refuse(), ""))

    def objection(self, play: Company, action: Action) -> str:
        assert isinstance(action, Accept | Refuse)
        return limits.of_text(action.reason, MAX_EDIT, needed=False)

    def choose(self, play: Company, seat: int, action: Action) -> None:
        assert isinstance(action, Accept | Refuse)
        side = play.world.sides[0]
        play.emit(cuts.Ruled(isinstance(action, Accept), limits.tidy(action.reason)))
        if isinstance(action, Accept):
            play.pay(BANK, side.seat, 1, "accepted")
            _carry(play, side, forced=False)
        else:
            play.then(GatherDice(side.seat))


class GatherDice(ActorChoice, frozen=True, tag="gather-dice"):
    """Force the Edit, or pass and let it drop."""

    def options(self, play: Company, seat: int) -> Iterator[Option]:
        for invoked, ban in pools.invocations(play.world, seat, side_of(play.world, seat).edit):
            yield Force(invoked), ban
        yield MAY_PASS

    def choose(self, play: Company, seat: int, action: Action) -> None:
        if not isinstance(action, Force):
            play.emit(cuts.Withdrew(seat))
            return
        _gather(play, side_of(play.world, seat), action.invoked)
        if len(play.world.sides) == 1:
            play.then(Contest(play.world.clockwise(seat)[1:]))


class Contest(Choice, frozen=True, tag="contest"):
    """The other Actors may oppose a forced Edit, or Cut in with a rival. Then all roll at once."""

    waiting: tuple[int, ...]

    def waits(self, play: Company) -> bool:
        return bool(self.waiting)

    def run(self, play: Company) -> None:
        play.emit(
            cuts.Rolled(tuple((side.seat, play.roll(side.pool)) for side in play.world.sides))
        )
        play.then(MayReroll())

    def window(self, play: Company) -> Window:
        return Window(self.waiting, "first-come", play.buzzer)

    def options(self, play: Company, seat: int) -> Iterator[Option]:
        yield MAY_PASS
        edit = play.world.sides[0].edit
        for invoked, ban in pools.invocations(play.world, seat, edit, opposing=True):
            yield Oppose(invoked), ban
        yield Cut(), no_cut(play, seat)

    def choose(self, play: Company, seat: int, action: Action) -> None:
        play.then(Contest(tuple(other for other in self.waiting if other != seat)))
        if isinstance(action, Oppose):
            _gather(play, replace(play.world.sides[0], seat=seat, opposing=True), action.invoked)
        elif isinstance(action, Cut):
            call_cut(play, seat)


class MayReroll(Choice, frozen=True, tag="may-reroll"):
    """An Ingenue may reroll one whole pool that missed its target, once an Edit (T13)."""

    passed: tuple[int, ...] = ()

    def _rerolls(self, world: World, seat: int) -> list[Reroll]:
        if world.actors[seat].type != "ingenue" or seat in self.passed or not world.points[seat]:
            return []
        onstage = world.is_onstage(seat)
        return [
            Reroll(side.seat)
            for side in world.sides
            if sum(side.dice) < TARGETS[side.size] <= 6 * side.pool
            and (side.seat == seat, side.chop) == (onstage, "pathos" if onstage else "logos")
        ]

    def waits(self, play: Company) -> bool:
        return bool(self.window(play).seats)

    def window(self, play: Company) -> Window:
        world = play.world
        order = world.clockwise(world.sides[0].seat)
        return Window(tuple(s for s in order if self._rerolls(world, s)), "first-come", play.buzzer)

    def options(self, play: Company, seat: int) -> Iterator[Option]:
        yield MAY_PASS
        yield from ((action, "") for action in self._rerolls(play.world, seat))

    def choose(self, play: Company, seat: int, action: Action) -> None:
        if not isinstance(action, Reroll):
            play.then(MayReroll((*self.passed, seat)))
            return
        play.pay(seat, BANK, 1, "ability")
        again = play.roll(side_of(play.world, action.seat).pool)
        play.emit(cuts.Rolled(((action.seat, again),), by=seat))
        play.applaud(seat, "aspects", applause.ABILITY["ingenue"], f"ability {seat}")
        self.run(play)

    def run(self, play: Company) -> None:
        best = pools.winner(play.world, play.world.sides)
        if best and not best.opposing:
            _carry(play, best, forced=True)
            return
        play.emit(cuts.Failed(best.seat if best else None))
        if play.world.sides[0].size != "trivial":
            play.applaud(PLAYWRIGHT, "held", applause.HELD, "held")
        if best:
            play.applaud(best.seat, "edits", applause.OPPOSED, f"opposed {best.seat}")


class CallAction(Cue, frozen=True, tag="call-action"):
    def run(self, play: Company) -> None:
        play.emit(cuts.ActionCalled())
