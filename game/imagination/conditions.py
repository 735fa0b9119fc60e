"""What a player's own card may ask for, and which things cannot be asked together (F11)."""

import re
from collections.abc import Sequence
from string import ascii_lowercase
from typing import Literal, NamedTuple

from game.core.improv import CONSONANTS, MOST_WORDS, GameId, Prompt, Rule, RuleId
from game.core.text import fold, listed

MOST_ON_A_CARD, MOST_IN_PLAY = 3, 7
MOST_BANNED = 6
TOLD: tuple[GameId, ...] = ("story-sentences", "story-words", "song", "poem")


class Condition(NamedTuple):
    """`says` takes the value in its braces. `words` is about how many it takes to meet."""

    label: str
    says: str
    takes: Literal["nothing", "letter", "number", "word", "words", "phrase"] = "nothing"
    choices: Sequence[str] = ()
    words: int = 1


def _numbers(*numbers: int) -> tuple[str, ...]:
    return tuple(map(str, numbers))


_INITIALS = tuple(ascii_lowercase.replace("x", ""))
_AT_MOST, _AT_LEAST = _numbers(*range(10, 61)), _numbers(*range(15, 61))

CONDITIONS: dict[RuleId, Condition] = {
    "opening": Condition("Begin with…", "Begin with “{}”", "phrase"),
    "ending": Condition("End with…", "End with “{}”", "phrase"),
    "word": Condition("Use a word…", "Work in the word “{}”", "word"),
    "banned-words": Condition("Never say…", "Never say {}", "words", words=0),
    "initial": Condition("Start words with…", "Start three words with {}", "letter", _INITIALS, 3),
    "banned-letter": Condition(
        "Ban a letter…", "Never use the letter {}", "letter", tuple(CONSONANTS), 0
    ),
    "most-words": Condition("Keep it short…", "Use at most {} words", "number", _AT_MOST, 0),
    "fewest-words": Condition("Make it long…", "Use at least {} words", "number", _AT_LEAST, 0),
    "short-words": Condition(
        "Small words only…", "No word over {} letters", "number", _numbers(5, 6, 7, 8), 0
    ),
    "long-word": Condition(
        "One big word…", "Use a word of {} letters or more", "number", _numbers(*range(9, 14))
    ),
    "rhyme": Condition("A rhyme", "End two lines with a rhyme", words=2),
    "question": Condition("A question", "Ask a question"),
    "colour": Condition("A colour", "Name a colour"),
    "number": Condition("A number", "Name a number"),
    "animal": Condition("An animal", "Name an animal"),
    "food": Condition("A food", "Name a food"),
    "noise": Condition("A noise", "Make a noise, like “bang” or “moo”"),
    "alliteration": Condition("Alliteration", "Start several words with the same sound", words=3),
    "pirate": Condition("Pirate talk", "Talk like a pirate"),
    "but-why": Condition("But why?", "Be ready to answer “But why?”", words=0),
    "place": Condition("A setting…", "Name this as the setting: {}", "phrase"),
    "title": Condition("A title…", "Work in the words of the title “{}”", "phrase"),
    "table": Condition("The table judges", "For the table to judge: {}", words=0),
}

# The fewest words in which each Game is more than its Rules.
_BARE: dict[GameId, int] = {"joke": 7, "metaphor": 7, "poem": 6, "song": 5}
_BARE_PROSE = 4
# A title or a place that the Realist has yet to name is left this much room.
_UNNAMED = 3
# Between the least and the most, so that nobody must hit one exact count.
_LEEWAY = 5


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'[^\W_]+)*", fold(text))


def in_words(rule: Rule) -> str:
    """A printed Rule in play, or one condition, as the performers are told it."""
    condition, value = CONDITIONS[rule.rule], rule.value
    if condition.takes == "words":
        value = listed([f"“{word}”" for word in value.split()], "or")
    return condition.says.format(value.upper() if condition.takes == "letter" else value)


def required(prompt: Prompt) -> list[str]:
    """The words and phrases that the performers must say."""
    said = (each for each in prompt.demands if CONDITIONS[each.rule].takes in ("word", "phrase"))
    return [prompt.word, *(each.value for each in said)]


def _words_needed(prompt: Prompt) -> int:
    needed = _BARE.get(prompt.game, _BARE_PROSE) + (prompt.game == "spelling-bee")
    for each in prompt.demands:
        condition = CONDITIONS[each.rule]
        phrase = condition.takes == "phrase"
        needed += (len(each.value.split()) or _UNNAMED) if phrase else condition.words
    return needed


def _length_clash(prompt: Prompt) -> str:
    most, fewest = prompt.number("most-words"), prompt.number("fewest-words")
    if most and fewest + _LEEWAY > most:
        return f"Nobody could use at least {fewest} words and stay safely within {most}."
    if prompt.unit == "word":
        if fewest > MOST_WORDS - 2:
            return f"A piece told a word at a time is too short for {fewest} words."
        most = min(most or MOST_WORDS, MOST_WORDS)
    if most and _words_needed(prompt) > most:
        return f"All of that would not fit in {most} words."
    if prompt.number("short-words") and prompt.number("long-word"):
        return "One big word cannot go with small words only."
    return ""


def _word_clash(prompt: Prompt) -> str:
    said = words_of(" ".join(required(prompt)))
    if letter := prompt.value("banned-letter"):
        if letter == prompt.value("initial"):
            return f"Words cannot start with {letter.upper()} while it is banned."
        if word := next((word for word in said if letter in word), ""):
            return f"“{word}” is required, and holds the banned letter {letter.upper()}."
    banned = words_of(prompt.value("banned-words") or "")
    word = next((word for word in said if word in banned), "")
    return word and f"“{word}” cannot be both required and banned."


def clash(prompt: Prompt) -> str:
    """Why nobody could do all that this prompt asks, or ""."""
    kinds = [each.rule for each in prompt.demands]
    if len(kinds) > MOST_IN_PLAY:
        return f"Nobody can keep more than {MOST_IN_PLAY} things in mind."
    if any(kinds.count(kind) > 1 for kind in kinds if kind != "table"):
        return "Two Rules of one kind cannot be played together."
    if prompt.game not in TOLD and {"but-why", "title"} & set(kinds):
        return "But Why? and titles are only for a Story, a Song or a Poem."
    return _length_clash(prompt) or _word_clash(prompt)
