"""A card that is still being written, and the changes that can be made to it."""

from msgspec.structs import replace

from game.content.card_conditions import impossibility
from game.content.reading import one_line
from game.core.improv import Rule
from game.imagination.cards import GameCard, RuleCard

Blank = GameCard | RuleCard

AS_ALONE = "…"
"""A Group's text until there is a Single's for it to copy."""
NEW_GAME = GameCard(
    id="", name="", text="", game="story-sentences", group=AS_ALONE, points=1, copies=3
)
NEW_RULE = RuleCard(id="", name="", text="", points=2, copies=3)
_TABLE = Rule("table")


def checked(card: Blank) -> list[Rule]:
    """The conditions that the judge checks."""
    return [each for each in card.conditions if each != _TABLE]


def for_the_table(card: Blank) -> bool:
    return _TABLE in card.conditions


def judged(card: Blank, by_table: bool) -> Blank:
    return replace(card, conditions=(*[_TABLE] * by_table, *checked(card)))


def with_condition(card: Blank, new: Rule | None, old: Rule | None = None) -> Blank:
    """In place of `old`, or else at the end. With no `new`, the old one is rubbed out."""
    changed = [new if each == old else each for each in card.conditions] + [new] * (old is None)
    return replace(card, conditions=tuple(filter(None, changed)))


def worded(card: Blank, name: str, text: str) -> Blank:
    """A Group is told the same, unless the file gave it words of its own. A Metaphor has none."""
    text = one_line(text)
    if isinstance(card, GameCard) and card.group in (card.text, AS_ALONE):
        shared = card.group and card.game != "metaphor"
        card = replace(card, group=(text or AS_ALONE) if shared else "")
    return replace(card, name=one_line(name), text=text)


def unfinished(card: Blank) -> str:
    """What must change before the card can be played, or ""."""
    if isinstance(card, RuleCard) and not card.conditions:
        return "Add a condition for the judge to check, or leave the verdict to the table."
    return impossibility(card)


def unwritten(card: Blank) -> str:
    if not card.name:
        return "Give your card a name."
    return "" if card.text else "Write what the performers must do."
