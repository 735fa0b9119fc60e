"""Puts TOML as people type it into the form that the parser wants, and holds it to the limits."""

import re
from itertools import count

from game.content import limits
from game.core.text import clean

# An unclosed text runs on to its end, so that the parser is the one to complain of it.
_TOKENS = re.compile(
    r"""(?P<comment>\#.*+)
    |(?P<text>"{3}(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}
        |'{3}(?:[^']++|'(?!''))*+'{0,5}
        |"(?:[^"\\\n]++|\\.)*+"?
        |'[^'\n]*+'?)(?P<keyed>[^\S\n]*+=)?
    |[“”„](?P<curly>[^"“”„\n]*+)[“”]
    |(?P<bare>[^\#"'“”„]++)""",
    re.VERBOSE,
)
_TOKENS_A_VALUE = 5
_MARKS = re.compile(r"[][{}.=,\n]")
_SPACE = re.compile(r"[^\S\n]")


def tidied(text: str) -> str:
    """Keys in lower case, and plain spaces and quotes around the texts. Lines stay in place."""
    skeleton: list[str] = []
    tokens = count()

    def tidy(token: re.Match[str]) -> str:
        limits.VALUES.check(next(tokens) / _TOKENS_A_VALUE)
        if token["bare"]:
            skeleton.append(bare := clean(_SPACE.sub(" ", token[0])).lower())
            return bare
        if token["keyed"]:
            skeleton.append("=")
            quote, key = token[0][0], token["text"][1:-1]
            return f"{quote}{key.strip().lower()}{quote} ="
        if token["curly"] is not None:
            return f'"{token["curly"]}"'
        return "" if token["comment"] else token[0]

    plain = _TOKENS.sub(tidy, text)
    _measure("".join(skeleton))
    return plain


def _measure(skeleton: str) -> None:
    """The parser's work grows with the square of a dotted key's length, so count before it runs."""
    limits.VALUES.check(sum(map(skeleton.count, "=,{")) + skeleton.count("[") / 2)
    brackets = dots = 0
    for mark in _MARKS.findall(re.sub(r"\n\s+", "\n", skeleton)):
        brackets += (mark in "[{") - (mark in "]}")
        dots = dots + 1 if mark == "." else 0
        limits.NESTING.check(brackets + dots)
