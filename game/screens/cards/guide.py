"""Play Right! on one sheet."""

from game.committee.rules import PlayRight
from game.screens.guide import Guide


class CardsGuide(Guide):
    game = PlayRight.id
    points = (
        (
            "committee/unknown",
            "Retell an old story",
            "Its people, feelings, things and events go on index cards. Each of you plays one "
            "character. Whoever has the most points after the last sitting wins.",
        ),
        (
            "committee/bead-marigold",
            "Beads are dice",
            "Put beads on the cards you want to see. A card's corner shows the dice it gives. "
            "When two others use a card that holds your bead, you score.",
        ),
        (
            "committee/knot",
            "A scene is a tug of war",
            "Take turns pulling cards to your side, each with a line that shows it helping. "
            "You may steal, or invite a third character. Onlookers may veto.",
        ),
        (
            "committee/die",
            "Roll to change the story",
            "The highest die wins, once tied pairs drop out. Each die above the loser's best is a "
            "success: enhance, reduce, add, reword or delete a card.",
        ),
        (
            "icons/star",
            "The underdog scores more",
            "Win or lose, the side with fewer dice scores that many points, and the other half "
            "as many. So is one more card worth it?",
        ),
        (
            "committee/climax",
            "Build to a Climax",
            "With two sittings to go, everyone writes an ending. A scene with one pays double. "
            "In the last sitting you must face one, for triple.",
        ),
    )
