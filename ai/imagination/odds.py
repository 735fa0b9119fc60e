"""How likely a piece is to pass, by the rates measured for AI performers."""

from functools import cache
from math import exp

from game.content.paths import shipped
from game.content.reading import read_record
from game.core.improv import Prompt

RATES = shipped("assets", "ai", "slips.toml")


@cache
def _rates() -> dict[str, float]:
    return read_record(RATES, dict[str, float])


def traits(prompt: Prompt) -> list[str]:
    form = "single" if prompt.performers == 1 else "group"
    rules = (f"rule-{rule.rule}" for rule in prompt.demands)
    return ["any", f"{form}-{prompt.game}", f"rules-{min(3, prompt.handicaps)}", *rules]


def pass_odds(prompt: Prompt) -> float:
    rates = _rates()
    return 1 / (1 + exp(sum(rates.get(trait, 0.0) for trait in traits(prompt))))
