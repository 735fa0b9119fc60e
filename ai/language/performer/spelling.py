"""The Spelling Bee's spelling, right or plausibly wrong."""

import re

from ai.language.performer.books import tables
from ai.language.performer.slips import slip_odds
from game.core.dice import Dice
from game.core.improv import Prompt, spoken_letters


def _misspellings(word: str) -> list[str]:
    """The mistakes that a child would make."""
    wrong = [
        word[: hit.start()] + hit.expand(mistake) + word[hit.end() :]
        for pattern, mistake in tables().misspellings
        for hit in re.finditer(pattern, word)
    ]
    return [spelling for spelling in wrong if spelling != word] or [word + "e"]


def spell(prompt: Prompt, so_far: str, character: str, dice: Dice, *, slips: bool = False) -> str:
    """The whole word as "C-A-T" for one performer, or the next letter in a Group."""
    word = spoken_letters(prompt.word)
    if prompt.performers == 1:
        if word and slips and dice.chance(slip_odds(prompt)):
            word = dice.choice(_misspellings(word))
        return "-".join(word.upper())
    at = len(spoken_letters(so_far))
    # Past the end, a silent E is as good a guess as any.
    letter = word[at : at + 1] or "e"
    if slips and dice.chance(slip_odds(prompt) / max(1, len(word))):
        near = [
            wrong[at] for wrong in _misspellings(word) if wrong[at : at + 1] not in ("", letter)
        ]
        letter = dice.choice(near or [vowel for vowel in "aeiou" if vowel != letter])
    return letter.upper()
