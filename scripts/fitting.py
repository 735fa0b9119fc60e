"""The statistics that measuring scripts share."""

import numpy as np


def logistic(table: np.ndarray, happened: np.ndarray, ridge: float = 1.0) -> np.ndarray:
    """Weights for the table's columns that best give the log-odds of what happened."""
    weights = np.zeros(table.shape[1])
    for _ in range(20):
        odds = 1 / (1 + np.exp(-table @ weights))
        curve = (table.T * odds * (1 - odds)) @ table + ridge * np.eye(len(weights))
        weights += np.linalg.solve(curve, table.T @ (happened - odds) - ridge * weights)
    return weights


def share(count: int, total: int) -> str:
    """A percentage, with its 95% Wilson interval."""
    z = 1.96
    middle = (count + z * z / 2) / (total + z * z)
    reach = z * (count * (total - count) / total + z * z / 4) ** 0.5 / (total + z * z)
    return f"{count / total:.1%} ({middle - reach:.1%} to {middle + reach:.1%})"
