"""The commands that open a window."""

import secrets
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
from game.screens.games import BOXES
from game.screens.title import Title
from game.ui.window import Window


@contextmanager
def _client(options: Namespace) -> Iterator[Client]:
    """A window on the title screen. Whatever ends it, the last save is written first."""
    with ExitStack() as cleanup:
        minds = WorkerMinds()
        cleanup.callback(minds.close)
        window = Window("Imagi-Nation", options.window)
        cleanup.callback(window.close)
        client = Client(window, minds, mask)
        cleanup.callback(client.sound.close)
        cleanup.callback(client.flush)
        client.push(Title(client))
        yield client


def title(options: Namespace) -> None:
    with _client(options) as client:
        client.window.run()


def play(options: Namespace) -> None:
    game = new_game(setup_from(options, secrets.randbits(48), people=True), options.level)
    with _client(options) as client:
        client.push(BOXES[game.id].live(client, Match.begin(game)))
        client.window.run()


def watch(match: Match, options: Namespace) -> None:
    with _client(options) as client:
        client.push(BOXES[match.game.id].watching(client, match, options.file))
        client.window.run()


def demo(options: Namespace) -> None:
    game = new_game(setup_from(options, secrets.randbits(48), people=False), options.level)
    match = Match.begin(game)
    options.window = options.window or (1920, 1080)
    with _client(options) as client:
        pictures = run_demo(client, match, options.screenshots)
    ending = match.outcome.ending if match.outcome else "stopped"
    print(f"{ending} after {len(match.history)} actions; {pictures} screenshots")
