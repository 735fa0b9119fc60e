"""`python run.py archive`: packs the last build for download, unless the audit finds a fault."""

import hashlib
import platform
import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from game import __version__
from release import APP, DIST, SINGLE_FILE, SYSTEM, audit, notices

_STARTING = {
    "linux": "Double-click imagination, or run ./imagination in a terminal.",
    "windows": "Double-click imagination.exe. It is not signed, so Windows may warn you:\n"
    'choose "More info", then "Run anyway".',
    "macos": "Double-click Imagi-Nation. It is not signed, so macOS will refuse at first:\n"
    'allow it under System Settings, Privacy & Security, "Open Anyway".',
}


def pack(program: Path, licences: bytes, system: str, folder: Path) -> Path:
    """Writes an archive, and its checksum beside it in the form that `sha256sum -c` reads."""
    machine = platform.machine().lower().replace("amd64", "x86_64")
    name = f"imagi-nation-{__version__}-{system}-{machine}"
    guide = Path(__file__).with_name("how-to-play.txt").read_text("utf-8")
    with TemporaryDirectory() as scratch:
        top = Path(scratch, name)
        top.mkdir()
        if program.is_dir():
            shutil.copytree(program, top / program.name, symlinks=True)
        else:
            shutil.copy(program, top)
        (top / notices.NAME).write_bytes(licences)
        filled = guide.format(version=__version__, starting=_STARTING[system])
        (top / "How to play.txt").write_text(filled, "utf-8")
        # A tar keeps the permission to run, and an app's links.
        kind = "zip" if system == "windows" else "gztar"
        archive = Path(shutil.make_archive(str(folder / name), kind, scratch, name))
    line = f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n"
    Path(f"{archive}.sha256").write_bytes(line.encode())
    return archive


def main() -> None:
    ArgumentParser("run.py archive", description="Packs the last build for download.").parse_args()
    if not SINGLE_FILE.is_file():
        sys.exit(f"there is no {SINGLE_FILE}: run `python run.py build` first")
    contents = audit.read(SINGLE_FILE)
    if faults := list(audit.faults(contents)):
        sys.exit("\n  ".join([f"{SINGLE_FILE} is not fit to release:", *faults]))
    print("Packed", pack(APP if SYSTEM == "macos" else SINGLE_FILE, contents.notices, SYSTEM, DIST))


if __name__ == "__main__":
    main()
