"""Every game's adapter. A new game adds a file beside this one, and a line here."""

from game.imagination.rules import ImagiNation
from tests.conformance.board import BoardGame

ADAPTERS = {ImagiNation.id: BoardGame()}
