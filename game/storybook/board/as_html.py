"""A book as one HTML file, with no scripts and nothing to fetch."""

from collections.abc import Iterable
from html import escape

from game.storybook.board.book import (
    Aside,
    Book,
    Chapter,
    Line,
    Passage,
    Performance,
    Plate,
    Player,
)
from game.storybook.pictures import Pictures
from game.storybook.printing import Tidy, html_page, stylesheet, tag

_MARKS = {True: "kept", False: "broken", None: ""}
_RESULTS = {True: "won", False: "lost", None: "undecided"}


def _tinted(player: Player) -> str:
    return f' style="--toy: {player.colour}"' if player.colour else ""


class HtmlPrinter:
    def __init__(self, tidy: Tidy) -> None:
        self._tidy = tidy
        self._pictures = Pictures()
        self._show = self._pictures.show

    def book(self, book: Book) -> str:
        pages = [self._cover(book), *map(self._chapter, book.chapters), self._ending(book)]
        body = tag("main", "", *pages) + self._pictures.embedded()
        return html_page(book.title, stylesheet(__package__, "book.css"), body)

    def _text(self, name: str, style: str, text: str) -> str:
        """The only way that a book's words reach the page."""
        return tag(name, style, escape(self._tidy(text)))

    def _portrait(self, player: Player) -> str:
        return f'<span class="portrait"{_tinted(player)}>{self._show(player.portrait, "")}</span>'

    def _cover(self, book: Book) -> str:
        cast = (
            tag(
                "li",
                "",
                self._portrait(player),
                self._text("b", "", player.name),
                self._text("i", "", player.about),
            )
            for player in book.cast
        )
        return tag(
            "header",
            "cover",
            tag("div", "banner", self._show(book.cover, "wide"), self._text("h1", "", book.title)),
            self._text("p", "subtitle", book.subtitle),
            tag("ul", "cast", *cast),
        )

    def _chapter(self, chapter: Chapter) -> str:
        words = self._text("h2", "", chapter.title), self._text("p", "", chapter.opening)
        heading = tag("header", "", self._show(chapter.picture, "emblem"), tag("div", "", *words))
        return tag("section", "chapter", heading, *map(self._passage, chapter.passages))

    def _ending(self, book: Book) -> str:
        return tag(
            "section",
            "ending",
            self._text("h2", "", book.ending.title),
            self._show(book.ending.picture, "finale"),
            self._text("p", "", book.ending.opening),
            *map(self._passage, book.ending.passages),
            self._text("p", "last-words", book.last_words),
        )

    def _passage(self, passage: Passage) -> str:
        match passage:
            case Aside(text, picture):
                return tag("div", "aside", self._show(picture, "spot"), self._text("p", "", text))
            case Plate():
                return self._plate(passage)
            case Performance():
                return self._performance(passage)

    def _plate(self, plate: Plate) -> str:
        words = (
            self._text("p", "subject", plate.subject),
            self._text("h3", "", plate.title),
            self._text("blockquote", "", plate.quotation),
            self._text("p", "", plate.text),
        )
        picture = tag("div", "mount", self._show(plate.picture, ""))
        style = "plate fall" if plate.fallen else "plate kindness"
        return tag("article", style, picture, tag("div", "", *words))

    def _performance(self, piece: Performance) -> str:
        words = self._text("p", "subject", piece.place), self._text("h3", "", piece.game)
        heading = (
            self._show(piece.picture, "place"),
            tag("div", "", *words),
            tag("div", "performers", *map(self._portrait, piece.performers)),
        )
        rules = (
            tag(
                "li",
                _MARKS[rule.kept],
                self._text("span", "", rule.name),
                self._text("b", "", rule.value),
                self._text("small", "", _MARKS[rule.kept]),
            )
            for rule in piece.rules
        )
        tiles = (tag("b", "", escape(letter)) for letter in self._tidy(piece.spelling).upper())
        word = piece.word and f"The word was “{piece.word}”."
        return tag(
            "article",
            "performance",
            tag("header", "", *heading),
            self._text("p", "", piece.opening),
            tag("ul", "rules", *rules),
            tag("div", "spelling", self._text("p", "", word), tag("div", "tiles", *tiles)),
            self._relay(piece.parts) if piece.word_by_word else self._lines("piece", piece.parts),
            self._text("p", "aloud", piece.aloud),
            self._lines("questions", piece.questions),
            self._lines("notes", [piece.notes] if piece.notes else []),
            self._text("p", f"result {_RESULTS[piece.won]}", piece.result),
        )

    def _lines(self, style: str, lines: Iterable[Line]) -> str:
        return tag("div", style, *map(self._line, lines))

    def _line(self, line: Line) -> str:
        name, text = self._text("b", "", line.speaker.name), self._text("p", "", line.text or "…")
        return tag("div", "line", self._portrait(line.speaker), tag("blockquote", "", name, text))

    def _relay(self, words: Iterable[Line]) -> str:
        """A word each, with its speaker's name beneath it."""
        spans = (
            f"<span{_tinted(word.speaker)}>{self._text('span', '', word.text)}"
            f"{self._text('small', '', word.speaker.name)}</span>"
            for word in words
        )
        return tag("blockquote", "relay", *spans)
