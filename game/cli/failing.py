"""How a command that cannot go on says so, even with no terminal and no window."""

import os
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from game.content.logfile import log, summary
from game.core.errors import PlayerError

_NAME = "Imagi-Nation"


class ToldError(Exception):
    """The command failed, and has already said why."""


def complain(cause: str) -> None:
    # A windowed build has no stderr, and `print` would then turn to stdout.
    if sys.stderr:
        with suppress(OSError):
            print(f"imagination: {' '.join(cause.splitlines())}", file=sys.stderr, flush=True)


def _show_sheet(error: Exception, where: Path | None) -> None:
    from game.screens.mishaps.reports import broken
    from game.screens.mishaps.sheet import MishapSheet
    from game.ui.window import Window

    window = Window(_NAME)
    try:
        if window.unseen:
            raise error
        window.screens.append(
            MishapSheet(window, broken(error), where, {"Quit": window.screens.clear})
        )
        window.run()
    finally:
        window.close()


def _show_box(error: Exception, where: Path | None) -> None:
    """The system's own box needs neither our art nor a working display driver."""
    import pygame

    if not pygame.display.get_init():
        # The driver asked for may be the very thing that failed.
        os.environ.pop("SDL_VIDEODRIVER", None)
    words = f"The game cannot go on: {summary(error)}\n\nYour saved matches are kept."
    words += f"\nThe log is at {where}" if where else ""
    pygame.display.message_box(_NAME, words, "error")


def fail(error: Exception, options: Namespace) -> None:
    """A message waits for a press, so commands that scripts run never show one."""
    bug, command = not isinstance(error, PlayerError | OSError), options.command
    # With no command and no terminal, somebody double-clicked.
    unheard = sys.stderr is None or (command is None and not sys.stderr.isatty())
    windowed = command in (None, "play") or (command == "replay" and not options.json)
    cause = summary(error)
    where = log(cause, error) if bug or unheard else None
    if bug:
        cause = f"a bug stopped the game ({cause})" + f"; the log is at {where}" * bool(where)
    complain(cause)
    for show in (_show_sheet, _show_box) if windowed and unheard else ():
        with suppress(Exception):
            show(error, where)
            return
