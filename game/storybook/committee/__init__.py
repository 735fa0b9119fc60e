"""Play Right! retold as the story that its committee wrote."""

from game.storybook.committee import as_html, as_markdown
from game.storybook.committee.telling import tell
from game.storybook.printing import Printer

PRINTERS: dict[str, Printer] = {
    ".html": lambda match, tidy: as_html.page(tell(match), tidy),
    ".md": lambda match, tidy: as_markdown.page(tell(match), tidy),
}
