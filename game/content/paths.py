"""Where the shipped data and the player's own files live."""

import os
from pathlib import Path
from typing import Literal

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: Literal["assets", "levels"], *parts: str) -> Path:
    """A shipped file: inside `game/` in a wheel or frozen build, beside it in a checkout."""
    installed = _PACKAGE / folder
    return (installed if installed.is_dir() else _PACKAGE.parent / folder).joinpath(*parts)


def home() -> Path:
    """The folder for saves and settings. It may not exist yet."""
    chosen = os.environ.get("IMAGINATION_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Imagi-Nation", appauthor=False)
