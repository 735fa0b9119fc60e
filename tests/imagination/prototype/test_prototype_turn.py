"""The set-up, the order of a turn, cards, and the endings (P1, P3, P6)."""

import pytest

from game.core.contract import Outcome, Pass
from game.imagination.actions import Move, PickSeat, PickSpace, UseCard
from game.imagination.events.board import Aged, Fell, Spawned
from game.imagination.prototype.actions import Assault, BolsterWith, Give, PassCards
from game.imagination.prototype.combat import ChooseCombat
from game.imagination.prototype.events import Gave, PartBegan
from tests.imagination.prototype.scene import COTTAGE, Scene, acting, content, meeting, realist
from tests.imagination.scene import AVALON, BOOTH, BRONZE, PICNIC, SILVER, STAR, fall_of


def outcome(scene):
    return scene.game.outcome(scene.state)


def test_p1_age_0_faith_1_and_seven_cards_each():
    world = Scene(dealt=True).world
    assert (world.age, world.faith, world.realist, len(world.rule_hand)) == (0, 1, 0, 7)
    assert [len(me.hand) for me in world.believers] == [0, 7, 7, 7]
    assert {me.space for me in world.believers} == {COTTAGE}
    assert content().mode.characters["teacher"].stats.move == 2


def test_people_take_their_sheets_first_and_no_sheet_is_taken_twice():
    scene = Scene(people=[3], dealt=True)
    first = scene.actions[0]
    assert scene.decider == 3
    assert "has chosen that one" in scene.do(first).refusal(first)


def test_a_turn_is_an_event_a_birthday_each_character_and_then_the_same_realist():
    scene = Scene().deck("events", fall_of(AVALON)).deck("rules", "word", "pirate", "title")
    scene.next_turn()
    told = [e for e in scene.events if isinstance(e, Fell | Spawned | Aged | PartBegan)]
    assert [getattr(event, "seat", type(event)) for event in told] == [
        2,
        3,
        0,
        Fell,
        Spawned,
        Aged,
        1,
    ]
    assert (scene.world.realist, scene.world.rule_hand) == (0, ["word"])


def test_with_every_realm_fallen_each_turn_brings_a_creature_to_the_cottage():
    assert Scene().fallen(*BRONZE[1:]).next_turn().creature_spaces() == []
    assert Scene().fallen(*BRONZE, *SILVER).next_turn().creature_spaces() == [COTTAGE]


@pytest.mark.parametrize(("track", "value"), [("age", 21), ("faith", 21), ("faith", 22)])
def test_the_make_believers_win_when_a_turn_begins_at_the_end_of_a_track(track, value):
    scene = Scene()
    setattr(scene.world, track, value)
    assert outcome(scene.until(0)) is None
    assert outcome(scene.do(Pass())) == Outcome(track, (1, 2, 3))


def test_p3_the_realist_wins_when_every_make_believer_is_gone():
    scene = meeting("lies", love=1).put(2, alive=False).put(3, alive=False).common()
    assert outcome(scene) == Outcome("wiped", (0,))


def test_p3_the_realist_wins_by_an_assault_with_all_five_realms_fallen():
    assert outcome(realist(COTTAGE, 1, BRONZE).do(Assault(1))) == Outcome("heart", (0,))
    scene = realist(COTTAGE, 1, BRONZE[1:]).deck("events", fall_of(BRONZE[0]))
    assert outcome(scene.do(Assault(1))) is None


def test_p6_one_item_memory_or_equipment_a_turn():
    hand = ["cardboard-armor", "new-crayons", "old-drawings"]
    scene = acting(hand=hand).use("cardboard-armor")
    for card in hand[1:]:
        assert scene.refusal(UseCard(card)) == "You may play only one card a turn."


def test_p6_games_and_cards_laid_in_combat_are_not_counted():
    scene = meeting(hand=["hug", "hug", "joke", "cardboard-armor"]).common(["hug", "hug"])
    scene.creature(AVALON, "doubt").do(Move(AVALON)).wins()
    assert scene.use("cardboard-armor")[1].worn == ("cardboard-armor",)


def test_only_a_game_asks_anything_of_truth():
    scene = acting(hand=["family-christmas"], truth=1, love=1).use("family-christmas")
    assert scene[1].love == 2


def test_equipment_stays_on_whatever_the_truth():
    scene = meeting(hand=["joke"], worn=["orpheus-lyre"]).loses()
    assert (scene[1].truth, scene[1].worn) == (2, ("orpheus-lyre",))


def test_a_memory_that_leads_to_a_creature_starts_a_battle():
    scene = acting(hand=["mother-reading"]).creature(AVALON, "doubt")
    assert scene.use("mother-reading", PickSpace(AVALON)).step == ChooseCombat(1)


def test_a_hug_stops_at_the_characters_own_love():
    scene = acting(hand=["hug"]).put(3, love=3).use("hug")
    assert scene.offered(PickSeat) == [PickSeat(3)]


def test_friends_who_share_a_space_in_passing_may_each_pass_one_card():
    scene = acting(hand=["hug", "joke"]).put(2, BOOTH, ["poem"]).put(3, STAR)
    assert PassCards() not in scene.actions
    scene.do(Move(BOOTH), PassCards())
    assert scene.offered(Give) == [Give("hug", 2), Give("joke", 2)]
    scene.do(Give("hug", 2), Give("poem", 1))
    assert (scene[1].hand, scene[2].hand) == (["joke", "poem"], ["hug"])
    assert [event.seen_by(0).card for event in scene.happened(Gave)] == ["", ""]
    scene.do(Move(PICNIC)).put(3, PICNIC)
    assert scene.refusal(PassCards()) == "Nobody here can pass another card this turn."


def test_a_card_may_be_passed_again_next_turn():
    scene = acting("songstress", hand=["hug", "hug"]).do(PassCards(), Give("hug", 2), Pass())
    assert scene.next_turn().do(PassCards(), Give("hug", 3))[3].hand == ["hug"]


def test_one_trophy_a_turn_bolsters_the_heart_and_goes_back_in_the_bag():
    scene = acting(trophies=["lies", "doubt"])
    lies = scene.world.bag["lies"]
    scene.do(BolsterWith("lies"))
    assert (scene.world.faith, scene.world.bag["lies"]) == (2, lies + 1)
    assert scene.refusal(BolsterWith("doubt")) == "You may Bolster once a turn."


def test_both_sides_end_their_turn_with_seven_cards_at_most():
    scene = acting("songstress", hand=["hug"] * 8, trophies=["lies"]).rules(*["word"] * 9)
    scene.next_turn()
    assert (len(scene[1].hand) + len(scene[1].trophies), len(scene.world.rule_hand)) == (7, 7)
