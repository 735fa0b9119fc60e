"""Rollouts: an idea is played on a copy of the view, and answered as `quick` seats would answer it.

A future runs to the end of the beat, or of the casting. `standing` judges what lies beyond.
"""

from typing import Any, NamedTuple

from ai.lookahead import Future
from ai.theatre import quick
from ai.theatre.sight import Sight, best
from ai.theatre.strong.standing import IN_OWN_BEAT, LOOKING_ON, standing
from game.core.contract import Action, Pass
from game.core.dice import Dice
from game.core.steps import Decision
from game.theatre import ambitions
from game.theatre.actions import Reward
from game.theatre.company import Company
from game.theatre.rules import View
from game.theatre.steps.act import SetTheAct
from game.theatre.steps.beat import PlayBeat
from game.theatre.steps.lines import DeliverLines, RateLines, Speak
from game.theatre.steps.notes import GiveNotes
from game.theatre.steps.wings import Wings
from game.theatre.world import PLAYWRIGHT, World

_SETTING_UP = 3
"""The work of a future, besides 1 for each choice that a seat in it thinks about."""


class Idea(NamedTuple):
    """Actions to take one after another. `taste` is worth that Applause does not count."""

    actions: tuple[Action, ...]
    reason: str
    taste: float = 0


def _begun(sight: Sight, idea: Idea, world: World, dice: Dice) -> Company:
    stack: list[Any] = list(sight.view.stack)
    if world.in_beat:
        # Casting ends where an Act is to be set, so a beat is made to end there too. No words
        # are spoken: every Actor onstage goes straight to a verdict.
        stack[: stack.index(PlayBeat())] = [SetTheAct()]
        stack[stack.index(DeliverLines())] = RateLines(tuple(world.actors))
    company = Company(sight.setup, sight.play, world, stack, dice)
    for action in idea.actions:
        company.take(sight.seat, action)
    return company


def _dealt_afresh(sight: Sight, dice: Dice) -> World:
    """The other Actors get new ambitions, of other kinds than one's own while there are any."""
    world = sight.world.copy()
    mine = None if sight.seat == PLAYWRIGHT else world.actors[sight.seat].ambition
    wishes = ambitions.deal(sight.play, len(world.actors), dice)
    wishes.sort(key=lambda wish: mine is not None and wish.kind != mine.kind)
    for seat in world.actors:
        if seat != sight.seat:
            world.change_actor(seat, ambition=wishes.pop())
    return world


def _verdicts(world: World, luck: dict[int, float]) -> Reward:
    assert world.beat
    earned = []
    for seat in filter(world.is_onstage, world.actors):
        own = world.actors[seat].role in world.beat.principals
        earned += [seat] * (luck[seat] < (IN_OWN_BEAT if own else LOOKING_ON))
    return Reward(tuple(earned))


def _thought(sight: Sight, company: Company, step: Any, seat: int, dice: Dice) -> Action:
    legal = tuple([action for action, ban in step.options(company, seat) if not ban])
    view = View(seat, company.world, step, None, legal, ())
    return best(quick.scores(Sight(sight.game, view, seat, dice))).action


def at_best(sight: Sight, idea: Idea, *answers: Action) -> float:
    """The idea's worth on the spot, if it is met with these answers."""
    company = _begun(sight, idea, sight.world.copy(), Dice(0))
    for action in answers:
        window = company.window()
        assert window
        company.take(window.seats[0], action)
    return standing(sight.play, company.world, sight.seat) + idea.taste


def imagine(sight: Sight, idea: Idea, dice: Dice) -> Future:
    # Drawn first, so that every idea meets the same ambitions and the same verdicts.
    world, whims = _dealt_afresh(sight, dice), Dice(dice.below(1 << 63))
    luck = {seat: dice.fraction() for seat in world.actors}
    company, work = _begun(sight, idea, world, dice), _SETTING_UP
    while not isinstance(step := company.decision, SetTheAct):
        assert isinstance(step, Decision)
        seat = step.window(company).seats[0]
        if isinstance(step, RateLines):
            company.take(seat, _verdicts(world, luck))
        elif isinstance(step, GiveNotes | Wings | Speak):
            # What else may be started in this beat would only drown the idea in noise.
            company.take(seat, Pass())
        else:
            company.take(seat, _thought(sight, company, step, seat, whims))
            work += 1
    return Future(standing(sight.play, world, sight.seat) + idea.taste, work)
