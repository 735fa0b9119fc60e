"""Poems and Songs: rhyming pairs of lines, and a rhyme for whatever somebody else wrote."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ai.language.family import is_clean
from ai.language.lexicon import entry
from ai.language.performer.books import book
from ai.language.performer.clauses import joined, pick_up, twister, unmet, word_pools
from ai.language.performer.cues import shortfall
from ai.language.performer.grammar import capital, kind_of, listed
from ai.language.performer.listening import words_in
from ai.language.performer.pen import Pen, StuckError
from ai.language.performer.prose import owes_hail, stopped
from ai.language.performer.template import BREAK
from ai.language.rhyme import rhymes, suggestions
from game.core.improv import RuleId

_STRESSED_END = re.compile(r"[A-Z]+[12][^12]*$")
# A verse shorter than this has room for one more couplet.
_ROOM = 205
_NONSENSE_STARTS = ("fl", "b", "sn", "z", "gr")


def last_word(line: str) -> str:
    return (words_in(line) or [""])[-1].lower()


def _families(word: str) -> Iterator[str]:
    """The pools of tails that rhyme with a word, each named after its rhyme. Perfect ones first."""
    names = book("tails").pools
    perfect = [name for name in names if _ending(name) == _ending(word)]
    yield from perfect
    yield from (name for name in _near_families(word) if name not in perfect)


@lru_cache(maxsize=1024)
def _near_families(word: str) -> list[str]:
    return [name for name in book("tails").pools if rhymes(word, name) and _rings(word, name)]


@lru_cache(maxsize=1024)
def _ending(word: str) -> str:
    """The sounds from the last stressed vowel on, where they are known."""
    found = entry(word)
    ends = _STRESSED_END.findall(found.sounds[0]) if found and found.sounds else []
    return "".join(ends[-1:]).replace("2", "1")


def _rings(word: str, rhyme: str) -> bool:
    """Whether a rhyme is a full one. "Flurple" is a better answer to "purple" than "skull" is."""
    ending, other = _ending(word), _ending(rhyme)
    return not other or word.endswith("y") or "0" not in ending or ending == other


def _rhyming_words(pen: Pen, word: str) -> list[str]:
    """Rhymes from the dictionary, those that the phrase books know best coming first."""
    found = [rhyme for rhyme in suggestions(word, 12, pen.banned) if _rings(word, rhyme)]
    return sorted(
        pen.shuffled(found), key=lambda rhyme: (not listed(rhyme), kind_of(rhyme) != "noun")
    )


def rhyming_tail(pen: Pen, word: str) -> str:
    """The end of a line that rhymes with `word`, made up from nothing if need be."""
    for family in _families(word):
        for frame in sorted(pen.shuffled(pen.fitting(book("tails"), family)), key=pen.age):
            end = last_word(frame.text)
            if end != word and rhymes(word, end) and (tail := pen.attempt(lambda: pen.fill(frame))):  # noqa: B023
                return tail
    for rhyme in _rhyming_words(pen, word):
        if tail := pen.maybe(*word_pools(pen, "tail", rhyme, "rhyme")):
            return tail
    ending = re.sub("^[^aeiouy]*", "", word[-16:])
    for start in _NONSENSE_STARTS:
        rhyme = start + ending
        if ending and rhyme != word and pen.allows(rhyme) and is_clean(rhyme):
            pen.give("rhyme", rhyme)
            return pen.write("tail-nonsense")
    return pen.write("tail-hopeless")


def _tailed(pen: Pen, needs: list[RuleId], tail: str, start: str = "") -> str:
    """A line that meets the needs and then hurries to its rhyme."""
    wanted: list[RuleId] = [need for need in needs if need != "pirate"]
    text = joined(pen, wanted) if wanted else start or pen.write("line")
    if "pirate" in needs:
        text = f"{pen.write('cry')}, {pen.write('hearty')}, {text}"
    return text + ("" if tail.startswith(",") else " ") + tail


def _open_tail(pen: Pen) -> str:
    """A line ending that leaves at least one more rhyme for its partner."""
    tails = book("tails")
    for family in pen.shuffled(list(tails.pools)):
        fit = pen.fitting(tails, family)
        if len({last_word(frame.text) for frame in fit}) > 1:
            return pen.fill(min(pen.shuffled(fit), key=pen.age))
    raise StuckError("tails")


def _written_pair(pen: Pen, need: RuleId | None, pools: list[str]) -> list[str]:
    """A couplet from the books that meets the need, or nothing."""
    if need == "word":
        pools = word_pools(pen, "couplet", pen.values["word"])
    elif need is not None:
        pools = [f"couplet-{need}"]
    if need == "alliteration":
        pen.give("event", twister(pen))
        pen.recast()
    # A stand-in for a word with the banned letter may have spoilt the rhyme.
    for _ in range(3):
        lines = pen.maybe(*pools).split(BREAK)
        if len(lines) < 2 or rhymes(last_word(lines[0]), last_word(lines[1])):
            return lines if len(lines) == 2 else []
    return []


def _pair(pen: Pen, need: RuleId | None, pools: list[str]) -> list[str]:
    # Each couplet has a new cast, so that a verse shows more of its place.
    pen.recast()
    if lines := _written_pair(pen, need, pools):
        return lines
    first = _tailed(pen, [need] if need else [], _open_tail(pen))
    pen.recast()
    return [first + ",", stopped(_tailed(pen, [], rhyming_tail(pen, last_word(first))))]


def _needs(pen: Pen, text: str) -> list[RuleId]:
    return [*unmet(pen, text), "pirate"] if pen.pirate else unmet(pen, text)


def verse(pen: Pen) -> str:
    """A whole Poem or Song: what the Rules need, a couplet of the place's, one of the voice's."""
    needs = _needs(pen, "")
    lines = [line for need in needs for line in _pair(pen, need, [])]
    so_far = " ".join(lines)
    if len(needs) < 3 and (len(so_far) < _ROOM or shortfall(pen.prompt, pen.lore, so_far)):
        lines += _pair(pen, None, ["rhyme", "couplet"])
    if not needs or (len(needs) == 1 and len("".join(lines)) < _ROOM):
        ending = _pair(pen, None, ["chorus" if pen.prompt.game == "song" else "couplet"])
        lines += ending
    return "\n".join(map(capital, lines))


def verse_line(pen: Pen) -> str:
    """One line of a Group's Poem or Song."""
    parts = pen.piece.parts
    so_far = pen.piece.text(pen.prompt)
    left = max(1, pen.prompt.most_parts - len(parts))
    needs = unmet(pen, so_far)
    share: list[RuleId] = needs[: -(-len(needs) // left)]
    if len(parts) % 2 == 0:
        return capital(_opening_line(pen, needs, share, left))
    cue = pen.cue()
    if cue and len(unmet(pen, f"{so_far} {cue}")) < left:
        return capital(cue)
    pick_up(pen, parts[-1], cast=False)
    start = "" if share else pen.garnish("line-echo")
    if owes_hail(pen):
        share.append("pirate")
    return capital(stopped(_tailed(pen, share, rhyming_tail(pen, last_word(parts[-1])), start)))


def _hailed(pen: Pen, line: str) -> str:
    return f"{pen.write('cry')}! {capital(line)}" if owes_hail(pen) else line


def _opening_line(pen: Pen, needs: list[RuleId], share: list[RuleId], left: int) -> str:
    if len(needs) <= left // 2:
        closing = "chorus" if pen.prompt.game == "song" else "couplet"
        pools = [closing, "rhyme"] if pen.piece.parts and left == 2 else ["rhyme", closing]
        if lines := _written_pair(pen, needs[0] if needs else None, pools):
            pen.leave_cue(lines[1])
            return _hailed(pen, lines[0])
    return _tailed(pen, [*share, "pirate"] if owes_hail(pen) else share, _open_tail(pen)) + ","
