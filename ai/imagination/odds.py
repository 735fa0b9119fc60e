"""How likely a piece is to pass, by the rates measured for AI performers."""

from functools import cache
from typing import Literal

from game.content.paths import shipped
from game.content.reading import read_record
from game.core.improv import Prompt

RATES = shipped("assets", "ai", "slips.toml")
_UNMEASURED = 0.08
"""For a Game or a Rule that players wrote."""


@cache
def _rates() -> dict[str, dict[str, float]]:
    return read_record(RATES, dict[str, dict[str, float]])


def form_of(prompt: Prompt) -> Literal["single", "group"]:
    return "single" if prompt.performers == 1 else "group"


def rule_risk(rule: str) -> float:
    return _rates()["rule"].get(rule, _UNMEASURED)


def pass_odds(prompt: Prompt) -> float:
    risk = _rates()[form_of(prompt)].get(prompt.game, _UNMEASURED)
    return 1 - risk - sum(rule_risk(rule.rule) for rule in prompt.rules)
