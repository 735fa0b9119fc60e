"""A hint for a person: the `quick` seat's choice, and the sums behind it."""

from ai.committee import listening, policy, quick
from ai.committee.sight import Sight
from game.committee import actions as do
from game.committee import measures
from game.committee.rules import PlayRight, View
from game.committee.steps.conflict import Pick, Vetoes
from game.committee.steps.mapping import Objections
from game.committee.steps.resolution import Reinvest, Spend
from game.committee.world import FOR, Card, Scene
from game.core.contract import Action
from game.core.dice import Dice
from game.core.minds import Hint
from game.core.text import counted

_PASSES: dict[type, tuple[str, str]] = {
    Vetoes: ("Let it stand", "The line shows how the card helps."),
    Objections: ("Accept the card", "Object only to something that you would hate to see."),
    Spend: ("Spend no more", "Nothing that is left would help you or the story."),
    Reinvest: ("Keep your beads", "Your pool is refilled only on your own turn."),
}


def _prospects(sight: Sight, scene: Scene) -> str:
    side, due = scene.seats.index(sight.seat), measures.forecast(sight.mode, sight.world, scene)
    chance = due.chance if side == FOR else 1 - due.chance
    return (
        f"{counted(due.dice[side], 'die', 'dice')} to {due.dice[1 - side]}: you would score "
        f"{due.points[sight.seat]} to their {due.points[scene.seats[1 - side]]}, "
        f"with a {chance:.0%} chance of winning the roll."
    )


def _why_invest(sight: Sight, card: Card) -> str:
    mine = card.beads[sight.seat]
    if sight.world.phase == "investing" and (card.kind == "character" or card.holder):
        return "If another member chooses that character, each of your beads here scores a point."
    if mine and card.owner is None and mine >= max(card.beads):
        return "With most beads on it, you play it whenever it is the opposition, and score for it."
    if card.kind == "climax" and mine + sight.me.pool > max(card.beads):
        return "Whoever has most beads on a Climax plays it, and you have enough to take the lead."
    if card.kind == "climax":
        return "Every last scene faces a Climax, and a bystander's bead there pays triple."
    if card.kind == "character" and card.owner is not None:
        return f"{card.title} is in a scene every sitting, and pays you a point as a bystander."
    held = f"You have {counted(mine, 'bead')} there" if mine else "You have no bead there yet"
    return f"{held}. It pays you a point in each scene that others bring it into."


def _why_roll(sight: Sight, scene: Scene) -> str:
    side = scene.seats.index(sight.seat)
    mine, theirs = (measures.side_dice(sight.world, scene, each) for each in (side, 1 - side))
    if mine < theirs:
        why = "You are the underdog, and another card is likely to gain little or spoil that."
    else:
        why = "Their dice set both scores, and going on would let them add more."
    return f"{why} It stands at {_prospects(sight, scene)}"


def _explain(sight: Sight, action: Action, reason: str) -> tuple[str, str]:
    world = sight.world

    def quoted(card: int) -> str:
        return f"“{world.cards[card].title}”"

    match action:
        case do.Invest(card):
            return f"Put a bead on {quoted(card)}", _why_invest(sight, world.cards[card])
        case do.Choose(card):
            return f"Choose {world.cards[card].text}", reason
        case do.Oppose(card):
            scene = measures.scene_against(world, sight.seat, card)
            return f"Face {quoted(card)}", f"You start at {_prospects(sight, scene)}"
        case do.Bring(card) if measures.is_guest(world.staged, world.cards[card]):
            return f"Invite {world.cards[card].text}", "Either side that they join could suit you."
        case do.Bring(card):
            scene = measures.with_card(world.staged, card, world.staged.seats.index(sight.seat))
            verb = "Steal" if card in world.staged.cards else "Bring"
            return f"{verb} {quoted(card)}", f"That makes {_prospects(sight, scene)}"
        case do.Veto():
            return "Veto it", "The line does not show how the card helps."
        case do.Object():
            return "Object", "Nobody could make a scene out of that."
        case do.Join(side):
            return f"Side with {world.staged.names[side]}", reason
        case do.Create(kind, text):
            return f"Add the {kind.title()} “{text}”", "It starts with one of your beads on it."
        case do.Reword(card, text):
            return (
                f"Change {quoted(card)} to “{text}”",
                "Rewording is how the winner steers the story.",
            )
        case do.Enhance(card):
            return f"Give {quoted(card)} a die", "A permanent die counts in every later scene."
        case do.Reduce(card):
            return f"Take a die from {quoted(card)}", "It will be weaker in every later scene."
        case do.Delete(card):
            return f"Delete {quoted(card)}", "Each bead on it scores a point for its owner."
    if isinstance(sight.view.step, Pick):
        return "Roll now", _why_roll(sight, world.staged)
    return _PASSES.get(type(sight.view.step), ("Pass", "There are enough cards to play with."))


def hint(game: PlayRight, seat: int, view: View, dice: Dice) -> Hint[Action]:
    sight = Sight(game, view, seat, dice)
    if isinstance(view.step, Vetoes) and view.world.staged.lines[-1].aloud:
        return Hint("Trust your ears", "Veto only if the line did not show how the card helps.")
    choice = listening.verdict(sight) or sight.best(quick.scores(sight))
    action = policy.with_words(sight, choice.action)
    return Hint(*_explain(sight, choice.action, choice.reason), action)
