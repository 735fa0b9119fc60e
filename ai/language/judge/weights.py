"""The fitted weights that turn a handful of measurements into one opinion."""

from collections.abc import Mapping

from ai.language.judge.wordlists import table


def weigh(model: str, measures: Mapping[str, float]) -> float:
    """Above 0 is a pass. It is rounded so that every machine agrees."""
    weights: dict[str, float] = table("weights.toml")[model]
    return round(weights["bias"] + sum(weights[name] * measures[name] for name in measures), 3)
