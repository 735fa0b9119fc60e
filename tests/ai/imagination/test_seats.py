import pytest
from msgspec import json

from ai.imagination.policy import decide
from ai.inline import InlineMinds
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.core.contract import Pass
from game.core.dice import Dice
from game.core.improv import Heard
from game.core.saves import Match
from game.core.seats import JUDGE, Setup
from game.core.table import Table
from game.imagination import actions as do
from game.imagination.events.battle import Assessed, Said, Settled
from tests.imagination.scene import (
    AVALON,
    BOOTH,
    FORTRESS,
    GARDEN,
    HEART,
    PALACE,
    PICNIC,
    WEB,
    Scene,
    acting,
)


def choice(scene):
    seat = scene.decider
    return decide(scene.game, seat, scene.view(seat), Dice(0)).action


def played(skills, seed, **terms):
    match = Match.begin(
        new_game(Setup("imagi-nation", seat_toys(skills), seed, "classic", **terms))
    )
    table = Table(match, InlineMinds())
    while table.tick():
        pass
    return match


def test_a_make_believer_with_a_game_sets_out_for_a_creature():
    assert choice(acting(hand=["joke"]).creature(PICNIC)) == do.Move(BOOTH)


def test_a_make_believer_without_a_game_keeps_out_of_battle():
    assert choice(acting(at=BOOTH).creature(PICNIC)) != do.Move(PICNIC)


def test_a_make_believer_restores_the_land_beneath_it():
    assert choice(acting(at=AVALON, hand=["poem"]).fallen(AVALON)) == do.BringBackFaith()


def test_a_make_believer_bolsters_with_every_trophy():
    assert choice(acting(trophies=["despair", "lie"])) == do.Bolster(2)


def test_the_realist_finishes_a_realm_first():
    scene = Scene().fallen(AVALON, WEB).creature(FORTRESS).creature(GARDEN).rules(*["word"] * 7)
    assert choice(scene) == do.BringTheFall(2)


def test_the_realist_marches_on_an_open_heart():
    scene = Scene().fallen(FORTRESS, PICNIC, PALACE, BOOTH).creature(BOOTH)
    for seat in (1, 2, 3):
        scene.put(seat, at=AVALON)
    assert choice(scene) == do.Move(HEART, 1)


def test_the_realist_option_sets_the_skill_of_whoever_wears_the_tie():
    match = played(["random"] * 3, 1, realist="quick")
    falls = [entry for entry in match.history if isinstance(entry.action, do.BringTheFall)]
    moves = [e for e in match.history if isinstance(e.action, do.Move) and not e.action.creature]
    assert falls
    assert {entry.reason for entry in moves} == {"Eeny, meeny, miny, moe."}
    assert "Eeny, meeny, miny, moe." not in {entry.reason for entry in falls}


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_a_match_ends_with_a_reason_for_every_choice_and_words_behind_every_verdict(seats):
    match = played(["quick", "random", *["quick"] * (seats - 2)], seats)
    assert match.outcome
    assert all(entry.reason for entry in match.history if entry.seat != JUDGE)
    events = [event for entry in match.history for event in entry.events]
    told = [e for e in events if isinstance(e, Said | Assessed | Settled)]
    verdicts = [i for i, e in enumerate(told) if isinstance(e, Settled) and e.by != "forfeit"]
    assert verdicts
    for index in verdicts:
        assert isinstance(told[index - 2], Said)
        assert told[index - 1].verdict.satisfied == told[index].won


def test_a_seat_decides_the_same_from_a_view_that_has_been_through_json():
    scene = acting(hand=["joke", "hug", "roller-skates"]).creature(PICNIC)
    view = json.decode(json.encode(scene.view(1)), type=scene.game.formats.view)
    assert decide(scene.game, 1, view, Dice(0)).action == choice(scene) != Pass()


def test_a_realist_names_no_word_that_the_match_has_already_heard():
    scene = acting(at=AVALON, hand=["spelling-bee"]).creature(AVALON)
    scene.do(do.Fight(), do.PlayGame("spelling-bee"))
    first = choice(scene).text
    scene.world.heard = Heard((f"Merlin lost his {first}.",))
    assert choice(scene).text != first
