"""What a word is likely to be doing, from its spelling and its commonest part of speech."""

from itertools import pairwise

from ai.language.judge.reading import Word, Words
from ai.language.judge.wordlists import listed


def noun(word: Word) -> bool:
    return word.content and word.parts[:1] in ("n", "p") and not word.text.endswith("'s")


def verb(word: Word) -> bool:
    """A capital makes a name of "Hook"."""
    return word.parts[:1] == "v" and not word.written.istitle()


def finite(word: Word) -> bool:
    """A verb that can carry a sentence: "was", "flew" or "sings", but not "sing" or "singing"."""
    inflected = word.text != word.root and not word.text.endswith(("ing", "'s"))
    verbal = word.parts[:1] == "v" or ("v" in word.parts and word.text.endswith("ed"))
    return word.text in listed("auxiliaries", "plain_pasts") or (verbal and inflected)


def _agree(subject: Word, action: Word) -> bool:
    """Two words in a row that end like "palms prints" are plurals, and no sentence."""
    return not all(word.text != word.root and word.text.endswith("s") for word in (subject, action))


def someone_acts(words: Words) -> bool:
    """Whether anything that could be a subject leads straight into a finite verb."""
    return any(
        a.content and not verb(a) and finite(b) and _agree(a, b) and not b.pause
        for a, b in pairwise(words)
    )
