import pytest

from game.content.catalog import listing
from game.content.modes import load_mode, mode_ids
from game.core.errors import PlayerError
from game.core.seats import DIFFICULTIES

TABLES = [(seats, difficulty) for seats in range(3, 7) for difficulty in DIFFICULTIES]


def test_by_the_book_is_the_same_at_every_table():
    first, *rest = (load_mode("by-the-book", *table) for table in TABLES)
    assert (first.head_start, rest) == (0, [first] * 11)


@pytest.mark.parametrize("table", TABLES)
def test_classic_leaves_the_rulebooks_fixed_numbers_alone(table):
    book, classic = load_mode("by-the-book", *table), load_mode("classic", *table)
    assert (classic.tracks, classic.believer) == (book.tracks, book.believer)
    assert (classic.combat.fall_cost, classic.combat.last_land_cost) == (5, 4)
    assert (classic.hands.deal, classic.hands.limit) == (7, 7)


@pytest.mark.parametrize("mode", ["classic", "arcade"])
@pytest.mark.parametrize("table", TABLES)
def test_only_five_and_six_seats_get_more_events_or_rule_cards(mode, table):
    book, tuned = load_mode("by-the-book", *table), load_mode(mode, *table)
    assert (tuned.creatures, tuned.combat) == (book.creatures, book.combat)
    assert list(dict.fromkeys(tuned.turn)) == list(book.turn)
    assert ((tuned.turn, tuned.hands) == (book.turn, book.hands)) == (table[0] < 5)


@pytest.mark.parametrize("mode", mode_ids())
def test_every_mode_loads_for_every_table(mode):
    assert all(load_mode(mode, *table).name for table in TABLES)


def test_an_unknown_mode_or_game_offers_the_nearest():
    with pytest.raises(PlayerError, match="unknown mode 'clasic': did you mean 'classic'"):
        load_mode("clasic", 4, "normal")
    with pytest.raises(PlayerError, match="game 'imagination': did you mean 'imagi-nation'"):
        listing("imagination")
