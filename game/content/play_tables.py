"""The tables of a play file, read strictly and within the stated limits."""

from collections.abc import Sequence

from game.content.reading import one_line
from game.core.errors import PlayerError, unknown

LONGEST = {
    "id": 24,
    "name": 24,
    "place": 24,
    "title": 48,
    "quirk": 80,
    "about": 140,
    "detail": 140,
    "line": 140,
    "why": 240,
    "text": 240,
    "synopsis": 480,
}
"""In characters. Any other text is bounded by `_LONGEST_OTHER`."""
_LONGEST_OTHER = 4000


def fitted(what: str, text: str) -> str:
    text, longest = one_line(text), LONGEST.get(what, _LONGEST_OTHER)
    if len(text) > longest:
        raise PlayerError(
            f"{what} {text[:20] + '...'!r} has {len(text)} characters: shorten it to {longest}"
        )
    return text


class Table:
    """One TOML table that may hold only the `known` keys."""

    def __init__(self, fields: object, known: Sequence[str]) -> None:
        if not isinstance(fields, dict):
            raise PlayerError(f"it must be a table, with the keys {', '.join(known)}")
        for key in fields:
            if key not in known:
                raise PlayerError(unknown("key", key, known))
        self.fields: dict[str, object] = fields

    def raw(self, key: str) -> str:
        value = self.fields.get(key, "")
        if not isinstance(value, str):
            raise PlayerError(f"{key} must be text in quotes")
        return value

    def text(self, key: str, required: bool = False) -> str:
        text = fitted(key, self.raw(key))
        if required and not text:
            raise PlayerError(f'it needs a line `{key} = "..."`')
        return text

    def texts(self, key: str, each: str, most: int) -> tuple[str, ...]:
        values = self.fields.get(key, [])
        if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
            raise PlayerError(f'{key} must be a list of texts, such as ["one", "two"]')
        if len(values) > most:
            raise PlayerError(f"{key} has {len(values)} entries: keep at most {most}")
        return tuple(filter(None, (fitted(each, value) for value in values)))

    def tables(self, heading: str, least: int, most: int) -> list[object]:
        """The tables under `[[heading]]`, whose last word is their key here."""
        tables = self.fields.get(heading.rpartition(".")[2], [])
        if not isinstance(tables, list):
            raise PlayerError(f"write [[{heading}]] with double square brackets")
        if not least <= len(tables) <= most:
            wanted = f"exactly {least}" if least == most else f"{least} to {most}"
            raise PlayerError(f"it has {len(tables)} [[{heading}]] tables, and needs {wanted}")
        return tables
