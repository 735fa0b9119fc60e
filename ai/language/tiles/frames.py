"""Tiles for what a player's card asks outside the sentence: an opening, an ending, a question."""

from ai.language import lexicon
from ai.language.tiles.phrases import LONGEST
from game.core.improv import FEWEST_WORDS, Piece, Prompt


def _next_of(phrase: list[str], prompt: Prompt) -> str:
    """As much as fits on a tile, or in a turn."""
    fitting = (" ".join(phrase[:count]) for count in range(len(phrase), 1, -1))
    fit = next((words for words in fitting if len(words) <= LONGEST), phrase[0])
    return phrase[0] if prompt.unit == "word" else fit


def _same(said: list[str], phrase: list[str]) -> bool:
    return lexicon.words(" ".join(said)) == lexicon.words(" ".join(phrase))


def opener(prompt: Prompt, piece: Piece, draft: str) -> list[str]:
    """The next part of the opening, for as long as the piece has kept to it."""
    said, opening = f"{piece.text(prompt)} {draft}".split(), (prompt.value("opening") or "").split()
    due = len(said) < len(opening) and _same(said, opening[: len(said)])
    return [_next_of(opening[len(said) :], prompt)] if due and not piece.finished(prompt) else []


def closers(prompt: Prompt, piece: Piece, draft: str) -> list[str]:
    """The next part of the ending, and a way to ask a question."""
    said, wordwise = f"{piece.text(prompt)} {draft}".split(), prompt.unit == "word"
    ending = (prompt.value("ending") or "").split()
    last = wordwise or len(piece.parts) + 1 >= prompt.most_parts
    if piece.finished(prompt) or not (said and last):
        return []
    tiles, asking = [], prompt.value("question") is not None and "?" not in " ".join(said)
    done = next((n for n in range(len(ending), 0, -1) if _same(said[-n:], ending[:n])), 0)
    if rest := ending[done:]:
        tiles.append(_next_of(rest, prompt))
        if wordwise and len(rest) == 1 and len(said) + 1 >= FEWEST_WORDS:
            tiles[0] = rest[0].rstrip(".!?") + ("?" if asking else ".")
    return tiles + ["okay?" if wordwise else "?"] * asking
