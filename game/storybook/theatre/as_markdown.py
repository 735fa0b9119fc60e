"""A script as one Markdown file."""

from collections.abc import Iterator

from game.storybook.printing import Tidy, markdown_text
from game.storybook.theatre.folio import Direction, Folio, Note, Passage, Setting, Speech


class MarkdownPrinter:
    def __init__(self, tidy: Tidy) -> None:
        self._tidy = tidy

    def folio(self, folio: Folio) -> str:
        blocks = [*self._playbill(folio)]
        for act in folio.acts:
            blocks += f"## Act {act.number}: {self._text(act.title)}", self._passage(act.setting)
            for number, scene in enumerate(act.scenes, 1):
                blocks += f"### Scene {number}", *map(self._passage, scene)
        blocks += self._ending(folio)
        return "\n\n".join(blocks) + "\n"

    def _text(self, text: str) -> str:
        return markdown_text(self._tidy(text))

    def _entry(self, label: str, text: str) -> str:
        return f"**{self._text(label) or '…'}:** {self._text(text)}"

    def _playbill(self, folio: Folio) -> Iterator[str]:
        yield f"# {self._text(folio.title)}"
        yield f"*{self._text(folio.subtitle)}*"
        yield self._text(folio.synopsis)
        yield "## The Company"
        yield "\n".join(f"- {self._entry(each.name, each.craft)}" for each in folio.company)
        yield "## The Persons of the Play"
        yield "\n".join(
            f"- {self._entry(f'{role.name} ({role.played_by})', role.about)}"
            f"{role.aspects and f' *{self._text(role.aspects)}.*'}"
            for role in folio.cast
        )

    def _passage(self, passage: Passage) -> str:
        match passage:
            case Setting():
                return self._entry(passage.set.title(), passage.place)
            case Speech(speaker, text, manner):
                return self._entry(speaker + (manner and f" ({manner})"), text)
            case Note(title, text):
                return f"> {self._entry(title, text)}"
            case Direction(text, "incident" | "move", _, cause):
                return f"*\\[{self._text(text + (cause and f' ({cause})'))}\\]*"
            case _:
                return f"*{self._text(passage.text) or '…'}*"

    def _ending(self, folio: Folio) -> Iterator[str]:
        yield f"## {folio.last_words}" if folio.review else f"*{folio.last_words}*"
        if folio.review:
            yield self._text(" ".join(folio.fates))
            yield "## The Curtain Call"
            yield "\n".join(f"- {self._entry(each.name, each.bow)}" for each in folio.company)
            yield f"## The Review: {self._text(folio.review.headline)}"
            yield f"**{folio.verdict}**"
            yield from map(self._text, folio.review.paragraphs)
