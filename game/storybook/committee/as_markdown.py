"""A Tale as Markdown."""

from collections.abc import Iterator

from game.core.text import counted
from game.storybook.committee.tale import Tale
from game.storybook.printing import Tidy, markdown_text


def page(tale: Tale, tidy: Tidy) -> str:
    def text(words: str) -> str:
        return markdown_text(tidy(words))

    def blocks() -> Iterator[str]:
        yield f"# {text(tale.title)}"
        yield f"*{text(tale.byline)}*"
        yield from map(text, tale.prologue)
        for chapter in tale.chapters:
            yield "## " + text(": ".join(filter(None, [chapter.heading, chapter.title])))
            for scene in chapter.scenes:
                yield f"### {text(scene.heading)}"
                yield from map(text, scene.paragraphs)
                notes = [scene.minute, *(f"{c.deed}: {c.text}." for c in scene.changes)]
                yield f"> {text(' '.join(notes))}" if scene.minute else ""
            yield text(chapter.closing)
        yield f"## {text(tale.last_words)}"
        yield text(tale.ovation)
        parts = (", as ".join(filter(None, [a.seat.name, a.character])) for a in tale.authors)
        scores = (counted(author.points, "point") for author in tale.authors)
        yield "\n".join(
            f"- {text(f'{who}: {score}')}" for who, score in zip(parts, scores, strict=True)
        )

    return "\n\n".join(filter(None, blocks())) + "\n"
