from collections import Counter

import pytest

from ai.language.family import is_clean
from ai.language.lexicon import known
from ai.language.picks import picks
from game.core.dice import Dice
from game.core.improv import CONSONANTS, Place, Prompt, Rule
from game.imagination.wording import rule_objection, word_objection

TOYS = ["", "bramble", "sprocket", "marigold", "fizz", "wisp", "socks"]
PLACE = Place("Hall of Birthdays", "Every birthday at once, with cake, candles and a trombone.")
STORY = Prompt("story-sentences", PLACE)


@pytest.mark.parametrize("what", ["word", "title", "place"])
def test_every_banned_letter_leaves_a_legal_choice(what):
    for letter in CONSONANTS:
        prompt = Prompt("poem", PLACE, (Rule("banned-letter", letter),))
        values = picks(prompt, what, Dice(1), 4)
        assert len(set(values)) == 4
        assert not any(rule_objection(prompt, Rule(what, value)) for value in values)


def test_the_letter_is_one_that_nothing_required_holds():
    title = Rule("title", "bcdfghjklmnpqrstvwx")
    assert picks(Prompt("spelling-bee", PLACE, (title,), "yak"), "banned-letter", Dice(1), 5) == [
        "z"
    ]


def test_letters_bite_but_are_seldom_the_harshest():
    drawn = Counter(picks(STORY, "banned-letter", Dice(seed))[0] for seed in range(400))
    assert 20 < sum(drawn[letter] for letter in "tsnr") < 120
    assert sum(drawn[letter] for letter in "hlfbdy") > 200
    assert sum(drawn[letter] for letter in "jqxz") < 8


@pytest.mark.parametrize("toy", TOYS)
def test_everything_on_offer_is_fit_for_a_child(toy):
    for performers, lengths in ((1, range(5, 11)), (3, range(4, 7))):
        bee = Prompt("spelling-bee", PLACE, performers=performers)
        for word in picks(bee, "spelling", Dice(1), 999, toy):
            assert len(word) in lengths and known(word) and not word_objection(word), word
    assert all(known(word) and is_clean(word) for word in picks(STORY, "word", Dice(1), 999, toy))
    assert all(2 <= len(title.split()) <= 5 for title in picks(STORY, "title", Dice(1), 999, toy))


def test_a_word_that_belongs_to_the_place_comes_last():
    assert "trombone" not in picks(STORY, "word", Dice(3), 40)


def test_toys_have_favourites():
    def meals(toy):
        drawn = [picks(STORY, "word", Dice(seed), 1, toy)[0] for seed in range(100)]
        return sum(word in ("sausage", "noodle", "custard", "gravy", "soup") for word in drawn)

    assert meals("socks") > 8 > meals("wisp")


def test_rules_without_a_value_have_no_picks():
    assert picks(STORY, "pirate", Dice(1)) == picks(STORY, "but-why", Dice(1)) == []
