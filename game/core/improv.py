"""What a performance is made of, shared by the rules, the screens and the AI."""

from typing import Literal, get_args

from msgspec import Struct

GameId = Literal[
    "story-sentences", "story-words", "song", "poem", "joke", "metaphor", "spelling-bee"
]
PrintedRule = Literal[
    "but-why", "pirate", "banned-letter", "alliteration", "title", "word", "place"
]
Mention = Literal["colour", "number", "animal", "food", "noise"]
RuleId = Literal[
    PrintedRule,
    Mention,
    "opening",
    "ending",
    "banned-words",
    "initial",
    "most-words",
    "fewest-words",
    "short-words",
    "long-word",
    "rhyme",
    "question",
    "table",
    "own",
]
"""A printed Rule, a condition that only a player's card can have, or such a card as a whole."""
Unit = Literal["piece", "sentence", "line", "word", "spelling", "letter", "answer"]

GAME_IDS: tuple[GameId, ...] = get_args(GameId)
RULE_IDS: tuple[RuleId, ...] = get_args(PrintedRule)
MENTIONS: tuple[RuleId, ...] = get_args(Mention)

MAX_TEXT = 2000
CONSONANTS = "bcdfghjklmnpqrstvwxyz"
QUESTIONS = 3
# A word-at-a-time piece ends at the first full stop after the fewest words, or at the most.
FEWEST_WORDS, MOST_WORDS = 7, 20


class Place(Struct, frozen=True):
    """What a piece is about. `about` is all we know of a place that players made up."""

    name: str
    about: str = ""


class Rule(Struct, frozen=True):
    """A Rule in play, with the letter, word, title or place that the Realist chose.

    A player's own card is the Rule "own", whose `value` is its name and whose `conditions` bind.
    """

    rule: RuleId
    value: str = ""
    conditions: tuple["Rule", ...] = ()


class Prompt(Struct, frozen=True):
    """What the performers are asked for. `word` is the Spelling Bee's.

    `conditions` come with a Game that the players wrote.
    """

    game: GameId
    place: Place
    rules: tuple[Rule, ...] = ()
    word: str = ""
    performers: int = 1
    conditions: tuple[Rule, ...] = ()

    @property
    def handwritten(self) -> bool:
        """Whether a player's own card asks anything."""
        return bool(self.conditions) or any(played.conditions for played in self.rules)

    @property
    def demands(self) -> tuple[Rule, ...]:
        """Each thing that is asked, from whichever card. Only "table" may come twice."""
        asked = self.conditions
        for played in self.rules:
            asked += played.conditions or (played,)
        return asked

    @property
    def handicaps(self) -> int:
        """How many cards make the piece harder."""
        return len(self.rules) + bool(self.conditions)

    def value(self, rule: RuleId) -> str | None:
        """The Rule's value, or None when it is not in play."""
        for asked in self.demands:
            if asked.rule == rule:
                return asked.value
        return None

    def number(self, rule: RuleId) -> int:
        """The count that a condition sets, or 0."""
        return int(self.value(rule) or 0)

    @property
    def unit(self) -> Unit:
        """How much each performer adds at a time."""
        if self.performers == 1:
            return "piece"
        if self.game in ("story-words", "spelling-bee"):
            return "word"
        return "line" if self.game in ("poem", "song") else "sentence"

    @property
    def most_parts(self) -> int:
        """How many contributions finish the piece. Verse comes in pairs of lines."""
        if self.unit == "word":
            return MOST_WORDS
        return self.performers + (self.performers % 2 if self.unit == "line" else 0)


class Piece(Struct, frozen=True):
    """A performance so far. `parts` holds one entry per contribution, in order.

    `frames` names the sentence frames that AI performers used, so none returns in a match.
    """

    parts: tuple[str, ...] = ()
    spelling: str = ""
    questions: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    frames: tuple[str, ...] = ()

    def text(self, prompt: Prompt) -> str:
        return ("\n" if prompt.unit == "line" else " ").join(self.parts)

    def finished(self, prompt: Prompt) -> bool:
        if len(self.parts) >= prompt.most_parts:
            return True
        return len(self.parts) >= FEWEST_WORDS and self.parts[-1].endswith((".", "!", "?"))


class Heard(Struct, frozen=True):
    """Earlier pieces, which performers avoid and the judge recognises."""

    texts: tuple[str, ...] = ()
    frames: tuple[str, ...] = ()


class RuleCheck(Struct, frozen=True):
    rule: RuleId
    kept: bool


class Verdict(Struct, frozen=True):
    """The judge's opinion. `score` runs from 0 to 100; `form` is the Game's shape."""

    satisfied: bool
    score: int = 0
    form: bool = False
    rules: tuple[RuleCheck, ...] = ()
    notes: tuple[str, ...] = ()


def spoken_letters(text: str) -> str:
    """Only the letters of a spelling, so that "C-A-T" and "cat" agree."""
    return "".join(letter for letter in text.casefold() if letter.isalpha())
