"""`python run.py build`: runs build.spec, and says whether the result is fit to release."""

import os
import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path

import PyInstaller.__main__

from release import DIST, ROOT, SINGLE_FILE, SYSTEM, audit


def main() -> None:
    ArgumentParser("run.py build", description="Makes this system's executables.").parse_args()
    if SYSTEM == "linux":
        if not shutil.which("objdump"):
            sys.exit("the build needs objdump and objcopy: install the binutils package")
        if Path(sys.prefix, "conda-meta").is_dir():
            # So that conda-forge's libraries are bundled, not this system's newer ones.
            os.environ["LD_LIBRARY_PATH"] = str(Path(sys.prefix, "lib"))
    print("Building. This takes a minute or two.", flush=True)
    folders = [f"--distpath={DIST}", f"--workpath={ROOT / 'build' / SYSTEM}"]
    options = ["--clean", "--noconfirm", "--log-level=WARN"]
    PyInstaller.__main__.run([*options, *folders, str(ROOT / "build.spec")])

    contents = audit.read(SINGLE_FILE)
    glibc = contents.needs.versions.get("GLIBC")
    needs = f", for glibc {audit.dotted(glibc)} or newer" if glibc else ""
    print(f"Built {SINGLE_FILE}: {contents.size / 1e6:.1f} MB{needs}.")
    if faults := list(audit.faults(contents)):
        print("It is not fit to release (see docs/releasing.md):", *faults, sep="\n  ")


if __name__ == "__main__":
    main()
