"""Shares matches out among spawned processes, and gives their results back in order.

The standard pools will not do: `Pool` waits for ever on a worker that dies, and an executor can
neither stop a match under way nor notice that its own parent has gone.
"""

import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from game.core.errors import PlayerError

T = TypeVar("T")

MOST_WORKERS = 60
"""Windows can wait on no more pipes at once."""
_AHEAD = 16
"""Results a worker that may wait behind a slow match."""


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _serve(pipe: Connection, play: Callable[[int], object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        while True:
            seed = pipe.recv()
            try:
                result = play(seed)
            except PlayerError as error:
                result = PlayerError(str(error))
            except Exception as error:
                cause = traceback.format_exception_only(error)[-1].strip()
                result = PlayerError(f"the match with seed {seed} failed ({cause})")
            pipe.send(result)


@contextmanager
def _deaf() -> Iterator[None]:
    """Workers inherit this, so Ctrl-C cannot catch one while it starts. Ours is only put off."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    # It would start with the first worker, and undo the mask.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _hire(play: Callable[[int], object], cleanup: ExitStack) -> Any:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    cleanup.enter_context(ours)
    with theirs, _deaf():
        process = context.Process(target=_serve, args=(theirs, play), daemon=True)
        process.start()
        cleanup.callback(process.join)
        cleanup.callback(process.kill)
    return ours


@contextmanager
def _with_a_worker(seed: int) -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError) as error:
        raise PlayerError(
            f"a worker stopped at seed {seed}; if memory is short, use fewer --workers"
        ) from error


def in_order(play: Callable[[int], T], seeds: range, workers: int) -> Generator[T, None, None]:
    """Closing the generator ends the workers at once. A lone worker is this process."""
    if workers == 1:
        yield from map(play, seeds)
        return
    with ExitStack() as cleanup:
        with _with_a_worker(seeds.start):
            idle = [_hire(play, cleanup) for _ in range(workers)]
        busy: dict[Any, int] = {}
        results: dict[int, Any] = {}
        unplayed = seeds.start
        for due in seeds:
            while due not in results:
                while idle and unplayed < min(seeds.stop, due + _AHEAD * workers):
                    busy[pipe := idle.pop()] = unplayed
                    with _with_a_worker(unplayed):
                        pipe.send(unplayed)
                    unplayed += 1
                ready: list[Any] = wait(busy)
                for pipe in ready:
                    with _with_a_worker(seed := busy.pop(pipe)):
                        results[seed] = pipe.recv()
                    idle.append(pipe)
            if isinstance(result := results.pop(due), PlayerError):
                raise result
            yield result
