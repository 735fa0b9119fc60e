"""Building, auditing, trying and packing the executables. See docs/releasing.md."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)

_SUFFIX = ".exe" if SYSTEM == "windows" else ""
SINGLE_FILE = DIST / f"imagination{_SUFFIX}"
ONE_FOLDER = DIST / SYSTEM / f"Imagi-Nation{_SUFFIX}"
"""The program in the one-folder build, which starts sooner since it has nothing to unpack."""
APP = DIST / "Imagi-Nation.app"
