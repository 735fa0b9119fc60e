"""Line endings for verse: any that can be rhymed with, and those that rhyme with a given word."""

from functools import cache, lru_cache

from ai.language.performer.books import book
from ai.language.performer.grammar import kind_of, with_articles
from ai.language.rhyme import rhymes, suggestions
from ai.language.tiles.phrases import LONGEST, Pool, tokens

# A second line with fewer rhymes than this to choose from is no choice at all.
CHOICE = 2
_PLENTY = 5
_FRAMES = {
    "creature": ("with a {}", "like a {}", "for a {}"),
    "noun": ("with a {}", "for a {}", "on a {}"),
    "plural": ("with some {}", "for {}", "amid {}"),
    "stuff": ("with some {}", "for {}", "amid {}"),
    "adjective": ("and felt {}", "and was {}", "but got {}"),
    "verb": ("and had to {}", "so we could {}", "to make me {}"),
}
_ANY_WORD = ('and said "{}"', 'to yell "{}"', 'crying "{}"')


@cache
def _families(banned: str) -> list[list[str]]:
    """The performer's endings that fit on a tile, grouped by rhyme."""
    return [
        [
            tail
            for tail in tails
            if tail[0] != "," and len(tail) <= LONGEST and not (banned and banned in tail.lower())
        ]
        for tails in book("tails").pools.values()
    ]


def _framed(word: str, banned: str) -> list[str]:
    frames = (with_articles(frame.format(word)) for frame in _FRAMES.get(kind_of(word), _ANY_WORD))
    return [text for text in frames if len(text) <= LONGEST and not (banned and banned in text)][:1]


@lru_cache(maxsize=256)
def rhyming(word: str, banned: str) -> list[str]:
    """Written endings, eked out with ones made from the rhyming dictionary."""
    found = [tail for tails in _families(banned) for tail in tails if rhymes(word, tail)]
    used = {tokens(tail)[-1] for tail in found}
    spare = [other for other in suggestions(word, 12, banned) if other not in used]
    found += [
        text for other in spare if kind_of(other) in _FRAMES for text in _framed(other, banned)
    ][: max(_PLENTY - len(found), 0)]
    if len(found) < CHOICE:
        found += [text for other in spare[:_PLENTY] for text in _framed(other, banned)]
    return list(dict.fromkeys(found))


@lru_cache(maxsize=64)
def endings(word: str, banned: str) -> Pool:
    """Endings that leave the next line a choice. Rhymes for `word` are recognised as well."""
    rich = [tail for tails in _families(banned) if len(tails) > CHOICE for tail in tails]
    return Pool(rich, rhyming(word, banned) if word else ())
