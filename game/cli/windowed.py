"""The commands that open a window."""

import secrets
import threading
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from ai.language.family import mask
from ai.worker import WorkerMinds
from game.cli.failing import ToldError, complain
from game.cli.matches import setup_from
from game.content import shelf
from game.content.catalog import new_game
from game.content.lock import HomeLock
from game.content.logfile import log
from game.core.errors import PlayerError
from game.core.saves import Match
from game.screens.client import Client
from game.screens.demo import run_demo
from game.screens.games import box_of
from game.screens.mishaps import rescue
from game.screens.mishaps.doorstep import Doorstep
from game.screens.mishaps.reports import SECOND_COPY
from game.screens.title import Title
from game.ui import memory
from game.ui.window import Screen, Window


def _finish_saving(client: Client) -> None:
    """The window is closing, so a notice in it would never be read."""
    client.flush()
    if client.autosave and client.autosave.written.lost:
        complain(f"the match was not saved: {client.autosave.written.problem}")


@contextmanager
def open_client(size: tuple[int, int] | None) -> Iterator[Client]:
    """A window on the title screen. Whatever ends it, the last save is written first."""
    with ExitStack() as cleanup:
        minds = WorkerMinds()
        cleanup.callback(minds.close)
        window = Window("Imagi-Nation", size)
        cleanup.callback(window.close)
        client = Client(window, minds, mask)
        client.alarms.echo = complain
        # On a slow disk the toys wait for the last move to be saved, so that frames need not.
        minds.held_back = lambda: client.autosave is not None and client.autosave.busy
        cleanup.callback(client.sound.close)
        cleanup.callback(_finish_saving, client)
        client.push(Title(client))
        memory.settle()
        window.on_leave = memory.sweep
        yield client


Opening = Callable[[Client], Screen]


def _run(options: Namespace, opening: Opening | None = None, writes: bool = True) -> None:
    """A second copy waits on the doorstep, and opens only what never `writes`."""
    lock = HomeLock()
    threading.excepthook = lambda failure: log("A background thread failed.", failure.exc_value)
    with ExitStack() as cleanup:
        cleanup.callback(lock.release)
        client = cleanup.enter_context(open_client(options.window))
        if client.window.unseen:
            raise PlayerError("cannot open a window: no display was found")

        def knock() -> None:
            if lock.take():
                client.guest = False
                client.read_settings()
                move_in(opening if writes else None)

        def move_in(first: Opening | None) -> None:
            shelf.tidy()
            client.window.screens[:] = [Title(client)]
            if first:
                client.push(first(client))

        try:
            if lock.take():
                move_in(opening)
            else:
                client.guest = True
                client.window.screens[:] = [Doorstep(client, knock)]
                if opening and not writes:
                    client.push(opening(client))
                else:
                    complain(SECOND_COPY.cause)
        except Exception as error:
            rescue.rescue(client, error)
        rescue.run(client)
        if client.guest and writes:
            raise ToldError


def title(options: Namespace) -> None:
    _run(options)


def _begin(options: Namespace, people: bool) -> Match:
    setup = setup_from(options, secrets.randbits(48), people)
    return Match.begin(new_game(setup, options.level, options.cards))


def play(options: Namespace) -> None:
    match = _begin(options, people=True)
    _run(options, lambda client: box_of(match).live(client, match))


def watch(match: Match, options: Namespace) -> None:
    _run(options, lambda client: box_of(match).watching(client, match, options.file), writes=False)


def _demo_match(options: Namespace, game: str, number: int) -> Match:
    seed = None if options.seed is None else options.seed + number
    return _begin(Namespace(**vars(options) | {"game": game, "seed": seed}), people=False)


def demo(options: Namespace) -> None:
    # A wrong option is refused before the window opens.
    match, folder = _demo_match(options, options.game, 0), options.screenshots
    with open_client(options.window or (1920, 1080)) as client:
        client.guest = True
        for number, game in enumerate([options.game, *options.more]):
            if number:
                client.over_title()
                match = _demo_match(options, game, number)
            if options.more and options.screenshots:
                folder = options.screenshots / f"{number + 1}-{game}"
            pictures = run_demo(client, match, folder)
            ending = match.outcome.ending if match.outcome else "stopped"
            summary = f"{ending} after {len(match.history)} actions; {pictures} screenshots"
            print(summary, flush=True)
            if not client.window.screens:
                return
