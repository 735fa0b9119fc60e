"""The `quick` seat: a score and a reason for each thing that it could do."""

from ai.imagination import believer, realist
from ai.imagination.sight import Scored, Sight
from ai.imagination.worth import card_worth, menace
from game.core.contract import Action, Pass
from game.imagination import actions as do
from game.imagination import measures
from game.imagination.board import Path
from game.imagination.cards import Item, RuleCard
from game.imagination.steps import items, powers
from game.imagination.steps.believer import BelieverActs
from game.imagination.steps.challenge import Volunteer
from game.imagination.steps.realist import RealistActs, Summon

_WHY_THIS_RULE = {
    "but-why": "Few stories survive being questioned.",
    "pirate": "It is hard to keep up an accent.",
    "banned-letter": "One small letter is so easily overlooked.",
    "alliteration": "This should tie a tongue or two.",
    "title": "They will have to make it fit.",
    "word": "It has no business being there.",
    "place": "Let them explain how they got there.",
    "own": "Somebody at this table wrote it, so they can hardly complain.",
}


def scores(sight: Sight) -> list[Scored]:
    step = sight.view.step
    if isinstance(step, BelieverActs):
        return believer.take_turn(sight, step)
    if isinstance(step, RealistActs):
        return realist.take_turn(sight)
    rated = ((_rate(sight, action), action) for action in sight.view.actions)
    return [(score, action, reason) for (score, reason), action in rated]


def _rate(sight: Sight, action: Action) -> tuple[float, str]:
    step, world = sight.view.step, sight.world
    match action:
        case do.Discard(card) if isinstance(step, powers.Bargain):
            return _bargain(sight, step) - card_worth(sight, card), "It is worth a card."
        case do.Discard(card):
            return -card_worth(sight, card), "It will be missed least."
        case do.DiscardTrophy():
            return -5.5, "There is no room to carry it."
        case do.Draw():
            return 2.0, "A free card is a free card."
        case do.Redraw():
            held = sum(card_worth(sight, card) for card in sight.me.hand)
            return 4.5 * powers.FRESH_HAND - held, "This hand could hardly be worse."
        case do.Guess(kind):
            return float(kind == "game"), "Games are the commonest cards."
        case do.PickCard(card):
            return card_worth(sight, card), "It is the most useful."
        case do.PickCreature(creature):
            return menace(sight, world.creatures[creature]), "That one can do the most harm."
        case do.PickSeat(seat) if isinstance(step, items.Comfort):
            stat = sight.content.card_of(Item, step.card).effect
            return -getattr(world.believers[seat], stat), f"{sight.name(seat)} needs it most."
        case do.PickSeat(seat):
            return realist.frailty(sight, seat), f"{sight.name(seat)} is the weakest."
        case do.PickSpace(space):
            return _rate_space(sight, space)
        case do.PickPath(path):
            return _toll(sight, path), "This road leads creatures somewhere precious."
        case do.PlayGame():
            return _rate_game(sight, action)
        case do.Join():
            assert isinstance(step, Volunteer)
            # Every extra performer draws the Realist another Rule card.
            return 1.5 - len(step.performers), "Nobody should have to do this alone."
        case do.PlayRule(card):
            rule = sight.content.card_of(RuleCard, card).rule
            return card_worth(sight, card) + sight.dice.below(4), _WHY_THIS_RULE[rule]
        case Pass() if isinstance(step, Volunteer):
            return 0.0, "More of us would only feed the Realist cards."
        case Pass() if isinstance(step, powers.GuessCards):
            return 0.5 + (sight.games > 2), "Best to stop while ahead."
        case Pass() if isinstance(step, powers.PlaceTollbooth) and world.tollbooth:
            return max(0.0, _toll(sight, world.tollbooth)), "The Tollbooth is well placed."
    return 0.0, "It is not worth it." if isinstance(action, Pass) else "A hunch."


def _bargain(sight: Sight, step: powers.Bargain) -> float:
    """What paying a card would buy."""
    creatures = sight.world.creatures.values()
    if isinstance(step, powers.TradeForLove):
        return 10.0 / sight.me.love
    if isinstance(step, powers.BarCreatures):
        near = sight.board.neighbours[sight.me.space]
        return 4.0 * any(creature.space in near for creature in creatures)
    if isinstance(step, powers.WebCreature):
        return 1.2 * max(menace(sight, creature) for creature in creatures)
    if isinstance(step, powers.ShareCards):
        return 2.5 * (len(sight.world.in_play()) - 1)
    return 5.0


def _rate_space(sight: Sight, space: str) -> tuple[float, str]:
    step = sight.view.step
    if isinstance(step, items.Push):
        return -realist.prize(sight, space)[0], "It can do little harm there."
    if isinstance(step, Summon):
        reach = max(realist.prize(sight, to)[0] for to in sight.board.neighbours[space])
        return reach, "It is handy for the next job."
    return believer.destination_worth(sight, space)


def _toll(sight: Sight, path: Path) -> float:
    """Blocking a path helps where a creature stands at one end, and otherwise hinders."""
    return max(
        realist.prize(sight, to)[0] if sight.world.creatures_at(start) else -1.0
        for start, to in (path, path[::-1])
    )


def _rate_game(sight: Sight, action: do.PlayGame) -> tuple[float, str]:
    card = sight.content.card[action.card]
    if any(item.keeps_game == card.id for item in measures.equipment(sight.content, sight.me)):
        return 9.0 - action.group, "This one comes back to the hand."
    whim = sight.dice.below(3)
    if action.group:
        return card.points + whim - 1.5, "This will be better with friends."
    return card.points + whim, "Use the hard Games while Truth allows."
