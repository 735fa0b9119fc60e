"""Whether each condition that only a player's own card can have was kept."""

import re
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from ai.language import lexicon
from ai.language.judge import required, verse
from ai.language.judge.finding import Finding, Performance, Shape
from ai.language.judge.reading import Pause, Words, matches, quote, read, split
from ai.language.judge.wordlists import listed
from game.core.improv import MENTIONS, Piece, Prompt, Rule, RuleId

INITIALS = 3
_QUESTION = re.compile(r"[^\W_][^\w?]{0,3}[?\uff1f]")


def length(text: str) -> int:
    """In words as a person counts them, so "merry-go-round" is one."""
    return sum(bool(lexicon.WORD.search(chunk)) for chunk in text.split())


def _letters(word: str) -> int:
    return sum(map(str.isalpha, word))


def _opens(words: Words, value: str) -> int:
    """How many of the first words are the phrase: all of it, or none."""
    phrase = lexicon.words(value)
    return len(phrase) * matches(words, 0, phrase)


def _closes(words: Words, value: str) -> int:
    phrase = lexicon.words(value)
    return len(phrase) * matches(words, max(0, len(words) - len(phrase)), phrase)


def unframed(words: Words, prompt: Prompt) -> Words:
    """The piece without the words that it had to begin and end with."""
    words = words[_opens(words, prompt.value("opening") or "") :]
    return words[: len(words) - _closes(words, prompt.value("ending") or "")]


def _opening(value: str, performance: Performance) -> Shape:
    if _opens(performance.words, value):
        return Shape(True)
    return Shape(False, Finding("no_opening", value))


def _ending(value: str, performance: Performance) -> Shape:
    if _closes(performance.words, value):
        return Shape(True)
    return Shape(False, Finding("no_ending", value))


def _free(performance: Performance) -> Words:
    """A word that another card requires is never held against the piece (F11)."""
    return [word for at, word in enumerate(performance.words) if at not in performance.forced]


def _banned_words(value: str, performance: Performance) -> Shape:
    words = _free(performance)
    if used := [at for banned in required.asked(value) for at in required.uses(words, banned)]:
        return Shape(False, Finding("taboo", words[min(used)].written))
    return Shape(True, Finding("tactful"))


def _initial(value: str, performance: Performance) -> Shape:
    found = {word.typed: word for word in performance.words if word.typed[0] == value}
    if len(found) >= INITIALS:
        return Shape(True, Finding("lettered", ", ".join([*found][:INITIALS]), value.upper()))
    return Shape(False, Finding("few_initials", detail=value.upper()))


def _most_words(value: str, performance: Performance) -> Shape:
    most = max(map(length, performance.turns), default=0)
    if most <= int(value):
        return Shape(True, Finding("succinct", detail=str(most)))
    return Shape(False, Finding("wordy", detail=f"{most} words, and the most allowed is {value}"))


def _fewest_words(value: str, performance: Performance) -> Shape:
    count = sum(map(length, performance.turns))
    if count >= int(value):
        return Shape(True)
    return Shape(False, Finding("scanty", detail=f"{count} of the {value} words that it needs"))


def _short_words(value: str, performance: Performance) -> Shape:
    for word in _free(performance):
        if _letters(word.typed) > int(value):
            return Shape(False, Finding("big_word", word.written, value))
    return Shape(True)


def _long_word(value: str, performance: Performance) -> Shape:
    for word in performance.words:
        if word.state != "unknown" and _letters(word.typed) >= int(value):
            return Shape(True, Finding("worked_in", word.written))
    return Shape(False, Finding("no_big_word", detail=value))


def _rhyme(_: str, performance: Performance) -> Shape:
    """Two lines or clauses near each other will do, however much prose is around them."""
    ends = [line[-1] for line in split(performance.words, Pause.COMMA) if len(line) > 1]
    for first, second in (*pairwise(ends), *zip(ends, ends[2:], strict=False)):
        if verse.chime(first, second):
            return Shape(True, Finding("rhyme", first.written, second.written))
    if performance.words and (poem := verse.poem(performance.words)).kept:
        return poem
    return Shape(False, Finding("unrhymed"))


def _question(_: str, performance: Performance) -> Shape:
    if any(map(_QUESTION.search, performance.turns)):
        return Shape(True)
    return Shape(False, Finding("no_question"))


def _mention(kind: RuleId, _: str, performance: Performance) -> Shape:
    for word in performance.words:
        # As typed, or a mended "elefant"; but "saw" is not "see", nor "bore" a bear.
        spellings = {word.typed, word.text, word.text.removesuffix("'s").removesuffix("s")}
        spellings |= {word.root} if kind == "noise" or word.parts[:1] != "v" else set()
        if not spellings.isdisjoint(listed(kind)) or (kind == "number" and word.typed.isdigit()):
            return Shape(True, Finding("worked_in", quote([word])))
    return Shape(False, Finding(f"no_{kind}"))


CHECKS: dict[RuleId, Callable[[str, Performance], Shape]] = {
    "opening": _opening,
    "ending": _ending,
    "banned-words": _banned_words,
    "initial": _initial,
    "most-words": _most_words,
    "fewest-words": _fewest_words,
    "short-words": _short_words,
    "long-word": _long_word,
    "rhyme": _rhyme,
    "question": _question,
    **{kind: partial(_mention, kind) for kind in MENTIONS},
}


def keeps(condition: Rule, text: str) -> bool:
    """Whether a text, taken by itself, keeps one of these conditions."""
    performance = Performance(Piece((text,)), read(text), set(), set(), (text,))
    return CHECKS[condition.rule](condition.value, performance).kept
