"""A match retold as a picture book, from its events alone."""

from collections.abc import Callable
from pathlib import Path

from game.core.errors import PlayerError
from game.core.saves import Match
from game.core.storage import write_atomically
from game.core.text import clean
from game.storybook.as_html import HtmlPrinter
from game.storybook.as_markdown import MarkdownPrinter
from game.storybook.telling import tell

__all__ = ["export"]

_PRINTERS: dict[str, type[HtmlPrinter | MarkdownPrinter]] = {
    ".html": HtmlPrinter,
    ".md": MarkdownPrinter,
}


def export(match: Match, out: Path, censor: Callable[[str], str] = str) -> None:
    """Write the book whole or not at all. `censor` sees all its text. Raises PlayerError."""
    printer = _PRINTERS.get(out.suffix.lower())
    if printer is None:
        raise PlayerError(f"cannot write {out}: a storybook's name must end in .html or .md")
    try:
        book = tell(match)
    except (LookupError, ValueError, AssertionError) as error:
        raise PlayerError("cannot retell this match: its history contradicts itself") from error
    write_atomically(out, printer(lambda text: censor(clean(text))).book(book).encode())
