"""A book as one Markdown file. It has no pictures, since most viewers refuse embedded SVG."""

from collections.abc import Iterator, Sequence

from game.storybook.board.book import Aside, Book, Chapter, Line, Passage, Performance, Plate
from game.storybook.printing import Tidy, markdown_text

_MARKS = {True: " (kept)", False: " (broken)", None: ""}


class MarkdownPrinter:
    def __init__(self, tidy: Tidy) -> None:
        self._tidy = tidy

    def book(self, book: Book) -> str:
        cast = (f"- {self._label(each.name)} {self._text(each.about)}" for each in book.cast)
        blocks = [f"# {self._text(book.title)}", self._text(book.subtitle), "\n".join(cast)]
        for chapter in (*book.chapters, book.ending):
            blocks += self._chapter(chapter)
        blocks.append(f"*{self._text(book.last_words)}*")
        return "\n\n".join(filter(None, blocks)) + "\n"

    def _text(self, text: str) -> str:
        return markdown_text(self._tidy(text))

    def _label(self, text: str) -> str:
        return f"**{self._text(text)}:**"

    def _chapter(self, chapter: Chapter) -> Iterator[str]:
        yield f"## {self._text(chapter.title)}"
        yield self._text(chapter.opening)
        for passage in chapter.passages:
            yield from self._passage(passage)

    def _passage(self, passage: Passage) -> Iterator[str]:
        match passage:
            case Aside():
                yield self._text(passage.text)
            case Plate():
                yield f"### {self._text(passage.subject)}: {self._text(passage.title)}"
                yield passage.quotation and f"> {self._text(passage.quotation)}"
                yield self._text(passage.text)
            case Performance():
                yield from self._performance(passage)

    def _performance(self, piece: Performance) -> Iterator[str]:
        yield f"### {self._text(piece.game)} at {self._text(piece.place)}"
        yield self._text(piece.opening)
        yield "\n".join(
            f"- {self._label('Rule')} {self._text(rule.name)}"
            f"{rule.value and f' “{self._text(rule.value)}”'}{_MARKS[rule.kept]}"
            for rule in piece.rules
        )
        yield piece.word and self._text(f"The word was “{piece.word}”.")
        if piece.spelling:
            letters = " ".join(self._tidy(piece.spelling).upper())
            yield f"> {self._label('Spelt')} {markdown_text(letters)}"
        if piece.word_by_word and piece.parts:
            yield f"> {self._text(' '.join(part.text for part in piece.parts))}"
            yield self._shares(piece)
        else:
            yield self._lines(piece.parts)
        yield self._text(piece.aloud)
        yield self._lines(piece.questions)
        if piece.notes:
            label = self._label(f"{piece.notes.speaker.name}’s notes")
            yield f"{label} {self._text(piece.notes.text)}"
        yield self._text(piece.result)

    def _lines(self, lines: Sequence[Line]) -> str:
        return "\n>\n".join(map(self._line, lines))

    def _line(self, line: Line) -> str:
        rows = [row for row in map(markdown_text, self._tidy(line.text).splitlines()) if row] or [
            "…"
        ]
        gap = "  \n> " if len(rows) > 1 else " "
        return f"> {gap.join([self._label(line.speaker.name), *rows])}"

    def _shares(self, piece: Performance) -> str:
        """Who gave which words of a piece that was told a word each."""
        shares = (
            (player.name, " / ".join(part.text for part in piece.parts if part.speaker is player))
            for player in piece.performers
        )
        return "\n".join(f"- {self._label(name)} {self._text(said)}" for name, said in shares)
