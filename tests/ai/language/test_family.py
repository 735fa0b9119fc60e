import pytest
from hypothesis import given
from hypothesis import strategies as st

from ai.language.family import is_clean, mask


@pytest.mark.parametrize(
    "text", ["A classic assassin from Scunthorpe", "Pussy cat, pussy cat", "cock-a-doodle", "455"]
)
def test_innocent_text_is_left_alone(text: str) -> None:
    assert is_clean(text)


@pytest.mark.parametrize("word", ["shit", "SHIT", "sh1t", "sh!t", "shiiiit", "shít", "sh\u200bit"])
def test_a_rude_word_is_masked_in_any_disguise(word: str) -> None:
    assert mask(f"Oh {word}, said Santa!") == f"Oh {'*' * len(word)}, said Santa!"


def test_punctuation_does_not_hide_a_word() -> None:
    assert mask("crap's_crap!crap") == "****'s_****!****"


@given(st.text(max_size=40))
def test_masking_keeps_the_length_and_leaves_clean_text(text: str) -> None:
    masked = mask(f"{text} damn")
    assert len(masked) == len(text) + 5
    assert masked.endswith("****")
