"""A save of each mode as format 1 wrote it, in mid-play. Never regenerate them.

The board game's Classic, King Lear and the short form have tests of their own, played to the end.
"""

import gzip
import json
from pathlib import Path

import pytest

from ai.inline import InlineMinds
from game import storybook
from game.content.campaign import chapter_of
from game.content.catalog import GAMES, listing
from game.core import saves
from game.core.history import digest
from game.core.table import Table
from game.screens.games import box_of
from tests.screens.sitter import Sitter

DATA = Path(__file__).parent / "data"
SAVES = {
    "arcade": ("arcade", "Age 19, Faith 13", "assessment"),
    "by-the-book": ("by-the-book", "Age 4, Faith 1", "pay"),
    "prototype": ("prototype", "Age 3, Faith 3", "answer-why"),
    "chapter": ("classic", "Age 2, Faith 2", "perform"),
    "own-board-and-cards": ("classic", "Age 2, Faith 2", "play-rules"),
    "new-comedy": ("classic", "Act II", "speak"),
    "full-form": ("full", "Sitting 1", "reinvest"),
}
STORED, FURTHER = 90, 30


def stored(name):
    return gzip.decompress((DATA / f"{name}-format-1.json.gz").read_bytes())


def holds(new, old):
    """Everything in the old JSON is in the new, which may have more fields. Sets have no order."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list) and all(isinstance(each, str | int) for each in old):
        return sorted(map(str, new)) == sorted(map(str, old))
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("name", SAVES)
def test_it_opens_whole_exports_and_plays_on(name, tmp_path):
    match = saves.decode(data := stored(name), GAMES)
    progress = listing(match.game.id).progress(match.state.world)
    step = match.state.stack[-1].__struct_config__.tag
    assert (match.game.setup.mode, progress, step, len(match.history)) == (*SAVES[name], STORED)
    assert holds(json.loads(saves.encode(match))["match"], json.loads(data)["match"])
    storybook.export(match, tmp_path / "so far.md")
    for seat in match.game.setup.people:
        match.hand_over(seat, "quick")
    table = Table(match, InlineMinds())
    while len(match.history) < STORED + FURTHER and not match.outcome:
        assert table.tick()
    assert digest(saves.decode(saves.encode(match), GAMES).history) == digest(match.history)


def test_a_chapter_and_a_players_own_things_come_back_without_their_files():
    assert chapter_of(saves.decode(stored("chapter"), GAMES)).number == 2
    game = saves.decode(stored("own-board-and-cards"), GAMES).game
    assert game.setup.homemade and game.content.board.name == "Our Street"
    assert "The Nine O’Clock News" in [card.name for card in game.content.cards]


def test_continue_opens_each_on_its_own_screen(home):
    (home / "saves").mkdir(parents=True)
    for name in SAVES:
        (home / "saves" / "match.json").write_bytes(stored(name))
        with Sitter((640, 360)) as sitter:
            sitter.press("Continue")
            live = sitter.screen
            assert type(live) is box_of(live.match).live and len(live.match.history) >= STORED
