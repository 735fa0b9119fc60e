"""`export`: a save retold as a storybook."""

from argparse import Namespace
from contextlib import suppress

from ai.language.family import mask
from game import storybook
from game.content.catalog import GAMES
from game.content.settings import load_settings
from game.core import saves
from game.core.errors import PlayerError


def export(options: Namespace) -> None:
    match = saves.load(options.file, GAMES)
    with suppress(OSError):
        if options.out.samefile(options.file):
            raise PlayerError(f"cannot write {options.out}: it is the save itself")
    storybook.export(match, options.out, mask if load_settings()[0].family_filter else str)
