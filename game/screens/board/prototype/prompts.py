"""What to tell the person who must decide. It is in plain sight, so it never tells of a hand."""

from game.core.text import counted
from game.imagination import measures
from game.imagination.actions import BringTheFall, Fight, Move
from game.imagination.mode import Content
from game.imagination.prototype import measures as first
from game.imagination.prototype.actions import Assault, BolsterWith, PassCards, Switch
from game.imagination.prototype.believer import CharacterActs
from game.imagination.prototype.cards import HandOut, PassCard
from game.imagination.prototype.combat import ChooseCombat, LayCards, Meet, Raid
from game.imagination.prototype.realist import RealityActs
from game.imagination.prototype.spoils import LoseEquipment
from game.imagination.prototype.turn import Inspire, MakeMyth, TakeSheet
from game.imagination.prototype.whimsy import ChooseGroupGame, LayRules, NameRules, SendRulesBack
from game.imagination.rules import View
from game.imagination.steps.verdict import Vote
from game.screens.board import prompts

REASONABLE = "Was that a reasonable answer?"

_FIXED: dict[type, str] = {
    TakeSheet: "Choose your character.",
    MakeMyth: "Discard a card to inspire someone for this turn?",
    Inspire: "Choose who gains a point of Truth, Courage and Love.",
    Meet: "Choose which creature to battle first.",
    Raid: "Choose whom your creature battles first.",
    ChooseCombat: "A battle! Choose Common Combat, or play a Game.",
    LoseEquipment: "You were beaten. Choose something worn to lose.",
    NameRules: "Your Rules are turned up. Choose one to fill in.",
}


def prompt(content: Content, view: View, names: list[str], selected: str) -> str:
    step, world = view.step, view.world
    match step:
        case CharacterActs(seat, steps):
            me = world.believers[seat]
            left = measures.limits(content, me).move - steps
            if me.beaten or me.halted or step.stopped or left <= 0:
                return "Your move is over. Anything else, before you end your turn?"
            return f"Your turn! {counted(left, 'step')} left. {_advice(content, view)}"
        case RealityActs():
            return _villainy(content, view)
        case LayCards(seat):
            left = first.most_laid(content, world, seat) - len(first.laid_by(world, seat))
            return (
                f"Lay up to {counted(left, 'card')} face down. The corner shows each one's Power."
            )
        case LayRules(_, card):
            return f"Lay any Rules face down against their {content.card[card].name}."
        case SendRulesBack(_, count):
            return f"So many friends came! Send back {counted(count, 'Rule')}, unseen."
        case ChooseGroupGame():
            return "Written down, or aloud?" if selected else "Choose a Game for your Group."
        case PassCard() | HandOut() if selected:
            return "Choose a glowing friend to give it to."
        case PassCard():
            return "You may pass one card to a friend on this space."
        case HandOut(_, limit):
            return f"You may keep only {limit} cards. Choose one to give away or discard."
        case Vote() if world.staged.kind == "answer":
            return f"{REASONABLE} If so, {world.staged.space} Falls."
    return _FIXED.get(type(step)) or prompts.prompt(content, view, names, selected)


def _offers(view: View, *kinds: type) -> bool:
    return any(isinstance(action, kinds) for action in view.actions)


def _advice(content: Content, view: View) -> str:
    """The likeliest thing to want, for someone who has not read the rules."""
    world = view.world
    here = content.board.named[world.believers[world.active].space]
    if here.name in world.fallen and measures.standing(content, world, here.realm):
        return "A Group Whimsy could restore this Land."
    if _offers(view, BolsterWith):
        return "You could hand in a trophy for Faith."
    if world.creatures and not _offers(view, Switch):
        return "Walk onto a creature to battle it, or use a card."
    if _offers(view, Switch):
        return "Walk, or change places with a glowing friend."
    if _offers(view, PassCards):
        return "Step to a glowing space, or pass a card."
    return "You get the power of the space where you stop."


def _villainy(content: Content, view: View) -> str:
    if _offers(view, Assault):
        last = measures.all_fallen(content, view.world)
        return "Assault the Cottage, and win!" if last else "You can assault the Cottage."
    if _offers(view, BringTheFall):
        return "Your turn, Realist. Move your creatures, or Bring the Fall."
    if _offers(view, Move, Fight):
        return "Your turn, Realist. Choose a creature, then a glowing space."
    return (
        "Your creatures have done all they can."
        if view.world.creatures
        else "You have no creatures yet."
    )


def passing(view: View) -> str:
    match view.step:
        case CharacterActs() | RealityActs():
            return "End turn"
        case LayCards(seat) | LayRules(seat):
            return "That will do" if first.laid_by(view.world, seat) else "Lay nothing"
        case PassCard():
            return "Keep them all"
        case SendRulesBack():
            return "Leave them"
    return prompts.passing(view)
