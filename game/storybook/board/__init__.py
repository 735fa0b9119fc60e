"""The board game retold as a picture book."""

from game.storybook.board.as_html import HtmlPrinter
from game.storybook.board.as_markdown import MarkdownPrinter
from game.storybook.board.telling import tell
from game.storybook.printing import Printer

PRINTERS: dict[str, Printer] = {
    ".html": lambda match, tidy: HtmlPrinter(tidy).book(tell(match)),
    ".md": lambda match, tidy: MarkdownPrinter(tidy).book(tell(match)),
}
