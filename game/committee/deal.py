"""The quick start: a situation dealt from the story, in place of Phase 1."""

from itertools import cycle

from game.committee.story import Element, Kind, Story
from game.core.dice import Dice

_FEWEST_CARDS, _CARDS_EACH, _FEWEST_CHARACTERS = 15, 4, 5
_CORE_LEAD = 0.6
_ROUND: tuple[Kind, ...] = ("emotion", "item", "event", "relationship", "backstory")


def situation(story: Story, seats: int, dice: Dice) -> list[Element]:
    """Characters first. Every seat gets a bead on as many cards, if the story has enough."""

    def place(element: Element) -> float:
        lead = 1 if element.kind == "character" else _CORE_LEAD
        return dice.fraction() - lead * element.core

    stock = sorted(story.elements, key=place)
    dealt = [e for e in stock if e.kind == "character"][: max(seats + 1, _FEWEST_CHARACTERS)]
    cast = {character.text for character in dealt}
    piles = {kind: [e for e in stock if e.kind == kind and cast >= set(e.of)] for kind in _ROUND}
    size = seats * max(_CARDS_EACH, -(-_FEWEST_CARDS // seats))
    for kind in cycle(_ROUND):
        if len(dealt) >= size or not any(piles.values()):
            break
        if piles[kind]:
            dealt.append(piles[kind].pop(0))
    return dealt
