"""Honest mistakes, each plain to see in the text."""

from msgspec.structs import replace

from ai.language.performer.grammar import capital
from ai.language.performer.pen import Pen, StuckError
from ai.language.performer.verse import last_word
from ai.language.performer.wordwise import as_words, follow
from ai.language.rhyme import rhymes
from game.core.improv import RULE_IDS, Prompt

# The chance that a whole piece holds a slip: with no Rules, and how much each Rule adds.
SLIP_RATE = (0.075, 0.11)


def slip_odds(prompt: Prompt) -> float:
    """The chance for one stage. A spelling, and the answers to But Why?, are stages too."""
    stages = 1 + (prompt.game == "spelling-bee") + (prompt.value("but-why") is not None)
    return (SLIP_RATE[0] + SLIP_RATE[1] * prompt.handicaps) / stages


def forgetting(prompt: Prompt, rule: str) -> Prompt:
    rules = tuple(kept for kept in prompt.demands if kept.rule != rule)
    return replace(prompt, rules=rules, conditions=())


def as_printed(prompt: Prompt) -> Prompt:
    """Without the conditions that only a player's card can have."""
    rules = tuple(rule for rule in prompt.demands if rule.rule in RULE_IDS)
    return replace(prompt, rules=rules, conditions=())


def blurt(pen: Pen, text: str) -> str:
    """Spoils a careful text with one proud remark that holds the banned letter."""
    letter, pen.banned = pen.banned, ""
    pen.give("letter", letter.upper())
    remark = pen.write("blurt")
    return f"{remark} {text}" if pen.prompt.game in ("poem", "song") else f"{text} {remark}"


def collapse(pen: Pen, text: str) -> str:
    """Loses the rhyme of every pair that this contribution closes."""
    lines = [*pen.piece.parts, *text.split("\n")]
    for index in range(len(pen.piece.parts) | 1, len(lines), 2):
        lines[index] = capital(pen.write("flop"))
        if rhymes(last_word(lines[index - 1]), last_word(lines[index])):
            raise StuckError("flop")
    return "\n".join(lines[len(pen.piece.parts) :])


def drift(pen: Pen) -> str:
    """Wanders off to whatever the toy would rather talk about."""
    text = pen.write("drift")
    if pen.prompt.unit == "word":
        return follow(pen, as_words(text))
    return text
