"""The game as `measure_kills` runs it: played by chance, and writing down all that happens.

The record is taken from the match in memory, and owes nothing to the code that saves it.
"""

import multiprocessing
import os
import random
import sys
import time
from hashlib import sha256
from pathlib import Path
from typing import Any

import pygame
from msgspec import Struct, json
from msgspec.structs import astuple, replace

import ai.inline  # noqa: F401
import game.cli.windowed  # noqa: F401
from ai.language import tiles
from game.cli.main import main
from game.content.campaign import chapters
from game.content.catalog import GAMES
from game.content.characters import seat_toys
from game.content.shelf import latest_save
from game.core import saves
from game.core.history import digest
from game.core.saves import Match
from game.core.table import Table
from game.screens.campaign.live import ChapterMatch
from game.screens.couch.ballot import BallotBox
from game.screens.match.live import Live
from game.screens.mishaps.sheet import MishapSheet
from game.screens.title import Title
from game.ui.window import Window

_LINES = ("The moon ate my pie", "A goose stole the crown", "Nobody saw the dragon", "Marmalade")

# Each life and its worker are forked from a process that has loaded all this once.
tiles.warm()


def _plain(value: Any) -> object:
    """With sets sorted, since equal ones may list themselves in different orders."""
    if isinstance(value, Struct):
        return type(value).__name__, _plain(astuple(value))
    if isinstance(value, dict):
        return _plain(list(value.items()))
    if isinstance(value, set | frozenset):
        return sorted(value)
    return [_plain(each) for each in value] if isinstance(value, list | tuple) else value


def _fingerprint(match: Match) -> str:
    """Of every action so far, and of the whole state."""
    return sha256(json.encode([digest(match.history), _plain(match.state)])).hexdigest()[:16]


class Victim:
    def __init__(self, record: Path, seed: int) -> None:
        self._record = os.open(record, os.O_WRONLY | os.O_APPEND)
        self._chance = random.Random(seed)
        self._unshown = self._done = False

    def note(self, line: str) -> None:
        os.write(self._record, f"{line}\n".encode())

    def played(self, match: Match) -> None:
        self.note(f"played {_fingerprint(match)}" + "\nover" * bool(match.outcome))
        self._unshown = True

    def shown(self) -> None:
        if self._unshown:
            self._unshown = False
            self.note("shown")

    def steer(self, screen: object) -> None:
        if isinstance(screen, MishapSheet):
            self.note(f"mishap {screen.report.cause}")
        elif isinstance(screen, Title) and screen.focus.targets and not self._done:
            self._leave_title(screen)
        elif isinstance(screen, Live):
            screen.show.catch_up()
            self._play(screen)

    def open(self, match: Match) -> None:
        self.note(f"opened {_fingerprint(match)}")

    def _leave_title(self, title: Title) -> None:
        self._done = True
        if "Continue" in title.focus.targets:
            for kind in pygame.KEYDOWN, pygame.KEYUP:
                pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN, mod=0))
        elif save := latest_save():
            self.note(f"finished {_fingerprint(saves.load(save, GAMES))}")
        else:
            chapter = chapters()[0].begin(seat_toys(["human"])[0], self._chance.getrandbits(30))
            title.client.push(ChapterMatch(title.client, chapter))

    def _play(self, live: Live[Any, Any]) -> None:
        chance, table = self._chance, live.table
        if isinstance(live.together, BallotBox):
            live._count({seat: chance.choice(table.view(seat).actions) for seat in table.waiting})
        elif live.together and chance.random() < 0.2:
            live._buzz(chance.choice(table.waiting))
        elif live.together:
            table.wave(table.waiting)
            live._decided()
        elif live.view and table.can_undo and chance.random() < 0.15:
            live._undo()
        elif live.view:
            action = chance.choice(live.view.actions)
            line = chance.choice(_LINES) + "!" * chance.randrange(9)
            words = {name: line for name in ("text", "line") if name in action.free}
            live.act(replace(action, **words))


def live(home: Path, arguments: list[str], seed: int, sync_delay: float) -> None:
    """`sync_delay` is added to each sync, as a slow disk adds it."""
    os.setsid()
    os.environ["IMAGINATION_HOME"] = str(home)
    victim = Victim(home / "record", seed)
    victim.note("born")
    frame, seat, changed, fsync = Window.frame, Table.__init__, Table._changed, os.fsync

    def steered(window: Window, *terms: Any) -> None:
        victim.steer(window.screens[-1])
        frame(window, *terms)
        victim.shown()

    def seated(table: Table, match: Match, *terms: Any) -> None:
        victim.open(match)
        seat(table, match, *terms)

    def recorded(table: Table) -> None:
        victim.played(table.match)
        changed(table)

    Window.frame, Table.__init__, Table._changed = steered, seated, recorded
    forking = multiprocessing.get_context("fork")
    multiprocessing.get_context = lambda method: forking
    os.fsync = lambda descriptor: time.sleep(sync_delay) or fsync(descriptor)
    sys.exit(main([*arguments, "--window", "640x360"]))
