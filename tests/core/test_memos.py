"""Forgetting between matches frees memory, and changes nothing else."""

from ai.inline import InlineMinds
from ai.language import lexicon
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.core import memos
from game.core.saves import Match
from game.core.seats import Setup
from game.core.table import Table


def test_bounded_caches_are_emptied_and_loaded_data_stays():
    words, entry = lexicon.vocabulary(), lexicon.entry("dragon")
    memos.forget()
    assert lexicon.entry.cache_info().currsize == 0
    assert lexicon.vocabulary() is words
    assert lexicon.entry("dragon") == entry


def test_a_match_is_the_same_however_often_they_are_emptied():
    def played(forgetting):
        setup = Setup("imagi-nation", seat_toys(["quick"] * 3), 3, "arcade")
        table = Table(match := Match.begin(new_game(setup)), InlineMinds())
        while len(match.history) < 80:
            table.tick()
            forgetting()
        return match.history

    assert played(memos.forget) == played(lambda: None)
