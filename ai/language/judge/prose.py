"""The shapes of a Joke and a Metaphor."""

from collections.abc import Sequence, Set

from ai.language.judge.finding import Finding, Shape
from ai.language.judge.reading import Pause, Word, Words, covered, quote, split
from ai.language.judge.wordlists import listed

_COPULAS = ("is", "are", "was", "be", "am", "it's", "we're", "you're")
_LIKERS = ("i", "we", "you", "they", "would", "to", "don't", "didn't", "do", "i'd", "not")


def _walk_in(words: Words) -> int | None:
    """Where "walks into the ..." ends."""
    for at in sorted(covered(words, "entering")):
        ahead = words[at + 1 : at + 3]
        if words[at].root in ("enter", "visit") or any(
            word.text in ("in", "into", "to", "inside", "onto", "up") for word in ahead
        ):
            return next((i for i in range(at + 1, len(words)) if words[i].content), at)
    return None


def _arrival(words: Words, setting: Set[int], free: bool) -> int | None:
    """Where the bar, or whatever stands for it, is first named."""
    lists = ("bars", "bar_staff", "other_venues") if free else ("bars", "bar_staff")
    venues = covered(words, *lists) | setting
    if not venues:
        return _walk_in(words) if free else None
    at = min(venues)
    while at + 1 in setting:
        at += 1
    return at


def _moves_on(word: Word) -> bool:
    return word.parts[:1] == "v" or word.text in listed("joiners", "pronouns")


def joke(words: Words, parts: Sequence[Words], setting: Set[int], free: bool) -> Shape:
    """`setting` is where a Rule's place is named; `free` says that any venue will do.

    `parts` are a Group's lines, and empty for a Single.
    """
    arrival = _arrival(words, setting, free or bool(parts))
    if arrival is None:
        return Shape(False, Finding("no_bar", quote(words[:4])))
    frame = covered(words, "bars", "bar_staff", "joke_frame")
    after = range(arrival + 1, len(words))
    fresh = any(words[at].content and at not in frame for at in after)
    paused = any(words[at].pause >= Pause.STOP for at in after)
    # "...in the Crayon House" only says where the bar is.
    acts = any(words[at].pause or _moves_on(words[at]) for at in after)
    landed = (fresh and (paused or (acts and len(after) > 2))) or (
        len(after) > 5 and len(words) - 1 not in frame
    )
    if parts:
        landed = len(parts) > 1
    if not landed:
        return Shape(False, Finding("no_payoff", quote(words[-3:])))
    ending = split(words, Pause.COMMA)[-1]
    return Shape(True, Finding("payoff", quote(ending)) if 1 < len(ending) < 8 else None)


def _likens(words: Words, at: int) -> bool:
    """Not the "like" of "I like elves", nor of "it looks like he is late"."""
    word, following = words[at], [later.text for later in words[at + 1 : at + 4]]
    if word.root == "like":
        clause = bool(following) and following[0] in ("i", "he", "she", "they", "we")
        return word.text == "like" and not clause and not (at and words[at - 1].text in _LIKERS)
    return word.text not in ("as", "same") or "as" in following


def _comparison(words: Words, free: bool) -> int | None:
    """Where one thing is likened to another."""
    life = sorted(covered(words, "life"))
    for at in sorted(covered(words, "likeness")):
        if _likens(words, at) or (words[at].text == "as" and at - 1 in life):
            return at
    for at, word in enumerate(words):
        of_life = any(0 <= at - near <= 3 or words[near].root == "life" for near in life)
        if of_life and (word.text in _COPULAS or word.text == "life's"):
            return at
    # With a letter banned, a colon or any verb may have to do the work of "is like".
    return next((at for at in life if free or words[at].root == "life"), None)


def metaphor(words: Words, free: bool) -> Shape:
    at = _comparison(words, free)
    if at is None:
        return Shape(False, Finding("no_comparison", quote(words[:4])))
    rest = words[at + 1 :]
    for turn in range(1, len(rest) - 1):
        if rest[turn].pause or rest[turn].text in listed("explaining"):
            return Shape(True)
    # The reason may come first: "It melts and it is gone, just like life".
    if len(rest) > 7 or (rest and at > 6):
        return Shape(True)
    return Shape(False, Finding("no_reason", quote(words[at : at + 5])))
