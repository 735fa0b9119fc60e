"""A line on a terminal that shows how far a run has got."""

import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

_BAR, _PAUSE = 24, 0.1


@contextmanager
def progress(total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the number done. The line is wiped at the end."""
    # A windowed build has no stderr.
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda done: None
        return
    started, shown, longest = time.monotonic(), -_PAUSE, 0

    def write(line: str) -> None:
        nonlocal longest
        line = line[: shutil.get_terminal_size().columns - 1]
        longest = max(longest, len(line))
        print(f"\r{line:{longest}}\r", end="", file=sys.stderr, flush=True)

    def show(done: int) -> None:
        nonlocal shown
        if (spent := time.monotonic() - started) - shown < _PAUSE:
            return
        shown = spent
        left = f", {timedelta(seconds=round(spent * (total - done) / done))} left" if done else ""
        write(f"[{'#' * (_BAR * done // total):.<{_BAR}}] {done:,} of {total:,} matches{left}")

    try:
        show(0)
        yield show
    finally:
        write("")
