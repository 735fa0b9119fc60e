"""AI seats play one match through the real screens, as fast as frames can be drawn."""

import time
from io import BytesIO
from pathlib import Path

import pygame

from game.core.errors import PlayerError
from game.core.saves import Match
from game.core.storage import write_atomically
from game.screens.client import Client
from game.screens.games import box_of
from game.screens.pause import Pause

_NEW_MOMENT_STEP = 0.1
_WHOLE_BEAT = 60.0


def run_demo(client: Client, match: Match, folder: Path | None) -> int:
    """Returns how many screenshots were saved: one of each kind of screen or moment."""
    window, seen = client.window, set[str]()

    def photograph(seconds: float = 0.0) -> None:
        window.frame(seconds)
        if folder and window.screens and (moment := window.screens[-1].moment) not in seen:
            seen.add(moment)
            window.frame(0)
            picture = BytesIO()
            pygame.image.save(window.canvas.surface, picture, "png")
            write_atomically(folder / f"{len(seen):02}-{moment}.png", picture.getvalue())

    box = box_of(match)
    photograph()
    if window.screens:
        client.push(box.lobby(client))
        photograph()
    if not window.screens:
        return len(seen)
    live = box.live(client, match, keep=False)
    client.over_title(live)
    while window.screens and live in window.screens:
        beat = live.show.beat
        if beat and folder and live.moment not in seen:
            while beat.progress + _NEW_MOMENT_STEP / beat.caption.seconds < 0.55 and window.screens:
                window.frame(_NEW_MOMENT_STEP / client.settings.pace)
            photograph()
        elif beat:
            window.frame(_WHOLE_BEAT)
        else:
            time.sleep(0.001)
            window.frame(0)
        if len(seen) > 8 and "pause" not in seen and window.screens[-1:] == [live]:
            client.push(Pause(client, box.guide))
            photograph()
            if window.screens:
                client.over_title(live)
    if window.screens and match.outcome is None:
        raise PlayerError("the demo stopped before the match had ended")
    photograph(_WHOLE_BEAT)
    return len(seen)
