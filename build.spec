# The single file, the one-folder build and, on macOS, the app. Run by `python run.py build`.
import posixpath
import re
import subprocess
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, SPECPATH)
from game import __version__
from release import APP, ONE_FOLDER, ROOT, SINGLE_FILE, SYSTEM, audit, branding, notices

# The faces in use. The Source Sans package holds two dozen more.
FONTS = {
    "font_source_sans_pro": ["SourceSansPro-Semibold.ttf", "SourceSansPro-Bold.ttf"],
    "fontpkg_caveat": ["*.ttf"],
    "fontpkg_crimson_text": ["*-SemiBold.ttf", "*-SemiBoldItalic.ttf", "*-Bold.ttf"],
    "fontpkg_titan_one": ["*.ttf"],
}
EXCLUDED = [
    # These are, or link to, GPL code.
    *["readline", "_gdbm", "_dbm", "cmudict"],
    # Only optional imports reach these, and the single file unpacks all it holds at every start.
    *["_bz2", "_curses", "_hashlib", "_lzma", "_ssl", "_uuid", "_zstd"],
    *["asyncio", "PIL", "pkg_resources", "pygame.pypm", "setuptools", "sqlite3", "tkinter", "yaml"],
]
LEFT_OUT = re.compile(
    # pygame's default font is GPL.
    r"freesansbold\.ttf|portmidi\.dll"
    # Every Linux has GCC's libraries, and an old copy breaks Mesa.
    r"|libstdc\+\+\.so|libgcc_s\.so"
    # Windows 10 has the C runtime, and ignores any other copy.
    r"|ucrtbase\.dll|api-ms-win-"
)


def slimmed(name, source, kind):
    """Linux Pythons carry 20 MB of debugging data. Stripping would break a wheel's libraries."""
    if SYSTEM != "linux" or kind not in ("BINARY", "EXTENSION") or "site-packages" in source:
        return name, source, kind
    stripped = Path(workpath, Path(name).name)
    subprocess.run(["objcopy", "--strip-unneeded", source, stripped], check=True)
    return name, str(stripped), kind


datas = [(str(path), posixpath.dirname(name)) for name, path in audit.shipped_files().items()]
for package, names in FONTS.items():
    datas += collect_data_files(package, includes=[f"files/{name}" for name in names])

# Commands and fonts are imported by name, which PyInstaller cannot follow.
commands = [f"game.cli.{path.stem}" for path in sorted(ROOT.glob("game/cli/[!_]*.py"))]

analysis = Analysis(
    [str(ROOT / "game/__main__.py")],
    pathex=[str(ROOT)],
    datas=datas,
    hiddenimports=[*commands, *FONTS],
    excludes=EXCLUDED,
)
found = [*analysis.binaries, *analysis.datas]
files = [slimmed(*file) for file in found if not LEFT_OUT.match(Path(file[0]).name)]
licences = Path(workpath, notices.NAME)
sources = {name: source for name, source, _ in [*analysis.pure, *analysis.scripts, *files]}
licences.write_text(notices.notices(sources), encoding="utf-8")
files.append((notices.NAME, str(licences), "DATA"))

code = [PYZ(analysis.pure), analysis.scripts]
icon = None if SYSTEM == "linux" else branding.icon(Path(workpath))
version = branding.windows_version() if SYSTEM == "windows" else None
options = {"icon": icon, "version": version, "upx": False}

EXE(*code, files, name=SINGLE_FILE.stem, console=SYSTEM != "windows", **options)
program = EXE(
    *code, exclude_binaries=True, name=ONE_FOLDER.stem, console=SYSTEM == "linux", **options
)
folder = COLLECT(program, files, name=ONE_FOLDER.parent.name, upx=False)
if SYSTEM == "macos":
    BUNDLE(
        folder,
        name=APP.name,
        icon=icon,
        version=__version__,
        bundle_identifier="game.imagi-nation",
        info_plist={
            "LSApplicationCategoryType": "public.app-category.board-games",
            "NSHighResolutionCapable": True,
        },
    )
