"""Common and Whimsical Combat (P2), the four creatures, and Group Whimsy."""

import pytest

from game.core.contract import Pass
from game.core.improv import Rule
from game.imagination.actions import Discard, Fight, Move, PlayGame, PlayRule
from game.imagination.prototype.actions import CommonCombat, GroupWhimsy, Lay, SendBack
from game.imagination.prototype.combat import ChooseCombat
from game.imagination.prototype.events import Clashed, LaidDown
from game.imagination.world import Laid
from tests.imagination.prototype.scene import COTTAGE, content, meeting, realist, restoring
from tests.imagination.scene import AVALON, GARDEN, HALLOWS, HONNAH, MYTHVILLE, WEB

CREATURES = {
    "doubt": (4, 2, 1, 1),
    "disappointment": (2, 4, 1, 1),
    "crushed-dream": (4, 1, 3, 2),
    "lies": (1, 4, 4, 1),
}
"""Truth, Ferocity, Toughness and Move."""
RULES = ["pirate", "alliteration", "but-why", "word", "place"]


def totals(scene):
    (clash,) = scene.happened(Clashed)
    return clash.courage, clash.ferocity


def test_the_bag_holds_these_creatures_and_one_in_five_is_a_lie():
    tokens = {kind: creature.tokens for kind, creature in content().mode.creatures.items()}
    assert set(tokens) == set(CREATURES) and 5 * tokens["lies"] == sum(tokens.values())


@pytest.mark.parametrize("kind", CREATURES)
def test_a_creature_fights_plays_rules_and_moves_as_its_token_says(kind):
    truth, ferocity, toughness, move = CREATURES[kind]
    scene = meeting(kind, hand=["song", "poem"], rules=["word"] * 5).do(CommonCombat())
    scene.do(Lay("song"), Lay("poem"), *[Lay("word")] * truth)
    assert totals(scene) == (3 + 5 - toughness, ferocity + truth)

    scene = meeting(kind, hand=["poem"], rules=RULES).do(PlayGame("poem"))
    while scene.decider == 0:
        card = scene.actions[0].card
        scene.do(PlayRule(card, "moon" * (card in ("word", "place"))))
    assert len(scene.world.prompt.rules) == truth

    scene = realist(AVALON, 0, kind=kind).do(*(Move(to, 1) for to in (WEB, GARDEN)[:move]))
    assert scene.refusal(Move(AVALON, 1)) == "It has no Move left."


def test_p2_toughness_never_takes_from_courage():
    assert totals(meeting("lies", hand=["hug"]).common(["hug"])) == (3, 4)


def test_p2_a_make_believer_lays_no_more_cards_than_their_truth():
    scene = meeting(hand=["hug"] * 3, rules=["word"], truth=2)
    assert scene.do(CommonCombat(), Lay("hug"), Lay("hug")).decider == 0


def test_p2_cards_lie_face_down_until_both_sides_have_laid():
    scene = meeting(hand=["song", "hug"], rules=["title", "word"], trophies=["lies"])
    scene.do(CommonCombat(), Lay("song"), Lay("lies", trophy=True), Pass(), Lay("title"))
    assert scene.view(0).world.battle.laid == (Laid(1, ""), Laid(1, ""), Laid(0, "title"))
    assert scene.view(1).world.battle.laid[1:] == (Laid(1, "lies", True), Laid(0, ""))
    assert {event.seen_by(2).laid.card for event in scene.happened(LaidDown)} == {""}


def test_p2_the_cards_are_discarded_and_a_beaten_creature_leaves_the_game():
    scene = meeting(hand=["song", "hug"], rules=["title", "word"])
    bag = dict(scene.world.bag)
    scene.common(["song"], ["title"])
    assert (scene.discards(), scene.discards("rules")) == (["song"], ["title"])
    assert (scene.world.creatures, scene[1].trophies, scene.world.bag) == ({}, (), bag)
    assert Move(HALLOWS) in scene.actions


def test_p2_on_a_tie_nobody_loses_and_the_mover_stops():
    scene = meeting(rules=["word"]).common(theirs=["word"])
    assert (scene.stats(1), scene[1].space) == ({"love": 3, "truth": 3}, GARDEN)
    assert scene.creature_spaces() == [GARDEN]
    assert scene.refusal(Move(AVALON)) == scene.refusal(Fight()) == "A tie has ended your move."


def test_p2_a_tie_stops_a_creature_too():
    scene = realist(AVALON, 2, kind="crushed-dream").put(1, WEB)
    scene.do(Move(WEB, 1)).common(theirs=["word", "word"])
    assert scene.refusal(Move(GARDEN, 1)) == "It has no Move left."
    assert Fight(1) not in scene.actions


def test_losing_a_common_combat_costs_a_love_a_truth_and_something_worn():
    worn = ["orpheus-lyre", "certificate-of-courage"]
    scene = meeting("lies", rules=["title"], worn=worn).common(theirs=["title"])
    assert totals(scene) == (5, 6)
    scene.do(Discard("orpheus-lyre"))
    assert (scene.stats(1), scene[1].space) == ({"love": 2, "truth": 2}, COTTAGE)
    assert (scene[1].worn, scene.discards()) == (("certificate-of-courage",), ["orpheus-lyre"])


def test_lost_armor_takes_its_love_and_truth_with_it():
    scene = meeting("lies", worn=["cardboard-armor"], love=4, truth=4).common()
    assert scene.stats(1) == {"love": 2, "truth": 2}


def test_a_common_combat_can_take_the_last_love_but_not_the_last_truth():
    assert meeting("lies", truth=1).common().stats(1) == {"love": 2, "truth": 1}
    assert meeting("lies", love=1).common().world.in_play() == [2, 3]


def test_a_trophy_is_a_card_whose_power_is_its_ferocity():
    scene = meeting(trophies=["disappointment"]).common(["disappointment"])
    assert (totals(scene), scene[1].trophies) == ((3 + 4 - 1, 2), ())


def test_the_make_believer_chooses_the_combat_even_when_attacked():
    assert realist(AVALON, 0).put(1, WEB).do(Move(WEB, 1)).step == ChooseCombat(1)


def test_whimsical_combat_is_a_single_game_within_the_players_truth():
    scene = meeting(hand=["song", "poem"], truth=2)
    assert scene.actions == [PlayGame("poem"), CommonCombat()]


def test_winning_a_whimsical_combat_gives_a_trophy_and_a_truth_and_the_realist_draws_nothing():
    scene = meeting(hand=["joke"], truth=2).deck("rules", "word").wins()
    assert (scene[1].trophies, scene[1].truth, scene.discards()) == (("doubt",), 3, ["joke"])
    assert scene.world.rule_hand == []


def test_losing_a_whimsical_combat_costs_a_truth_which_may_be_the_last():
    scene = meeting(hand=["joke"]).loses()
    assert (scene.stats(1), scene[1].space) == ({"love": 3, "truth": 2}, COTTAGE)
    assert not meeting(hand=["joke"], truth=1).loses()[1].alive


def test_the_lyre_keeps_a_song():
    assert meeting(hand=["song"], worn=["orpheus-lyre"]).wins("song")[1].hand == ["song"]


def test_a_group_whimsy_restores_the_land_and_rewards_every_performer():
    scene = restoring(truth=1).put(2, truth=1).deck("whimsy", "hug", "joke", "song")
    scene.whimsy().judged(True)
    assert (scene.world.fallen, scene.world.faith) == ((), 3)
    assert [(scene[seat].hand, scene[seat].truth) for seat in (1, 2)] == [
        (["hug"], 2),
        (["joke"], 2),
    ]
    assert scene[3].hand == []


@pytest.mark.parametrize(("faith", "after"), [(5, 4), (1, 1)])
def test_a_failed_group_whimsy_costs_faith_and_truth_and_pays_the_realist_half(faith, after):
    scene = restoring(rules=RULES[:3], truth=1).deck("rules", "title", "title")
    scene.world.faith = faith
    scene.whimsy(rules=RULES[:3]).judged(False)
    assert (scene.world.faith, scene.world.rule_hand) == (after, ["title"])
    assert [scene[seat].truth for seat in (1, 2, 3)] == [1, 2, 5]
    assert scene.refusal(GroupWhimsy()) == "You have already tried this turn."


def test_each_performer_above_two_sends_a_face_down_rule_back():
    scene = restoring(rules=RULES, seats=5).whimsy(rules=RULES, helpers=(2, 3, 4))
    assert scene.view(1).world.battle.laid == (Laid(0, ""),) * 5
    scene.do(SendBack(0), SendBack(3), PlayRule("word", "moon"))
    assert scene.world.prompt.rules == (Rule("alliteration"), Rule("but-why"), Rule("word", "moon"))
    assert scene.world.rule_hand == ["pirate", "place"]


def test_rules_that_could_not_be_played_together_cannot_be_laid():
    scene = restoring(["joke"], ["word", "word", "title"])
    scene.do(GroupWhimsy(), PlayGame("joke", group=True), Lay("word"))
    assert scene.actions == [Pass()]


def test_with_no_friend_willing_every_card_stays_in_its_hand():
    scene = restoring(rules=["word"]).whimsy(rules=["word"], helpers=())
    assert (scene[1].hand, scene.world.rule_hand, scene.world.battle) == (["poem"], ["word"], None)


def test_a_group_whimsy_needs_a_group_game_a_friend_and_a_realm_that_stands():
    assert restoring(["metaphor"]).refusal(GroupWhimsy()) == "You hold no Group Game."
    assert "nobody left" in restoring(seats=3).put(2, alive=False).refusal(GroupWhimsy())
    assert "for good" in restoring().fallen(*MYTHVILLE[1:]).refusal(GroupWhimsy())
    assert GroupWhimsy() not in restoring().put(1, HONNAH).actions
