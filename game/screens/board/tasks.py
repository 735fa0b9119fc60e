"""What a person is being asked to write, if anything."""

from collections.abc import Callable
from functools import partial
from string import ascii_lowercase
from typing import Literal, NamedTuple

from game.core.contract import Action
from game.core.improv import FEWEST_WORDS, Prompt, RuleId
from game.imagination import wording
from game.imagination.actions import PlayRule, Say
from game.imagination.cards import RuleCard
from game.imagination.mode import Content
from game.imagination.rules import View
from game.imagination.steps.challenge import NameWord, PlayRules
from game.imagination.steps.performance import AnswerWhy, AskWhy, Perform, Spell


class Task(NamedTuple):
    """`pick` asks the AI for ideas; `letters` are offered as keys; `single` takes one tile."""

    prompt: str
    send: str
    action: Callable[[str], Action] = Say
    blank: str = "Type here"
    decline: str = ""
    pick: RuleId | Literal["spelling"] | None = None
    letters: str = ""
    single: bool = False
    verse: bool = False
    study: bool = False
    from_memory: bool = False


_VALUES = {
    "banned-letter": "Choose a letter that they may not use.",
    "word": "Name a word that they must use.",
    "title": "Give them a title.",
    "place": "Say where it must happen.",
}
_STARTERS = {
    "joke": "… walks into a bar, and …",
    "metaphor": "Life is like …, because …",
    "poem": "Two lines or more. Enter starts a line; Enter twice performs.",
    "song": "Two lines or more. Enter starts a line; Enter twice performs.",
}


def task_for(content: Content, view: View, selected: str) -> Task | None:
    world = view.world
    match view.step:
        case NameWord():
            return Task("Name a word for them to spell.", "That one", pick="spelling", single=True)
        case PlayRules() if selected:
            rule = content.card_of(RuleCard, selected).rule
            letters = wording.bannable(world.prompt) if rule == "banned-letter" else ""
            action = partial(PlayRule, selected)
            return Task(
                _VALUES[rule], "Set the Rule", action, pick=rule, letters=letters, single=True
            )
        case Spell(taken):
            alone = world.prompt.performers == 1
            return Task(
                "Now spell it from memory." if alone else "Add the next letter of the word.",
                "Spell it",
                decline="Give up",
                letters=ascii_lowercase,
                single=not alone,
                study=taken < world.prompt.performers,
                from_memory=True,
            )
        case Perform():
            return _performing(world.prompt, len(world.staged.piece.parts))
        case AskWhy():
            return Task("Ask them why, about something they said.", "Ask", decline="No questions")
        case AnswerWhy():
            blank = "Because …"
            return Task("But why? Any reason will do.", "Answer", blank=blank, decline="Shrug")
    return None


def _performing(prompt: Prompt, parts: int) -> Task:
    task = Task("", "Perform!", decline="Give up")
    if prompt.unit == "word":
        may_end = parts + 1 >= FEWEST_WORDS
        words = "Add one word." + (" Put a full stop after it to end the piece." if may_end else "")
        return task._replace(prompt=words, send="Add it", single=True)
    if prompt.unit == "line":
        return task._replace(prompt="Add a line" + (" that rhymes." if parts % 2 else "."))
    if prompt.unit == "sentence" and prompt.game == "joke":
        words = "You tend the bar. What do you say?" if parts else "Who walks in, and why?"
        return task._replace(prompt=words)
    if prompt.unit == "sentence":
        return task._replace(prompt="Add the next sentence." if parts else "Begin the story.")
    words = (
        f"Use “{prompt.word}” in a sentence about" if prompt.word else "You're on! Make it about"
    )
    return task._replace(
        prompt=f"{words} {prompt.place.name}.",
        blank=_STARTERS.get(prompt.game, "One sentence is enough."),
        verse=prompt.game in ("poem", "song"),
    )
