"""The one palette and the text styles. Sizes are in pixels at 1920×1080."""

from typing import Literal, NamedTuple

INK = "#2b2140"
PAPER = "#fdf3dc"
WHITE = "#fffdf6"
CARDBOARD = "#ecd9b0"
NIGHT = "#1b2350"
QUILT = "#252f66"
DUSK = "#3a4688"
ORANGE = "#f58a2b"
RED = "#e5484d"
PINK = "#f48fb1"
YELLOW = "#ffd04a"
GREEN = "#58b368"
TEAL = "#2fb5b0"
SKY = "#6cb8f0"
VIOLET = "#8f6ad8"
GLOW = "#7dffd4"
GREY = "#8b909c"
MIST = "#d3d6de"
SLATE = "#5c6070"
DARK_RED = "#a8262c"
RINGS = {"bronze": "#c9803f", "silver": "#dfe6f2", "gold": YELLOW}
# Told apart with any kind of colour blindness. For Realms, and seats in the order of COLOURS.
SAFE = ("#edb12b", "#368d7d", "#966ae5", "#cc4a30", "#95defe", "#bfd399")
CONFETTI = (YELLOW, PINK, SKY, GREEN, ORANGE, WHITE)

Face = Literal["heading", "text", "bold", "hand", "roman", "italic", "roman-bold"]


class Style(NamedTuple):
    face: Face
    size: float
    colour: str = INK
    outline: str = ""

    def coloured(self, colour: str) -> "Style":
        return self._replace(colour=colour)

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)


BANNER = Style("heading", 72, YELLOW, INK)
HEADING = Style("heading", 40)
BUTTON = Style("heading", 28)
BODY = Style("text", 26)
STRONG = Style("bold", 28)
LABEL = Style("bold", 21)
SCRIPT = Style("text", 35)
VERSE = Style("roman", 32)
ASIDE = Style("italic", 30)
BILLING = Style("roman-bold", 34)
HAND = Style("hand", 34, SLATE)
