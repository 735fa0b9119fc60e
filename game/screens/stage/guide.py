"""How to play The Play's The Thing."""

from game.screens.guide import Guide
from game.theatre.rules import PlaysTheThing

_POINTS = (
    (
        "theatre/quill",
        "One script, too many Actors",
        "The Playwright wants the play as written. Each Actor has a secret ambition for the "
        "ending. The Actor with the most Applause wins; so does a Playwright with four stars.",
    ),
    (
        "theatre/coin",
        "Haggle for a role",
        "Claim the role on offer and take its coins, which are story points. Or pay one to add "
        "a Part or a Plot to it, for someone else to live with.",
    ),
    (
        "icons/speech",
        "Play along to get paid",
        "Pick, type or speak your line in each beat. One that suits the play and your character "
        "earns a story point, as does obeying a Compel.",
    ),
    (
        "theatre/clapper",
        "Yell “Cut!”",
        "The coming beat hangs over the stage. Pay a point to stop the scene and propose an "
        "Edit. The rest of the play bends around it.",
    ),
    (
        "emblems/logos",
        "Refused? Force it",
        "Roll your Chop, one die for the Place, and two for a Part or Plot that fits. Reach 10, "
        "15 or 20, by the Edit's size. Others may roll against you.",
    ),
    (
        "theatre/applause",
        "Win the house",
        "Actors score for stage time, lines, Edits and their ambition. The Playwright scores for "
        "beats that survive, and for accepting a lively Edit or two each Act.",
    ),
)


class StageGuide(Guide):
    game = PlaysTheThing.id
    points = _POINTS
