"""What holds after every action of the board game, beyond the shared contract."""

from typing import get_args

import pytest
from msgspec.structs import replace

from game.core.dice import Dice
from game.imagination import measures
from game.imagination.actions import AnyAction
from game.imagination.events.every import AnyEvent
from game.imagination.prototype.actions import PrototypeAction
from game.imagination.prototype.events import PrototypeEvent
from tests.conformance.board import BoardGame
from tests.conformance.suite import playthrough
from tests.conformance.tables import tables

ADAPTER = BoardGame()


def any_table(purpose):
    return pytest.mark.parametrize(("game", "dice"), list(tables(ADAPTER, "anyone", purpose)))


def shown(world, seat):
    """A card that was seen going into a deck or another's hand is still drawn face down."""
    world = world.seen_by(seat)
    creatures = {key: replace(c, steps=0, spent=False) for key, c in world.creatures.items()}
    return replace(world, creatures=creatures, sealed=())


@any_table("events")
def test_events_carry_a_seats_view_to_its_next_view(game, dice):
    for move in playthrough(ADAPTER, game, dice):
        for seat in {move.seat, move.after.world.realist, None}:
            world = game.view(move.before, seat).world
            for event in move.events:
                event.seen_by(seat).happen(world)
            assert shown(world, seat) == shown(game.view(move.after, seat).world, seat)


@any_table("limits")
def test_stats_equipment_and_lands_stay_within_the_rules(game, dice):
    content, board = game.content, game.content.board
    for move in playthrough(ADAPTER, game, dice):
        world = move.after.world
        for me in (me for me in world.believers if me.alive):
            most, worn = measures.limits(content, me), measures.equipment(content, me)
            assert 1 <= me.love <= most.love and 1 <= me.truth <= most.truth
            assert len({item.slot for item in worn if item.points <= me.truth}) == len(worn)
        assert len(set(world.fallen)) == len(world.fallen)
        for space in (space for space in board.spaces if space.ring == "silver"):
            lost = set(board.bronze[space.realm]) <= set(world.fallen)
            assert (space.name in world.fallen) == lost
            assert lost or not world.creatures_at(space.name)


def test_random_play_reaches_every_action_and_event():
    unseen = {*get_args(AnyAction), *get_args(AnyEvent)}
    unseen -= {*get_args(PrototypeAction), *get_args(PrototypeEvent)}
    for seed in range(60):
        dice = Dice.seeded("reach", seed)
        game = ADAPTER.new_game(3 + seed % 4, set(range(seed % 3 + seed % 2)), dice)
        for move in playthrough(ADAPTER, game, dice):
            unseen -= {type(move.action), *map(type, move.events)}
        if not unseen:
            break
    assert unseen == set()
