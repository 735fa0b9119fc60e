"""Guesses the word that a misspelling stands for."""

import re
from functools import cache, lru_cache
from string import ascii_lowercase

from ai.language import lexicon
from ai.language.judge.wordlists import table

_FAMILIAR, _LONGEST = 16_000, 18
# Spellings that sound alike are rewritten to one, so "prinsess" finds "princess".
_SOUNDALIKE = tuple(
    (re.compile(pattern), sound)
    for pattern, sound in (
        ("'", ""),
        ("ph", "f"),
        (r"\bkn", "n"),
        (r"\bwr", "r"),
        ("wh", "w"),
        ("gh", ""),
        ("t?ch", "C"),
        ("sh|ti(?=on)", "S"),
        ("c(?=[eiy])|z", "s"),
        ("ck|c|q", "k"),
        ("x", "ks"),
        ("dg|g(?=e)", "j"),
        (r"le\b", "l"),
        (r"\Be(?=[ds]?\b)", ""),
        (r"\B[aeiouy]+(?=[rln]s?\b)", ""),
        ("[aeiouy]+", "a"),
        (r"(\w)\1+", r"\1"),
    )
)
_STRETCH = re.compile(r"(.)\1{2,}")


def _sounded(text: str) -> str:
    for pattern, sound in _SOUNDALIKE:
        text = pattern.sub(sound, text)
    return text


@cache
def by_sound() -> dict[str, list[str]]:
    familiar = lexicon.vocabulary()[:_FAMILIAR]
    groups: dict[str, list[str]] = {}
    for word, sound in zip(familiar, _sounded(" ".join(familiar)).split(" "), strict=True):
        groups.setdefault(sound, []).append(word)
    return groups


def _one_slip_away(word: str) -> set[str]:
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    near = {head + tail[1:] for head, tail in cuts}
    near.update(head + tail[1:2] + tail[:1] + tail[2:] for head, tail in cuts)
    near.update([head + letter + tail for head, tail in cuts for letter in ascii_lowercase + "'"])
    near.update([head + letter + tail[1:] for head, tail in cuts for letter in ascii_lowercase])
    return near


@lru_cache(maxsize=1 << 12)
def _guesses(word: str) -> tuple[tuple[float, str], ...]:
    """Known words that might be meant, each with how likely it is."""
    near = lexicon.known_among(_one_slip_away(word))
    alike = set(by_sound().get(_sounded(word), ()))
    guesses = []
    for guess in sorted(near | alike):
        found = lexicon.entry(guess)
        if found and (guess in near or abs(len(guess) - len(word)) <= 3):
            shared = len(set(guess) & set(word)) / len(set(guess) | set(word))
            likeness = 1.5 * (guess in near) + 1.5 * (guess in alike) + (guess[0] == word[0])
            guesses.append((likeness + 3 * shared + 0.6 * found.zipf, guess))
    return tuple(guesses)


def usual(word: str) -> str:
    """The dictionary's form of "dont", "sooo" or "sailin", which are not mistakes."""
    slips: dict[str, str] = table("wordlists.toml")["slips"]
    if word in slips or lexicon.known(word):
        return slips.get(word, word)
    forms = [_STRETCH.sub(r"\1\1", word), _STRETCH.sub(r"\1", word)]
    if word.endswith("in"):
        forms.append(word + "g")
    return next((form for form in forms if lexicon.known(form)), word)


def mend(word: str, expected: frozenset[str]) -> str | None:
    """The likeliest known word for an unknown one, favouring those that the place suggests."""
    if not (2 < len(word) <= _LONGEST and word.isascii() and word.replace("'", "").isalpha()):
        return None
    ranked = (
        (odds + 2 * (guess in expected or lexicon.root(guess) in expected), guess)
        for odds, guess in _guesses(word)
    )
    return max(ranked, default=(0, None))[1]


def compound(word: str) -> str | None:
    """The second half of two familiar words run together, as in "moonboots"."""
    for at in range(3, min(len(word), _LONGEST) - 2):
        halves = [lexicon.entry(half) for half in (word[:at], word[at:])]
        if all(half and half.rank < _FAMILIAR for half in halves):
            return word[at:]
    return None
