"""The Prototype's fixed explanations."""

from game.imagination.world import Ending
from game.screens.board import words

ENDINGS: dict[Ending, tuple[str, str]] = words.ENDINGS | {
    "heart": ("The Cottage has fallen", "Mother Goose has gone, and the plot is up for sale."),
    "wiped": ("All forgotten", "One by one they slipped the child's mind. The Cottage is quiet."),
}
