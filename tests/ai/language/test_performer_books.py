"""The phrase books: a slip of the pen in one should fail here, not in a match."""

from collections.abc import Iterator

import pytest

from ai.language.family import is_clean
from ai.language.performer.books import VOICES, Book, book, further_places, places, voice
from ai.language.performer.grammar import gerund, kind_of, past, with_articles
from ai.language.performer.template import BREAK, SLOT, frames
from ai.language.rhyme import rhymes
from game.core.improv import CONSONANTS

CLASSIC = list(dict.fromkeys(places().values()))
PLACES = [*CLASSIC, *map(book, further_places().values())]
BOOKS = [*PLACES, *map(voice, VOICES), *map(book, ("frames/*", "tight", "anywhere", "tails"))]
# Slots that the code fills.
GIVEN = {"word", "other", "title", "there", "venue", "event", "echo", "quote", "letter", "label"}
GIVEN |= {"one", "splendid", "lettered"}


def templates() -> Iterator[tuple[str, str]]:
    return ((pool, text) for each in BOOKS for pool, texts in each.pools.items() for text in texts)


def test_the_classic_board_has_nineteen_places() -> None:
    assert len(CLASSIC) == 19


def test_every_slot_has_a_pool() -> None:
    pools = GIVEN | {pool for pool, _ in templates()}
    for _, text in templates():
        for slot in SLOT.findall(text):
            assert slot.lower().partition(".")[0].rstrip("0123456789") in pools, text


def test_couplets_rhyme() -> None:
    couplets = [text for pool, text in templates() if pool.startswith(("rhyme", "couplet", "chor"))]
    assert [text for text in couplets if not rhymes(*text.split(BREAK))] == []


def test_tails_rhyme_with_their_pool() -> None:
    tails = [(name, text) for name, texts in book("tails").pools.items() for text in texts]
    assert [text for name, text in tails if not (text.endswith(name) or rhymes(name, text))] == []


def test_everything_is_fit_for_children() -> None:
    assert [text for _, text in templates() if not is_clean(text)] == []


@pytest.mark.parametrize("lore", PLACES, ids=lambda lore: lore.pools["names"][0])
def test_a_place_has_a_cast_under_every_banned_letter(lore: Book) -> None:
    for letter in CONSONANTS:
        for pool in ("who", "thing", "do"):
            assert len(frames(lore, pool, letter, False)) >= 2, (letter, pool)


def test_grammar() -> None:
    assert [past(verb) for verb in ("fly", "gift-wrap", "tidy")] == [
        "flew",
        "gift-wrapped",
        "tidied",
    ]
    assert [gerund(verb) for verb in ("tie", "bake", "hop")] == ["tying", "baking", "hopping"]
    assert with_articles("a elf, a unicorn, a hour") == "an elf, a unicorn, an hour"
    assert [kind_of(word) for word in ("onions", "mud", "zxqv")] == ["plural", "stuff", "unknown"]
