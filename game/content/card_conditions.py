"""The conditions on a player's card, read from its table and checked against each other."""

from collections.abc import Sequence

from game.content.reading import about, one_line, one_of
from game.core.errors import PlayerError
from game.core.improv import GAME_IDS, Place, Prompt, Rule, RuleId
from game.core.text import fold
from game.imagination import wording
from game.imagination.cards import GameCard, RuleCard
from game.imagination.conditions import CONDITIONS, MOST_BANNED, MOST_ON_A_CARD, clash, words_of

_MOST_PHRASE_WORDS = 8
_ANYWHERE = Place("")


def condition(kind: RuleId, typed: str = "") -> Rule:
    """With its value in the one form that the judge expects, or an error that says what to give."""
    asks, value = CONDITIONS[kind], one_line(typed)
    if asks.choices and (value := value.lower()) not in asks.choices:
        letter = "a letter other than X" if kind == "initial" else "one letter that is not a vowel"
        span = f"a number from {asks.choices[0]} to {asks.choices[-1]}"
        raise PlayerError(f"choose {letter if asks.takes == 'letter' else span}")
    if asks.takes == "word" and (objection := wording.word_objection(value)):
        raise PlayerError(objection[0].lower() + objection[1:-1])
    if asks.takes == "words":
        value = " ".join(words := dict.fromkeys(words_of(value)))
        if not 0 < len(words) <= MOST_BANNED:
            raise PlayerError(f"give from one to {MOST_BANNED} words")
    if asks.takes == "phrase":
        if not any(map(str.isalpha, value)) or len(words_of(value)) > _MOST_PHRASE_WORDS:
            raise PlayerError(f"give from one to {_MOST_PHRASE_WORDS} words")
        if any(len(word) > wording.LONGEST_WORD for word in value.split()):
            raise PlayerError(f"keep each word to {wording.LONGEST_WORD} letters")
    if len(value) > wording.LONGEST_PHRASE:
        raise PlayerError(f"keep it to {wording.LONGEST_PHRASE} characters")
    return Rule(kind, value)


def read_conditions(table: object) -> tuple[Rule, ...]:
    if not isinstance(table, dict):
        raise PlayerError("conditions go on lines of their own, under [card.conditions]")
    conditions = []
    for name, value in table.items():
        kind = one_of("condition", name, list(CONDITIONS))
        with about(kind):
            if value is not False:
                conditions.append(condition(kind, _typed(kind, value)))
    return tuple(conditions)


def _typed(kind: RuleId, value: object) -> str:
    match CONDITIONS[kind].takes, value:
        case "nothing", True:
            return ""
        case "nothing", _:
            raise PlayerError("it must be true or false, unquoted")
        case "words", list(words) if all(isinstance(word, str) for word in words):
            return " ".join(words)
        case "number", int():
            return str(value)
        case _, str(text):
            return fold(text) if CONDITIONS[kind].takes == "number" else text
        case "number", _:
            raise PlayerError("it must be a whole number")
    raise PlayerError("it must be text in quotes")


def as_table(conditions: Sequence[Rule]) -> dict[str, object]:
    """What `read_conditions` would read them from."""

    def written(rule: Rule) -> object:
        takes = CONDITIONS[rule.rule].takes
        if takes == "words":
            return rule.value.split()
        return int(rule.value) if takes == "number" else rule.value or True

    return {rule.rule: written(rule) for rule in conditions}


def impossibility(card: GameCard | RuleCard) -> str:
    """Why nobody could ever perform under this card (F11), or ""."""
    if sum(each.rule != "table" for each in card.conditions) > MOST_ON_A_CARD:
        return f"A card has room for {MOST_ON_A_CARD} conditions."
    if isinstance(card, RuleCard):
        games = card.games or GAME_IDS
        clashes = [clash(Prompt(game, _ANYWHERE, (card.played(),))) for game in games]
        return clashes[0] if all(clashes) else ""
    alone = clash(Prompt(card.game, _ANYWHERE, conditions=card.conditions))
    together = clash(Prompt(card.game, _ANYWHERE, performers=2, conditions=card.conditions))
    return alone or (together if card.group else "")
