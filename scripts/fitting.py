"""The statistics that measuring scripts share."""

import numpy as np

from game.storybook.report.survey import Rate


def logistic(table: np.ndarray, happened: np.ndarray, ridge: float = 1.0) -> np.ndarray:
    """Weights for the table's columns that best give the log-odds of what happened."""
    weights = np.zeros(table.shape[1])
    for _ in range(20):
        odds = 1 / (1 + np.exp(-table @ weights))
        curve = (table.T * odds * (1 - odds)) @ table + ridge * np.eye(len(weights))
        weights += np.linalg.solve(curve, table.T @ (happened - odds) - ridge * weights)
    return weights


def share(count: float, total: int) -> str:
    """A percentage, with its 95% interval."""
    low, high = Rate(count, total).interval
    return f"{count / total:.1%} ({low:.1%} to {high:.1%})"
