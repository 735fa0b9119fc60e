"""Whether a piece has the shape of its Game."""

from collections.abc import Sequence

from ai.language.judge import bee, prose, realness, required, verse
from ai.language.judge.finding import Finding, Shape
from ai.language.judge.reading import Words, quote
from game.core.improv import Prompt


def too_short(words: Words) -> bool:
    """Three words will do if they are a sentence, such as "Santa lost Rudolph"."""
    return len(words) < 3 or (len(words) == 3 and all(w.parts[:1] != "v" for w in words[1:]))


def shape(prompt: Prompt, words: Words, parts: Sequence[Words], spelling: str) -> Shape:
    """`parts` are a Group's sentences or lines, and otherwise empty."""
    if flaw := realness.gibberish(words):
        return Shape(False, flaw)
    if prompt.game == "spelling-bee":
        found = bee.shape(words, prompt.word, spelling)
        if not found.kept or not too_short(words):
            return found
    if too_short(words):
        return Shape(False, Finding("short", quote(words)))
    hampered = bool(prompt.value("banned-letter") or prompt.value("banned-words"))
    match prompt.game:
        case "poem":
            return verse.group_poem(parts) if len(parts) > 1 else verse.poem(words)
        case "song":
            return verse.song(words)
        case "joke":
            place = prompt.value("place")
            setting = required.spans(words, place or "")
            return prose.joke(words, parts, setting, free=hampered or place is not None)
        case "metaphor":
            return prose.metaphor(words, free=hampered)
        case _:
            return Shape(True)
