"""What each character loves to hear."""

from collections.abc import Callable

from ai.language.judge.reading import Word, Words, quote
from ai.language.judge.wordlists import table

_BRIEF, _SPLENDID_LETTERS, _SPLENDID_ZIPF = 12, 9, 4.5


def _numeral(word: Word) -> bool:
    return word.typed[0].isdigit()


def _splendid(word: Word) -> bool:
    long = len(word.text.removesuffix("'s")) >= _SPLENDID_LETTERS
    return (
        long and word.state != "unknown" and word.zipf < _SPLENDID_ZIPF and word.root != "bartender"
    )


# Tastes that no list of words could hold.
_ALSO: dict[str, Callable[[Word], bool]] = {
    "sprocket": _numeral,
    "marigold": _splendid,
    "fizz": lambda word: word.written.isupper() and len(word.written) > 2 and word.content,
}


def treats(words: Words, character: str) -> list[str]:
    """The distinct words that please this character, the rarest first."""
    loved = frozenset(table("notes", f"{character}.toml").get("loves", "").split())
    also = _ALSO.get(character, lambda _: False)
    found = {
        word.typed: word
        for word in words
        if also(word) or not (_numeral(word) or loved.isdisjoint(word.forms))
    }
    return [quote([word]) for word in sorted(found.values(), key=lambda word: word.zipf)]


def pleasingly_brief(words: Words, character: str) -> bool:
    return character == "socks" and len(words) <= _BRIEF
