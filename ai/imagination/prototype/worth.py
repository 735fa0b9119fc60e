"""What cards and spaces are worth, on one scale: about 4 for a point of Faith."""

from ai.imagination.sight import Sight
from game.imagination import measures
from game.imagination.cards import Equipment, GameCard, Item
from game.imagination.prototype.measures import character
from game.imagination.world import Believer, Laid

FAITH = 4.0
TROPHY = 2.5
_ITEMS = {"love": 1.0, "draw-two": 1.8, "recall": 3.0, "feast": 3.5, "teleport": 1.2, "push": 0.8}
_GAME_FINDERS = ("seek-item-or-game", "seek-memory-or-game", "best-of-two", "best-of-three")


def wear_worth(sight: Sight, wearer: Believer, item: Equipment) -> float:
    sheet = character(sight.content, wearer)
    worn = measures.equipment(sight.content, wearer)
    if item.slot not in sheet.slots or any(other.slot == item.slot for other in worn):
        return 0.0
    lyre = 0.0
    if item.keeps_game:
        lyre = 5.0 if sheet.searches == item.keeps_game or item.keeps_game in wearer.hand else 1.5
    return 1.5 * (item.love + item.truth) + item.courage + lyre


def games_held(sight: Sight) -> int:
    known = sight.content.card
    return sum(type(known[card]) is GameCard for card in sight.me.hand)


def card_worth(sight: Sight, card_id: str) -> float:
    """What a Make-Believer would miss it by."""
    card = sight.content.card[card_id]
    if isinstance(card, GameCard):
        return max(1.5, 4.4 + 0.8 * bool(card.group) - 0.6 * games_held(sight))
    if isinstance(card, Equipment):
        return max(0.2 * card.points, wear_worth(sight, sight.me, card))
    assert isinstance(card, Item)
    return _ITEMS.get(card.effect, 1.0)


def held_worth(sight: Sight, held: Laid) -> float:
    return TROPHY if held.trophy else card_worth(sight, held.card)


def power_worth(sight: Sight, space: str) -> float:
    """What ending the turn on this space would give."""
    if space in sight.world.fallen:
        return 0.0
    power, me, most = sight.board.named[space].power, sight.me, sight.limits
    if power in ("recover-love", "trade-for-love"):
        return 5.0 / me.love if me.love < most.love else 0.0
    if power == "recover-truth":
        return 5.0 / me.truth if me.truth < most.truth else 0.0
    if power == "bar-creatures":
        return 0.0
    hunger = 0.8 + 0.8 * max(0, 2 - games_held(sight))
    if power == "fresh-hand" and len(me.hand) < 4:
        return hunger * (5 - len(me.hand)) * 0.8
    if power in ("seek-equipment", "seek-item", "seek-memory"):
        return 1.0
    return hunger * (1.5 if power in _GAME_FINDERS else 1.0)


def menace(sight: Sight, space: str) -> float:
    """How much harm a creature on this space is placed to do."""
    board, fallen = sight.board, sight.world.fallen
    if space == board.heart:
        return 12.0
    if board.heart in board.neighbours[space]:
        return 8.0
    near = board.neighbours[space]
    if any(board.named[to].ring == "silver" and to in fallen for to in near):
        return 5.0
    return {1: 4.0, 2: 2.0}.get(sight.standing_beside(space), 1.5)


def restoring_worth(sight: Sight, space: str) -> float:
    """Two Faith and a card each, and more for a Land that its Realm cannot spare."""
    standing = sight.standing_beside(space)
    if not standing or space not in sight.world.fallen:
        return 0.0
    urgent = standing == 1 or sight.board.named[space].ring == "silver"
    return 2 * FAITH + 2.0 + 4.0 * urgent
