"""Nothing that happens in a game is silent by accident."""

from typing import get_args

import pytest

from game.content.catalog import GAMES
from game.imagination.events.board import Moved, StatsChanged, TollboothMoved
from game.screens.soundtrack import FEEDBACK, SPEECH, cue_for
from game.ui.sound import book


@pytest.mark.parametrize("game", GAMES)
def test_every_event_has_a_cue_or_is_listed_as_silent(game):
    sheet = book.cue_sheets()[game]
    kinds = {kind.__struct_config__.tag: kind for kind in get_args(GAMES[game].formats.event)}
    plain = [key for key in sheet.cues if " " not in key]
    assert sorted([*plain, *sheet.silent]) == sorted(kinds)
    for key in sheet.cues.keys() - plain:
        tag, field = key.split("=")[0].split()
        assert field in kinds[tag].__struct_fields__, key


@pytest.mark.parametrize("game", GAMES)
def test_every_cue_and_ending_has_a_recipe(game):
    sheet = book.cue_sheets()[game]
    assert set(sheet.stings) == set(GAMES[game].endings)
    assert {*sheet.cues.values(), *sheet.stings.values(), *FEEDBACK} <= {*book.recipes(), SPEECH}


@pytest.mark.parametrize(
    ("event", "cue"),
    [
        (Moved(0, "Oz"), "hop"),
        (Moved(0, "Oz", "teleport"), "whisk"),
        (StatsChanged(0, love=2), "gain"),
        (StatsChanged(0, truth=-2), "loss"),
        (TollboothMoved(None), "unbuild"),
    ],
)
def test_the_cue_depends_on_what_happened(event, cue):
    assert cue_for("imagi-nation", event) == cue
