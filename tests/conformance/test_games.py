"""Every game in the catalog goes through the same suite."""

import pytest

from game.content.catalog import CATALOG
from tests.conformance.adapters import ADAPTERS
from tests.conformance.suite import CHECKS
from tests.conformance.tables import tables


def test_every_game_has_an_adapter():
    assert set(ADAPTERS) == set(CATALOG)


@pytest.mark.parametrize("people", ["no people", "one person", "several people"])
@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize("game_id", ADAPTERS)
def test_conformance(game_id, check, people):
    adapter = ADAPTERS[game_id]
    for game, dice in tables(adapter, people, check.__name__):
        check(adapter, game, dice)
