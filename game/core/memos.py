"""Empties the bounded caches, whose lines, layouts and forecasts seldom serve a second match."""

import sys
from functools import lru_cache

_MEMO = type(lru_cache(print))
_OURS = ("ai.", "game.")


def forget() -> None:
    """Unbounded caches hold the shipped data, and stay."""
    for name, module in sys.modules.copy().items():
        if name.startswith(_OURS):
            for each in vars(module).copy().values():
                if isinstance(each, _MEMO) and each.cache_info().maxsize:
                    each.cache_clear()
