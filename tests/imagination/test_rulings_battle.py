"""Rulings on Games, Groups, Rules and verdicts. docs/imagi-nation.md numbers them."""

import pytest

from game.core.contract import Pass, Window
from game.core.improv import MAX_TEXT, Rule
from game.core.seats import JUDGE
from game.imagination.actions import (
    Assess,
    BringBackFaith,
    BringTheFall,
    Decide,
    Fight,
    Join,
    Move,
    Overrule,
    PlayGame,
    PlayRule,
    Say,
    SpeakAloud,
)
from game.imagination.events.battle import Settled, Voted
from tests.imagination.scene import (
    AVALON,
    GARDEN,
    HEART,
    MYTHVILLE,
    POLE,
    WEB,
    Scene,
    acting,
    battling,
    fall_of,
    restoring,
)


def facing(game, *rules, helpers=()):
    """The Realist may play up to two of these Rules."""
    return battling([game]).rules(*rules).play(game, helpers)


def test_f9_a_game_needs_truth_at_least_its_points():
    scene = battling(["song", "poem"], truth=2)
    assert scene.refusal(PlayGame("song")) == "It needs Truth 3, and you have 2."
    assert PlayGame("poem") in scene.actions


@pytest.mark.parametrize("hand", [[], ["hug"], ["song"]])
def test_f9_no_usable_game_is_a_loss_with_no_rules_drawn(hand):
    scene = acting(AVALON, hand, truth=2).deck("rules", "pirate").creature(WEB).do(Move(WEB))
    assert scene.happened(Settled) == [Settled(False, "forfeit")]
    assert (scene[1].space, scene.stats(1)) == (HEART, {"love": 2, "truth": 1})
    assert (scene.world.rule_hand, scene[1].hand) == ([], hand)


@pytest.mark.parametrize("won", [True, False])
def test_f9_the_game_and_the_rules_played_are_discarded(won):
    scene = facing("joke", "pirate", "word").do(PlayRule("pirate")).judged(won)
    assert (scene[1].hand, scene.discards()) == ([], ["joke"])
    assert (scene.world.rule_hand, scene.discards("rules")) == (["word"], ["pirate"])


@pytest.mark.parametrize(("helpers", "drawn"), [([], 2), ([2], 3), ([2, 3], 4)])
def test_f9_the_realist_draws_one_more_rule_than_there_are_performers(helpers, drawn):
    scene = battling(["poem"]).deck("rules", *["word"] * 9).play("poem", helpers)
    assert scene.world.rule_hand == ["word"] * drawn


@pytest.mark.parametrize(("kind", "most"), [("lie", 1), ("despair", 2)])
def test_f3_the_realist_plays_as_many_rules_as_the_creatures_truth(kind, most):
    plays = [PlayRule("pirate"), PlayRule("alliteration")][:most]
    scene = battling(["poem"], kind).rules("pirate", "alliteration", "but-why").play("poem")
    assert (scene.do(*plays).decider, scene.offered(Say)) == (1, [Say()])


def test_f10_helpers_join_from_anywhere_and_perform_in_the_order_they_came():
    scene = battling(["poem"]).put(3, POLE).do(PlayGame("poem", group=True))
    assert scene.window == Window((2, 3), "first-come", "buzzer")
    assert scene.do(Join(), seat=3).do(Join()).world.battle.performers == (1, 3, 2)


def test_f10_a_call_that_nobody_answers_leaves_the_caller_to_play_alone():
    scene = battling().do(PlayGame("joke", group=True), Pass(), Pass())
    assert (scene.decider, scene.actions) == (1, [PlayGame("joke")])


def test_f10_only_the_caller_wins_anything():
    scene = battling().wins(helpers=[2])
    assert (scene[1].trophies, scene[2].trophies) == (("despair",), ())


def test_f10_only_the_caller_loses_anything():
    scene = battling().put(2, POLE, ["poem"]).loses(helpers=[2])
    assert (scene[1].space, scene.stats(1)) == (HEART, {"love": 2, "truth": 2})
    assert (scene[2].space, scene.stats(2)) == (POLE, {"love": 3, "truth": 3})
    assert (scene[2].hand, scene[2].beaten) == (["poem"], False)


def test_f10_a_group_joke_takes_exactly_two():
    scene = battling(seats=6).do(PlayGame("joke", group=True)).do(Join(), seat=4)
    assert scene.world.battle.performers == (1, 4)
    assert scene.refusal(Join(), seat=2) == "It is not your turn to decide."


def test_f10_metaphor_has_no_group_form():
    assert battling(["metaphor"]).refusal(PlayGame("metaphor", True)) == "It has no Group form."


@pytest.mark.parametrize("rule", ["but-why", "title"])
@pytest.mark.parametrize("game", ["story-sentences", "story-words", "song", "poem"])
def test_f11_but_why_and_the_title_apply_to_story_song_and_poem(game, rule):
    assert PlayRule(rule) in facing(game, rule).actions


@pytest.mark.parametrize("rule", ["but-why", "title"])
@pytest.mark.parametrize("game", ["joke", "metaphor", "spelling-bee"])
def test_f11_but_why_and_the_title_apply_to_nothing_else(game, rule):
    scene = facing(game, rule)
    if game == "spelling-bee":
        scene.do(Say("cat"))
    assert scene.refusal(PlayRule(rule)) == "It does not apply to this Game."


def test_f11_two_rules_of_one_kind_cannot_be_played_together():
    scene = facing("poem", "word", "word").do(PlayRule("word", "cat"))
    assert scene.refusal(PlayRule("word", "dog")) == "That Rule is already in play."


@pytest.mark.parametrize("value", ["Canal", "CANAL", "Cañal"])
@pytest.mark.parametrize("rule", ["word", "title", "place"])
def test_f11_nothing_required_holds_the_banned_letter_whichever_comes_first(rule, value):
    scene = facing("poem", rule, "banned-letter").do(PlayRule("banned-letter", "N"))
    assert scene.refusal(PlayRule(rule, value)) == "That holds the banned letter N."
    scene = facing("poem", rule, "banned-letter").do(PlayRule(rule, value))
    assert scene.refusal(PlayRule("banned-letter", "n")) == "The performers are required to use N."


def test_f11_the_word_to_spell_is_named_before_the_rules_and_keeps_its_letters():
    scene = facing("spelling-bee", "banned-letter")
    assert (scene.decider, scene.actions) == (0, [Say()])
    scene.do(Say("Cat"))
    assert scene.refusal(PlayRule("banned-letter", "c")) == "The performers are required to use C."


def test_f11_the_name_of_the_space_may_hold_the_banned_letter():
    scene = facing("joke", "banned-letter").do(PlayRule("banned-letter", "g"))
    prompt = scene.world.prompt
    assert (prompt.place.name, prompt.rules) == (GARDEN, (Rule("banned-letter", "g"),))


def test_f11_a_title_that_uses_every_consonant_leaves_no_letter_to_ban():
    pangram = "The quick brown fox jumps over the lazy dog"
    scene = facing("poem", "title", "banned-letter").do(PlayRule("title", pangram))
    assert scene.actions == [Pass()]


@pytest.mark.parametrize("rule", ["title", "place"])
def test_f11_what_is_required_always_fits_a_piece_told_a_word_at_a_time(rule):
    long = "it is up to me if we go on or do so"
    scene = facing("story-words", rule, helpers=[2])
    assert scene.refusal(PlayRule(rule, long)) == "This piece is short, so keep it to 9 words."
    assert facing("story-words", rule).do(PlayRule(rule, long)).world.prompt.value(rule) == long


def test_f12_success_restores_the_land_and_raises_faith():
    scene = restoring().do(BringBackFaith()).wins(helpers=[2])
    assert (scene.world.fallen, scene.world.faith, scene[1].trophies) == ((), 2, ())


def test_f12_it_takes_a_group_game():
    scene = restoring(["metaphor"])
    assert scene.refusal(BringBackFaith()) == "You hold no Group Game that your Truth allows."
    scene = restoring(["metaphor", "joke"]).do(BringBackFaith())
    assert scene.actions == [PlayGame("joke", group=True)]


def test_f12_a_call_that_nobody_answers_costs_only_the_attempt():
    scene = restoring().do(BringBackFaith(), PlayGame("joke", group=True), Pass(), Pass())
    assert (scene[1].hand, scene[1].truth, scene.actions) == (["joke"], 3, [Pass()])


def test_f12_only_on_a_fallen_land_of_a_standing_realm():
    assert BringBackFaith() not in acting(AVALON, ["joke"]).actions
    scene = acting(AVALON, ["joke"]).fallen(*MYTHVILLE)
    assert scene.refusal(BringBackFaith()) == "This whole Realm has Fallen, for good."


def test_f12_not_with_a_creature_on_the_space():
    scene = restoring().creature(AVALON)
    assert scene.refusal(BringBackFaith()) == "Not with a creature on the space."


def test_f12_the_realist_draws_performers_plus_one_and_plays_at_most_three():
    rules = ["pirate", "alliteration", "but-why", "word"]
    scene = restoring(["poem"]).deck("rules", *rules, "title").do(BringBackFaith())
    assert scene.play("poem", [2, 3]).world.rule_hand == rules
    assert scene.do(*map(PlayRule, rules[:2])).decider == 0
    assert scene.do(PlayRule("but-why")).decider == 1


def test_f12_failing_costs_one_truth_and_nothing_else():
    scene = restoring().do(BringBackFaith()).loses(helpers=[2])
    assert (scene.stats(1), scene.stats(2)) == ({"love": 3, "truth": 2}, {"love": 3, "truth": 3})
    assert (scene[1].space, scene[1].beaten) == (AVALON, False)
    assert (scene.world.faith, scene.world.fallen) == (1, (AVALON,))


def test_f12_one_attempt_a_turn_and_it_ends_the_move():
    scene = restoring(["joke", "joke"]).do(BringBackFaith()).loses(helpers=[2])
    assert scene.refusal(BringBackFaith()) == "You have already tried this turn."
    assert scene.refusal(Move(WEB)) == "Your move is over for this turn."


def test_f12_not_after_a_battle():
    scene = battling(["joke", "poem"]).fallen(GARDEN).wins("joke")
    assert scene.refusal(BringBackFaith()) == "You have already battled this turn."


def test_f12_defending_in_the_realists_phase_counts_as_a_battle_for_that_turn():
    scene = Scene().put(2, AVALON, ["joke", "poem"]).fallen(AVALON).creature(AVALON)
    scene.do(Fight(1)).wins("joke").until(2)
    assert scene.refusal(BringBackFaith()) == "You have already battled this turn."
    assert BringBackFaith() in scene.next_turn().until(2).actions


def test_f12_helping_a_group_does_not_count_as_a_battle():
    scene = battling().put(2, POLE, ["poem"]).fallen(POLE).wins(helpers=[2]).until(2)
    assert BringBackFaith() in scene.actions


@pytest.mark.parametrize("advice", [True, False])
@pytest.mark.parametrize("verdict", [True, False])
def test_f21_among_people_the_tie_wearer_decides_alone_with_the_judges_advice(advice, verdict):
    scene = battling(people=[0, 2]).play("joke").judged(advice)
    assert scene.window == Window((0,))
    assert scene.view(0).world.battle.verdict.satisfied is advice
    assert scene.do(Decide(verdict)).happened(Settled) == [Settled(verdict, "person")]


@pytest.mark.parametrize("people", [[], [1, 2]])
@pytest.mark.parametrize("verdict", [True, False])
def test_f21_an_ai_realist_uses_the_judge(people, verdict):
    scene = battling(people=people).play("joke").judged(verdict)
    assert scene.happened(Settled) == [Settled(verdict, "judge")]


def spoken(people, helpers=(), seats=4):
    scene = battling(seats=seats, people=people).play("joke", helpers, aloud=bool(helpers))
    return scene.do(Pass(), SpeakAloud("The one about the fox"))


def test_f21_a_person_in_the_tie_decides_a_spoken_piece_and_the_judge_is_not_asked():
    scene = spoken(people=[0, 1, 2])
    assert (scene.window, scene.world.battle.verdict) == (Window((0,)), None)


@pytest.mark.parametrize(
    ("votes", "won"),
    [([True, False], True), ([False, False], False), ([True, False, False], False)],
)
def test_f21_under_an_ai_realist_the_other_people_vote_and_a_tie_passes(votes, won):
    voters = tuple(range(2, 2 + len(votes)))
    scene = spoken(people=[1, *voters], seats=6)
    assert scene.window == Window(voters, "sealed")
    assert scene.do(*map(Decide, votes)).happened(Settled) == [Settled(won, "vote")]


def test_f21_votes_stay_secret_until_all_are_in():
    scene = spoken(people=[1, 2, 3]).do(Decide(False), seat=3)
    assert (scene.events, scene.view(2).world.sealed) == ([], ((3, ""),))
    assert scene.do(Decide(True)).happened(Voted) == [Voted(((2, True), (3, False)))]


def test_f21_with_no_other_people_the_performers_vote():
    assert spoken(people=[1, 3], helpers=[3]).window == Window((1, 3), "sealed")
    assert spoken(people=[1]).window == Window((1,), "sealed")


def test_f21_a_group_with_an_ai_in_it_cannot_perform_aloud():
    assert battling(people=[1, 3]).do(PlayGame("joke", True, aloud=True)).window.seats == (3,)
    scene = battling(people=[1]).play("joke", helpers=[2]).do(Pass())
    assert scene.refusal(SpeakAloud()) == "The AI cannot hear, so this Group must be written."


@pytest.mark.parametrize("person", [0, 1, 2])
def test_f21_with_one_person_the_judge_decides_even_when_they_wear_the_tie(person):
    scene = battling(people=[person]).play("joke").judged(True)
    assert (scene.decider, scene.actions) == (person, [Pass(), Overrule()])
    assert scene.do(Pass()).happened(Settled) == [Settled(True, "judge")]


def test_f21_a_lone_person_has_one_overrule_a_match():
    scene = battling(["joke", "poem"], people=[1]).creature(WEB).play("joke").judged(False)
    assert scene.do(Overrule()).happened(Settled) == [Settled(True, "person")]
    scene.do(Move(WEB)).play("poem").judged(False)
    assert scene.happened(Settled) == [Settled(False, "judge")]


def test_f21_a_lone_person_may_choose_to_give_every_verdict():
    scene = Scene(people=[3], own_verdicts=True).put(1, AVALON, ["joke"]).creature(AVALON)
    scene.do(Fight(1)).play("joke").judged(True)
    assert (scene.decider, scene.actions) == (3, [Decide(True), Decide(False)])


def test_f21_a_realist_scores_for_a_piece_that_the_judge_failed():
    assert battling().loses()[0].realist_points == 10
    assert battling().wins()[0].realist_points == 0


def test_f21_a_realist_never_scores_for_a_verdict_of_their_own():
    decided = battling(people=[0, 1]).play("joke").judged(True).do(Decide(False))
    overruled = battling(people=[0]).play("joke").judged(True).do(Overrule())
    heard = spoken(people=[0, 1]).do(Decide(False))
    scenes = decided, overruled, heard
    assert [(scene[1].love, scene[0].realist_points) for scene in scenes] == [(2, 0)] * 3


def test_f21_a_realist_scores_for_a_fall_but_idling_never_pays():
    scene = Scene().creature(AVALON).rules(*["word"] * 5).do(BringTheFall(1))
    assert (scene[0].realist_points, scene[0].points) == (15, 0)
    scene.deck("events", fall_of(POLE)).next_turn()
    assert (scene.world.fallen, scene[1].realist_points) == ((AVALON, POLE), 0)


def test_f21_make_believers_score_for_battles_faith_flair_and_helping():
    scene = battling().play("joke", [2]).judged(True, score=79)
    assert [me.points for me in scene.world.believers] == [0, 17, 5, 0]
    assert restoring().do(BringBackFaith()).wins(helpers=[3])[1].points == 15


def test_no_battle_is_settled_without_a_verdict():
    scene = battling().play("joke").perform()
    assert (scene.decider, scene.refusal(Assess())) == (JUDGE, "The judge must give a verdict.")


def test_a_performer_who_runs_out_of_time_is_judged_on_what_there_is():
    scene = facing("story-words", helpers=[2]).do(Pass(), Say("Once"), Pass(timed_out=True))
    assert (scene.decider, scene.world.battle.piece.parts) == (JUDGE, ("Once",))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \u200b\n", "Write something first."),
        ("two words", "One word each, please."),
        ("a" * (MAX_TEXT + 1), "That is 2,001 characters, and the limit is 2,000."),
    ],
    ids=["blank", "two words", "too long"],
)
def test_a_contribution_must_fit(text, reason):
    assert facing("story-words", helpers=[2]).do(Pass()).refusal(Say(text)) == reason
