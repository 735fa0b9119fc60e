"""The Play's The Thing printed as a script: the play as it was performed."""

from game.storybook.printing import Printer
from game.storybook.theatre.as_fountain import FountainPrinter
from game.storybook.theatre.as_html import HtmlPrinter
from game.storybook.theatre.as_markdown import MarkdownPrinter
from game.storybook.theatre.telling import tell

PRINTERS: dict[str, Printer] = {
    ".html": lambda match, tidy: HtmlPrinter(tidy).folio(tell(match)),
    ".md": lambda match, tidy: MarkdownPrinter(tidy).folio(tell(match)),
    ".fountain": lambda match, tidy: FountainPrinter(tidy).folio(tell(match)),
}
