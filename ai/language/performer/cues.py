"""How plainly a text belongs to its place, to a listener who was not told which it is."""

import re
from functools import lru_cache

from ai.language.performer.books import Book
from game.core.improv import Prompt

# A cue all but gives a place away, and is worth this many hints.
PLAIN = 3
# A lone name sounds stuck on, so a piece needs at least a hint besides.
_ENOUGH = PLAIN + 1


@lru_cache(maxsize=256)
def _clues(lore: Book) -> tuple[re.Pattern[str], dict[str, int]]:
    worth = {hint.lower(): 1 for hint in lore.pools["hints"]}
    worth |= {cue.lower(): PLAIN for cue in lore.pools["cues"]}
    words = "|".join(map(re.escape, sorted(worth, key=len, reverse=True)))
    return re.compile(rf"\b({words})(?:e?s|e?d|ers?|ing|n|y)?\b"), worth


@lru_cache(maxsize=8192)
def strength(lore: Book, text: str) -> int:
    pattern, worth = _clues(lore)
    best: list[str] = []
    end = -2
    for hit in pattern.finditer(text.lower()):
        # Clues side by side are one phrase, which counts once: "under-table crumb thief".
        beside = best.pop() if hit.start() <= end + 1 else hit[1]
        best.append(max(beside, hit[1], key=worth.__getitem__))
        end = hit.end()
    return sum(worth[clue] for clue in set(best))


def shortfall(prompt: Prompt, lore: Book, text: str) -> int:
    """How far the text is from being unmistakable. A Rule's place competes for attention."""
    return max(0, _ENOUGH + (prompt.value("place") is not None) - strength(lore, text))
