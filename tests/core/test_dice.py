from collections import Counter

import pytest

from game.core.dice import Dice


def test_rolls_are_splitmix64s_reference_values():
    dice = Dice(0)
    rolls = [dice.below(1 << 64) for _ in range(3)]
    assert rolls == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]


def test_smaller_rolls_scale_those_values():
    dice = Dice(0)
    assert (dice.below(100), dice.choice("abcdefghij")) == (88, "e")
    assert dice.fraction() == (0x06C45D188009454F >> 11) / 2**53


def test_a_shuffle_is_the_same_everywhere():
    cards = list("abcd")
    Dice(0).shuffle(cards)
    assert cards == list("cabd")


def test_seeding_is_the_same_everywhere():
    assert Dice.seeded("deal", 1).state == 0x8798256E1D7242E9


def test_seeds_differ_by_their_parts_and_order():
    parts = [(1, 23), (12, 3), (23, 1), (123,), (-123,), (10**30,)]
    assert len({Dice.seeded(*seed).state for seed in parts}) == len(parts)


def test_a_copy_rolls_the_same_without_disturbing_the_original():
    dice = Dice(7)
    twin = dice.copy()
    assert [twin.below(1000) for _ in range(5)] == [dice.below(1000) for _ in range(5)]


def test_every_order_is_equally_likely():
    dice, orders = Dice(1), Counter()
    for _ in range(6000):
        cards = list("abc")
        dice.shuffle(cards)
        orders["".join(cards)] += 1
    assert list(orders.values()) == pytest.approx([1000] * 6, abs=100)


def test_chance_at_its_limits():
    dice = Dice(2)
    assert {(dice.chance(0), dice.chance(1)) for _ in range(200)} == {(False, True)}
