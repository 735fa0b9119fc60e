"""The `imagination` command."""

import multiprocessing
import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper

from game.cli.parser import build_parser
from game.core.errors import PlayerError


def _fail(cause: str) -> int:
    # A windowed build has no stderr, and `print` then does nothing.
    print(f"imagination: {' '.join(cause.splitlines())}", file=sys.stderr)
    return 1


def _abandon_output() -> None:
    """Python would otherwise try again at exit to write what cannot be written."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        options = build_parser().parse_args(arguments)
        options.run(options)
        # Left until exit, a closed pipe or a full disk would go unreported.
        print(end="", flush=True)
    except PlayerError as error:
        return _fail(str(error))
    except OSError as error:
        _abandon_output()
        return 141 if isinstance(error, BrokenPipeError) else _fail(str(error))
    except KeyboardInterrupt:
        return 130
    return 0
