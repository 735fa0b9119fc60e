"""The performance itself, typed a turn at a time or spoken aloud."""

from collections.abc import Iterator

from game.core.contract import Action, Pass, Window
from game.core.improv import MAX_TEXT, QUESTIONS, Unit, spoken_letters
from game.core.steps import Decision, Option
from game.core.text import clean
from game.imagination import wording
from game.imagination.actions import Say, SpeakAloud
from game.imagination.events.battle import Role, Said, Spoken
from game.imagination.play import Play
from game.imagination.steps.base import legal
from game.imagination.steps.verdict import Assessment, hear_spoken
from game.imagination.world import World


class Speech(Decision[Play], frozen=True):
    """Somebody's turn to say something. Passing gives it up."""

    def speaker(self, world: World) -> int:
        raise NotImplementedError

    def unit(self, world: World) -> Unit:
        return "answer"

    def window(self, play: Play) -> Window:
        return Window((self.speaker(play.world),), clock=play.mode.clock)

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        return legal((Say(), Pass()))

    def objection(self, play: Play, action: Action) -> str:
        if isinstance(action, SpeakAloud) and len(action.caption) > MAX_TEXT:
            return wording.speech_objection(action.caption, "piece")
        if isinstance(action, Say):
            return wording.speech_objection(action.text, self.unit(play.world))
        return ""

    def say(self, play: Play, seat: int, role: Role, action: Say) -> None:
        play.emit(Said(seat, role, clean(action.text).strip(), action.frames))


class _Contribution(Speech, frozen=True):
    """Performers take turns. People may speak the whole piece aloud instead."""

    def taken(self, world: World) -> int:
        raise NotImplementedError

    def contribute(self, play: Play, seat: int, action: Say) -> None:
        raise NotImplementedError

    def speaker(self, world: World) -> int:
        performers = world.staged.performers
        return performers[self.taken(world) % len(performers)]

    def options(self, play: Play, seat: int) -> Iterator[Option]:
        yield from super().options(play, seat)
        people = all(play.setup.seats[s].is_person for s in play.world.staged.performers)
        yield SpeakAloud(), "" if people else "The AI cannot hear, so this Group must be written."

    def choose(self, play: Play, seat: int, action: Action) -> None:
        if isinstance(action, Say):
            self.contribute(play, seat, action)
        elif isinstance(action, SpeakAloud):
            play.emit(Spoken(seat, clean(action.caption).strip()))
            hear_spoken(play)
        else:
            play.then(Assessment())


class Spell(_Contribution, frozen=True, tag="spell"):
    """One performer spells the whole word; a Group takes a letter each."""

    letters: int = 0

    def taken(self, world: World) -> int:
        return self.letters

    def unit(self, world: World) -> Unit:
        return "spelling" if world.prompt.performers == 1 else "letter"

    def contribute(self, play: Play, seat: int, action: Say) -> None:
        prompt = play.world.prompt
        play.emit(Said(seat, "spelling", spoken_letters(action.text)))
        done = prompt.performers == 1 or self.letters + 1 >= len(spoken_letters(prompt.word))
        play.then(Perform() if done else Spell(self.letters + 1))


class Perform(_Contribution, frozen=True, tag="perform"):
    def taken(self, world: World) -> int:
        return len(world.staged.piece.parts)

    def unit(self, world: World) -> Unit:
        return world.prompt.unit

    def contribute(self, play: Play, seat: int, action: Say) -> None:
        self.say(play, seat, "part", action)
        world = play.world
        play.then(AskWhy() if world.staged.piece.finished(world.prompt) else self)


class AskWhy(Speech, frozen=True, tag="ask-why"):
    """Under But Why? the Realist may ask up to three questions."""

    def waits(self, play: Play) -> bool:
        asked = len(play.world.staged.piece.questions)
        return play.world.prompt.value("but-why") is not None and asked < QUESTIONS

    def run(self, play: Play) -> None:
        play.then(Assessment())

    def speaker(self, world: World) -> int:
        return world.realist

    def choose(self, play: Play, seat: int, action: Action) -> None:
        if isinstance(action, Say):
            self.say(play, seat, "question", action)
            play.then(AnswerWhy())
        else:
            self.run(play)


class AnswerWhy(Speech, frozen=True, tag="answer-why"):
    def speaker(self, world: World) -> int:
        battle = world.staged
        return battle.performers[len(battle.piece.answers) % len(battle.performers)]

    def choose(self, play: Play, seat: int, action: Action) -> None:
        self.say(play, seat, "answer", action if isinstance(action, Say) else Say())
        play.then(AskWhy())
