"""Sets Imagi-Nation up in .venv, then runs it.

python run.py                    the title screen
python run.py test [ARGUMENTS]   the tests, with any arguments for pytest
python run.py build              the executable, dist/imagination
python run.py archive            the last build, packed for download
python run.py ARGUMENTS          any `imagination` command; try --help
"""

import hashlib
import os
import shutil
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
# Builds have environments of their own, so that nothing else that is installed gets bundled.
BUILD_VENV, BUILD_CONDA = ROOT / "build/venv", ROOT / "build/conda"
STAMP = "installed.txt"
"""What an environment's last install was for. It is empty while one is under way."""
# A file's tests stay together, since they share what they have played or loaded.
EVERY_CORE = ("--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile")


def succeeds(*command: str | Path, quietly: bool = False) -> bool:
    # Standard input and output belong to the game's command, which may be part of a pipeline.
    output = subprocess.DEVNULL if quietly else sys.stderr
    try:
        return not subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    except OSError:
        return False


def python_in(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def build_environment() -> Path:
    """A Linux build needs the glibc that its Python does, and conda-forge's needs an old one."""
    return BUILD_CONDA if sys.platform == "linux" and shutil.which("micromamba") else BUILD_VENV


def create(environment: Path) -> None:
    if succeeds(python_in(environment), "-m", "pip", "--version", quietly=True):
        return
    if environment == BUILD_CONDA:
        shutil.rmtree(environment, ignore_errors=True)
        packages = ("--override-channels", "--channel=conda-forge", "python=3.11", "pip")
        if not succeeds("micromamba", "create", "--quiet", "--yes", "-p", environment, *packages):
            sys.exit(f"run.py: cannot create {environment}, as micromamba explains above")
    elif not succeeds(sys.executable, "-m", "venv", "--clear", environment):
        sys.exit(f"run.py: cannot create {environment} (Debian and Ubuntu need python3-venv)")


def install(environment: Path, *extras: str) -> Path:
    """Returns the environment's Python."""
    python, stamp = python_in(environment), environment / STAMP
    # An editable install points at this folder, so a move needs a new one too.
    project = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    wanted = [hashlib.sha256(project).hexdigest(), *extras]
    installed = stamp.read_text("ascii").split() if stamp.exists() and python.exists() else None
    if installed and installed[: len(wanted)] == wanted:
        return python
    print("Setting up Imagi-Nation. This takes a minute, once.", file=sys.stderr, flush=True)
    create(environment)
    stamp.write_text("", "ascii")
    # pip takes a half-written package for a whole one.
    repair = ["--force-reinstall"] if installed == [] else []
    target = f"{ROOT}[{','.join(extras)}]" if extras else ROOT
    # -s: unlike a venv, conda's Python would also see the user's own packages.
    pip = ("-s", "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if not succeeds(python, *pip, *repair, "--editable", target):
        sys.exit("run.py: the install failed, as pip explains above; run this again to retry")
    stamp.write_text(" ".join(wanted), "ascii")
    return python


def prepare(arguments: list[str]) -> list[str]:
    """Installs what the arguments need, and returns the command that carries them out."""
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        return [str(install(VENV, "test")), "-m", "pytest", *(arguments[1:] or EVERY_CORE)]
    if arguments[:1] in (["build"], ["archive"]):
        python = install(build_environment(), "build")
        return [str(python), "-s", "-P", "-m", f"release.{arguments[0]}", *arguments[1:]]
    # -P: a folder called "game" or "ai" where the player stands is not ours.
    return [str(install(VENV)), "-P", "-m", "game", *arguments]


def main(arguments: list[str]) -> int:
    try:
        command = prepare(arguments)
        # Python 3.11 on Windows misreads an editable install's path if it has accents.
        variables = {**os.environ, "PYTHONPATH": str(ROOT)}
        if os.name == "posix":
            os.execve(command[0], command, variables)
        return subprocess.call(command, env=variables)
    except OSError as error:
        sys.exit(f"run.py: {error}")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
