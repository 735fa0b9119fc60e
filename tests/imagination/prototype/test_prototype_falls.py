"""Bring the Fall with its realistic answer (P4), the Second Star (P5), and the assault."""

import pytest

from game.core.contract import Pass
from game.core.improv import Verdict
from game.imagination.actions import Assess, BringTheFall, Decide, Move, Say, SpeakAloud
from game.imagination.measures import fall_cost
from game.imagination.prototype.actions import Assault, GroupWhimsy
from tests.imagination import scene as final
from tests.imagination.prototype.scene import COTTAGE, Scene, acting, content, realist
from tests.imagination.scene import (
    AVALON,
    EMERALD,
    GARDEN,
    HONNAH,
    METAPHORIA,
    STAR,
    WARDROBE,
    WEB,
    fall_of,
)


def answered(scene, on_topic=True):
    return scene.do(BringTheFall(1), Say("It is a hill."), Assess(Verdict(on_topic)))


@pytest.mark.parametrize(("already", "cost"), [((), 7), ((WEB,), 5), ((WEB, GARDEN), 3)])
def test_a_fall_costs_seven_five_or_three_and_draws_and_spawns_nothing(already, cost):
    assert f"costs {cost} cards" in realist(AVALON, cost - 1, already).refusal(BringTheFall(1))
    scene = answered(realist(AVALON, cost, already).deck("rules", "title"))
    assert AVALON in scene.world.fallen
    assert (scene.world.rule_hand, scene.creature_spaces()) == ([], [AVALON])


def test_p4_an_answer_on_topic_cannot_be_refused_even_by_people():
    assert answered(realist(AVALON, 7, people=(1, 2, 3))).world.fallen == (AVALON,)


@pytest.mark.parametrize(("ayes", "falls"), [(1, False), (2, True)])
def test_p4_any_other_answer_goes_to_the_make_believers_vote(ayes, falls):
    scene = answered(realist(AVALON, 7), on_topic=False)
    assert (scene.window.seats, scene.window.kind) == ((1, 2, 3), "sealed")
    scene.do(*(Decide(vote < ayes) for vote in range(3)))
    assert (AVALON in scene.world.fallen, len(scene.world.rule_hand)) == (falls, 7 * (not falls))


def test_p4_after_a_failed_answer_no_creature_may_try_that_land_this_turn():
    scene = realist(AVALON, 7).creature(AVALON, "lies").do(BringTheFall(1), Pass())
    assert scene.refusal(BringTheFall(2)) == "Your answer here has failed once this turn."


def test_p4_only_people_vote_on_a_spoken_answer():
    assert "cannot hear" in realist(AVALON, 7, people=(0,)).do(BringTheFall(1)).refusal(
        SpeakAloud()
    )
    scene = realist(AVALON, 7, people=(0, 2)).do(BringTheFall(1), SpeakAloud())
    assert scene.window.seats == (2,)


def test_p5_the_second_star_has_a_fall_event_in_this_ruleset_only():
    assert fall_of(STAR) not in final.content().card
    assert content().decks["events"].count(fall_of(STAR)) == 1
    scene = Scene().deck("events", fall_of(STAR)).next_turn()
    assert (scene.world.fallen, scene.creature_spaces()) == ((STAR,), [STAR])


def test_p5_it_never_counts_toward_the_cost_or_its_realms_fall():
    assert fall_cost(content(), Scene().fallen(STAR).world, EMERALD) == 7
    scene = answered(realist(WARDROBE, 5, (STAR, EMERALD)))
    assert HONNAH not in scene.world.fallen
    assert answered(realist(HONNAH, 3, (STAR, EMERALD, WARDROBE))).world.fallen.count(STAR) == 1


def test_p5_it_can_be_recovered_while_metaphoria_stands():
    scene = acting(at=STAR, hand=["poem"]).fallen(STAR, EMERALD, WARDROBE)
    assert STAR not in scene.whimsy().judged(True).world.fallen
    scene = acting(at=STAR, hand=["poem"]).fallen(STAR, *METAPHORIA)
    assert "for good" in scene.refusal(GroupWhimsy())


def test_a_special_land_is_shut_to_creatures_until_it_has_fallen():
    assert Move(STAR, 1) not in realist(EMERALD, 0).actions
    assert Move(STAR, 1) in realist(EMERALD, 0, (STAR,)).actions


@pytest.mark.parametrize("pile", ["deck", "discards"])
def test_an_assault_costs_a_card_and_fells_a_standing_land_wherever_its_event_lies(pile):
    scene = realist(COTTAGE, 1, (WEB, GARDEN)).deck("events", fall_of(WEB), fall_of(GARDEN))
    getattr(scene.world.piles["events"], pile).insert(0, fall_of(EMERALD))
    scene.do(Assault(1))
    assert (scene.world.fallen[2:], scene.world.rule_hand) == ((EMERALD,), [])
    assert scene.left_in("events") == sorted([fall_of(WEB), fall_of(GARDEN)])
    assert scene.creature_spaces() == [COTTAGE]


def test_a_creature_assaults_once_a_turn_and_not_with_an_empty_hand():
    assert "costs 1 card" in realist(COTTAGE, 0).refusal(Assault(1))
    scene = realist(COTTAGE, 1).deck("events", fall_of(WEB)).do(Assault(1))
    assert scene.rules("word").actions == [Pass()]
