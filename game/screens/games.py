"""Each game's screens, and what its box says."""

from typing import Any, NamedTuple

from game.content.campaign import chapter_of
from game.core.saves import Match
from game.screens.board.prototype.live import PrototypeLive
from game.screens.board.prototype.lobby import RulesetLobby
from game.screens.board.prototype.watching import PrototypeWatching
from game.screens.board.watching import Watching
from game.screens.campaign.live import ChapterMatch
from game.screens.cards.lobby import CardsLobby
from game.screens.cards.watching import Watching as CardsWatching
from game.screens.guide import Guide
from game.screens.lobby import Lobby
from game.screens.match.live import Live
from game.screens.match.viewer import Viewer
from game.screens.stage.lobby import StageLobby
from game.screens.stage.watching import Watching as StageWatching


class Box(NamedTuple):
    name: str
    pitch: str
    designer: str
    picture: str
    lobby: type[Lobby]
    watching: type[Viewer[Any]]
    playing: type[Live[Any, Any]] | None = None
    """If not the lobby's."""

    @property
    def live(self) -> type[Live[Any, Any]]:
        return self.playing or self.lobby.live

    @property
    def guide(self) -> type[Guide]:
        return self.watching.guide


_BOXES = (
    Box(
        "The Imagi-Nation",
        "Battle Reality with jokes, rhymes and tales.",
        "Bryan Cash",
        "boxes/imagi-nation",
        RulesetLobby,
        Watching,
    ),
    Box(
        "The Play's The Thing",
        "Yell “Cut!”, and rewrite Shakespeare as you act it.",
        "Mark Truman",
        "boxes/plays-the-thing",
        StageLobby,
        StageWatching,
    ),
    Box(
        "Play Right!",
        "Retell an old tale with cards, beads and dice.",
        "Michael S. Miller",
        "boxes/play-right",
        CardsLobby,
        CardsWatching,
    ),
)
BOXES = {box.lobby.game: box for box in _BOXES}

_RULESETS = {
    (RulesetLobby.game, "prototype"): BOXES[RulesetLobby.game]._replace(
        watching=PrototypeWatching, playing=PrototypeLive
    )
}


def box_of(match: Match) -> Box:
    """A mode that is a ruleset of its own has screens of its own, and so has the campaign."""
    if chapter := chapter_of(match):
        name = f"Chapter {chapter.number}: {chapter.title}"
        return BOXES[match.game.id]._replace(name=name, playing=ChapterMatch)
    return _RULESETS.get((match.game.id, match.game.setup.mode), BOXES[match.game.id])
