"""A script in Fountain, the plain-text format that screenwriting programs open."""

import re
from collections.abc import Iterator

from game.storybook.printing import Tidy
from game.storybook.theatre.folio import Direction, Folio, Note, Passage, Setting, Speech

# Every reader takes "\*" for a star. They disagree on the rest, so those become look-alikes.
_PLAIN = str.maketrans(
    {
        "*": "\\*",
        "\\": "\N{SET MINUS}",
        "_": "\N{FULLWIDTH LOW LINE}",
        "^": "\N{MODIFIER LETTER CIRCUMFLEX ACCENT}",
        "#": "\N{FULLWIDTH NUMBER SIGN}",
        "[": "(",
        "]": ")",
    }
)
_MARKED = re.compile(r"[(~>!@.=]|(?:int|ext|est|i/e)[. /]", re.IGNORECASE)
"""At the start of a line, these would make it something other than dialogue."""
_PAGE_BREAK = "==="


class FountainPrinter:
    def __init__(self, tidy: Tidy) -> None:
        self._tidy = tidy

    def folio(self, folio: Folio) -> str:
        blocks = [*self._playbill(folio)]
        for act in folio.acts:
            heading = f"ACT {act.number}: {self._text(act.title)}"
            blocks += _PAGE_BREAK, f"# {heading}", f"> {heading} <", self._passage(act.setting)
            for number, scene in enumerate(act.scenes, 1):
                blocks += f"## Scene {number}", *map(self._passage, scene)
        blocks += self._ending(folio)
        return "\n\n".join(blocks) + "\n"

    def _text(self, text: str) -> str:
        return " ".join(self._tidy(text).split()).translate(_PLAIN) or "…"

    def _action(self, text: str) -> str:
        """Forced, so that no wording can make it a scene heading or a transition."""
        return f"!{self._text(text)}"

    def _playbill(self, folio: Folio) -> Iterator[str]:
        authors = ", ".join(player.name for player in folio.company)
        yield (
            f"Title: {self._text(folio.title)}\n"
            f"Credit: {self._text(folio.subtitle)}\n"
            f"Author: {self._text(authors)}"
        )
        yield self._action(folio.synopsis)
        yield "> THE PERSONS OF THE PLAY <"
        for role in folio.cast:
            yield self._action(f"{role.name} ({role.played_by}). {role.about}")

    def _passage(self, passage: Passage) -> str:
        match passage:
            case Setting(where, place):
                side = "INT." if where == "palace" else "EXT."
                return f"{side} {where.upper()} - {self._text(place).upper()}"
            case Speech(speaker, text, manner):
                said = self._text(text)
                said = f"“{said}”" if _MARKED.match(said) else said
                rows = f"@{self._text(speaker).upper()}", manner and f"({manner})", said
                return "\n".join(filter(None, rows))
            case Note(title, text):
                return f"[[{self._text(f'{title}: {text}')}]]"
            case Direction(text):
                return self._action(text)

    def _ending(self, folio: Folio) -> Iterator[str]:
        if folio.review:
            yield self._action(" ".join(folio.fates))
        yield f"> {folio.last_words} <"
        if folio.review:
            yield _PAGE_BREAK
            yield "> THE CURTAIN CALL <"
            for player in folio.company:
                yield self._action(f"{player.name} ({player.craft}): {player.bow}")
            yield f"> {self._text(folio.review.headline).upper()} ({folio.verdict}) <"
            yield from map(self._action, folio.review.paragraphs)
