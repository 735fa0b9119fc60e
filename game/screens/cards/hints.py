"""What a choice would lead to, in a line. Every figure comes from the rules' own measures."""

from game.committee import measures
from game.committee.actions import Bring, Create, Delete, Enhance, Oppose, Reduce, Reword
from game.committee.rules import View
from game.committee.world import AGAINST, FOR, Card, Scene
from game.core.text import counted, listed
from game.screens.cards.show import Show
from game.screens.cards.words import percent


def _chance(due: measures.Forecast, side: int) -> str:
    return percent(due.chance if side == FOR else 1 - due.chance)


def _prospect(show: Show, scene: Scene, side: int) -> str:
    due = measures.forecast(show.mode, show.world, scene)
    chance = _chance(due, side)
    mine, theirs = (due.points[scene.seats[each]] for each in (side, 1 - side))
    return (
        f"{counted(due.dice[side], 'die', 'dice')} against {due.dice[1 - side]}, {chance} to win, "
        f"and {counted(mine, 'point')} to their {theirs}."
    )


def investing(card: Card) -> str:
    if card.kind == "character" and card.owner is None:
        return "A bead is a die for whoever plays it, and a point for you if another does."
    return "A bead makes it one die stronger. You score when others use a card that holds one."


def choosing(show: Show, seat: int, card: Card) -> str:
    paid = measures.dowry(show.world, seat, card.id)
    gains = listed([f"{show.names[other]} {points}" for other, points in enumerate(paid) if points])
    rest = f"Points to the others for their beads: {gains}." if gains else "Nobody else scores."
    return (
        f"You would start each of your scenes with {counted(card.strength, 'die', 'dice')}. {rest}"
    )


def opposing(show: Show, scene: Scene) -> str:
    rival = show.names[scene.seats[AGAINST]]
    return f"{rival} would play it. You would start with {_prospect(show, scene, FOR)}"


def bringing(show: Show, side: int, card: Card) -> str:
    scene = show.world.staged
    then = _prospect(show, measures.with_card(scene, card.id, side), side)
    if card.id in scene.sides[1 - side]:
        return f"Steal it, and they pick twice in a row. With it: {then}"
    return risk(show, side, card) or f"With it: {then}"


def risk(show: Show, side: int, card: Card) -> str:
    """What may go wrong with a steal or an invitation; "" for any other pick."""
    scene = show.world.staged
    if card.id in scene.sides[1 - side]:
        return f"This is a steal: {show.names[scene.seats[1 - side]]} will get two picks in a row."
    if card.owner is None or not measures.is_guest(scene, card):
        return ""
    yours, theirs = (
        _chance(
            measures.forecast(show.mode, show.world, measures.with_card(scene, card.id, each)), side
        )
        for each in (side, 1 - side)
    )
    owner = show.names[card.owner]
    return f"An invitation: {owner} picks its side. You are {yours} with it, {theirs} against it."


def rolling(show: Show, side: int) -> str:
    return f"Nobody brings any more: {_prospect(show, show.world.staged, side)}"


def joining(show: Show, guest: Card, side: int) -> str:
    scene = measures.with_card(show.world.staged, guest.id, side)
    return f"{show.names[scene.seats[side]]} would have {_prospect(show, scene, side)}"


def spending(way: type, card: Card) -> str:
    if way in (Enhance, Reduce):
        dice = card.dice + (1 if way is Enhance else -1)
        return f"For one success, its permanent dice go from {card.dice} to {dice}."
    if way is Delete:
        cost = counted(measures.deletion_cost(card), "success", "successes")
        return f"It takes {cost}. Each bead on it scores its owner a point."
    return "Give it new words, for one success."


def writing_prompt(view: View, action: Oppose | Bring | Reword | None) -> str:
    if action is None and Create("climax") in view.actions:
        return "Write a Climax. In the last sitting, everybody must face one."
    if action is None:
        return "Write a new card for the story."
    if isinstance(action, Bring):
        return "Give a line that shows the card helping you. The others may veto one that doesn't."
    return "Say what is at stake." if isinstance(action, Oppose) else "Give the card new words."
