"""A Tale as one self-contained page: typed sheets and index cards on the committee's felt."""

from html import escape

from game.core.seats import Seat
from game.core.text import counted
from game.storybook.committee.tale import Author, Change, Chapter, Passage, Tale
from game.storybook.pictures import Pictures
from game.storybook.printing import Tidy, html_page, stylesheet, tag


class _Printer:
    def __init__(self, tidy: Tidy) -> None:
        self.tidy = tidy
        self.pictures = Pictures()

    def words(self, name: str, style: str, text: str) -> str:
        return tag(name, style, escape(self.tidy(text)))

    def prose(self, paragraphs: list[str]) -> str:
        return "".join(self.words("p", "", paragraph) for paragraph in paragraphs)

    def bead(self, seat: Seat) -> str:
        return self.pictures.show(f"committee/bead-{seat.character}", "bead")

    def cover(self, tale: Tale) -> str:
        plates = (tag("span", "plate", self.pictures.show(name, "")) for name in tale.pictures)
        return tag(
            "header",
            "cover",
            tag("div", "plates", *plates),
            self.words("h1", "", tale.title),
            self.words("p", "byline", tale.byline),
            tag("div", "prologue", self.prose(tale.prologue)),
        )

    def card(self, change: Change) -> str:
        deed = self.pictures.show(f"committee/{change.kind}", "kind") + escape(
            self.tidy(change.deed)
        )
        return tag("li", "", tag("b", "", deed), self.words("span", "", change.text))

    def scene(self, scene: Passage) -> str:
        die = self.pictures.show("committee/die", "kind")
        return tag(
            "article",
            "",
            tag("h3", "", self.bead(scene.author), escape(self.tidy(scene.heading))),
            self.prose(scene.paragraphs),
            tag("p", "minute", die, self.words("span", "", scene.minute)) if scene.minute else "",
            tag("ul", "cards", *map(self.card, scene.changes)),
        )

    def chapter(self, chapter: Chapter) -> str:
        return tag(
            "section",
            "",
            tag(
                "h2",
                "",
                self.words("small", "", chapter.heading),
                self.words("span", "", chapter.title),
            ),
            *map(self.scene, chapter.scenes),
            self.words("p", "closing", chapter.closing),
        )

    def author(self, author: Author) -> str:
        return tag(
            "li",
            "winner" if author.won else "",
            self.bead(author.seat),
            self.words("b", "", author.seat.name),
            self.words("i", "", author.character and f"as {author.character}"),
            self.words("span", "", counted(author.points, "point")),
        )

    def ending(self, tale: Tale) -> str:
        return tag(
            "footer",
            "",
            self.words("h2", "", tale.last_words),
            self.words("p", "byline", tale.ovation),
            tag("ol", "authors", *map(self.author, tale.authors)),
        )


def page(tale: Tale, tidy: Tidy) -> str:
    printer = _Printer(tidy)
    sheets = printer.cover(tale), *map(printer.chapter, tale.chapters), printer.ending(tale)
    body = tag("main", "", *sheets) + printer.pictures.embedded()
    return html_page(tidy(tale.title), stylesheet(__package__, "story.css"), body)
