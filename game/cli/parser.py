"""The command line. Each command's code is imported only when it runs, so all start quickly."""

import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.core.errors import unknown
from game.core.seats import DIFFICULTIES, SKILLS

_SMALLEST, _LARGEST = (640, 360), (7680, 4320)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.splitlines())}\n")


def _later(module: str, function: str) -> Callable[[Namespace], None]:
    return lambda options: getattr(import_module(f"game.cli.{module}"), function)(options)


def _seats(text: str) -> tuple[str, ...]:
    words = tuple(word.strip().lower() for word in text.split(","))
    for word in words:
        if word not in SKILLS:
            raise ArgumentTypeError(unknown("kind of seat", word, SKILLS))
    return words


def _size(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"(\d+)[x×](\d+)", text.strip().lower())):
        raise ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    size = int(found[1]), int(found[2])
    if not all(
        low <= side <= high for low, side, high in zip(_SMALLEST, size, _LARGEST, strict=True)
    ):
        raise ArgumentTypeError(
            "the size must be from {}x{} to {}x{}".format(*_SMALLEST, *_LARGEST)
        )
    return size


def _whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"-?\d{1,20}", text.strip()) or not low <= int(text) <= high:
            raise ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")
        return int(text)

    return read


def _window_option(parser: ArgumentParser) -> None:
    # With a default of its own, a command would forget a size given before its name.
    parser.add_argument(
        "--window", type=_size, default=SUPPRESS, metavar="WxH", help="the window's size"
    )


def _match_options(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="imagi-nation, plays-the-thing or play-right")
    parser.add_argument("--seats", type=_seats, help=f"one word a seat, from {','.join(SKILLS)}")
    parser.add_argument("--seed", type=_whole(-(2**62), 2**62), help="fixes every shuffle")
    parser.add_argument(
        "--mode",
        help="classic, arcade, by-the-book or prototype (the board game); "
        "short or full (Play Right!)",
    )
    parser.add_argument("--level", type=Path, metavar="FILE", help="a board, play or story file")
    parser.add_argument(
        "--cards",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="a card pack to shuffle in; give it once for each pack",
    )
    parser.add_argument("--play", help="king-lear, macbeth, midsummer, new-tragedy or new-comedy")
    parser.add_argument("--story", help="a tale for Play Right!, or any story's name")
    parser.add_argument("--twist", help="a twist on the tale, such as space-opera")
    parser.add_argument(
        "--by-hand", action="store_true", help="map the tale's situation yourselves"
    )
    parser.add_argument("--difficulty", choices=DIFFICULTIES, default="normal")
    parser.add_argument(
        "--realist",
        choices=[skill for skill in SKILLS if skill != "human"],
        help="the skill of whichever AI wears the tie",
    )
    _window_option(parser)


def build_parser() -> ArgumentParser:
    parser = _Parser(prog="imagination", description="With no command, opens the title screen.")
    parser.add_argument("--version", action="version", version=f"imagination {__version__}")
    _window_option(parser)
    parser.set_defaults(run=_later("windowed", "title"), window=None)
    commands = parser.add_subparsers(metavar="COMMAND", dest="command")

    def command(name: str, module: str, summary: str) -> ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=_later(module, name))
        return added

    _match_options(command("play", "windowed", "go straight into a match"))

    demo = command("demo", "windowed", "watch AI seats play one match at top speed")
    _match_options(demo)
    demo.add_argument("more", nargs="*", default=[], metavar="GAME", help="games to play next")
    demo.add_argument("--screenshots", type=Path, metavar="DIR", help="save each kind of screen")

    simulate = command("simulate", "simulate", "play AI matches with no window")
    _match_options(simulate)
    simulate.add_argument("--games", type=_whole(1, 10**9), default=1, metavar="N")
    simulate.add_argument("--json", action="store_true", help="print the summary as JSON")
    simulate.add_argument("--save", type=Path, metavar="FILE", help="keep the last match")
    simulate.add_argument("--report", type=Path, metavar="FILE.html", help="write a page of plots")
    simulate.add_argument(
        "--workers", type=_whole(1, 1024), metavar="N", help="processes; by default, one a core"
    )

    replay = command("replay", "records", "watch a saved match")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--json", action="store_true", help="print a summary, with no window")
    _window_option(replay)

    export = command("export", "export", "write a saved match as a storybook, script or story")
    export.add_argument("file", type=Path, metavar="FILE")
    export.add_argument(
        "--out", type=Path, required=True, help="ending in .html or .md, or .fountain for a play"
    )

    command("judge", "improv", "judge pieces given as JSON Lines on standard input")
    command("perform", "improv", "perform set-ups given as JSON Lines on standard input")

    bench = command("bench", "bench", "time each game's rules and frames")
    bench.add_argument("--json", action="store_true", help="print the figures as JSON")
    bench.add_argument(
        "--frames", type=_whole(30, 10**6), default=3000, metavar="N", help="how many to time"
    )

    check = command("check", "check", "validate boards, card packs, plays and stories")
    check.add_argument("files", type=Path, nargs="+", metavar="FILE")

    starter = command("starter", "starter", "put a board, play or story to change in your folder")
    starter.add_argument("kind", nargs="?", choices=("board", "play", "story"), default="board")
    return parser
