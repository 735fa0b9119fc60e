"""The `imagination` command."""

import multiprocessing
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from io import TextIOWrapper

from game.cli.parser import build_parser
from game.core.errors import PlayerError


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        options = build_parser().parse_args(arguments)
        options.run(options)
    except PlayerError as error:
        # A windowed build has no stderr, and `print` then does nothing.
        print(f"imagination: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    return 0
