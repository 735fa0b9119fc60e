"""A Whimsy Battle, from the challenge to the verdict."""

from typing import Literal

from msgspec.structs import replace

from game.core.improv import Heard, Prompt, Rule, Verdict
from game.imagination.events.base import Happening, take
from game.imagination.world import Battle, BattleKind, World

Role = Literal["part", "spelling", "question", "answer"]
Decider = Literal["judge", "person", "vote", "forfeit"]


class BattleBegan(Happening, frozen=True, tag="battle-began"):
    seat: int
    space: str
    creature: int | None = None
    kind: BattleKind = "whimsy"

    def happen(self, world: World) -> None:
        world.battle = Battle(self.seat, self.space, self.creature, kind=self.kind)
        world.believers[self.seat].battled = True


class GroupCalled(Happening, frozen=True, tag="group-called"):
    seat: int
    card: str


class Volunteered(Happening, frozen=True, tag="volunteered"):
    seat: int
    joined: bool


class GamePlayed(Happening, frozen=True, tag="game-played"):
    card: str
    performers: tuple[int, ...]
    prompt: Prompt

    def happen(self, world: World) -> None:
        battle = world.staged
        take(world.believers[battle.seat].hand, self.card)
        battle.card, battle.performers, battle.prompt = self.card, self.performers, self.prompt


class WordNamed(Happening, frozen=True, tag="word-named"):
    word: str

    def happen(self, world: World) -> None:
        world.staged.prompt = replace(world.prompt, word=self.word)


class RulePlayed(Happening, frozen=True, tag="rule-played"):
    card: str
    rule: Rule

    def happen(self, world: World) -> None:
        take(world.rule_hand, self.card)
        world.staged.rule_cards += (self.card,)
        world.staged.prompt = replace(world.prompt, rules=(*world.prompt.rules, self.rule))


class Said(Happening, frozen=True, tag="said"):
    seat: int
    role: Role
    text: str
    frames: tuple[str, ...] = ()
    # A spelling shows the word again, and nothing said can be unsaid.
    reveals = True

    def happen(self, world: World) -> None:
        piece = replace(world.staged.piece, frames=world.staged.piece.frames + self.frames)
        match self.role:
            case "part":
                piece = replace(piece, parts=(*piece.parts, self.text))
            case "spelling":
                piece = replace(piece, spelling=piece.spelling + self.text)
            case "question":
                piece = replace(piece, questions=(*piece.questions, self.text))
            case "answer":
                piece = replace(piece, answers=(*piece.answers, self.text))
        world.staged.piece = piece


class Spoken(Happening, frozen=True, tag="spoken"):
    seat: int
    caption: str = ""

    def happen(self, world: World) -> None:
        world.staged.spoken = True


class Assessed(Happening, frozen=True, tag="assessed"):
    verdict: Verdict
    reveals = True

    def happen(self, world: World) -> None:
        world.staged.verdict = self.verdict


class Voted(Happening, frozen=True, tag="voted"):
    votes: tuple[tuple[int, bool], ...]
    reveals = True


class Overruled(Happening, frozen=True, tag="overruled"):
    seat: int

    def happen(self, world: World) -> None:
        world.overrules -= 1
        world.staged.overruled = True


class Settled(Happening, frozen=True, tag="settled"):
    """The final word. `by` is whose it was; `forfeit` means that no Game could be played."""

    won: bool
    by: Decider
    reveals = True


class BattleEnded(Happening, frozen=True, tag="battle-ended"):
    """The cards played are discarded, unless equipment `kept` the Game."""

    kept: bool = False

    def happen(self, world: World) -> None:
        battle, heard = world.staged, world.heard
        if battle.prompt:
            owner = world.believers[battle.seat]
            (owner.hand if self.kept else world.piles["whimsy"].discards).append(battle.card)
            world.piles["rules"].discards.extend(battle.rule_cards)
            texts = (battle.piece.text(battle.prompt),) if battle.piece.parts else ()
            world.heard = Heard(heard.texts + texts, heard.frames + battle.piece.frames)
        world.battle = None
