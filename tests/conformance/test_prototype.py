"""The Prototype goes through the whole suite, and has limits of its own."""

from typing import get_args

import pytest

from game.core.dice import Dice
from game.imagination import measures
from game.imagination.prototype.actions import PrototypeAction
from game.imagination.prototype.events import PrototypeEvent
from tests.conformance import test_board_game
from tests.conformance.prototype import Prototype
from tests.conformance.suite import CHECKS, playthrough
from tests.conformance.tables import tables

ADAPTER = Prototype()


def any_table(purpose):
    return pytest.mark.parametrize(("game", "dice"), list(tables(ADAPTER, "anyone", purpose)))


@pytest.mark.parametrize("people", ["no people", "one person", "several people"])
@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_conformance(check, people):
    for game, dice in tables(ADAPTER, people, check.__name__):
        check(ADAPTER, game, dice)


@any_table("events")
def test_events_carry_a_seats_view_to_its_next_view(game, dice):
    test_board_game.test_events_carry_a_seats_view_to_its_next_view(game, dice)


@any_table("limits")
def test_stats_equipment_and_lands_stay_within_the_rules(game, dice):
    content = game.content
    for move in playthrough(ADAPTER, game, dice):
        world = move.after.world
        assert world.realist == 0 and not world.believers[0].hand
        for me in (world.believers[seat] for seat in world.in_play()):
            most, worn = measures.limits(content, me), measures.equipment(content, me)
            assert 1 <= me.love <= most.love and 1 <= me.truth <= most.truth
            assert len({item.slot for item in worn}) == len(worn)
        assert len(set(world.fallen)) == len(world.fallen)
        for realm in measures.fallen_realms(content, world):
            assert set(content.board.lands(realm, "silver")) <= set(world.fallen)


def test_random_play_reaches_every_action_and_event():
    unseen = {*get_args(PrototypeAction), *get_args(PrototypeEvent)}
    for seed in range(40):
        dice = Dice.seeded("reach", seed)
        for move in playthrough(ADAPTER, ADAPTER.new_game(6, set(), dice), dice):
            unseen -= {type(move.action), *map(type, move.events)}
        if not unseen:
            break
    assert unseen == set()
