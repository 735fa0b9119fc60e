"""The player's keys and buttons, kept between runs."""

from msgspec import Struct

from game.content.kept import Kept

FORMAT = 1


class KeptControls(Struct, frozen=True):
    """Names of keys and of pad buttons, by command. What is missing keeps its default."""

    format: int = FORMAT
    keys: dict[str, str] = {}
    buttons: dict[str, str] = {}


CONTROLS = Kept("controls", KeptControls, FORMAT)
