"""What the rules ask of free text, before any judge reads it."""

from msgspec.structs import replace

from game.core.improv import (
    CONSONANTS,
    MAX_TEXT,
    MOST_WORDS,
    Prompt,
    Rule,
    RuleId,
    Unit,
    spoken_letters,
)
from game.core.text import clean, fold
from game.imagination import conditions

LONGEST_WORD = 24
LONGEST_PHRASE = 48
# A title, a place and a required word must all fit in a piece told a word at a time.
MOST_PHRASE_WORDS = (MOST_WORDS - 1) // 2
NEEDS_VALUE: tuple[RuleId, ...] = ("banned-letter", "word", "title", "place")


def tidy(text: str) -> str:
    return " ".join(clean(text).split())


def bannable(prompt: Prompt) -> str:
    """The consonants that nothing the performers must say holds (F11)."""
    required = fold(" ".join([*conditions.required(prompt), prompt.value("initial") or ""]))
    return "".join(letter for letter in CONSONANTS if letter not in required)


def word_objection(text: str) -> str:
    word = tidy(text)
    if not word.isalpha() or len(word) < 2:
        return "Give one word, in letters only."
    return f"Keep it to {LONGEST_WORD} letters." if len(word) > LONGEST_WORD else ""


def clash_with(prompt: Prompt, rule: Rule) -> str:
    """Why a Rule cannot join a prompt where either has a player's conditions, or ""."""
    if not (rule.conditions or prompt.handwritten):
        return ""
    return conditions.clash(replace(prompt, rules=(*prompt.rules, rule)))


def spelling_objection(prompt: Prompt, text: str) -> str:
    """Why this cannot be the Spelling Bee's word, or ""."""
    if (objection := word_objection(text)) or not prompt.handwritten:
        return objection
    return conditions.clash(replace(prompt, word=tidy(text)))


def rule_objection(prompt: Prompt, rule: Rule) -> str:
    """Why a Rule cannot be played with this value, or "". No mix may be impossible (F11)."""
    if (objection := _value_objection(prompt, rule)) or rule.rule not in NEEDS_VALUE:
        return objection
    return clash_with(prompt, Rule(rule.rule, tidy(rule.value).lower()))


def _value_objection(prompt: Prompt, rule: Rule) -> str:
    value = tidy(rule.value)
    if rule.rule not in NEEDS_VALUE:
        return "This Rule needs nothing chosen." if value else ""
    if rule.rule == "banned-letter":
        if len(value) != 1 or value.lower() not in CONSONANTS:
            return "Choose one letter that is not a vowel."
        needed = value.lower() not in bannable(prompt)
        return f"The performers are required to use {value.upper()}." if needed else ""
    if (banned := prompt.value("banned-letter")) and banned in fold(value):
        return f"That holds the banned letter {banned.upper()}."
    if rule.rule == "word":
        return word_objection(value)
    if not any(letter.isalpha() for letter in value):
        return f"Give a {rule.rule}, in words."
    if prompt.unit == "word" and len(value.split()) > MOST_PHRASE_WORDS:
        return f"This piece is short, so keep it to {MOST_PHRASE_WORDS} words."
    return f"Keep it to {LONGEST_PHRASE} characters." if len(value) > LONGEST_PHRASE else ""


def speech_objection(text: str, unit: Unit) -> str:
    """Why this cannot be a performer's contribution, or ""."""
    if len(text) > MAX_TEXT:
        return f"That is {len(text):,} characters, and the limit is {MAX_TEXT:,}."
    if not tidy(text):
        return "Write something first."
    if unit == "word" and " " in tidy(text):
        return "One word each, please."
    if unit == "letter" and len(spoken_letters(text)) != 1:
        return "One letter each, please."
    return "Spell it in letters." if unit == "spelling" and not spoken_letters(text) else ""
