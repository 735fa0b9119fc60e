"""What holds however a play is played, checked event by event."""

from typing import get_args

import pytest

from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.content.plays import playbills
from game.core.contract import Pass
from game.core.dice import Dice
from game.core.seats import Setup
from game.theatre.actions import Claim
from game.theatre.events import stage
from game.theatre.events.base import Rebuilt
from game.theatre.events.every import AnyEvent
from game.theatre.world import BANK
from tests.conformance.suite import pick, playthrough
from tests.conformance.theatre import Theatre

ADAPTER, SOURCES = Theatre(), [bill.id for bill in playbills()]


def table(source, purpose):
    dice, seats = Dice.seeded(purpose, source), 3 + SOURCES.index(source) % 4
    toys = seat_toys(["random", *["human"] * (seats - 1)])
    return new_game(Setup("plays-the-thing", toys, dice.below(999), "classic", source=source)), dice


def performers(event):
    match event:
        case stage.Said(line):
            return {line.role}
        case stage.BeatPlayed(_, beat):
            return set(beat.principals)
        case stage.Spurred(role):
            return {role}
        case stage.Struck(role, victim):
            return {role, victim}
        case stage.Rumoured(hearer=hearer):
            return {hearer}
        case stage.Entered(by=caller) if caller:
            return {caller}
    return set()


def watch(game, dice):
    """Checks a whole random match, and returns the kinds of event that it had."""
    world, appeared, kinds = game.start().world, set(), set()
    for move in playthrough(ADAPTER, game, dice):
        for event in move.events:
            kinds.add(type(event))
            assert performers(event) <= set(world.onstage) & set(world.living), event
            event.happen(world)
            assert all(held >= 0 for holder, held in world.points.items() if holder != BANK)
            assert len(set(world.onstage)) == len(world.onstage)
            if isinstance(event, stage.Entered | stage.OpeningChosen):
                assert set(event.roles) <= set(world.living)
            elif isinstance(event, stage.BeatPlayed):
                appeared |= set(world.onstage)
            elif isinstance(event, stage.CurtainRose):
                assert len(world.onstage) >= 2 and all(map(world.alive, world.actors))
                appeared = set()
            elif isinstance(event, stage.CurtainFell):
                assert {world.actors[s].role for s in world.actors if world.alive(s)} <= appeared
        assert world == move.after.world, "the events do not tell everything"
        assert set(world.onstage) <= set(world.living)
    return kinds


def test_the_dead_do_nothing_the_living_all_appear_and_nobody_is_in_debt():
    unseen = set(get_args(AnyEvent))
    for number in range(60):
        unseen -= watch(*table(SOURCES[number % len(SOURCES)], number))
        if not unseen and number + 1 >= len(SOURCES):
            break
    assert not unseen


@pytest.mark.parametrize("source", SOURCES)
def test_the_course_foreseen_is_the_course_played_once_nobody_interferes(source):
    game, dice = table(source, "foresee")
    state, quiet_from = game.start(), 1 + dice.below(9)
    while state.world.slot < quiet_from:
        game.apply(state, *pick(ADAPTER, game, state, dice))
    course, ending, played = state.world.course, state.world.foreseen, {}
    while window := game.window(state):
        legal = game.actions(state, window.seats[0])
        action = Pass() if Pass() in legal else legal[0]
        for event in game.apply(state, window.seats[0], action):
            if isinstance(event, stage.BeatPlayed):
                played[event.slot] = event.beat
            elif isinstance(event, Rebuilt):
                # Only a newcomer, whom a dead character's Actor may have to take, changes anything.
                assert legal == [action] and isinstance(action, Claim)
                course, ending = state.world.course, state.world.foreseen
    assert played and all(course[slot] == beat for slot, beat in played.items())
    assert state.world.ending == ending
