"""Every game in the catalog goes through the same suite."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.catalog import CATALOG
from tests.conformance.adapters import ADAPTERS
from tests.conformance.suite import CHECKS
from tests.conformance.tables import PEOPLE, quick, tables


def test_every_game_has_an_adapter():
    assert set(ADAPTERS) == set(CATALOG)


@pytest.mark.parametrize("people", PEOPLE)
@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize("game_id", ADAPTERS)
@quick
@given(data=st.data())
def test_conformance(game_id, check, people, data):
    adapter = ADAPTERS[game_id]
    check(adapter, *data.draw(tables(adapter, *PEOPLE[people])))
