"""The Spelling Bee: the one place where spelling is not forgiven."""

import re
from itertools import pairwise
from typing import NamedTuple

from ai.language import lexicon
from ai.language.judge.finding import Finding, Shape
from ai.language.judge.reading import Pause, Words, split, tidy
from game.core.improv import spoken_letters

_LETTER = r"(?<![\w'])[^\W\d_](?![\w'])"
_SPELT = re.compile(rf"{_LETTER}(?:[-–—.,/ ]{{1,3}}{_LETTER})+")
_GAP = re.compile(r"([-–—.,/ ]+)")


class Attempt(NamedTuple):
    """The letters that were spelt out, if any were, and the text without them."""

    letters: str
    sentence: str


def _letters(text: str) -> str:
    return spoken_letters(lexicon.fold(text))


def _trimmed(match: re.Match[str], word: str) -> tuple[int, int]:
    """The span of a spelling, less an "a" or "I" that belongs to the sentence beside it."""
    start, stop = match.span()
    pieces = _GAP.split(match[0])
    text = match.string
    # "C-A-T. I ..." and "c a t a cat ..." both run on; "C-A-T-A" is simply wrong.
    while len(pieces) > 3 and _letters(text[start:stop]) != word:
        if pieces[-1] in "aAiI" and pieces[-2][-1] == " " and re.match(r" \w", text[stop:]):
            apart = pieces[-2] != pieces[-4] or _letters(text[start : stop - 1]).endswith(word)
            if apart:
                stop -= len(pieces.pop()) + len(pieces.pop())
                continue
        if pieces[0] not in "aAiI" or pieces[1] != " " or not re.search(r"\w $", text[:start]):
            break
        start += len(pieces.pop(0)) + len(pieces.pop(0))
    return start, stop


def attempt(text: str, word: str) -> Attempt:
    """Takes a spelling such as "C-A-T", "c a t" or "C. A. T." out of a text."""
    text, wanted = tidy(text), _letters(word)
    for match in _SPELT.finditer(text):
        start, stop = _trimmed(match, wanted)
        letters = _letters(text[start:stop])
        if len(letters) > 2 or letters == wanted or "-" in match[0]:
            before, after = text[:start], text[stop:]
            # Spelt in the middle of a sentence, it is also the word's use.
            between = re.search(r"\w $", before) and re.match(r" [a-z]", after)
            inside = between and wanted not in lexicon.words(before + after)
            return Attempt(letters, f"{before}{letters if inside else '.'}{after}")
    return Attempt("", text)


def shape(words: Words, word: str, spelling: str) -> Shape:
    """With no word named, whatever real word was spelt out stands for it."""
    letters = _letters(spelling)
    wanted = _letters(word) or letters
    if not wanted:
        return Shape(False, Finding("no_spelling"))
    if letters and (letters != wanted or not (word or lexicon.known(letters))):
        return Shape(False, Finding("misspelt", "-".join(letters.upper())))
    for sentence in split(words, Pause.STOP):
        typed = [spoken_letters(each.typed.removesuffix("'s")) for each in sentence]
        joined = {*typed, *(a + b for a, b in pairwise(typed))}
        inflected = any(
            each.typed == each.text and wanted in each.forms and (letters or wanted in each.typed)
            for each in sentence
        )
        if len(sentence) > 1 and (wanted in joined or inflected):
            return Shape(True, Finding("spelt", wanted))
    slip = next((each for each in words if each.text == wanted != each.typed), None)
    return Shape(False, Finding("misspelt", slip.written) if slip else Finding("unused", wanted))
