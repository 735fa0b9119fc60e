"""Phases 4b and 4c: start a conflict, and play it (R7 to R12)."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.committee import measures
from game.committee.actions import Bring, Join, Oppose, Veto
from game.committee.events import Allowed, Brought, SceneOpened, Spoke, Vetoed
from game.committee.play import Play
from game.committee.steps.base import CardDecision, Interruption, SeatDecision
from game.committee.wording import MAX_LINE, MAX_STAKE, as_stake, tidy, too_long
from game.committee.world import AGAINST, FOR, Card, Line
from game.core.contract import Action, Pass
from game.core.steps import Option

MOST_VETOES = MOST_STEALS = 2


class StartConflict(CardDecision, frozen=True, tag="start-conflict"):
    def options_for(self, play: Play, cards: Iterable[Card]) -> Iterator[Option]:
        last = play.mode.faces_climaxes(play.world.sitting)
        for card in cards:
            if card.owner == self.seat:
                ban = "You cannot be opposed by your own card."
            elif last and card.kind != "climax":
                ban = "In the last sitting you must face a Climax."
            elif card.kind == "climax" and not last:
                ban = "A Climax cannot be faced until the last sitting."
            else:
                ban = ""
            yield Oppose(card.id), ban

    def objection(self, play: Play, action: Action) -> str:
        assert isinstance(action, Oppose)
        return too_long(action.stake, MAX_STAKE)

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, Oppose)
        scene = measures.scene_against(play.world, seat, action.card)
        scene = replace(scene, stake=as_stake(action.stake))
        play.emit(SceneOpened(play.with_opening(scene)))
        play.then(Pick(seat, FOR))


class Pick(CardDecision, frozen=True, tag="pick"):
    """A side brings a card, or passes and so calls for the roll. `extra` is a robbed side's."""

    side: int
    extra: bool = False

    def waits(self, play: Play) -> bool:
        return play.world.staged.picks[self.side] < play.mode.most_picks

    def options_for(self, play: Play, cards: Iterable[Card]) -> Iterator[Option]:
        bans = self._bans(play)
        for card in cards:
            yield Bring(card.id), bans.get(card.id, "")
        yield Pass(), ""

    def _bans(self, play: Play) -> dict[int, str]:
        """Why each card that cannot be brought cannot. A later reason replaces an earlier one."""
        world, scene, bans = play.world, play.world.staged, {}
        rival, theirs = scene.seats[1 - self.side], scene.sides[1 - self.side]
        for line in scene.lines:
            if line.vetoed_by is not None and scene.vetoes(self.side, line.card) >= MOST_VETOES:
                bans[line.card] = "It has been vetoed twice, so it is out of this scene for you."
        bans[world.character(rival).id] = f"Only {play.name(rival)} may bring that character in."
        for card in theirs:
            if world.cards[card].is_chosen:
                bans[card] = "A member's character stays on the side that they chose."
            elif scene.steals.count(card) >= MOST_STEALS:
                bans[card] = "It has changed sides twice already."
        bans[theirs[0]] = "The two starting cards never move."
        return bans | dict.fromkeys(scene.sides[self.side], "It is on your side already.")

    def objection(self, play: Play, action: Action) -> str:
        if not isinstance(action, Bring):
            return ""
        line = tidy(action.line).casefold()
        if action.aloud:
            if not play.setup.seats[self.seat].is_person:
                return "Only a person can speak aloud."
        elif not line:
            return "Say how the card helps you."
        elif line in [said.text.casefold() for said in play.world.staged.lines]:
            return "That has been said in this scene. Find a new line."
        return too_long(action.line, MAX_LINE)

    def choose(self, play: Play, seat: int, action: Action) -> None:
        if not isinstance(action, Bring):
            return
        play.emit(Spoke(seat, Line(self.side, action.card, tidy(action.line), action.aloud)))
        # The AI cannot hear, so a spoken line is for people alone to veto.
        players, able = play.world.staged.seats, play.world.seats_from(seat)
        if action.aloud:
            able = [other for other in able if other in play.setup.people]
        play.then(Vetoes(tuple([other for other in able if other not in players]), self))

    def land(self, play: Play, card: int, side: int, invited: bool = False) -> None:
        """Put the card on a side, and say who picks next (R11)."""
        scene, other = play.world.staged, 1 - self.side
        stolen = card in scene.sides[other]
        play.emit(Brought(card, self.side, side, stolen, invited))
        if self.extra and not stolen:
            play.then(Pick(self.seat, self.side))
        else:
            play.then(Pick(scene.seats[other], other, extra=stolen))


class Vetoes(Interruption, frozen=True, tag="vetoes"):
    """The uninvolved members weigh the scene's last line."""

    pick: Pick

    def run(self, play: Play) -> None:
        scene = play.world.staged
        card = play.world.cards[scene.lines[-1].card]
        if card.owner is not None and measures.is_guest(scene, card):
            play.then(TakeSides(card.owner, self.pick))
        else:
            self.pick.land(play, card.id, self.pick.side)

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        yield Veto(), ""
        yield Pass(), ""

    def choose(self, play: Play, seat: int, action: Action) -> None:
        if isinstance(action, Pass):
            play.emit(Allowed(seat))
            play.then(replace(self, seats=self.without(seat)))
            return
        scene = play.world.staged
        card = scene.lines[-1].card
        play.emit(Vetoed(seat, card, final=scene.vetoes(self.pick.side, card) + 1 == MOST_VETOES))
        play.then(self.pick)


class TakeSides(SeatDecision, frozen=True, tag="take-sides"):
    """The owner of an invited character chooses whom it helps."""

    pick: Pick

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        return ((Join(side), "") for side in (FOR, AGAINST))

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, Join)
        self.pick.land(play, play.world.character(seat).id, action.side, invited=True)
