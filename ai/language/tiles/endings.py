"""Line endings for verse: any that can be rhymed with, and those that rhyme with a given word."""

from functools import cache, lru_cache

from ai.language.lexicon import entry
from ai.language.performer.books import book
from ai.language.performer.grammar import kind_of, with_articles
from ai.language.rhyme import rhymes, suggestions
from ai.language.tiles.book import written_endings
from ai.language.tiles.phrases import LONGEST, Pool, tokens

# A second line with fewer rhymes than this to choose from is no choice at all.
CHOICE = 2
_PLENTY = 4
_EVERYDAY_LEVEL = 20
_FRAMES = {
    "creature": ("and met a {}", "like a {}", "for a {}"),
    "noun": ("and found a {}", "to win a {}", "for a {}", "by a {}"),
    "plural": ("and found some {}", "to win {}", "for {}", "amid {}"),
    "stuff": ("and found some {}", "to win {}", "for {}", "amid {}"),
    "verb": ("and had to {}", "so we could {}", "to make me {}"),
}
_ANY_WORD = ('and said "{}"', 'to yell "{}"', 'crying "{}"')


@lru_cache(maxsize=4096)
def ring(word: str) -> str:
    """The sounds from the last stressed vowel on, which perfect rhymes share."""
    found = entry(word)
    phones = found.sounds[0].split() if found and found.sounds else [word]
    stressed = max((at for at, phone in enumerate(phones) if phone[-1] in "12"), default=0)
    return " ".join(phone.rstrip("012") for phone in phones[stressed:])


@cache
def _families() -> dict[str, list[str]]:
    """Every ending that fits on a tile, by its ring. "And was" would not agree with "we"."""
    borrowed = [tail for tails in book("tails").pools.values() for tail in tails]
    families: dict[str, list[str]] = {}
    for tail in dict.fromkeys((*written_endings(), *borrowed)):
        if len(tail) <= LONGEST and not tail.startswith((",", "and was", "and is")):
            families.setdefault(ring(tokens(tail)[-1]), []).append(tail)
    return families


def _allowed(texts: list[str], banned: str) -> list[str]:
    return [text for text in texts if not (banned and banned in text.lower())]


def written_rhymes(word: str, banned: str) -> list[str]:
    tails = _allowed(_families().get(ring(word), []), banned)
    return [tail for tail in tails if rhymes(word, tail)]


def _framed(word: str, banned: str) -> list[str]:
    frames = [with_articles(frame.format(word)) for frame in _FRAMES.get(kind_of(word), _ANY_WORD)]
    return [text for text in _allowed(frames, banned) if len(text) <= LONGEST][:1]


def _awkwardness(word: str) -> tuple[bool, bool]:
    found = entry(word)
    return kind_of(word) not in _FRAMES, not found or found.level > _EVERYDAY_LEVEL


@lru_cache(maxsize=256)
def rhyming(word: str, banned: str) -> list[str]:
    """Written endings. A partner's odd last word is met from the rhyming dictionary."""
    found = written_rhymes(word, banned)
    if len(found) >= CHOICE:
        return found
    spare = sorted(suggestions(word, 3 * _PLENTY, banned), key=_awkwardness)
    return [*found, *(text for other in spare for text in _framed(other, banned))][:_PLENTY]


@cache
def endings(banned: str) -> Pool:
    """Endings that leave the next line a choice. The rest are only recognised."""
    families = [_allowed(tails, banned) for tails in _families().values()]
    rich = [tail for tails in families if len(tails) > CHOICE + 1 for tail in tails]
    return Pool(rich, (tail for tails in families for tail in tails))
