"""The AI's half of every improv Game, written from the phrase books in assets/."""

from ai.language.performer.answers import explain_away
from ai.language.performer.pen import Line
from ai.language.performer.spelling import spell
from ai.language.performer.stage import best_effort, perform, warm
from ai.language.performer.why import answer_why, ask_why

__all__ = [
    "Line",
    "answer_why",
    "ask_why",
    "best_effort",
    "explain_away",
    "perform",
    "spell",
    "warm",
]
