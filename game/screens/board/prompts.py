"""What to tell the person who must decide."""

from game.core.contract import Pass
from game.core.improv import Rule
from game.core.text import counted
from game.imagination import measures
from game.imagination.actions import Bolster, BringBackFaith, UseCard
from game.imagination.cards import GameCard, RuleCard
from game.imagination.mode import Content
from game.imagination.rules import View
from game.imagination.steps import base, challenge, encounter, items, powers, realist, verdict
from game.imagination.steps.believer import BelieverActs
from game.imagination.steps.opening import RockPaperScissors
from game.imagination.world import World
from game.screens.board.words import POWERS

_FIXED: dict[type, str] = {
    RockPaperScissors: "Rock, paper, scissors! The winner wears the tie first.",
    base.KeepOne: "Choose one card to keep.",
    encounter.Encounter: "Choose which creature to battle first.",
    encounter.Ambush: "Choose whom your creature battles first.",
    items.Comfort: "Choose who recovers.",
    items.Recall: "Choose a card to take back.",
    items.Teleport: "Choose a glowing Land to go to.",
    items.AimBall: "Choose a creature to bounce.",
    items.Push: "Choose where it bounces to.",
    powers.AimWeb: "Choose a creature to catch in the web.",
    realist.Summon: "Choose a Fallen space for the new creature.",
    realist.Doubt: "Choose who loses a Truth.",
}


def prompt(content: Content, view: View, names: list[str], selected: str) -> str:
    step, world = view.step, view.world
    match step:
        case RockPaperScissors(_, 1) if world.fallen:
            return "Reality got here first! Rock, paper, scissors: the winner wears the tie."
        case BelieverActs(seat, steps, _, stopped):
            me = world.believers[seat]
            left = measures.limits(content, me).move - steps
            if me.beaten or stopped or left <= 0:
                return "Your move is over. " + (
                    "End your turn." if len(view.actions) == 1 else "Anything else?"
                )
            walk = f"Your turn! {counted(left, 'step')} left."
            return f"{walk} {_advice(view)}"
        case realist.RealistActs():
            if any(not isinstance(action, Pass | UseCard) for action in view.actions):
                return "You wear the tie, so play the villain! Move a creature, or Bring the Fall."
            idle = (
                "your creatures have done all they can" if world.creatures else "have no creatures"
            )
            return f"You wear the tie, but {idle}." + (
                " You may use a card." if len(view.actions) > 1 else ""
            )
        case base.Pay(_, count):
            return f"Choose {counted(count, 'card')} to discard."
        case base.HandLimit(_, limit):
            return f"You may keep only {limit} cards. Choose one to discard."
        case challenge.ChooseGame() if selected:
            return f"How will you play {content.card[selected].name}?"
        case challenge.ChooseGame(_, alone):
            return ("Nobody came. " if alone else "") + "Choose a Game to perform."
        case challenge.Volunteer(card, _, performers):
            return f"{names[performers[0]]} wants company for {a_game(content, card)}. Join in?"
        case challenge.PlayRules():
            left = measures.rule_allowance(content, world) - len(world.prompt.rules)
            return f"You wear the tie. Set up to {counted(left, 'Rule')} to trip them up."
        case verdict.GiveVerdict():
            return f"Your verdict: did it {to_judge(content, world)}?"
        case verdict.Vote():
            return f"Vote in secret: did it {to_judge(content, world)}?"
        case verdict.MayOverrule():
            passed = world.staged.verdict and world.staged.verdict.satisfied
            return "The judge passes it." if passed else "The judge is not satisfied."
    if type(step) in _FIXED:
        return _FIXED[type(step)]
    space = content.board.named[world.believers[world.active].space]
    return f"{space.name}: {POWERS[space.power]}"


def a_game(content: Content, card_id: str) -> str:
    card = content.card[card_id]
    return f"“{card.name}”" if card.own else f"a {card.name}"


def to_judge(content: Content, world: World) -> str:
    """What a piece had to do, naming any card that only people can judge."""
    played = (content.card.get(card) for card in (world.staged.card, *world.staged.rule_cards))
    names = [
        f"“{card.name}”"
        for card in played
        if isinstance(card, GameCard | RuleCard) and Rule("table") in card.conditions
    ]
    if len(names) > 1:
        return "do what the handwritten cards ask"
    return f"do what {names[0]} asks" if names else "keep the Rules, and make you believe"


def _advice(view: View) -> str:
    """The likeliest thing to want, for someone who has not read the rules."""
    world = view.world
    if BringBackFaith() in view.actions:
        return "You could Bring Back Faith to this Land."
    if Bolster(1) in view.actions:
        return "You could Bolster the Heart with your trophies."
    if world.creatures:
        return "Walk onto a creature to battle it, or use a card."
    if world.believers[world.active].trophies:
        return "Carry your trophies to the Heart."
    return "Step to a glowing space, or use a glowing card."


def passing(view: View) -> str:
    match view.step:
        case BelieverActs() | realist.RealistActs():
            return "End turn"
        case challenge.PlayRules():
            return "That will do" if view.world.prompt.rules else "No Rules"
        case powers.GuessCards():
            return "Stop here"
    return "No, thanks"
