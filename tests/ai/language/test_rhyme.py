import pytest

from ai.language.family import is_clean
from ai.language.rhyme import nearly_rhymes, rhymes, suggestions


@pytest.mark.parametrize(
    "pair",
    [
        "cat hat", "Night! kite", "sleigh day", "me memory", "love move", "arr star",
        "Honnah-Lee sea", "Anansi fancy", "blibble nibble", "flibbity-zat cat", "bear's chairs",
    ],
)  # fmt: skip
def test_rhymes(pair: str) -> None:
    a, b = pair.split()
    assert rhymes(a, b)
    assert rhymes(b, a)


@pytest.mark.parametrize("pair", ["cat dog", "cat Cat", "running jumping", "happy silly", "🎃 cat"])
def test_non_rhymes(pair: str) -> None:
    assert not rhymes(*pair.split())


@pytest.mark.parametrize("pair", ["C knee", "W you", "8 gate", "28 late", "13 green", "21st worst"])
def test_letters_and_numerals_rhyme_by_name(pair: str) -> None:
    assert rhymes(*pair.split())


@pytest.mark.parametrize("pair", ["C cat", "8 eight", "80 gate"])
def test_letters_and_numerals_rhyme_only_by_name(pair: str) -> None:
    assert not rhymes(*pair.split())


def test_a_childs_near_rhyme_is_only_near() -> None:
    assert nearly_rhymes("cake", "plate")
    assert not rhymes("cake", "plate")
    assert not nearly_rhymes("cake", "cat")


@pytest.mark.parametrize("word", ["cat", "duck", "bit", "grass", "bell", "dragon"])
def test_suggestions_rhyme_and_are_fit_for_children(word: str) -> None:
    offered = suggestions(word, 30)
    assert offered
    assert all(rhymes(word, other) and is_clean(other) for other in offered)
    assert {"hell", "suck"}.isdisjoint(offered)


def test_suggestions_keep_to_the_count_and_the_banned_letter() -> None:
    offered = suggestions("night", 5, banned="G")
    assert len(offered) == 5
    assert "g" not in "".join(offered)


@pytest.mark.parametrize("word", ["", "🎃", "xkcdq"])
def test_no_suggestions_without_a_sound(word: str) -> None:
    assert suggestions(word) == []
