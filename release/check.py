"""Plays each way of shipping the game, as a player would.

    python -m release.check [wheel] [git] [EXECUTABLE]...

Everything runs in a folder with spaces and accents in its name, with a home of its own. An
executable is copied there, and finds no Python. An .exe is run under Wine, except on Windows.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from game import __version__
from release import ROOT, SYSTEM
from release.desktop import desktop, eventually

GAMES = ("imagi-nation", "play-right", "plays-the-thing")
_FEWEST_SCREENSHOTS = 6
_PATIENCE = 900
_PNG = b"\x89PNG\r\n\x1a\n"


def expect(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"release.check: {fault}")


class Player:
    def __init__(self, folder: Path, *command: str | Path) -> None:
        self.folder, self.command, self.home = folder, command, folder / "hôme ü"
        theirs = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("PYTHON", "CONDA", "VIRTUAL_ENV", "LD_LIBRARY", "WINEPATH"))
        }
        self.variables = theirs | {
            "IMAGINATION_HOME": str(self.home),
            "SDL_AUDIODRIVER": "dummy",
            "SDL_VIDEODRIVER": "dummy",
        }
        # Wine needs this system's path, and does not pass it on.
        if command[0] != "wine":
            self.variables["PATH"] = str(folder / "nothing")

    def run(self, *arguments: str | Path, given: str = "") -> str:
        done = subprocess.run(
            [*self.command, *arguments],
            cwd=self.folder,
            env=self.variables,
            input=given.encode(),
            capture_output=True,
            timeout=_PATIENCE,
        )
        said = done.stderr.decode(errors="replace")
        failed = done.returncode or "Traceback" in said
        expect(not failed, f"{' '.join(map(str, arguments))} gave {done.returncode}: {said}")
        return done.stdout.decode(errors="replace").strip()


def try_commands(player: Player) -> None:
    expect(player.run("--version").endswith(__version__), f"it is not version {__version__}")
    for game in GAMES:
        player.run("simulate", game, "--save", "match.json")
        player.run("export", "match.json", "--out", "match.html")
    batch = ("simulate", "imagi-nation", "--mode", "prototype", "--games", "4", "--json")
    alone, shared = (json.loads(player.run(*batch, "--workers", count)) for count in "12")
    expect(alone["digest"] == shared["digest"], "two workers played differently from one")
    setup = {"game": "poem", "place": "Avalon"}
    piece = json.loads(player.run("perform", given=json.dumps(setup)))
    verdict = json.loads(player.run("judge", given=json.dumps(setup | piece)))
    expect(verdict["satisfied"], f"the judge refused the AI's own poem: {verdict}")


def try_demos(player: Player, games: Sequence[str], size: str) -> None:
    """Each needs the AI's own process to finish."""
    for game in games:
        summary = player.run("demo", game, "--window", size, "--screenshots", f"vue {game}")
        print(f"  {game}: {summary}", flush=True)
        shots = player.folder.glob(f"vue {game}/*.png")
        saved = sum(shot.read_bytes().startswith(_PNG) for shot in shots)
        expect(saved >= _FEWEST_SCREENSHOTS, f"the {game} demo saved only {saved} screenshots")
        expect(not summary.startswith("stopped"), f"the {game} demo did not finish")


def try_keys(player: Player) -> None:
    """From the title screen, Enter alone must open a lobby, begin a match and make a move."""
    command = player.command
    if command[0] == "wine":
        # Until it has stopped, Wine remembers that it had no display.
        subprocess.run(["wineserver", "--wait"], check=True, timeout=_PATIENCE)
        command = ("env", "SDL_VIDEODRIVER=windows", *command)
    with desktop((1280, 720)) as screen:
        game = screen.start(*command, variables=player.variables)

        def moved() -> bool:
            screen.xdotool("key", "Return")
            saves = [json.loads(save.read_bytes()) for save in player.home.glob("saves/*.json")]
            return any(move["seat"] == 0 for save in saves for move in save["match"]["history"])

        eventually(moved, "the player's move to be saved", pause=0.5)
        screen.xdotool("key", "alt+F4")
        expect(game.wait(_PATIENCE) == 0, "closing the window was not a clean exit")
    print("  keys: began a match, made a move and closed the window", flush=True)


def _pip(python: str | Path, folder: Path, *arguments: str | Path) -> None:
    quietly = ("--quiet", "--disable-pip-version-check")
    subprocess.run([python, "-I", "-m", "pip", *quietly, *arguments], cwd=folder, check=True)


def try_install(way: str, folder: Path) -> None:
    """`git` installs the last commit, so it also finds files that were never added."""
    source: str | Path = f"git+{ROOT.as_uri()}"
    if way == "wheel":
        _pip(sys.executable, folder, "wheel", "--no-deps", ROOT)
        [source] = folder.glob("*.whl")
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    _pip(folder / "venv/bin/python", folder, "install", source)
    player = Player(folder, folder / "venv/bin/imagination")
    try_commands(player)
    try_demos(player, GAMES[:1] if way == "wheel" else GAMES[1:2], "640x360")


def try_executable(built: Path, folder: Path) -> None:
    expect(built.is_file(), f"there is no {built}: run `python run.py build` first")
    wine = ["wine"] if built.suffix == ".exe" and SYSTEM != "windows" else []
    player = Player(folder, *wine, shutil.copy(built, folder))
    try_commands(player)
    try_demos(player, GAMES, "1280x720")
    if SYSTEM == "linux":
        try_keys(player)


def main() -> None:
    parser = ArgumentParser("python -m release.check", description=__doc__.partition("\n")[0])
    parser.add_argument("ways", nargs="+", metavar="WAY", help="wheel, git, or an executable")
    for way in parser.parse_args().ways:
        started = time.monotonic()
        print(way, flush=True)
        with TemporaryDirectory(prefix="imagi nätion é ") as folder:
            if way in ("wheel", "git"):
                try_install(way, Path(folder))
            else:
                try_executable(Path(way), Path(folder))
        print(f"  passed in {time.monotonic() - started:.0f} s", flush=True)


if __name__ == "__main__":
    main()
