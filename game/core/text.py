"""The one place where typed, pasted and loaded text is made safe to keep and to draw."""

import unicodedata

_UNPRINTABLE = frozenset({"Cc", "Cf", "Cs", "Co"})
_BREAKS = str.maketrans({"\t": " ", "\r": "\n", "\u2028": "\n", "\u2029": "\n", "\xa0": " "})


def clean(text: str) -> str:
    """The text without control and invisible characters. Line breaks stay."""
    if text.isprintable():
        return unicodedata.normalize("NFC", text)
    text = unicodedata.normalize("NFC", text.replace("\r\n", "\n").translate(_BREAKS))
    return "".join(
        c
        for at, c in enumerate(text)
        if c == "\n" or unicodedata.category(c) not in _UNPRINTABLE or _joins(text, at)
    )


def _joins(text: str, at: int) -> bool:
    """Joiners spell emoji, Persian and Hindi. Among Latin letters they could only hide a word."""
    if text[at] not in "\u200c\u200d" or not 0 < at < len(text) - 1:
        return False
    return all(c.isprintable() and c >= "\u0600" for c in (text[at - 1], text[at + 1]))


def fold(text: str) -> str:
    """Lower case without accents, for comparing names and finding letters."""
    parts = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return " ".join("".join(c for c in parts if not unicodedata.combining(c)).split())


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rsplit(" ", 1)[0] + "…"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(names: list[str], last: str = "and") -> str:
    """ "a", "a and b", "a, b and c"."""
    return f" {last} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
