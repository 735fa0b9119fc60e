"""The `quick` seat: a score and a reason for each thing that it could do."""

from collections.abc import Iterable

from ai.imagination.prototype import believer, combat, odds, realist
from ai.imagination.prototype.worth import TROPHY, card_worth, games_held, menace
from ai.imagination.sight import Scored, Sight
from game.core.contract import Action, Pass
from game.imagination import actions as do
from game.imagination.cards import GameCard
from game.imagination.prototype import actions as own
from game.imagination.prototype import cards, turn, whimsy
from game.imagination.prototype.believer import CharacterActs
from game.imagination.prototype.combat import ChooseCombat, LayCards, Meet, Raid, SetRules
from game.imagination.prototype.realist import RealityActs
from game.imagination.prototype.spoils import LoseEquipment
from game.imagination.steps import items, powers

# The judge gives a piece with one fault at least this, and a worse one less.
_NEAR_MISS = 30


def scores(sight: Sight) -> list[Scored]:
    rules = sight.seat == sight.world.realist
    found: Iterable[Scored]
    match step := sight.view.step:
        case CharacterActs():
            found = believer.take_turn(sight, step)
        case RealityActs():
            found = realist.take_turn(sight)
        case ChooseCombat():
            found = combat.choose_combat(sight)
        case LayCards():
            found = realist.lay(sight) if rules else combat.lay(sight)
        case SetRules() | whimsy.LayRules():
            found = realist.hinder(sight)
        case _:
            rate = _rate_realist if rules else _rate
            rated = ((rate(sight, action), action) for action in sight.view.actions)
            found = ((score, action, reason) for (score, reason), action in rated)
    return list(found)


def _rate_realist(sight: Sight, action: Action) -> tuple[float, str]:
    step = sight.view.step
    match action:
        case do.Discard(card):
            return -sight.content.card[card].points, "The weakest go first."
        case do.PickSeat(seat) if isinstance(step, Raid):
            prey = realist.frailty(sight, sight.world.creatures[step.creature], seat)
            return prey, f"{sight.name(seat)} is the weakest."
    return 0.0, "Rules are rules."


def _rate(sight: Sight, action: Action) -> tuple[float, str]:
    step, world = sight.view.step, sight.world
    match action:
        case own.ChooseCharacter(key):
            return 0.0, f"Somebody has to be the {sight.content.mode.characters[key].name}."
        case do.Discard(card) if isinstance(step, powers.Bargain):
            return _bargain(sight, step) - card_worth(sight, card), "It is worth a card."
        case do.Discard(card) if isinstance(step, LoseEquipment):
            return -sight.content.card[card].points, "It will be missed least."
        case do.Discard(card):
            return -card_worth(sight, card), "It will be missed least."
        case do.DiscardTrophy():
            return -TROPHY, "There is no room to carry it."
        case own.Give():
            return _rate_gift(sight, action)
        case do.Draw():
            return 2.0, "A free card is a free card."
        case do.Redraw():
            held = sum(card_worth(sight, card) for card in sight.me.hand)
            return 2.2 * powers.FRESH_HAND - held, "This hand could hardly be worse."
        case do.Guess(kind):
            return float(kind == "game"), "A Game is the card most worth having."
        case do.PickCard(card):
            return card_worth(sight, card), "It is the most useful."
        case do.PickCreature(number) if isinstance(step, Meet):
            return combat.battle_worth(sight, world.creatures[number]), "The easier one first."
        case do.PickCreature(number):
            return menace(sight, world.creatures[number].space), "That one can do the most harm."
        case do.PickSeat(seat):
            friend = world.believers[seat]
            need = friend.love if isinstance(step, items.Comfort) else friend.truth + friend.love
            return -need, f"{sight.name(seat)} needs it most."
        case do.PickSpace(space) if isinstance(step, items.Push):
            return -menace(sight, space), "It can do little harm there."
        case do.PickSpace(space):
            return believer.Errands(sight).ending(space)
        case do.PlayGame(card):
            game = sight.content.card_of(GameCard, card)
            worth = 12 * odds.passes(game.game, 2, 1) - combat.spent(sight, game) - action.aloud
            return worth + sight.dice.fraction(), "This will be better with friends."
        case do.Join():
            return 1.0, "Everyone who plays may draw a card."
        case own.SendBack():
            return 1.0, "One Rule fewer, whichever it is."
        case do.Decide(accepted):
            verdict = world.staged.verdict
            fair = verdict is not None and verdict.score >= _NEAR_MISS + sight.dice.below(8)
            reason = "Sadly, that sounds reasonable." if accepted else "That explains nothing."
            return float(accepted == fair), reason
        case Pass() if isinstance(step, powers.GuessCards):
            return 0.5 + (games_held(sight) > 2), "Best to stop while ahead."
    return 0.0, "It is not worth it."


def _rate_gift(sight: Sight, give: own.Give) -> tuple[float, str]:
    reason = f"{sight.name(give.to)} can make more of it."
    if isinstance(sight.view.step, cards.HandOut):
        missed = TROPHY if give.trophy else card_worth(sight, give.card)
        return 1.0 - 0.1 * len(sight.world.believers[give.to].hand) - missed, reason
    gains = (gain for gain, card, _ in believer.gifts(sight, [give.to]) if card == give.card)
    return next(gains, -1.0), reason


def _bargain(sight: Sight, step: powers.Bargain) -> float:
    """What paying a card would buy."""
    world = sight.world
    match step:
        case turn.MakeMyth():
            friends = (world.believers[seat] for seat in world.in_play())
            frail = any(min(me.love, me.truth) == 1 for me in friends)
            return 0.5 + 1.5 * frail + (len(sight.me.hand) >= sight.content.mode.hands.limit)
        case powers.TradeForLove():
            return 5.0 / sight.me.love
        case powers.BarCreatures():
            near = any(space in sight.lairs for space in sight.board.neighbours[sight.me.space])
            return near * (5.0 if sight.standing_beside(sight.me.space) == 1 else 1.0)
        case powers.WebCreature():
            return 0.5 * max(menace(sight, space) for space in sight.lairs)
        case powers.ShareCards():
            return 2.0 * (len(world.in_play()) - 1)
    return 4.0
