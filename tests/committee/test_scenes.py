"""R7 to R12: starting a conflict, and the tug of war."""

import pytest
from msgspec.structs import replace

from game.committee import measures
from game.committee.actions import Bring, Join, Oppose, Veto
from game.committee.events import Rolled
from game.committee.steps.conflict import Pick, TakeSides
from game.committee.world import AGAINST, FOR
from game.core.contract import Pass
from tests.committee.meeting import Meeting

ANN, BOB, CAT, DAN = 1, 2, 3, 4


def dice(meeting):
    return measures.forecast(meeting.game.content.mode, meeting.world, meeting.world.staged).dice


def scene(cards=4, **options):
    """Ann against Bob, with some one-bead Items to hand."""
    meeting = Meeting.seated(**options)
    items = [meeting.lay("item", beads=(1,)) for _ in range(cards)]
    meeting.turn(against=BOB)
    return meeting, items


def test_r7_an_owned_card_is_played_by_its_owner_who_is_never_the_active_member():
    meeting = Meeting.seated()
    mine = meeting.lay("emotion", of=(ANN,), owner=0)
    theirs = meeting.lay("emotion", beads=(0, 5), of=(CAT,), owner=2)
    meeting.turn()
    meeting.refuses(Oppose(ANN), "your own card")
    meeting.refuses(Oppose(mine), "your own card")
    meeting.do(Oppose(theirs))
    assert (meeting.world.staged.seats, meeting.world.staged.names) == ((0, 2), ("Ann", "Cat"))


@pytest.mark.parametrize(
    ("beads", "pools", "opponent"),
    [
        ((0, 9, 1, 2), (0, 0, 0, 5), 3),
        ((2, 9, 2, 2), (4, 0, 3, 4), 2),
        ((2, 0, 2, 2), (4, 0, 4, 4), 0),
        ((0, 0, 2, 2), (4, 0, 4, 4), 3),
    ],
    ids=["most beads", "smallest pool", "nearest on the right", "next on the right"],
)
def test_r7_who_plays_a_middle_card(beads, pools, opponent):
    meeting = Meeting.seated()
    for seat, pool in enumerate(pools):
        meeting.give(seat, pool=pool)
    meeting.turn(1, against=meeting.lay("event", beads=beads))
    assert meeting.world.staged.seats == (1, opponent)


def test_r8_each_side_starts_with_its_card_and_always_has_a_die():
    meeting = Meeting.seated((3, 4, 2, 2))
    meeting.world.cards[ANN] = replace(meeting.world.cards[ANN], beads=(0, 1, 1, 0))
    meeting.turn(against=meeting.lay("event"))
    assert dice(meeting) == (5, 1)


def test_r8_whoever_plays_a_middle_card_may_bring_their_own_character_and_nobody_else_may():
    meeting = Meeting.seated((2, 4, 2, 2))
    hat = meeting.lay("item")
    meeting.turn(against=meeting.lay("event", beads=(0, 3)))
    assert dice(meeting) == (2, 3)
    meeting.refuses(Bring(BOB, "Bob!"), "Only Sprocket may")
    meeting.bring(hat, BOB)
    assert dice(meeting) == (2, 7)
    meeting.refuses(Bring(BOB, "Bob!"), "stays on the side")


def test_r9_sides_alternate_and_may_take_anyones_emotions_for_their_beads_and_dice():
    meeting = Meeting.seated()
    longing = meeting.lay("emotion", beads=(0, 0, 1), of=(BOB,), owner=1, dice=2)
    meeting.turn(against=BOB)
    meeting.refuses(Bring(longing, "  "), "Say how the card helps")
    meeting.bring(longing)
    assert (dice(meeting), meeting.asked) == ((5, 2), (1,))


def test_r9_declining_ends_the_scene_at_once():
    meeting, _ = scene()
    meeting.do(Pass())
    assert [len(hand) for hand in meeting.last(Rolled).roll.hands] == [2, 2]


def test_r9_a_side_brings_at_most_five_cards():
    meeting, items = scene(11)
    meeting.bring(*items[:10])
    assert [len(hand) for hand in meeting.last(Rolled).roll.hands] == [7, 7]


def test_r10_a_veto_allows_a_new_line_and_a_second_puts_the_card_out_for_that_side():
    meeting, (hat, key, *_) = scene()
    meeting.do(Bring(hat, "A hat!"))
    assert (meeting.asked, meeting.game.window(meeting.state).kind) == ((2, 3), "first-come")
    meeting.do(Veto(), seat=3)
    meeting.refuses(Bring(hat, "a HAT!"), "Find a new line")
    meeting.do(Bring(hat, "A big hat!"), Pass(), Veto())
    meeting.refuses(Bring(hat, "The hat!"), "vetoed twice")
    meeting.bring(key, hat)
    assert meeting.world.staged.sides == ((ANN, key), (BOB, hat))


def test_only_people_speak_aloud_and_only_people_may_veto_it():
    meeting, (hat, key, *_) = scene(people=[0, 3])
    meeting.do(Bring(hat, aloud=True))
    assert meeting.asked == (3,)
    meeting.do(Pass())
    meeting.refuses(Bring(key, aloud=True), "Only a person")
    alone, _ = scene(people=[0])
    alone.do(Bring(hat, aloud=True))
    assert alone.world.staged.sides[FOR] == (ANN, hat)


def test_r11_a_steal_gives_the_other_side_two_picks_and_a_card_changes_sides_twice():
    meeting, (hat, key, pen, _) = scene()
    meeting.bring(hat)
    meeting.refuses(Bring(ANN, "Ann!"), "starting cards never move")
    meeting.bring(hat, key)
    assert meeting.asked == (0,)
    meeting.bring(hat)
    assert meeting.step == Pick(1, AGAINST, extra=True)
    meeting.refuses(Bring(hat, "Mine!"), "changed sides twice")
    meeting.bring(key)
    assert meeting.step == Pick(0, FOR, extra=True), "a steal ends the thief's own picks"
    assert pen not in meeting.world.staged.cards


def test_r12_a_guest_picks_a_side_stays_there_and_is_still_a_bystander():
    meeting = Meeting.seated((2, 2, 3, 2))
    hat = meeting.lay("item", beads=(0, 0, 1))
    meeting.turn(against=BOB)
    meeting.bring(CAT)
    assert isinstance(meeting.step, TakeSides) and meeting.asked == (2,)
    meeting.do(Join(AGAINST))
    assert (dice(meeting), meeting.world.staged.picks) == ((2, 5), (1, 0))
    meeting.speak(hat)
    assert 2 in meeting.asked
    meeting.do(Pass(), Pass())
    meeting.refuses(Bring(CAT, "Cat!"), "stays on the side")
    meeting.do(Pass())
    assert meeting.last(Rolled).roll.points[2] == 1
