"""The commands that open a window."""

import gc
import secrets
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from ai.language.family import mask
from ai.worker import WorkerMinds
from game.cli.matches import setup_from
from game.content.catalog import new_game
from game.core.saves import Match
from game.screens.client import Client
from game.screens.demo import run_demo
from game.screens.games import box_of
from game.screens.title import Title
from game.ui.window import Window


def _finish_saving(client: Client) -> None:
    """The window is closing, so a notice in it would never be read."""
    client.flush()
    if client.autosave and client.autosave.problem:
        print(f"imagination: the match was not saved: {client.autosave.problem}", file=sys.stderr)


@contextmanager
def open_client(size: tuple[int, int] | None) -> Iterator[Client]:
    """A window on the title screen. Whatever ends it, the last save is written first."""
    with ExitStack() as cleanup:
        minds = WorkerMinds()
        cleanup.callback(minds.close)
        window = Window("Imagi-Nation", size)
        cleanup.callback(window.close)
        client = Client(window, minds, mask)
        cleanup.callback(client.sound.close)
        cleanup.callback(_finish_saving, client)
        client.push(Title(client))
        # Searching all that has been loaded for garbage would take three frames each time.
        gc.freeze()
        yield client


def title(options: Namespace) -> None:
    with open_client(options.window) as client:
        client.window.run()


def _begin(options: Namespace, people: bool) -> Match:
    setup = setup_from(options, secrets.randbits(48), people)
    return Match.begin(new_game(setup, options.level, options.cards))


def play(options: Namespace) -> None:
    match = _begin(options, people=True)
    with open_client(options.window) as client:
        client.push(box_of(match).live(client, match))
        client.window.run()


def watch(match: Match, options: Namespace) -> None:
    with open_client(options.window) as client:
        client.push(box_of(match).watching(client, match, options.file))
        client.window.run()


def demo(options: Namespace) -> None:
    match = _begin(options, people=False)
    with open_client(options.window or (1920, 1080)) as client:
        pictures = run_demo(client, match, options.screenshots)
    ending = match.outcome.ending if match.outcome else "stopped"
    print(f"{ending} after {len(match.history)} actions; {pictures} screenshots")
