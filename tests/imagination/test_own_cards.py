"""Players' own cards in a battle: what may be played together (F11), and who decides."""

from functools import cache

import pytest

from game.content.own_cards import with_packs
from game.core.contract import Pass
from game.core.improv import Place, Prompt, Rule
from game.imagination.actions import Decide, Join, PlayRule, Say
from game.imagination.conditions import clash
from game.imagination.events.battle import Settled
from game.imagination.prototype.actions import GroupWhimsy, Lay
from game.imagination.rules import ImagiNation
from game.imagination.steps.performance import AskWhy
from game.imagination.steps.verdict import GiveVerdict, Vote
from tests.content.own_pack import PACK, TABOO, own
from tests.imagination import scene
from tests.imagination.prototype import scene as prototype

NEWS, BEE, OPERA = own("the-nine-o-clock-news"), own("zoo-bee"), own("opera")
ROBOT, BEES, INQUIRY = own("robot-voice"), own("busy-bees"), own("ship-s-inquiry")


@cache
def _content(plain):
    return with_packs(plain(), [PACK])


def with_cards(situation, plain=scene.content):
    situation.game = ImagiNation(situation.game.setup, _content(plain))
    return situation


def battle(card, *rules, people=(), helpers=()):
    situation = with_cards(scene.battling(people=people))
    return situation.put(1, hand=[card]).rules(*rules).play(card, helpers)


def test_a_games_conditions_bind_without_using_up_the_realists_rules():
    played = battle(NEWS, BEES, "pirate").do(PlayRule(BEES))
    asked = [rule.rule for rule in played.world.prompt.demands]
    assert asked == ["opening", "ending", "number", "initial", "rhyme", "word"]
    assert PlayRule("pirate") in played.actions


@pytest.mark.parametrize(
    ("first", "second", "why"),
    [
        (BEES, PlayRule(BEES), "already in play"),
        (BEES, PlayRule("word", "cat"), "already in play"),
        ("pirate", PlayRule(INQUIRY), "Two Rules of one kind"),
        (BEES, PlayRule("banned-letter", "b"), "required to use B"),
        (BEES, PlayRule("banned-letter", "h"), "required to use H"),
        (TABOO, PlayRule("word", "Nice"), "both required and banned"),
    ],
)
def test_rules_that_clash_are_refused(first, second, why):
    assert why in battle("poem", first, second.card).do(PlayRule(first)).refusal(second)


def test_a_games_conditions_limit_the_spelling_word_and_the_rules():
    played = battle(BEE, INQUIRY, "banned-letter")
    assert "banned letter R" in played.refusal(Say("rhubarb"))
    played.do(Say("cat"))
    assert "only for a Story" in played.refusal(PlayRule(INQUIRY))
    assert played.actions == [Pass()]


def test_a_title_must_leave_room_in_a_short_piece():
    played = battle(own("pocket-poem"), "title")
    assert "not fit in 16 words" in played.refusal(PlayRule("title", "a b c d e f g h i j"))
    assert played.do(PlayRule("title", "Socks in Space")).world.prompt.value("title")


@pytest.mark.parametrize(
    ("asked", "performers", "why"),
    [
        ({"fewest-words": "30"}, 2, "a word at a time is too short"),
        ({"short-words": "5", "long-word": "9"}, 1, "One big word"),
        ({"opening": "a " * 8, "ending": "a " * 8, "rhyme": ""}, 2, "not fit in 20 words"),
        (
            dict.fromkeys(
                ("colour", "number", "animal", "food", "noise", "rhyme", "question", "pirate"), ""
            ),
            1,
            "more than 7",
        ),
    ],
)
def test_what_nobody_could_do(asked, performers, why):
    conditions = tuple(Rule(*each) for each in asked.items())
    assert why in clash(Prompt("story-words", Place("Avalon"), (), "", performers, conditions))


def test_a_card_can_bring_but_why():
    played = battle("poem", INQUIRY).do(PlayRule(INQUIRY), Pass(), Say("Arr"))
    assert played.view(None).step == AskWhy()


@pytest.mark.parametrize(
    ("people", "step"),
    [
        ((1,), GiveVerdict(1)),
        ((2,), GiveVerdict(2)),
        ((0, 1), GiveVerdict(0)),
        ((1, 2, 3), Vote((2, 3))),
    ],
)
@pytest.mark.parametrize("cards", [(OPERA,), ("poem", ROBOT)])
def test_a_card_for_the_table_goes_to_the_people(cards, people, step):
    played = battle(*cards, people=people).do(*map(PlayRule, cards[1:])).judged(False)
    assert played.view(None).step == step
    played.do(*[Decide(True)] * len(played.window.seats))
    assert played.happened(Settled)[0].won


def test_with_nobody_there_the_judge_decides():
    assert battle(OPERA).judged(False).happened(Settled) == [Settled(False, "judge")]


def test_the_prototype_lays_and_turns_up_own_rules():
    situation = with_cards(prototype.Scene(), prototype.content).fallen(scene.AVALON)
    situation.put(1, scene.AVALON, [NEWS]).rules(ROBOT, ROBOT, INQUIRY, "pirate")
    situation.do(GroupWhimsy())
    situation.do(situation.actions[0], Lay(ROBOT), Lay("pirate"))
    assert situation.actions == [Pass()]
    situation.do(Pass(), Join(), Pass())
    asked = [rule.rule for rule in situation.world.prompt.demands]
    assert asked == ["opening", "ending", "number", "table", "noise", "pirate"]
