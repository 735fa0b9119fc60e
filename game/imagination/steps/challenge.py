"""Setting up a Whimsy Battle: the Game, the Group, the word to spell, and the Rules."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.contract import Action, Pass, Window
from game.core.improv import Prompt, Rule
from game.core.steps import Decision, Option, Step
from game.imagination import measures, wording
from game.imagination.actions import Join, PlayGame, PlayRule, Say
from game.imagination.cards import GameCard, RuleCard
from game.imagination.events.battle import (
    BattleEnded,
    GamePlayed,
    GroupCalled,
    RulePlayed,
    Volunteered,
    WordNamed,
)
from game.imagination.play import Play
from game.imagination.steps.base import SeatDecision, distinct, legal, truth_ban
from game.imagination.steps.performance import Perform, Spell
from game.imagination.steps.spoils import settle


def _helpers(play: Play, caller: int, aloud: bool) -> tuple[int, ...]:
    """Anyone but the tie wearer, even the destroyed (F5, F6). The AI cannot hear."""
    others = (s for s in play.world.seats_from(caller) if s != play.world.realist)
    return tuple(s for s in others if not aloud or play.setup.seats[s].is_person)


class ChooseGame(SeatDecision, frozen=True, tag="choose-game"):
    """No usable Game is a loss (F9). `alone` once a call for a Group has gone unanswered."""

    alone: bool = False

    def waits(self, play: Play) -> bool:
        return bool(measures.playable_games(play.content, play.world.believers[self.seat]))

    def run(self, play: Play) -> None:
        settle(play, won=False, by="forfeit")

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        me, for_faith = play.world.believers[seat], play.world.staged.creature is None
        company = play.setup.seats[seat].is_person and _helpers(play, seat, aloud=True)
        for card in distinct(me.hand):
            game = play.content.card[card]
            if not isinstance(game, GameCard):
                continue
            weak = truth_ban(game.points, me.truth)
            yield (
                PlayGame(card),
                weak or ("Only a Group Game can Bring Back Faith." if for_faith else ""),
            )
            ban = weak or ("" if game.group else "It has no Group form.")
            ban = ban or ("Nobody answered your call." if self.alone else "")
            yield PlayGame(card, group=True), ban
            if company:
                yield PlayGame(card, group=True, aloud=True), ban

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, PlayGame)
        if action.group:
            play.emit(GroupCalled(seat, action.card))
            play.then(Volunteer(action.card, _helpers(play, seat, action.aloud), (seat,)))
        else:
            _begin(play, action.card, (seat,))


class Volunteer(Decision[Play], frozen=True, tag="volunteer"):
    """Willing Make-Believers join from anywhere on the board (F10)."""

    card: str
    asked: tuple[int, ...]
    performers: tuple[int, ...]

    def waits(self, play: Play) -> bool:
        room = play.content.card_of(GameCard, self.card).most_performers
        return bool(self.asked) and len(self.performers) < room

    def run(self, play: Play) -> None:
        if len(self.performers) > 1:
            _begin(play, self.card, self.performers)
        elif play.world.staged.creature is None:
            play.emit(BattleEnded())
        else:
            play.then(ChooseGame(self.performers[0], alone=True))

    def window(self, play: Play) -> Window:
        return Window(self.asked, "first-come", "buzzer")

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        return legal((Join(), Pass()))

    def choose(self, play: Play, seat: int, action: Action) -> None:
        joined = isinstance(action, Join)
        play.emit(Volunteered(seat, joined))
        asked = tuple(other for other in self.asked if other != seat)
        play.then(replace(self, asked=asked, performers=self.performers + (seat,) * joined))


def _begin(play: Play, card: str, performers: tuple[int, ...]) -> None:
    stage(play, card, performers, PlayRules(play.world.realist))
    play.draw_rules(len(performers) + play.mode.combat.extra_rule_draw)


def prompt_for(play: Play, card: str, performers: int) -> Prompt:
    place = play.board.named[play.world.staged.space].place
    game = play.content.card_of(GameCard, card)
    return Prompt(game.game, place, performers=performers, conditions=game.asks(performers))


def stage(play: Play, card: str, performers: tuple[int, ...], *ruling: Step[Play]) -> None:
    """Play the Game. The `ruling` steps, which bring in the Rules, come before the performance."""
    prompt = prompt_for(play, card, len(performers))
    play.emit(GamePlayed(card, performers, prompt))
    if prompt.game == "spelling-bee":
        play.then(NameWord(play.world.realist), *ruling, Spell())
    else:
        play.then(*ruling, Perform())


def rule_ban(play: Play, card: str, prompt: Prompt) -> str:
    """Why this card cannot be added to that prompt's Rules, or "" (F11)."""
    rule = play.content.card[card]
    if not isinstance(rule, RuleCard):
        return "A Usable Rule is played on your turn, not in a battle."
    if rule.games and prompt.game not in rule.games:
        return "It does not apply to this Game."
    played = rule.played()
    if played in prompt.rules or prompt.value(rule.rule) is not None:
        return "That Rule is already in play."
    if rule.rule == "banned-letter" and not wording.bannable(prompt):
        return "Every consonant is needed by another Rule."
    return wording.clash_with(prompt, played)


class NameWord(SeatDecision, frozen=True, tag="name-word"):
    """The Spelling Bee's word is named before any Rule is played (F11)."""

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        yield Say(), ""

    def objection(self, play: Play, action: Action) -> str:
        assert isinstance(action, Say)
        return wording.spelling_objection(play.world.prompt, action.text)

    def choose(self, play: Play, seat: int, action: Action) -> None:
        assert isinstance(action, Say)
        play.emit(WordNamed(wording.tidy(action.text).lower()))


class PlayRules(SeatDecision, frozen=True, tag="play-rules"):
    def waits(self, play: Play) -> bool:
        return len(play.world.prompt.rules) < measures.rule_allowance(play.content, play.world)

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        prompt = play.world.prompt
        for card in distinct(play.world.rule_hand):
            yield PlayRule(card), rule_ban(play, card, prompt)
        yield Pass(), ""

    def objection(self, play: Play, action: Action) -> str:
        if not isinstance(action, PlayRule):
            return ""
        rule = play.content.card_of(RuleCard, action.card).rule
        return wording.rule_objection(play.world.prompt, Rule(rule, action.value))

    def choose(self, play: Play, seat: int, action: Action) -> None:
        if isinstance(action, PlayRule):
            card = play.content.card_of(RuleCard, action.card)
            value = wording.tidy(action.value)
            value = value.lower() if card.rule == "banned-letter" else value
            play.emit(RulePlayed(action.card, card.played(value)))
            play.then(self)
