"""The shapes of a Poem and a Song."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise, product, starmap

from ai.language.judge.finding import Finding, Shape
from ai.language.judge.reading import Pause, Word, Words, covered, quote, split
from ai.language.rhyme import nearly_rhymes, plainly_rhymes, rhymes

# A rhyme is heard this many lines later at most, and this share of lines must have one.
_REACH, _RHYMED = 4, 0.39
_MOST_LINES, _LONGEST_LINE = 24, 12


def _by(test: Callable[[str, str], bool], a: Word, b: Word) -> bool:
    """A misspelt word may rhyme as it was typed or as it was meant."""
    return a.typed != b.typed and any(starmap(test, product(_spellings(a), _spellings(b))))


def chime(a: Word, b: Word) -> bool:
    return _by(rhymes, a, b) or (a.content and b.content and _by(nearly_rhymes, a, b))


def _spellings(word: Word) -> list[str]:
    if word.typed[0].isdigit():
        return [word.typed]
    return list(dict.fromkeys((word.typed, word.text)))


def _endings(line: Words) -> list[Word]:
    """The last word, and the last before a closing "arr" or "la la"."""
    cries = covered(line, "cries", "pirate_cries")
    said = [word for at, word in enumerate(line) if at not in cries]
    return list(dict.fromkeys((line[-1], *said[-1:])))


def _couplet(first: Sequence[Word], second: Sequence[Word]) -> Finding | None:
    found = ((a, b) for a in first for b in second if chime(a, b))
    return next((Finding("rhyme", a.written, b.written) for a, b in found), None)


def _rhymed_lines(lines: Sequence[Words]) -> Finding | None:
    ends = [_endings(line) for line in lines[:_MOST_LINES]]
    rhymed: dict[int, Finding] = {}
    for later in range(1, len(ends)):
        for earlier in range(later - 1, max(later - _REACH, 0) - 1, -1):
            if found := _couplet(ends[earlier], ends[later]):
                rhymed[earlier] = rhymed[later] = found
                break
    return next(iter(rhymed.values())) if rhymed and len(rhymed) >= _RHYMED * len(ends) else None


def _run_on_rhyme(line: Words) -> Finding | None:
    """Verse typed with no breaks: a word well inside it rhymes with the last."""
    inside = line[max(2, len(line) // 4 - 1) : -3] if len(line) < 50 else ()
    found = (word for word in inside if word.zipf < 6.4 or word.text in ("me", "you", "be"))
    match = next((word for word in found if _by(plainly_rhymes, word, line[-1])), None)
    return Finding("rhyme", match.written, line[-1].written) if match else None


def _rhyme(words: Words) -> Finding | None:
    for pause in (Pause.LINE, Pause.STOP, Pause.COMMA):
        if found := _rhymed_lines(split(words, pause)):
            return found
    if len(split(words, Pause.LINE)) > 1:
        return None
    return _run_on_rhyme(max(split(words, Pause.STOP), key=len))


def _unrhymed(first: Word, second: Word) -> Shape:
    kind = "same_rhyme" if first.text == second.text else "no_rhyme"
    return Shape(False, Finding(kind, first.written, second.written))


def poem(words: Words) -> Shape:
    if found := _rhyme(words):
        return Shape(True, found)
    for pause in (Pause.LINE, Pause.STOP, Pause.COMMA):
        ends = [line[-1] for line in split(words, pause)]
        for first, second in zip(ends[::2], ends[1::2], strict=False):
            if not chime(first, second):
                return _unrhymed(first, second)
    return Shape(False, Finding("one_line", words[-1].written))


def group_poem(lines: Sequence[Words]) -> Shape:
    """Each pair of lines rhymes. An odd line at the end is still waiting for its partner."""
    found = None
    for first, second in zip(lines[::2], lines[1::2], strict=False):
        found = _couplet(_endings(first), _endings(second))
        if not found:
            return _unrhymed(first[-1], second[-1])
    return Shape(bool(found), found or Finding("one_line", lines[0][-1].written))


def _refrain(words: Words) -> str:
    sung = sorted(covered(words, "cries"))
    if len(sung) > 1:
        return quote([words[at] for at in sung[:3]])
    counts = Counter((a.text, b.text) for a, b in pairwise(words))
    for a, b in pairwise(words):
        if a.text == b.text or (counts[a.text, b.text] > 1 and (a.content or b.content)):
            return quote((a, b))
    return ""


def song(words: Words) -> Shape:
    if found := _rhyme(words):
        return Shape(True, found)
    if refrain := _refrain(words):
        return Shape(True, Finding("refrain", refrain))
    pauses = {word.pause for word in words[1:]}
    lengths = [len(line) for line in split(words, Pause.COMMA)]
    # Commas and full stops make lines only when the pieces are short enough to sing.
    by_commas = Pause.COMMA in pauses and max(lengths) <= _LONGEST_LINE
    if Pause.LINE in pauses or by_commas or (len(lengths) > 2 and max(lengths) <= 6):
        return Shape(True)
    return Shape(False, Finding("no_tune", quote(words[:4])))
