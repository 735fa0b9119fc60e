"""What may be written on a card, or said in a scene."""

from game.committee.actions import Create
from game.committee.story import Kind
from game.committee.world import World
from game.core.text import clean

MAX_WORDING, MAX_STAKE, MAX_LINE, MAX_TITLE = 48, 80, 200, 60

_ARTICLES = ("A ", "An ", "The ")


def tidy(text: str) -> str:
    return " ".join(clean(text).split())


def as_wording(text: str) -> str:
    """As it would read in mid-sentence."""
    text = tidy(text).rstrip(". ")
    return text[0].lower() + text[1:] if text.startswith(_ARTICLES) else text


def as_stake(text: str) -> str:
    """As it would read after "wants to"."""
    text = tidy(text).rstrip(".! ")
    text = text[3:] if text.lower().startswith("to ") else text
    return text[:1].lower() + text[1:] if text[1:2].islower() else text


def too_long(text: str, most: int) -> str:
    return f"Keep it to {most} characters." if len(tidy(text)) > most else ""


def wording_fault(world: World, kind: Kind, text: str, of: tuple[int, ...]) -> str:
    if not any(letter.isalnum() for letter in text):
        return "Write something on the card first."
    wording = as_wording(text).casefold()
    for card in world.cards.values():
        if card.kind == kind and set(card.of) == set(of) and card.text.casefold() == wording:
            return "A card on the table already says that."
    return too_long(text, MAX_WORDING)


def element_fault(world: World, new: Create) -> str:
    """Why this cannot be a card (R3), or ""."""
    if any(card not in world.cards or world.cards[card].kind != "character" for card in new.of):
        return "That is not a character on the table."
    if new.kind == "emotion" and len(new.of) != 1:
        return "An Emotion must belong to one character."
    if new.kind == "item" and len(new.of) > 1:
        return "An Item can belong to only one character."
    if new.kind == "relationship" and not 2 <= len(new.of) == len(set(new.of)):
        return "A Relationship joins two or more different characters."
    if new.of and new.kind not in ("emotion", "item", "relationship"):
        return "Only an Emotion or an Item can belong to a character."
    return wording_fault(world, new.kind, new.text, new.of)
