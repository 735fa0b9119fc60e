"""The quick start: a situation dealt from the story, in place of Phase 1."""

from itertools import cycle

from game.committee.story import Element, Kind, Story
from game.core.dice import Dice

_FEWEST_CARDS, _CARDS_EACH, _SPARE_CHARACTERS = 15, 4, 1
_ROUND: tuple[Kind, ...] = ("emotion", "item", "event", "relationship", "backstory")


def situation(story: Story, seats: int, dice: Dice) -> list[Element]:
    """Characters first. Every seat gets a bead on as many cards, if the story has enough."""
    stock = list(story.elements)
    dice.shuffle(stock)
    stock.sort(key=lambda element: not element.core)
    dealt = [e for e in stock if e.kind == "character"][: seats + _SPARE_CHARACTERS]
    cast = {character.text for character in dealt}
    piles = {kind: [e for e in stock if e.kind == kind and cast >= set(e.of)] for kind in _ROUND}
    size = seats * max(_CARDS_EACH, -(-_FEWEST_CARDS // seats))
    for kind in cycle(_ROUND):
        if len(dealt) >= size or not any(piles.values()):
            break
        if piles[kind]:
            dealt.append(piles[kind].pop(0))
    return dealt
