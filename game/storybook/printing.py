"""What every game's export shares: the shape of a printer, and how text stays text."""

import re
from base64 import b64encode
from collections.abc import Callable
from html import escape
from importlib.resources import files

from game.core.saves import Match

Tidy = Callable[[str], str]
"""Cleans and censors. Every word on a page goes through it before it is escaped."""
Printer = Callable[[Match, Tidy], str]

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"
_MARKUP = re.compile(
    r"""
      [\\`*_\[\]\#|~^${}@=]                 # wherever it is, in CommonMark or a common dialect
    | ^[-+:%]                               # lists, rules, underlined headings, definitions
    | :(?=\S) | \.(?=\w) | \+(?=\+)         # bare addresses, :emoji: and ++insertions++
    """,
    re.VERBOSE,
)
_NUMBERED = re.compile(r"^(\d+)([.)])")


def markdown_text(line: str) -> str:
    """Indentation would make code, so it goes. Entities, unlike "\\<", work in every dialect."""
    line = _MARKUP.sub(r"\\\g<0>", " ".join(line.split()))
    return escape(_NUMBERED.sub(r"\1\\\2", line), quote=False)


def tag(name: str, style: str, *inside: str) -> str:
    """An element around HTML, or nothing at all when there is nothing to put inside."""
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{''.join(inside)}</{name}>\n" if any(inside) else ""


def stylesheet(package: str, name: str) -> str:
    """A package's CSS file, with the game's display face embedded as Titan."""
    font = b64encode(files("fontpkg_titan_one").joinpath("files/TitanOne-Regular.ttf").read_bytes())
    face = f"@font-face {{ font-family: Titan; src: url(data:font/ttf;base64,{font.decode()}); }}"
    return f"{files(package).joinpath(name).read_text(encoding='utf-8')}{face}"


def html_page(title: str, style: str, body: str) -> str:
    """One file, with no scripts and nothing to fetch. `title` is plain text."""
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>\n{style}\n</style>\n</head>\n"
        f"<body>\n{body}\n</body>\n</html>\n"
    )
