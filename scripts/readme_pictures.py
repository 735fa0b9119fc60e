"""Films the README's screenshots and animation from the real screens, as AI seats play.

    python -m scripts.readme_pictures [--seed S] [--folder DIR]

It needs Pillow, from the `build` extra. Each game is filmed from a third of the way through.
"""

import time
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import pygame
from PIL import Image

from game.cli.bench import new_match, played, scratch_client
from game.screens.client import Client
from game.screens.games import box_of
from game.screens.match.live import Live

_WINDOW, _ANIMATION = (1280, 720), (800, 450)
_STEP = 0.1


class Shot(NamedTuple):
    game: str
    opens_on: str
    seconds: float


# A screenshot is the last frame of its shot.
SCREENSHOTS = {
    "board": Shot("imagi-nation", "board-moved", 0.4),
    "stage": Shot("plays-the-thing", "stage-said", 2.5),
    "cards": Shot("play-right", "scene-spoke", 27),
}
TOUR = (
    Shot("imagi-nation", "board-battle-began", 12),
    Shot("plays-the-thing", "stage-cut-called", 8),
    Shot("play-right", "scene-rolled", 6),
)


def _playing(client: Client, live: Live[Any, Any]) -> Iterator[str]:
    """The moment on screen after each step. No time passes while the AI thinks."""
    while live in client.window.screens:
        if live.show.idle:
            time.sleep(0.005)
            client.window.frame(0)
        else:
            client.window.frame(_STEP)
            yield live.moment


def _film(client: Client, shot: Shot, seed: int) -> list[Image.Image]:
    length = len(played(new_match(shot.game, "quick", seed)).history)
    match = played(new_match(shot.game, "quick", seed), length // 3)
    live = box_of(match).live(client, match, keep=False)
    client.over_title(live)
    moments = _playing(client, live)
    if shot.opens_on not in moments:
        raise SystemExit(f"{shot.game} never came to {shot.opens_on}: try another --seed")
    return [
        Image.frombytes("RGB", _WINDOW, pygame.image.tobytes(client.window.snapshot(), "RGB"))
        for _ in islice(moments, round(shot.seconds / _STEP))
    ]


def _for_animation(frames: list[Image.Image]) -> list[Image.Image]:
    """One palette and no dither, so that a frame stores only what has moved."""
    small = [frame.resize(_ANIMATION, Image.Resampling.LANCZOS) for frame in frames]
    samples, (width, height) = small[::10], _ANIMATION
    strip = Image.new("RGB", (width, height * len(samples)))
    for row, frame in enumerate(samples):
        strip.paste(frame, (0, row * height))
    palette = strip.quantize(255, Image.Quantize.FASTOCTREE, kmeans=3)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in small]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=3)
    parser.add_argument("--folder", type=Path, default=Path(__file__).parent.parent / "docs/images")
    options, tour = parser.parse_args(), list[Image.Image]()
    options.folder.mkdir(parents=True, exist_ok=True)
    with scratch_client(_WINDOW) as client:
        for name, shot in SCREENSHOTS.items():
            still = _film(client, shot, options.seed)[-1]
            still.save(options.folder / f"{name}.png", optimize=True)
        for shot in TOUR:
            tour += _for_animation(_film(client, shot, options.seed))
    first, *rest = tour
    first.save(
        options.folder / "tour.gif",
        save_all=True,
        append_images=rest,
        duration=round(1000 * _STEP),
        loop=0,
    )


if __name__ == "__main__":
    main()
