from ai.lookahead import Future, weigh
from game.core.dice import Dice


def test_shared_luck_tells_apart_options_that_differ_by_less_than_the_noise():
    def imagine(option, luck):
        return Future(luck.fraction() + option / 1000, 1)

    assert [option for _, option in weigh([3, 7, 1, 6, 2], imagine, 40, Dice(1))] == [7, 6]


def test_a_tie_goes_to_the_earlier_option():
    assert weigh("abcd", lambda option, luck: Future(0.5, 1), 20, Dice(1))[0] == (0.5, "a")


def test_the_budget_is_spent_mostly_on_the_best_and_hardly_overrun():
    tried = []

    def imagine(option, luck):
        tried.append(option)
        return Future(option, 10)

    weigh(range(8), imagine, 3000, Dice(1))
    assert 300 <= len(tried) <= 302
    assert tried.count(7) > 5 * tried.count(0) > 0
