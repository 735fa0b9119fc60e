"""Sets Imagi-Nation up in .venv, then runs it.

python run.py                    the title screen
python run.py test [ARGUMENTS]   the tests, with any arguments for pytest
python run.py ARGUMENTS          any `imagination` command; try --help
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

# Old Pythons must get this far, so the whole file keeps to syntax that 3.6 can read.
OLDEST = (3, 11)
if sys.version_info[:2] < OLDEST:
    found = "{}.{}".format(*sys.version_info)
    sys.exit("run.py: Imagi-Nation needs Python {}.{} or newer, not {}".format(*OLDEST, found))

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.txt"
"""What the last install was for. It is empty while one is under way."""
# A file's tests stay together, since they share what they have played or loaded.
EVERY_CORE = ("--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile")


def succeeds(*command: str | Path, quietly: bool = False) -> bool:
    # Standard input and output belong to the game's command, which may be part of a pipeline.
    output = subprocess.DEVNULL if quietly else sys.stderr
    try:
        return not subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    except OSError:
        return False


def make_venv() -> None:
    if succeeds(PYTHON, "-m", "pip", "--version", quietly=True):
        return
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit(f"run.py: cannot create {VENV} (Debian and Ubuntu need the python3-venv package)")


def install(with_tests: bool) -> None:
    # An editable install points at this folder, so a move needs a new one too.
    project = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    wanted = [hashlib.sha256(project).hexdigest(), *["test"] * with_tests]
    installed = STAMP.read_text("ascii").split() if STAMP.exists() and PYTHON.exists() else None
    if installed and installed[: len(wanted)] == wanted:
        return
    print("Setting up Imagi-Nation. This takes a minute, once.", file=sys.stderr, flush=True)
    make_venv()
    STAMP.write_text("", "ascii")
    # pip takes a half-written package for a whole one.
    repair = ["--force-reinstall"] if installed == [] else []
    target = f"{ROOT}[test]" if with_tests else ROOT
    pip = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if not succeeds(PYTHON, *pip, *repair, "--editable", target):
        sys.exit("run.py: the install failed, as pip explains above; run this again to retry")
    STAMP.write_text(" ".join(wanted), "ascii")


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    try:
        install(with_tests=testing)
        if testing:
            os.chdir(ROOT)
            command = [str(PYTHON), "-m", "pytest", *(arguments[1:] or EVERY_CORE)]
        else:
            # -P: a folder called "game" or "ai" where the player stands is not ours.
            command = [str(PYTHON), "-P", "-m", "game", *arguments]
        # Python 3.11 on Windows misreads an editable install's path if it has accents.
        variables = {**os.environ, "PYTHONPATH": str(ROOT)}
        if os.name == "posix":
            os.execve(PYTHON, command, variables)
        return subprocess.call(command, env=variables)
    except OSError as error:
        sys.exit(f"run.py: {error}")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
