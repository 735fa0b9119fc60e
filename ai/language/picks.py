"""What a Realist chooses: the letter, word, title or place for a Rule, and the Bee's word."""

from functools import cache
from typing import Literal

from msgspec import Struct

from ai.language.lexicon import fold, words
from game.content.paths import shipped
from game.content.reading import read_record
from game.core.dice import Dice
from game.core.improv import Prompt, Rule, RuleId
from game.imagination import wording

# A toy's own list is shorter than the shared one, and should still supply most of its picks.
_FAVOURITE = 5.0
# Doing without these is much the hardest, and doing without those is no challenge at all.
_HARSH, _FEEBLE = "tsnr", "jqxz"


class Tastes(Struct, frozen=True):
    letters: str
    word: list[str]
    title: list[str]
    place: list[str]
    spelling: list[str]


@cache
def _tastes() -> dict[str, Tastes]:
    return read_record(shipped("assets", "language", "voices", "picks.toml"), dict[str, Tastes])


def _letters(prompt: Prompt, character: str) -> dict[str, float]:
    """A letter bites when the place's own words hold it. Other Rules make a harsh one rarer."""
    name, about = fold(prompt.place.name), fold(prompt.place.about)
    liked = _tastes().get(character, _tastes()["anyone"]).letters
    weights = {}
    for letter in wording.bannable(prompt):
        weight = 0.5 + 3 * (letter in name) + min(about.count(letter), 3)
        if letter in _HARSH:
            weight *= 0.4 / (1 + len(prompt.rules))
        elif letter in _FEEBLE:
            weight *= 0.02
        weights[letter] = weight * (2 if letter in liked else 1)
    return weights


def _fits(prompt: Prompt, what: RuleId | Literal["spelling"], value: str) -> bool:
    if what != "spelling":
        return not wording.rule_objection(prompt, Rule(what, value))
    shortest, longest = (4, 6) if prompt.performers > 1 else (5, 10)
    return shortest <= len(value) <= longest and not wording.spelling_objection(prompt, value)


def _phrases(
    prompt: Prompt, what: Literal["word", "title", "place", "spelling"], character: str, pool: str
) -> dict[str, float]:
    """Legal values, less those that the place or another Rule would have brought up anyway."""
    said = [prompt.place.name, prompt.place.about, prompt.word, *(r.value for r in prompt.demands)]
    obvious = {word.removesuffix("s") for word in words(" ".join(said))}
    weights: dict[str, float] = {}
    for owner, weight in (("anyone", 1.0), (character, _FAVOURITE)):
        values: list[str] = getattr(_tastes().get(owner), pool, [])
        for value in values:
            if _fits(prompt, what, value):
                stale = words(value)[-1].removesuffix("s") in obvious
                weights[value] = weight / 1000 if stale else weight
    return weights


def picks(
    prompt: Prompt,
    what: RuleId | Literal["spelling"],
    dice: Dice,
    count: int = 1,
    character: str = "",
) -> list[str]:
    """Up to `count` distinct legal values, best first. A Rule that needs no value has none."""
    if what == "banned-letter":
        weights = _letters(prompt, character)
    elif what in ("word", "title", "place", "spelling"):
        # A player's card may leave room for no more than one word.
        weights = _phrases(prompt, what, character, what) or _phrases(
            prompt, what, character, "word"
        )
    else:
        return []
    # Sorting by a roll to the power 1/weight draws by weight without replacement.
    rolls = {value: dice.fraction() ** (1 / weight) for value, weight in weights.items()}
    return sorted(rolls, key=rolls.__getitem__, reverse=True)[:count]
