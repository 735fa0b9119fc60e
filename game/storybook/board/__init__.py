"""The board game retold as a picture book."""

from game.core.saves import Match
from game.storybook.board.as_html import HtmlPrinter
from game.storybook.board.as_markdown import MarkdownPrinter
from game.storybook.board.book import Book
from game.storybook.board.prototype import PrototypeTeller
from game.storybook.board.telling import Teller
from game.storybook.printing import Printer


def tell(match: Match) -> Book:
    return (Teller if match.game.content.mode.realist is None else PrototypeTeller)(match).tell()


PRINTERS: dict[str, Printer] = {
    ".html": lambda match, tidy: HtmlPrinter(tidy).book(tell(match)),
    ".md": lambda match, tidy: MarkdownPrinter(tidy).book(tell(match)),
}
