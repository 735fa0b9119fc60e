import pytest

from game.core.errors import unknown
from game.core.text import clean, counted, fold, listed


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Plain words.", "Plain words."),
        ("Zoë’s “hat” 🎩 龍", "Zoë’s “hat” 🎩 龍"),
        ("a\r\nb\rc\u2028d\ne", "a\nb\nc\nd\ne"),
        ("a\tb\u00a0c", "a b c"),
        ("👩\u200d🔧 می\u200cروم", "👩\u200d🔧 می\u200cروم"),
        ("\u200da\u200db 👩\u200d\u200d🔧\u200d", "ab 👩🔧"),
        ("\ufeffa\x00b\x1b\u200bc\u202e\x7f", "abc"),
        ("half \ud83c a pair", "half  a pair"),
        ("Zoe\u0308", "Zoë"),
    ],
    ids=["plain", "Unicode", "lines", "spaces", "joined", "stray", "unseen", "half", "accent"],
)
def test_clean(typed, kept):
    assert clean(typed) == clean(kept) == kept


@pytest.mark.parametrize(
    ("name", "folded"),
    [("  Aesop’s\u00a0 GARDEN ", "aesop's garden"), ("Éclair", "eclair"), ("Straße", "strasse")],
)
def test_fold(name, folded):
    assert fold(name) == folded


def test_counted():
    assert [counted(n, "card") for n in range(3)] == ["0 cards", "1 card", "2 cards"]
    assert counted(2, "trophy", "trophies") == "2 trophies"


def test_listed():
    assert [listed(list("abc"[:n])) for n in range(4)] == ["", "a", "a and b", "a, b and c"]


def test_an_unknown_name_gets_the_nearest_or_the_whole_list():
    assert unknown("game", "peom", ["poem", "song"]) == "unknown game 'peom': did you mean 'poem'?"
    assert unknown("game", "x", ["poem", "song"]) == "unknown game 'x': choose from poem, song"
