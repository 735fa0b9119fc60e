"""Hands the memory of dropped pictures back to the system.

glibc would keep it, in holes that later pictures seldom fit. Other allocators are left alone.
"""

import ctypes
import gc
import sys

from game.core import memos

_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_M_MMAP_THRESHOLD, _LARGE = -3, 256 * 1024


def settle() -> None:
    """Call it once, when the code has been loaded."""
    # Searching all that has been loaded for garbage would take three frames each time.
    gc.freeze()
    if mallopt := getattr(_LIBC, "mallopt", None):
        # A large picture then has pages of its own, which go when it does.
        mallopt(_M_MMAP_THRESHOLD, _LARGE)


def give_back() -> None:
    if trim := getattr(_LIBC, "malloc_trim", None):
        trim(0)


def sweep() -> None:
    """A screen that has been left refers to itself, and would hold its pictures for minutes."""
    memos.forget()
    gc.collect()
    give_back()
