"""How to play the Prototype."""

from game.screens.guide import Guide

_POINTS = (
    (
        "characters/songstress",
        "A team against one",
        "The Make-Believers win if the child reaches Age 21, or Faith reaches 21. Each has a "
        "character with a talent of its own.",
    ),
    (
        "props/tie",
        "One Realist, all match",
        "The Realist moves the creatures and explains Lands away. Felling all five Realms and "
        "then assaulting the Cottage wins.",
    ),
    (
        "icons/courage",
        "Common Combat",
        "Both sides lay cards face down. Courage plus your cards meets Ferocity plus the "
        "Realist's. Toughness blunts your cards.",
    ),
    (
        "cards/poem",
        "Or Whimsical Combat",
        "Play a Game, and make up a joke, a rhyme or a tale. If it passes, the creature is your "
        "trophy.",
    ),
    (
        "props/jar",
        "Fill the jar with Faith",
        "Hand in trophies at the Cottage, or win a Group Whimsy on a Fallen Land, against Rules "
        "laid face down.",
    ),
    (
        "icons/love",
        "Mind your Love and Truth",
        "Lost battles cost them, and at no Love or no Truth you are out. Friends on one space can "
        "pass cards.",
    ),
)


class PrototypeGuide(Guide):
    game = "prototype"
    points = _POINTS
