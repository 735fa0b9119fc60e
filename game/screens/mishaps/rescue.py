"""Runs the window, and turns an error into a message with a way back into the match."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.content.catalog import GAMES
from game.core import saves
from game.core.storage import BackgroundWriter
from game.screens.client import Client
from game.screens.games import box_of
from game.screens.match.playing import Playing
from game.screens.mishaps import reports
from game.screens.mishaps.sheet import MishapSheet
from game.screens.title import Title


def run(client: Client) -> None:
    window = client.window
    while window.screens:
        try:
            window.run()
        except Exception as error:
            rescue(client, error)


def _carry_on(client: Client, autosave: BackgroundWriter, path: Path) -> None:
    """From the last whole move, since the error may have left the match half changed."""
    client.over_title()
    match = saves.decode(autosave.data(), GAMES) if autosave.data else saves.load(path, GAMES)
    client.push(box_of(match).live(client, match, path))


def _clear_up(client: Client) -> None:
    window = client.window
    with suppress(Exception):
        client.flush()
    window.inputs.capture = window.keypad = None
    client.apply_settings()


def rescue(client: Client, error: Exception) -> None:
    """Raises the error again only if not even the message can be shown."""
    screens = client.window.screens
    if not screens or (isinstance(screens[-1], MishapSheet) and not client.sound.mixer):
        raise error
    if isinstance(screens[-1], MishapSheet):
        # Sound is all that runs beside a message, and the game can do without it.
        client.sound.close()
    _clear_up(client)
    live = next((screen for screen in screens if isinstance(screen, Playing)), None)
    autosave = client.autosave
    choices: dict[str, Callable[[], object]] = {}
    if live and autosave:
        choices["Carry on"] = partial(_carry_on, client, autosave, live.path)
    choices["Back to the title"] = partial(client.alarms.leave, client.over_title)
    choices["Quit"] = partial(client.alarms.leave, client.quit)
    report = reports.broken(error, autosave.written if live and autosave else None)
    front = screens[0] if client.guest else Title(client)
    screens[:] = front, client.alarms.sheet(report, error, choices)
