"""What cards and spaces are worth, on one scale: about 10 for winning a battle."""

from ai.imagination.sight import Sight
from game.imagination import measures
from game.imagination.cards import Equipment, GameCard, Item, RuleCard
from game.imagination.world import Creature

_ITEMS = {"phoenix": 6.0, "love": 4.5, "truth": 4.5, "draw-two": 3.5, "recall": 4.0, "move": 2.5}
_RULES = {"banned-letter": 5.0, "alliteration": 4.5, "but-why": 3.0, "title": 2.5}
_GAME_FINDERS = ("seek-item-or-game", "guess-cards", "best-of-three", "fresh-hand")


def card_worth(sight: Sight, card_id: str) -> float:
    card, me = sight.content.card[card_id], sight.me
    out_of_reach = 1.5 * max(0, card.points - me.truth)
    if isinstance(card, GameCard):
        return 9.0 - 0.5 * card.points - 0.6 * sight.games + bool(card.group) - out_of_reach
    if isinstance(card, Equipment):
        taken = any(item.slot == card.slot for item in measures.equipment(sight.content, me))
        return 0.5 if taken else equipment_worth(card) - out_of_reach
    if isinstance(card, Item):
        return _ITEMS.get(card.effect, 2.0) - out_of_reach
    if isinstance(card, RuleCard):
        return _RULES.get(card.rule, 3.5) - sight.world.rule_hand.count(card_id)
    return 4.0


def equipment_worth(item: Equipment) -> float:
    perks = item.love + item.truth + item.move + item.fewer_rules + item.keeps_truth
    return 2.0 + 1.5 * perks


def power_worth(sight: Sight, space: str) -> float:
    """What starting next turn on this space would give."""
    if space in sight.world.fallen:
        return 0.0
    power, me = sight.board.named[space].power, sight.me
    most = sight.limits
    if power in ("recover-love", "trade-for-love"):
        return 3.0 * (most.love - me.love)
    if power == "recover-truth":
        return 2.5 * (most.truth - me.truth)
    if power in ("bar-creatures", "place-tollbooth", "seek-equipment", "seek-item"):
        return 0.8
    hunger = 1.0 + max(0, 2 - sight.games)
    return hunger * (1.8 if power in _GAME_FINDERS else 1.2)


def menace(sight: Sight, creature: Creature) -> float:
    """How much harm a creature is placed to do."""
    space = sight.board.named[creature.space]
    if space.ring != "bronze":
        return 6.0
    return {1: 4.0, 2: 2.0}.get(sight.standing_beside(space.name), 1.0)
