"""R13 to R17: the roll, its successes, its points and the reinvestment after it."""

from fractions import Fraction
from itertools import product

import pytest

from game.committee import odds
from game.committee.actions import Create, Delete, Enhance, Invest, Join, Reduce, Reword
from game.committee.events import Rolled
from game.committee.steps.resolution import Reinvest, Spend
from game.committee.world import AGAINST, FOR
from game.core.contract import Pass
from tests.committee.meeting import Meeting

ANN, BOB, CAT, DAN = 1, 2, 3, 4


def won(meeting, successes):
    """Ann, with five dice, beats Bob's two."""
    meeting.roll(*[6] * successes, *[1] * (5 - successes), 2, 2)
    assert meeting.world.staged.successes == successes


@pytest.mark.parametrize(
    ("first", "second", "result"),
    [
        ([6, 6, 5, 5, 4], [6, 4, 3], (1, FOR, 3)),
        ([5, 3, 1], [5, 4], (1, AGAINST, 1)),
        ([4, 2, 1, 1], [4, 2], (2, FOR, 2)),
        ([3], [6, 5, 3], (0, AGAINST, 2)),
        ([4, 2], [4, 2], None),
    ],
)
def test_r13_tied_top_dice_drop_in_pairs(first, second, result):
    assert odds.compare(first, second) == result


def test_r13_when_both_run_out_they_roll_again():
    meeting = Meeting.seated()
    meeting.turn(against=BOB)
    meeting.roll(2, 4, 4, 2, 1, 1, 1, 3)
    rolled = meeting.last(Rolled)
    assert (rolled.rerolls, rolled.roll.hands, rolled.roll.winner) == (1, ((1, 1), (3, 1)), AGAINST)
    assert meeting.step == Spend(1)


@pytest.mark.parametrize(
    ("mine", "theirs", "chance"), [(2, 1, 0.7454), (3, 2, 0.6595), (5, 3, 0.6992), (10, 8, 0.6141)]
)
def test_the_exact_odds(mine, theirs, chance):
    assert round(odds.chance(mine, theirs), 4) == chance
    assert odds.chance(theirs, mine) == pytest.approx(1 - odds.chance(mine, theirs))


@pytest.mark.parametrize(("mine", "theirs"), [(2, 1), (1, 3), (2, 2), (3, 2)])
def test_the_odds_are_those_of_every_possible_roll(mine, theirs):
    def hands(dice):
        return [sorted(hand, reverse=True) for hand in product(range(1, 7), repeat=dice)]

    results = [r for pair in product(hands(mine), hands(theirs)) if (r := odds.compare(*pair))]
    share = Fraction(sum(winner == FOR for _, winner, _ in results), len(results))
    assert odds.chance(mine, theirs) == pytest.approx(float(share))


def test_the_dice_that_are_thrown_keep_to_the_odds():
    meeting = Meeting.seated((3, 2, 1))
    meeting.turn(against=BOB)
    wins = 0
    for seed in range(1000):
        state = meeting.game.copy(meeting.state)
        state.dice.state = seed << 20
        wins += meeting.game.apply(state, 0, Pass())[0].roll.winner == FOR
    assert wins / 1000 == pytest.approx(0.6595, abs=0.04)


def test_r14_enhancing_and_reducing_take_an_owned_card_and_a_character_keeps_one_die():
    meeting = Meeting.seated((5, 2, 2, 2))
    hat, fear = meeting.lay("item"), meeting.lay("emotion", of=(CAT,), owner=2, dice=1)
    meeting.turn(against=BOB)
    won(meeting, 4)
    meeting.refuses(Enhance(hat), "Only a member's cards")
    meeting.do(Enhance(ANN), Reduce(BOB), Reduce(fear))
    meeting.refuses(Reduce(BOB), "keeps one die")
    meeting.refuses(Reduce(fear), "no permanent dice")
    assert [meeting.world.cards[card].dice for card in (ANN, BOB, fear)] == [6, 1, 0]
    meeting.do(Pass())
    assert meeting.world.scene is None, "a success may be left unspent"


def test_r14_a_new_card_and_a_reworded_middle_card_gain_a_bead_from_the_bank():
    meeting = Meeting.seated((5, 2, 2, 2))
    hat, key = meeting.lay("item"), meeting.lay("item")
    meeting.turn(against=BOB)
    meeting.bring(hat)
    won(meeting, 4)
    meeting.refuses(Reword(key, "a lock"), "not in this scene")
    meeting.do(Create("event", "a ball"), Reword(hat, "A crown"), Reword(BOB, "Robert"))
    cards = [(card.text, card.beads[0]) for card in meeting.world.cards.values()]
    assert {("a ball", 1), ("a crown", 1), ("Robert", 0)} < set(cards)
    assert meeting.pools[0] == 8


def test_r14_deleting_costs_a_success_a_bead_and_each_bead_scores():
    meeting = Meeting.seated((5, 2, 2, 2))
    eve = meeting.lay("character", beads=(0, 0, 2, 1))
    meeting.lay("emotion", beads=(0, 4), of=(eve,))
    meeting.lay("relationship", beads=(0, 4), of=(ANN, eve))
    bare, heavy = meeting.lay("item"), meeting.lay("item", beads=(6,))
    meeting.turn(against=BOB)
    won(meeting, 5)
    meeting.refuses(Delete(CAT), "Only a card in the middle")
    meeting.refuses(Delete(heavy), "takes 6 successes, and you have 5")
    meeting.do(Delete(eve), Delete(bare))
    assert (meeting.points, meeting.world.staged.successes) == ([0, 0, 2, 1], 1)
    assert list(meeting.world.cards) == [ANN, BOB, CAT, DAN, heavy]


@pytest.mark.parametrize(
    ("dice", "points"), [((7, 9), (7, 3)), ((10, 8), (4, 8)), ((5, 5), (2, 2)), ((1, 4), (1, 0))]
)
def test_r15_the_underdog_scores_its_dice_and_the_other_side_half(dice, points):
    assert odds.points(*dice) == points


def test_r15_points_come_from_the_table_as_it_stood_at_the_roll():
    meeting = Meeting.seated((3, 2, 2, 2))
    hat = meeting.lay("item", beads=(0, 0, 2))
    meeting.turn(against=BOB)
    meeting.bring(hat)
    won(meeting, 3)
    meeting.do(Delete(hat), Reduce(BOB))
    assert meeting.points == [1, 2, 2 + 1, 0]


def test_r16_only_the_winner_eases_and_only_on_the_winning_side():
    meeting = Meeting.seated((1, 1, 1, 1))
    hat, key = (meeting.lay("item", beads=(2, 1)) for _ in range(2))
    meeting.turn(against=BOB)
    meeting.bring(hat, key)
    meeting.roll(6, 1, 1, 1, 2, 2, 2, 2)
    meeting.do(Pass())
    assert [meeting.world.cards[card].beads[:2] for card in (hat, key)] == [(1, 1), (2, 1)]


def test_r17_reinvestment_goes_once_round_from_the_left_and_never_on_ones_own_cards():
    meeting = Meeting.seated((5, 2, 2, 2))
    fear = meeting.lay("emotion", of=(BOB,), owner=1)
    meeting.give(1, pool=6)
    meeting.give(3, pool=1)
    meeting.turn(against=BOB)
    won(meeting, 1)
    meeting.do(Pass())
    for own in Invest(BOB), Invest(fear), Create("item", "a hat", (BOB,)):
        meeting.refuses(own, "your own cards")
    meeting.do(Invest(ANN), Invest(ANN), Create("item", "a hat", (CAT,)))
    hat = meeting.world.cards[fear + 1]
    assert (meeting.pools[1], hat.beads, hat.owner, hat.dice) == (2, (0, 1, 0, 0), 2, 0)
    meeting.refuses(Create("event", "a ball"), "only one new element")
    meeting.do(Pass())
    meeting.refuses(Create("event", "a ball"), "takes two beads")
    meeting.do(Invest(fear))
    assert meeting.step == Reinvest(0)
    meeting.do(Pass())
    assert meeting.world.chair == 1


def test_the_rulebooks_scene():
    stephen, grace, nate, deanna = range(4)
    meeting = Meeting.seated((3, 3, 2, 3))
    godmother, stepmother, _, cinderella = ANN, BOB, CAT, DAN
    father = meeting.lay("relationship", beads=(0, 1, 0, 1), of=(cinderella, CAT))
    strained = meeting.lay("relationship", beads=(0, 1, 1, 1), of=(cinderella, stepmother))
    balls = meeting.lay("event", beads=(1, 0, 1, 0))
    longing = meeting.lay("emotion", of=(cinderella,), owner=deanna, dice=2)
    meeting.turn(stephen, against=cinderella)
    meeting.bring(father, father, strained, balls, stepmother)
    meeting.do(Join(AGAINST), seat=grace)
    meeting.bring(longing)
    meeting.roll(6, 6, 5, 5, 4, 4, 3, 2, 1, 1, 6, 4, 4, 3, 3, 2, 2, 1)
    roll = meeting.last(Rolled).roll
    assert ([len(hand) for hand in roll.hands], roll.tied, roll.successes) == ([10, 8], 1, 3)
    respect = Create("relationship", "mutual respect", (cinderella, godmother))
    meeting.do(Enhance(longing), respect, Reword(strained, "resentful"))
    assert [meeting.points[seat] for seat in (stephen, deanna, grace, nate)] == [4, 8, 2, 2]
    beads = [meeting.world.cards[card].beads for card in (father, strained, balls)]
    assert beads == [(0, 0, 0, 1), (0, 0, 0, 1), (0, 0, 0, 0)]
    assert meeting.world.cards[longing].dice == 3
