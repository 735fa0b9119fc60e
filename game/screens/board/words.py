"""The board game's fixed explanations."""

from game.imagination.board import Power
from game.imagination.cards import (
    AnyCard,
    Equipment,
    FallEvent,
    GameCard,
    Item,
    Memory,
    RuleCard,
    UsableRule,
)
from game.imagination.world import Ending

POWERS: dict[Power, str] = {
    "draw": "Draw a card.",
    "seek-item-or-game": "Draw until you find a Usable Item or a Game, and keep it.",
    "seek-equipment": "Draw until you find Equipment, and keep it.",
    "seek-item": "Draw until you find a Usable Item, and keep it.",
    "bar-creatures": "Discard a card to keep creatures out until the end of your next turn.",
    "trade-equipment": "Draw a card, or discard Equipment to draw two.",
    "trade-for-love": "Discard a card to recover one Love.",
    "fresh-hand": "Draw a card, or trade your whole hand for five new ones.",
    "share-cards": "Draw a card, or discard one so that all your friends draw.",
    "web-creature": "Draw a card, or discard one to stop a creature moving next turn.",
    "best-of-three": "Draw a card. With Love and Truth above 2, discard one to pick from three.",
    "trick-or-treat": "Draw a card. Even points: draw another. Odd points: discard one.",
    "guess-cards": "Guess the type of the next card and draw it. A wrong guess costs a card.",
    "recover-truth": "Recover one Truth.",
    "recover-love": "Recover one Love.",
    "place-tollbooth": "Put the Tollbooth on any path, and nobody can pass.",
    "seek-memory": "Draw until you find a Memory, and keep it.",
    "seek-memory-or-game": "Draw until you find a Memory or a Game, and keep it.",
    "best-of-two": "Draw two cards. Keep one and discard the other.",
}

ENDINGS: dict[Ending, tuple[str, str]] = {
    "age": ("All grown up!", "The child is twenty-one, and has packed a little make-believe."),
    "faith": ("Faith overflows!", "No amount of growing up can take it away now."),
    "heart": ("The Heart is broken", "The last Realm went grey, and it was all very sensible."),
    "wiped": ("Boxed up for good", "One by one the toys were forgotten. The attic is quiet."),
}


def card_kind(card: AnyCard) -> str:
    match card:
        case GameCard():
            return "Game"
        case Equipment():
            return card.slot.title()
        case Memory():
            return "Memory"
        case Item():
            return "Item"
        case RuleCard():
            return "Rule"
        case UsableRule():
            return "Usable"
    return "A Fall" if isinstance(card, FallEvent) else "Good news"
