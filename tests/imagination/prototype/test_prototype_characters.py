"""The five characters, each with its sheet and its special."""

import pytest

from game.core.contract import Pass
from game.imagination.actions import Discard, Move, PickSeat, UseCard
from game.imagination.measures import limits
from game.imagination.mode import Stats
from game.imagination.prototype.actions import Give, Search, Switch
from game.imagination.prototype.combat import ChooseCombat
from game.imagination.prototype.turn import MakeMyth
from tests.imagination.prototype.scene import COTTAGE, Scene, acting, content
from tests.imagination.scene import AVALON, BOOTH, PALACE, PICNIC, POLE

SHEETS = {
    "songstress": Stats(truth=4, courage=1, love=3, move=2),
    "darkness": Stats(truth=2, courage=5, love=2, move=3),
    "mythmaker": Stats(truth=3, courage=3, love=3, move=2),
    "lights": Stats(truth=3, courage=0, love=2, move=2),
    "teacher": Stats(truth=5, courage=1, love=4, move=2),
}


@pytest.mark.parametrize("me", content().mode.characters)
def test_a_character_starts_as_its_sheet_says_and_has_no_special_but_its_own(me):
    scene, sheet = acting(me, AVALON), SHEETS[me]
    assert limits(content(), scene[1]) == sheet
    assert scene.stats(1) == {"love": sheet.love, "truth": sheet.truth}
    assert bool(scene.offered(Search)) == (me == "songstress")
    assert bool(scene.offered(Switch)) == (me == "lights")
    assert bool(scene.put(1, COTTAGE, ["hug"] * 8).do(Pass()).offered(Give)) == (me == "teacher")
    assert (scene.next_turn().step == MakeMyth(1)) == (me == "mythmaker")


def test_the_songstress_may_search_for_a_song_instead_of_playing_a_card():
    scene = acting("songstress", hand=["new-crayons"]).deck("whimsy", "hug", "poem", "song")
    scene.do(Search())
    assert (scene[1].hand, scene.left_in()) == (["new-crayons", "song"], ["hug", "poem"])
    assert scene.refusal(UseCard("new-crayons")) == scene.refusal(Search())


def test_the_songstress_does_not_search_the_discards():
    scene = acting("songstress").deck("whimsy", "hug", discards=["song"]).do(Search())
    assert (scene[1].hand, scene.discards()) == ([], ["song"])


def test_the_darkness_wears_only_a_charm_and_moves_three():
    scene = acting("darkness", hand=["cardboard-armor", "orpheus-lyre", "certificate-of-courage"])
    assert scene.offered(UseCard) == [UseCard("certificate-of-courage")]
    assert limits(content(), scene.use("certificate-of-courage")[1]).courage == 7
    assert scene.do(Move(BOOTH), Move(PICNIC), Move(PALACE)).offered(Move) == []


def test_the_mythmaker_lends_a_point_past_the_maximum_until_the_turn_ends():
    scene = acting(hand=["hug"]).next_turn().do(Discard("hug"), PickSeat(2))
    assert scene.until(0).stats(2) == {"love": 3, "truth": 4}
    assert limits(content(), scene[2]) == Stats(truth=4, courage=1, love=3, move=2)
    assert scene.next_turn().stats(2) == {"love": 2, "truth": 3}
    assert limits(content(), scene[2]) == SHEETS["lights"]


def test_what_the_mythmaker_lent_never_takes_the_last_love_as_it_fades():
    scene = acting(hand=["hug"]).next_turn().do(Discard("hug"), PickSeat(2))
    assert scene.put(2, love=1, truth=1).next_turn().stats(2) == {"love": 1, "truth": 1}


def test_the_lights_switch_places_once_a_turn_and_keep_their_move():
    scene = Scene("lights").put(2, AVALON).put(3, POLE).do(Switch(2))
    assert (scene[1].space, scene[2].space) == (AVALON, COTTAGE)
    assert scene.refusal(Switch(3)) == "You may switch places once a turn."
    assert scene.offered(Move)


def test_switching_onto_a_creature_starts_a_battle_for_whoever_arrives():
    scene = acting("lights", AVALON).creature(AVALON, "doubt")
    assert scene.do(Switch(2)).step == ChooseCombat(2)


def test_the_teacher_gives_away_what_is_over_the_limit_to_friends_anywhere():
    scene = acting("teacher", hand=["hug"] * 8 + ["poem"]).put(2, AVALON).put(3, POLE)
    scene.do(Pass(), Give("poem", 2), Give("hug", 3))
    assert [len(scene[seat].hand) for seat in (1, 2, 3)] == [7, 1, 1]
    assert (scene.decider, scene.discards()) == (2, [])
