"""Every game's adapter. A new game adds a file beside this one, and a line here."""

from game.committee.rules import PlayRight
from game.imagination.rules import ImagiNation
from game.theatre.rules import PlaysTheThing
from tests.conformance.board import BoardGame
from tests.conformance.committee import Committee
from tests.conformance.theatre import Theatre

ADAPTERS = {
    ImagiNation.id: BoardGame(),
    PlaysTheThing.id: Theatre(),
    PlayRight.id: Committee(),
}
