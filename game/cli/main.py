"""The `imagination` command."""

import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper

from game.cli.failing import ToldError, fail
from game.cli.parser import build_parser


def _abandon_output() -> None:
    """Python would otherwise try again at exit to write what cannot be written."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    options = build_parser().parse_args(arguments)
    try:
        options.run(options)
        # Left until exit, a closed pipe or a full disk would go unreported.
        print(end="", flush=True)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        if isinstance(error, OSError):
            _abandon_output()
        if isinstance(error, BrokenPipeError):
            return 141
        if not isinstance(error, ToldError):
            fail(error, options)
        return 1
    return 0
