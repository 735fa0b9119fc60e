import pytest

from ai.language import lexicon


def test_words_are_folded_and_keep_inner_apostrophes() -> None:
    assert lexicon.words("Anansi’s CAFÉ, 'tis jack-o-lantern!") == [
        *("anansi's", "cafe", "tis", "jack", "o", "lantern")
    ]


@pytest.mark.parametrize("text", ["", "  \n", "🎃🎃", "\x00\x07", "...'"])
def test_text_without_letters_has_no_words(text: str) -> None:
    assert lexicon.words(text) == []


@pytest.mark.parametrize("word", ["Sleigh", "colour", "color", "don't", "Santa's", "arr", "Anansi"])
def test_known_words(word: str) -> None:
    assert lexicon.known(word)


@pytest.mark.parametrize("word", ["", "sdfg", "raindeer", "two words"])
def test_unknown_words(word: str) -> None:
    assert not lexicon.known(word)


@pytest.mark.parametrize(
    ("word", "root"), [("elves", "elf"), ("flew", "fly"), ("hopping", "hop"), ("zorb's", "zorb")]
)
def test_roots(word: str, root: str) -> None:
    assert lexicon.root(word) == root
