"""The icon and the version, in the forms that Windows and macOS read."""

from pathlib import Path

import pygame

from game import __version__
from release import ROOT

TITLE = "Imagi-Nation"


def icon(folder: Path) -> str:
    """The window's own icon, as a PNG for PyInstaller to convert."""
    path = folder / "icon.png"
    drawn = pygame.image.load_sized_svg(ROOT / "assets/art/props/app.svg", (1024, 1024))
    pygame.image.save(drawn, path)
    return str(path)


def windows_version() -> object:
    """What Explorer shows under Properties."""
    # This can be imported only on Windows.
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*(int(part) for part in __version__.split(".")[:3]), 0)
    strings = {
        "FileDescription": TITLE,
        "FileVersion": __version__,
        "LegalCopyright": "MIT licence. The games' designs belong to their designers.",
        "ProductName": TITLE,
        "ProductVersion": __version__,
    }
    english, unicode = 0x0409, 0x04B0
    table = info.StringTable(
        f"{english:04X}{unicode:04X}", [info.StringStruct(*pair) for pair in strings.items()]
    )
    translation = info.VarStruct("Translation", [english, unicode])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([translation])],
    )
