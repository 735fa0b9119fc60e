"""R1 to R6: the first three phases."""

import pytest

from game.committee.actions import Choose, Create, Invest, Object
from game.committee.events import PhaseBegan
from game.committee.rules import PlayRight
from game.committee.steps.casting import Casting, PlaceBead
from game.committee.steps.mapping import FillCast, MapTurn, Objections
from game.committee.steps.sittings import Playing, Turn
from game.content.characters import seat_toys
from game.core.contract import Pass
from game.core.errors import PlayerError
from game.core.seats import Setup
from tests.committee.meeting import Meeting, content


def propose(meeting, *cards):
    for card in cards:
        meeting.do(card)
        while isinstance(meeting.step, Objections):
            meeting.do(Pass())


def to_the_first_scene(meeting):
    while meeting.world.phase != "playing":
        meeting.do(meeting.game.actions(meeting.state, meeting.asked[0])[0])


@pytest.mark.parametrize("seats", [2, 7])
def test_the_committee_has_three_to_six_members(seats):
    with pytest.raises(PlayerError, match=f"seats 3 to 6, not {seats}"):
        PlayRight(Setup(PlayRight.id, seat_toys(["quick"] * seats), 0, "short"), content())


def test_r1_four_successive_seats_chair_the_phases_and_a_person_has_the_first_scene():
    meeting = Meeting(5, people=[2], by_hand=True)
    assert meeting.asked == (4,)
    propose(meeting, *(Create("character", name) for name in "ABCDE"))
    meeting.do(*[Pass()] * 5)
    to_the_first_scene(meeting)
    chairs = [(e.phase, e.chair) for e in meeting.events if isinstance(e, PhaseBegan)]
    assert chairs == [("investing", 0), ("choosing", 1), ("playing", 2)]
    assert meeting.asked == (2,)


def test_r2_a_new_element_takes_a_bead_and_nobody_has_more_than_eight():
    meeting = Meeting(3, by_hand=True)
    propose(meeting, Create("event", "A ball."))
    assert (meeting.world.cards[1].text, meeting.world.cards[1].beads) == ("a ball", (1, 0, 0))
    for _ in range(7):
        meeting.do(Pass(), Pass(), Invest(1))
    assert meeting.world.cards[1].beads == (8, 0, 0)
    meeting.do(Pass(), Invest(1))
    assert meeting.asked == (1,)


def test_r2_an_objection_allows_one_more_try_and_a_second_ends_the_turn():
    meeting = Meeting(3, by_hand=True)
    meeting.do(Create("event", "aliens"))
    assert (meeting.asked, meeting.game.window(meeting.state).kind) == ((1, 2), "first-come")
    meeting.do(Object(), seat=2)
    assert meeting.step == MapTurn(0, retry=True)
    meeting.do(Create("event", "nice aliens"), Object())
    assert (meeting.asked, meeting.world.cards, meeting.pools) == ((1,), {}, [8, 8, 8])


def test_r2_mapping_ends_when_all_pass_in_a_row_and_the_cast_is_then_made_up_from_the_bank():
    meeting = Meeting(3, by_hand=True)
    meeting.do(Pass(), Pass())
    propose(meeting, Create("character", "Ann"))
    meeting.do(Pass(), Pass())
    assert isinstance(meeting.step, MapTurn)
    meeting.do(Pass(), Create("character", "Bob"))
    assert (meeting.step, meeting.pools) == (FillCast(1), [8, 8, 7])
    meeting.do(Create("character", "Cat"))
    assert isinstance(meeting.step, PlaceBead)
    assert [card.beads for card in meeting.world.cards.values()] == [
        (0, 0, 1),
        (1, 0, 0),
        (0, 1, 0),
    ]


def test_r3_what_belongs_to_a_character():
    meeting = Meeting(3, by_hand=True)
    meeting.refuses(Create("emotion", "fear"), "needs a character")
    propose(
        meeting, Create("character", "Ann"), Create("character", "Bob"), Create("item", "a hat")
    )
    meeting.refuses(Create("emotion", "fear"), "must belong to one character")
    meeting.refuses(Create("emotion", "fear", (3,)), "not a character")
    meeting.refuses(Create("item", "a key", (1, 2)), "only one character")
    meeting.refuses(Create("relationship", "a feud", (1, 1)), "two or more different")
    meeting.refuses(Create("event", "a ball", (1,)), "Only an Emotion or an Item")
    meeting.refuses(Create("item", "A HAT"), "already says that")
    propose(meeting, Create("item", "a key", (1,)), Create("relationship", "a feud", (1, 2)))
    assert [card.holder for card in meeting.world.cards.values()] == [None, None, None, 1, None]


@pytest.mark.parametrize("seats", [3, 6])
def test_r4_everyone_places_2n_beads_one_a_turn(seats):
    meeting = Meeting(seats)
    before, order = meeting.world.cards[1].beads, []
    while isinstance(meeting.step, PlaceBead):
        meeting.refuses(Pass(), "not one of your choices")
        order += meeting.asked
        meeting.do(Invest(1))
    assert order == meeting.world.seats_from(order[0]) * 2 * seats
    assert meeting.world.cards[1].beads == tuple(count + 2 * seats for count in before)


def test_r5_a_character_needs_two_colours_and_pays_the_others_for_their_beads():
    meeting = Meeting.seated((1, 1, 1))
    meeting.world.cards.clear()
    ann, bob, cat = (meeting.lay("character", beads=b) for b in [(2, 0, 0), (0, 3, 0), (0, 0, 1)])
    longing = meeting.lay("emotion", beads=(0, 1, 2), of=(ann,))
    feud = meeting.lay("relationship", beads=(1, 0, 1), of=(ann, bob))
    meeting.begin(Casting(1))
    meeting.refuses(Choose(bob), "two colours")
    meeting.refuses(Choose(feud), "Only a character")
    meeting.do(Choose(ann))
    cards = meeting.world.cards
    assert meeting.points == [2, 0, 2]
    assert [(cards[c].owner, cards[c].dice, sum(cards[c].beads)) for c in (ann, longing, feud)] == [
        (1, 2, 0),
        (1, 3, 0),
        (None, 0, 2),
    ]
    meeting.refuses(Choose(ann), "Sprocket has chosen")
    meeting.do(Choose(cat))
    assert cards[cat].owner == 2


def test_r6_everyone_starts_with_2n_and_refills_only_on_their_own_turn():
    meeting = Meeting.seated()
    meeting.begin(Playing(0))
    assert meeting.pools == [8] * 4
    for seat in range(4):
        meeting.give(seat, pool=1)
    meeting.begin(Turn(2))
    assert meeting.pools == [1, 1, 8, 1]


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_a_quick_start_deals_every_kind_a_spare_character_and_equal_beads(seats):
    world = Meeting(seats).world
    assert len({card.kind for card in world.cards.values()}) == 6
    assert len(world.of_kind("character")) > seats
    assert (
        len({sum(card.beads[seat] for card in world.cards.values()) for seat in range(seats)}) == 1
    )


def test_two_quick_starts_of_one_tale_differ():
    deals = {
        frozenset(c.text for c in Meeting(seed=seed).world.cards.values()) for seed in range(10)
    }
    assert len(deals) == 10
