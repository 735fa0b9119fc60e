"""Finds the words that a Rule or a Game put in the performers' mouths."""

from ai.language import lexicon
from ai.language.judge import meaning
from ai.language.judge.reading import Word, Words, covered, matches, read
from game.core.improv import Prompt

_ENDINGS = ("s", "es", "ed", "d", "ing", "er", "r", "est", "st", "y", "ly")
_NAMING = ("title", "word", "place", "opening", "ending")
_SYNONYM = 0.72
_LONGEST_VALUE = 200


def asked(value: str) -> list[Word]:
    """The words of a Rule's value, taken as they were typed."""
    value = value[:_LONGEST_VALUE]
    return read(value, frozenset(lexicon.words(value)))


def key_words(value: str) -> list[Word]:
    words = asked(value)
    return [word for word in words if word.content] or words


def _inflects(word: Word, wanted: Word) -> bool:
    if wanted.typed[0].isdigit():
        return word.typed == wanted.typed
    if wanted.typed in word.forms or (word.root == wanted.root and not word.typed[0].isdigit()):
        return True
    base = wanted.typed
    if len(base) < 3 or not word.typed.startswith(base[:-1]):
        return False
    # "Pickled" is a pickle, but "card" is no car: a word with a root of its own is another word.
    unrelated = word.state == "known" and word.root == word.text and len(base) < 5
    stems = (base, base.removesuffix("e"), base + base[-1], base.removesuffix("y") + "i")
    return not unrelated and any(word.typed == stem + end for stem in stems for end in _ENDINGS)


def uses(words: Words, wanted: Word) -> list[int]:
    """Where a word occurs, in any inflection."""
    return [at for at, word in enumerate(words) if _inflects(word, wanted)]


def synonyms(words: Words, wanted: Word) -> list[int]:
    likeness = meaning.vectors(word.root for word in words) @ meaning.vectors([wanted.root])[0]
    return [at for at, alike in enumerate(likeness.round(3)) if alike >= _SYNONYM]


def spans(words: Words, value: str) -> set[int]:
    """Where the value occurs, whole or as its key words."""
    phrase = [word.typed for word in asked(value)]
    starts = (at for at in range(len(words)) if phrase and matches(words, at, phrase))
    whole = {at + step for at in starts for step in range(len(phrase))}
    return whole | {at for wanted in key_words(value) for at in uses(words, wanted)}


def values(prompt: Prompt) -> list[str]:
    named = [rule.value for rule in prompt.demands if rule.rule in _NAMING]
    return [*named, prompt.word] if prompt.game == "spelling-bee" else named


def forced(words: Words, prompt: Prompt) -> set[int]:
    """Every word that was asked for by name."""
    return {at for value in values(prompt) for at in spans(words, value)}


def accented(words: Words, prompt: Prompt) -> set[int]:
    """The words that are there because a pirate would say them."""
    if prompt.value("pirate") is None:
        return set()
    return covered(words, "cries", "pirate_cries", "pirate_talk", "pirate_things")


def frame(words: Words, prompt: Prompt) -> set[int]:
    """The words that every Joke or every Metaphor has, which say nothing of its topic."""
    if prompt.game == "joke":
        return covered(words, "bars", "bar_staff", "joke_frame")
    return {
        at for at, word in enumerate(words) if prompt.game == "metaphor" and word.root == "life"
    }
