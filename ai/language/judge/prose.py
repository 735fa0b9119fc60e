"""The shapes of a Joke and a Metaphor."""

from collections.abc import Sequence, Set

from ai.language.judge.finding import Finding, Shape
from ai.language.judge.reading import Pause, Words, covered, quote, split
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
    landed = (fresh and (paused or len(after) > 2)) or (
        len(after) > 5 and len(words) - 1 not in frame
    )
    if parts:
        landed = len(parts) > 1
    if not landed:
        return Shape(False, Finding("no_payoff", quote(words[-3:])))
    ending = split(words, Pause.COMMA)[-1]
    return Shape(True, Finding("payoff", quote(ending)) if 1 < len(ending) < 8 else None)


def _comparison(words: Words, free: bool) -> int | None:
    """Where one thing is likened to another."""
    about_life = bool(covered(words, "life"))
    likened = covered(words, "likeness")
    for at, word in enumerate(words):
        enjoying = word.root == "like" and (word.text != "like" or words[at - 1].text in _LIKERS)
        if at in likened and not enjoying and (about_life or word.text not in ("as", "same")):
            return at
        if word.text == "as" and any(later.text == "as" for later in words[at + 2 : at + 4]):
            return at
    if not about_life:
        return None
    for at, word in enumerate(words):
        if word.text in _COPULAS or word.text == "life's":
            return at
        # With a letter banned, a colon or any verb may have to do the work of "is like".
        if at and (free or words[at - 1].root == "life") and (word.pause or "v" in word.parts[:1]):
            return at - 1
    return None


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
