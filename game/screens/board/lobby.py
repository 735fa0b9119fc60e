"""The board game's terms: its rules, its difficulty, and who gives verdicts."""

from game.content.modes import load_mode, mode_ids
from game.core.seats import DIFFICULTIES
from game.imagination.rules import ImagiNation
from game.screens.board.live import LiveMatch
from game.screens.client import Client
from game.screens.lobby import Lobby, Term
from game.screens.toys import toy

_VERDICTS = {False: "The judge", True: "I decide"}


class BoardLobby(Lobby):
    game = ImagiNation.id
    live = LiveMatch
    ready = "You all play as one team, and take turns to be the villain."

    def __init__(self, client: Client, mode: str = "") -> None:
        super().__init__(client, mode)
        self._modes = {mode: load_mode(mode, self.fewest, "normal") for mode in mode_ids()}

    def about(self, who: str) -> str:
        played_by_ai = self.skills[who] not in ("human", None)
        return super().about(who) + (f" Likes {toy(who).taste}." if played_by_ai else "")

    @property
    def _may_judge(self) -> bool:
        """An Arcade score must be the judge's (F21)."""
        return len(self.party.people) == 1 and self.setup.mode != "arcade"

    def start(self) -> None:
        self.set("own_verdicts", self.setup.own_verdicts and self._may_judge)
        super().start()

    def terms(self) -> list[Term]:
        modes = {key: mode.name for key, mode in self._modes.items()}
        levels = {level: level.title() for level in DIFFICULTIES}
        terms = [
            self.term("mode", "Rules", modes, self._modes[self.setup.mode].about),
            self.term("difficulty", "Difficulty", levels, "How hard Reality presses."),
        ]
        if self._may_judge:
            about = "The judge reads each piece, and you may overrule it once. Or decide them all."
            terms.append(self.term("own_verdicts", "Verdicts", _VERDICTS, about))
        return terms
