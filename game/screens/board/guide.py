"""How to play the board game."""

from game.imagination.rules import ImagiNation
from game.screens.guide import Guide

_POINTS = (
    (
        "props/child-2",
        "Keep make-believe alive",
        "You all win if the child reaches Age 21, or if Faith reaches 21 first.",
    ),
    (
        "creatures/despair",
        "Reality creeps in",
        "Each turn a Land may Fall. When all of a Realm's Bronze Lands are grey, it is gone for "
        "good. Lose every Realm and then the Heart, and you lose.",
    ),
    (
        "cards/poem",
        "Battle by making things up",
        "Walk up to a creature and play a Game card: a joke, a rhyme or a tale about that place.",
    ),
    (
        "props/tie",
        "Everyone wears the tie",
        "Each turn one of you is the Realist, who moves the creatures and sets awkward Rules. "
        "Falls and flops score points, so be a good villain.",
    ),
    (
        "props/jar",
        "Fill the jar with Faith",
        "Carry beaten creatures to the Heart, or win a Group Game on a Fallen Land.",
    ),
    (
        "icons/love",
        "Mind your Love and Truth",
        "A lost battle costs one of each. Cards need Truth to play. At no Love, you are out.",
    ),
)


class BoardGuide(Guide):
    game = ImagiNation.id
    points = _POINTS
