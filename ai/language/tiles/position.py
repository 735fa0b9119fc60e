"""Works out where a draft has got to in its sentence, whether it was picked or typed."""

from collections.abc import Callable

from ai.language.lexicon import entry, root
from ai.language.performer.grammar import kind_of
from ai.language.tiles.book import Paths
from ai.language.tiles.phrases import Pool, Tokens

# States in which a sentence could end, and those in which one begins.
WHOLE = ("complete", "placed", "rounded", "bidden", "bid-placed")
FRESH = ("start", "next", "line", "punch", "retort")

_BEFORE_VERB = (*FRESH, "subject", "subject-noun", "subject-head", "aside")
_AWAITING_VERB = ("verb", "infinitive", "bid", "doing")
_AWAITING_NOUN = ("subject-noun", "subject-head", "noun", "site-noun", "head", "front-noun")
_NOUNS = ("creature", "noun", "plural", "stuff", "notion", "vague", "pronoun", "unknown")
_VERBS = ("verb", "transitive", "past")
_INTENDING = (
    "want",
    "like",
    "love",
    "need",
    "decide",
    "try",
    "have",
    "begin",
    "start",
    "use",
    "hope",
)
_BY_PART = {"v": "transitive", "a": "adjective", "r": "filler"}
# Reading words as a tile is cheaper than guessing at them, so tiles are always preferred.
_TILE, _GUESS = 1, 4


def _kind(state: str, word: str) -> str:
    """A word's part of speech, settled by what the sentence needs when it could be several."""
    kind, found = kind_of(word), entry(word)
    if word.endswith("'s"):
        return "being" if word in ("it's", "he's", "she's", "that's", "there's") else "article"
    if kind in _VERBS and state in _AWAITING_NOUN:
        return "adjective" if kind == "past" else "noun"
    if found and kind in ("unknown", "plural", "noun", "past") and state in _AWAITING_VERB:
        acts = "v" in found.parts and (found.root != word or state != "verb")
        if acts or kind == "past":
            return "verb" if kind_of(found.root) == "verb" else "transitive"
    if found and kind == "unknown" and state not in _AWAITING_NOUN:
        return _BY_PART.get(found.parts[:1], kind)
    return kind


def _after_mark(state: str, mark: str) -> str:
    if mark in ".!?/":
        return "next"
    return "aside" if state in WHOLE else "subject" if state in (*FRESH, "verb") else state


def _after_noun_word(state: str, kind: str) -> str:
    """After an article, an adjective or a noun."""
    if state in ("front", "front-noun"):
        return "subject" if kind in _NOUNS else "front-noun"
    if state in _BEFORE_VERB:
        return {"article": "subject-noun", "adjective": "subject-head"}.get(kind, "verb")
    if kind == "adjective":
        return "complete" if state in ("doing", "quality") else "head"
    if kind == "article":
        return "noun"
    return "verb" if state == "verb" else "complete"


def _guess(state: str, word: str, before: str) -> str:
    """The state after a word that is on none of our tiles."""
    if not word[0].isalnum():
        return _after_mark(state, word)
    kind = _kind(state, word)
    if kind in (*_NOUNS, "article", "adjective"):
        return "verb" if word == "who" else _after_noun_word(state, kind)
    if word == "to" and root(before) in _INTENDING:
        return "infinitive"
    if kind == "preposition":
        return "front" if state in FRESH else "object"
    after = {"joiner": "subject", "being": "doing", "helper": "infinitive", "verb": "complete"}
    return after.get(kind, "object" if kind in _VERBS else state)


def can_finish(state: str, paths: Paths, steps: int) -> bool:
    """Whether a sentence can be made whole from here in so many tiles."""
    onward = (can_finish(step.then, paths, steps - 1) for step in paths[state] if step.share)
    return state in WHOLE or (steps > 0 and any(onward))


def locate(said: Tokens, start: str, paths: Paths, known: Callable[[str], list[Pool]]) -> str:
    """The state after these tokens, by the reading that explains most of them as tiles."""
    costs: list[dict[str, int]] = [{} for _ in range(len(said) + 1)]
    costs[0][start] = 0
    for at, word in enumerate(said):
        for state, cost in costs[at].items():
            moves = [
                (end, step.then, cost + _TILE)
                for step in paths[state]
                for pool in known(step.pool)
                for end in pool.ends(said, at)
            ]
            moves.append((at + 1, _guess(state, word, said[at - 1] if at else ""), cost + _GUESS))
            for end, then, total in moves:
                if total < costs[end].get(then, total + 1):
                    costs[end][then] = total
    return min(costs[-1], key=costs[-1].__getitem__)
