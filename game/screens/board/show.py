"""The board game's playback, with the toys' table talk."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from game.content import campaign
from game.content.pictures import picture_of
from game.content.talk import Moment, remark
from game.core.contract import Event, Pass
from game.core.history import AnyEntry
from game.core.saves import Match
from game.imagination.cards import FallEvent
from game.imagination.events.battle import (
    Assessed,
    BattleBegan,
    GamePlayed,
    Said,
    Settled,
    Volunteered,
)
from game.imagination.events.board import Aged, TurnBegan
from game.imagination.rules import ImagiNation
from game.imagination.world import Battle, World
from game.screens.board.captions import Cue, Narrator
from game.screens.board.faces import Face, card_face, trophy_face
from game.screens.match.show import Caption, Playback
from game.screens.toys import toy

_REMARK_SECONDS = 3.4
# The share of a new score that is still to be counted after a second.
_UNCOUNTED = 0.002


@dataclass
class Remark:
    seat: int
    text: str
    left: float = _REMARK_SECONDS


class Show(Playback[World]):
    """Under the Final rules. Another ruleset's has its own narrator, pieces and card faces."""

    narrator = Narrator
    alarm = "Guard the Heart!"

    def __init__(self, match: Match, viewer: int | None) -> None:
        super().__init__(match, viewer)
        self.game = cast(ImagiNation, match.game)
        self.content = self.game.content
        self.remark: Remark | None = None
        self.won: bool | None = None
        """How the battle on stage was settled, until it leaves the stage."""
        self.open_for = 0.0
        """Seconds since it began to play."""
        self.scores = [0.0] * len(self.seats)
        """Each seat's points in both roles, counting up to what they are."""
        self._narrator = self.narrator(self.game)
        self._remarks: Counter[tuple[int, Moment]] = Counter()
        self._aims: tuple[int | None, tuple[campaign.Aim, ...]] = None, ()

    def piece(self, seat: int) -> str:
        return f"pieces/{toy(self.seats[seat].character).id}"

    def face(self, card: str) -> Face:
        face = card_face(known := self.content.card[card])
        if not isinstance(known, FallEvent) or known.land not in self.content.board.named:
            return face
        if known.land in self.world.fallen:
            face = face._replace(text=f"{known.text}\nReality returns to {known.land}.")
        return face._replace(picture=picture_of(self.content.board.named[known.land]))

    def trophy(self, kind: str) -> Face:
        return trophy_face(kind, self.content.mode.creatures[kind])

    def holding(self, seat: int) -> tuple[Sequence[str], Sequence[str]]:
        """The cards and the trophies in a seat's hand: the Rule cards, while it wears the tie."""
        me = self.world.believers[seat]
        return (self.world.rule_hand, ()) if seat == self.world.realist else (me.hand, me.trophies)

    def goal(self) -> tuple[str, str]:
        end = self.content.mode.tracks.end
        return "Win together", f"Get Age or Faith to {end} before the Heart breaks."

    def stakes(self, battle: Battle) -> tuple[str, ...]:
        """What winning brings, and what losing costs."""
        if battle.creature is None:
            return "Win: the Land is restored, and Faith rises", "Lose: one Truth"
        return "Win: take it as a trophy", "Lose: one Love and one Truth"

    @property
    def coming(self) -> list[Event]:
        """The event on screen, and those that follow from the same action."""
        return [event for event in (self.event, *self._events) if event]

    def aims(self) -> tuple[campaign.Aim, ...]:
        """What a chapter of the campaign asks for, as it stood when the last action began."""
        position = self.position - (not self.idle)
        if self._aims[0] != position:
            self._aims = position, campaign.aims(self.match, position)
        return self._aims[1]

    def advance(self, seconds: float) -> None:
        self.open_for += seconds
        for seat, me in enumerate(self.world.believers):
            total = me.points + me.realist_points
            self.scores[seat] = total + (self.scores[seat] - total) * _UNCOUNTED**seconds
        if self.remark:
            self.remark.left -= seconds
            self.remark = self.remark if self.remark.left > 0 else None
        super().advance(seconds)

    def hush(self) -> None:
        self.remark = None

    def caption(self, event: Event, before: World) -> Caption:
        return self._narrator.caption(event, before)

    def passed(self, entry: AnyEntry) -> Caption:
        if entry.events and isinstance(entry.events[0], Volunteered | Settled | Said | Assessed):
            return Caption()
        ended = any(isinstance(event, TurnBegan | Aged) for event in entry.events)
        deed = (
            "had nothing to add" if self.world.battle else "ended the turn" if ended else "passed"
        )
        deed = "ran out of time" if entry.action == Pass(timed_out=True) else deed
        text = f"{self.seats[entry.seat].name} {deed}."
        return Caption(text, 0.35 * bool(entry.reason), entry.seat)

    def played(self, event: Event, before: World) -> None:
        if isinstance(event, Settled):
            self.won = event.won
        elif self.world.battle is None or isinstance(event, BattleBegan | GamePlayed):
            self.won = None
        if cue := self._narrator.cue(event, before):
            self.say(cue)

    def say(self, cue: Cue) -> None:
        """Only toys that the AI plays speak, and the wearer of the tie is no onlooker."""
        speakers = [cue.seat]
        if cue.onlooker:
            speakers = [seat for seat in self.world.in_play() if seat != cue.seat]
        if speakers := [seat for seat in speakers if not self.seats[seat].is_person]:
            seat = speakers[len(self.log) % len(speakers)]
            self._remarks[seat, cue.moment] += 1
            turn = self._remarks[seat, cue.moment] + self.game.setup.seed
            text = remark(self.seats[seat].character, cue.moment, turn, **(cue.names or {}))
            self.remark = Remark(seat, text) if text else None
