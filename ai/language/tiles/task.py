"""Decides what a draft is for: which form it takes, and what it carries on from."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from ai.language.tiles.phrases import MARKS, Tokens, tokens
from game.core.improv import MAX_TEXT, Piece, Prompt

_IN_THE_BAR = re.compile(
    r"\b(?:an?|the|our) (?:\w+ )??(?<!chocolate )(?:bar|pub|inn|tavern|saloon|cafe)\b",
    re.IGNORECASE,
)
_SPEECH = re.compile(r"\b(?:says|said|replies|replied)\b[:,]?|:", re.IGNORECASE)
# Where we are in a sentence never depends on more of it than this.
_MEMORY = 80


class Task(NamedTuple):
    """`said` is read from the state `start`. `prompt` holds only the Rules that bind this draft.

    `rhyme` is the word to rhyme with, and `told` is the piece before this draft.
    """

    prompt: Prompt
    forms: tuple[str, ...]
    start: str
    said: Tokens
    rhyme: str = ""
    told: str = ""

    @property
    def aside(self) -> bool:
        return self.forms in (("question",), ("answer",))


def last_word(said: Tokens) -> str:
    return next((word for word in reversed(said) if word not in MARKS), "")


def _aside(prompt: Prompt, *kept: str) -> Prompt:
    """A question or an answer is one person's prose, whatever the Game."""
    rules = tuple(rule for rule in prompt.demands if rule.rule in kept)
    return replace(prompt, game="story-sentences", performers=1, rules=rules, conditions=())


def _verse(prompt: Prompt, piece: Piece, draft: str) -> Task:
    *earlier, line = re.split(r"[/\n]", draft)
    if prompt.unit == "line":
        earlier = list(piece.parts)
    ends = [word for text in earlier if (word := last_word(tokens(text)))]
    forms = ("verse", "song") if prompt.game == "song" else ("verse",)
    rhyme = ends[-1] if len(ends) % 2 else ""
    return Task(prompt, forms, "line" if ends else "start", tokens(line), rhyme)


def _joke(prompt: Prompt, piece: Piece, draft: str) -> Task:
    arrival = _IN_THE_BAR.search(draft)
    if not (arrival or piece.parts):
        return Task(prompt, ("entrance",), "start", tokens(draft))
    rest = draft[arrival.end() :] if arrival and not piece.parts else draft
    if speech := _SPEECH.search(rest):
        return Task(prompt, ("punchline",), "punch", tokens(rest[speech.end() :]))
    return Task(prompt, ("bar",), "next" if piece.parts else "inside", tokens(rest))


def _task(prompt: Prompt, piece: Piece, draft: str) -> Task:
    if len(piece.questions) > len(piece.answers):
        return Task(_aside(prompt, "banned-letter", "pirate"), ("answer",), "start", tokens(draft))
    if piece.finished(prompt):
        return Task(_aside(prompt), ("question",), "start", tokens(draft))
    if prompt.unit == "word":
        return Task(prompt, ("words",), "start", tokens(piece.text(prompt)))
    if prompt.game in ("poem", "song"):
        return _verse(prompt, piece, draft)
    if prompt.game == "joke":
        return _joke(prompt, piece, draft)
    forms = ("metaphor",) if prompt.game == "metaphor" else ()
    return Task(prompt, forms, "next" if piece.parts else "start", tokens(draft))


def task(prompt: Prompt, piece: Piece, draft: str) -> Task:
    found = _task(prompt, piece, draft[-MAX_TEXT:])
    told = piece.text(prompt)[-MAX_TEXT:]
    return found._replace(said=found.said[-_MEMORY:], told=told)
