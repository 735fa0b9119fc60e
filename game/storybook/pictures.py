"""The pictures of one HTML book: each is embedded once, and shown as often as it is wanted."""

import re
from pathlib import Path

from game.content.paths import gallery

_STAND_IN = "cards/unknown"
_SVG = re.compile(r"<svg([^>]*)>(.*)</svg>", re.DOTALL)
_ROOT_ONLY = re.compile(r'\s(?:xmlns|width|height)="[^"]*"')
_ID = re.compile(r'(\sid="|url\(#)')


def _symbol(anchor: str, path: Path) -> str:
    [(root, shapes)] = _SVG.findall(path.read_text(encoding="utf-8"))
    # Every file numbers its gradients from zero, and here they share one document.
    shapes = _ID.sub(rf"\g<1>{anchor}-", shapes)
    return f'<symbol id="{anchor}"{_ROOT_ONLY.sub("", root)}>{shapes}</symbol>'


class Pictures:
    def __init__(self) -> None:
        self._shown: dict[str, Path] = {}

    def show(self, name: str, style: str) -> str:
        """The text beside a picture always says what it shows, so screen readers skip it."""
        choices = (name, f"{name.partition('/')[0]}/unknown", _STAND_IN)
        known = next(choice for choice in choices if choice in gallery())
        anchor = known.replace("/", "-")
        self._shown[anchor] = gallery()[known]
        return f'<svg class="{style}" aria-hidden="true"><use href="#{anchor}"/></svg>'

    def embedded(self) -> str:
        symbols = "\n".join(_symbol(anchor, path) for anchor, path in self._shown.items())
        return f'<svg class="gallery" aria-hidden="true">\n{symbols}\n</svg>'
