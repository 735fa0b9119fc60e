"""`replay`: reads a save, and never reruns its rules."""

import json
from argparse import Namespace

from game.content.catalog import GAMES
from game.core import saves


def replay(options: Namespace) -> None:
    match = saves.load(options.file, GAMES)
    if options.json:
        finished = match.outcome is not None
        print(
            json.dumps({"game": match.game.id, "actions": len(match.history), "finished": finished})
        )
    else:
        from game.cli.windowed import watch

        watch(match, options)
