"""The screens' own words for the parts of the game."""

from collections.abc import Sequence

from game.committee import measures
from game.committee.story import Kind, Mode
from game.committee.world import AGAINST, FOR, Card, Phase, Scene, World, capital
from game.core.text import counted, listed, shortened

PHASES: dict[Phase, str] = {
    "mapping": "Map the situation",
    "investing": "Invest your beads",
    "choosing": "Choose characters",
    "playing": "Scenes",
    "climaxes": "Write the Climaxes",
    "over": "The end",
}
MEANINGS: dict[Kind, str] = {
    "character": "Somebody who does things in the story.",
    "emotion": "A strong feeling that drives one character.",
    "relationship": "What two or more characters are to each other.",
    "backstory": "Something in the past that still matters.",
    "event": "Something that is going to happen.",
    "item": "A thing that could change the story.",
    "climax": "An event that could bring the story to its end.",
}


def percent(chance: float) -> str:
    """No roll is ever certain, so it never says so."""
    return f"{min(99, max(1, round(100 * chance)))}%"


def a_kind(kind: Kind) -> str:
    return f"{'an' if kind[0] in 'aeiou' else 'a'} {kind.title()}"


def aim(scene: Scene) -> str:
    hero = capital(scene.names[FOR])
    if scene.stake:
        return f"{hero} wants to {scene.stake}."
    return f"{hero} faces {scene.names[AGAINST]}."


def sitting_rule(mode: Mode, sitting: int) -> str:
    if mode.faces_climaxes(sitting):
        return (
            f"The last sitting! Each of you must face a Climax, and points are ×{mode.final_pay}."
        )
    if mode.climaxes_after and sitting == mode.climaxes_after + 1:
        return (
            f"The Climaxes are on the table. Bring one into a scene for ×{mode.rising_pay} points."
        )
    return "Each of you takes the chair once, and starts a scene."


def pick_verb(scene: Scene, side: int, card: Card) -> str:
    if card.id in scene.sides[1 - side]:
        return "steal"
    return "invite" if measures.is_guest(scene, card) else "bring"


def standing(mine: int, theirs: int, multiplier: int) -> str:
    """Where a side's points come from."""
    times = f", ×{multiplier}" * (multiplier > 1)
    if mine < theirs:
        return f"Underdog: win or lose, scores its {counted(mine, 'die', 'dice')}{times}"
    lead, whose = ("Level", "its") if mine == theirs else ("Favourite", "their")
    return f"{lead}: win or lose, scores half of {whose} {counted(theirs, 'die', 'dice')}{times}"


def belonging(world: World, card: Card) -> str:
    """Its kind, and the characters that it concerns."""
    names = listed([world.cards[other].text for other in card.of if other in world.cards])
    joiner = "between" if card.kind == "relationship" else "of"
    return capital(a_kind(card.kind)) + (f" {joiner} {shortened(names, 70)}." if names else ".")


def summary(world: World, card: Card, names: Sequence[str]) -> str:
    owner = "" if card.owner is None else f" {names[card.owner]} owns it."
    return f"{belonging(world, card)}{owner} Worth {counted(card.strength, 'die', 'dice')}."
