"""Reads one story or twist file, and says where and how it is wrong."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from game.committee.phrasing import PEOPLE_SLOTS, SLOT
from game.committee.story import Element, Kind, Plot, Pronoun
from game.committee.wording import MAX_LINE, MAX_STAKE, MAX_TITLE, MAX_WORDING, as_wording
from game.content.reading import about, one_line, one_of, read_pack
from game.core.errors import PlayerError, unknown
from game.core.text import fold

Form = Literal["story", "twist"]

_MAX_PROSE = 400
_SLOTS = sorted(PEOPLE_SLOTS | {"place"})
_TABLES: tuple[str, ...] = (*get_args(Kind), "extra")
_HEAD = ("name", "about", "opening", "places", "asides")
_COMMON = ("text", "core", "lines", "balks", "becomes")
_KEYS: dict[str, tuple[str, ...]] = {
    "character": (*_COMMON, "pronoun", "about", "own", "plot", "finale"),
    "extra": ("text", "pronoun"),
    "climax": (*_COMMON, "about", "face", "plot"),
    "emotion": (*_COMMON, "of", "own", "plot"),
    "relationship": (*_COMMON, "of", "own", "plot"),
    "item": (*_COMMON, "of", "own", "face", "plot"),
}
_OTHER_KEYS = (*_COMMON, "face", "plot")
_HOLDERS = {"emotion": (1, 1), "item": (0, 1), "relationship": (2, 99)}


class StoryFile(NamedTuple):
    form: Form
    name: str
    about: str
    opening: str
    places: tuple[str, ...]
    asides: tuple[str, ...]
    elements: tuple[Element, ...]
    extras: tuple[Element, ...]
    swaps: tuple[tuple[str, str], ...]


class _Table:
    """A TOML table whose values are checked as they are taken."""

    def __init__(self, value: object, keys: Sequence[str], slots: Sequence[str] = _SLOTS) -> None:
        if not isinstance(value, dict):
            raise PlayerError("it must be a table of key = value lines")
        self.fields: dict[str, Any] = value
        self.slots = slots
        for key in value:
            if key not in keys:
                raise PlayerError(unknown("key", key, keys))

    def _checked(self, key: str, value: object, most: int, slots: bool) -> str:
        if not isinstance(value, str):
            raise PlayerError(f"{key} must be text in quotes")
        text = one_line(value)
        if len(text) > most:
            raise PlayerError(f"{key} has {len(text)} characters: cut it to {most}")
        if slots:
            for name in SLOT.findall(text):
                if name not in self.slots:
                    raise PlayerError(f"{key}: {unknown('slot', name, self.slots)}")
            if {"{", "}"} & set(SLOT.sub("", text)):
                raise PlayerError(f"{key} has a lone brace: write a slot as {{me}}")
        elif {"{", "}"} & set(text):
            raise PlayerError(f"{key} cannot hold a slot: take out the braces")
        return text

    def text(self, key: str, most: int, slots: bool = False, needed: bool = False) -> str:
        text = self._checked(key, self.fields.get(key, ""), most, slots)
        if needed and not any(letter.isalnum() for letter in text):
            raise PlayerError(f'it has no {key}: add {key} = "..."')
        return text

    def texts(self, key: str, most: int, slots: bool = False) -> tuple[str, ...]:
        values = self.fields.get(key, [])
        listed = values if isinstance(values, list) else [values]
        return tuple(filter(None, (self._checked(key, value, most, slots) for value in listed)))

    def tables(self, key: str) -> list[object]:
        values = self.fields.get(key, [])
        return values if isinstance(values, list) else [values]


def read_plot(value: object, more_slots: Sequence[str] = ()) -> Plot:
    table = _Table(value, Plot.__struct_fields__, [*_SLOTS, *more_slots])
    return Plot(
        table.text("want", MAX_STAKE, slots=True, needed=True),
        opening=table.text("opening", _MAX_PROSE, slots=True),
        won=table.text("won", _MAX_PROSE, slots=True),
        lost=table.text("lost", _MAX_PROSE, slots=True),
        prize=table.text("prize", MAX_WORDING, slots=True),
        scar=table.text("scar", MAX_WORDING, slots=True),
        against=tuple(map(as_wording, table.texts("against", MAX_WORDING))),
    )


def _element(heading: str, value: object) -> Element:
    table = _Table(value, _KEYS.get(heading, _OTHER_KEYS))
    core = table.fields.get("core", False)
    if not isinstance(core, bool):
        raise PlayerError("core must be true or false, without quotes")
    plots, finale = [], None
    for number, plot in enumerate(table.tables("plot"), 1):
        with about(f"plot {number}"):
            plots.append(read_plot(plot))
    if "finale" in table.fields:
        with about("finale"):
            finale = read_plot(table.fields["finale"])
    pronouns: tuple[Pronoun, ...] = get_args(Pronoun)
    kinds: tuple[Kind, ...] = get_args(Kind)
    return Element(
        kind="character" if heading == "extra" else one_of("kind", heading, kinds),
        text=as_wording(table.text("text", MAX_WORDING, needed=True)),
        of=tuple(map(as_wording, table.texts("of", MAX_WORDING))),
        core=core,
        pronoun=one_of("pronoun", table.text("pronoun", MAX_WORDING) or "they", pronouns),
        about=table.text("about", MAX_LINE),
        face=as_wording(table.text("face", MAX_WORDING)),
        lines=table.texts("lines", MAX_LINE, slots=True),
        own=table.texts("own", MAX_LINE, slots=True),
        balks=table.texts("balks", _MAX_PROSE, slots=True),
        becomes=tuple(map(as_wording, table.texts("becomes", MAX_WORDING))),
        plots=tuple(plots),
        finale=finale,
    )


def _place(heading: str, number: int, value: object) -> str:
    text = value.get("text") if isinstance(value, dict) else None
    return f"{heading} {number}" + (f" ({text[:MAX_WORDING]!r})" if isinstance(text, str) else "")


def _check_names(element: Element, read: Mapping[str, Sequence[Element]]) -> None:
    cast = [character.text for character in read["character"]]
    cards = [other.text for heading in get_args(Kind) for other in read[heading]]
    wanted = [("character", name, cast) for name in element.of]
    if element.face:
        wanted.append(("face", element.face, cast + [extra.text for extra in read["extra"]]))
    for plot in (*element.plots, *filter(None, [element.finale])):
        wanted += [("card", name, cards) for name in plot.against]
    for what, name, known in wanted:
        if name not in known:
            raise PlayerError(
                unknown(what, name, known) if known else f"add a [[character]] {name!r}"
            )
    fewest, most = _HOLDERS.get(element.kind, (0, 0))
    if not fewest <= len(set(element.of)) == len(element.of) <= most:
        names = "two or more different characters" if fewest > 1 else "one character"
        raise PlayerError(f"of must name {names}")


def read_elements(data: Mapping[str, Any]) -> tuple[tuple[Element, ...], tuple[Element, ...]]:
    """The cards and the extras in a file's [[character]], [[item]] and other tables."""
    top = _Table(dict(data), list(data))
    read: dict[str, list[Element]] = {heading: [] for heading in _TABLES}
    places = []
    for heading, elements in read.items():
        for number, value in enumerate(top.tables(heading), 1):
            with about(place := _place(heading, number, value)):
                element = _element(heading, value)
                if any(fold(other.text) == fold(element.text) for other in elements):
                    raise PlayerError(f"an earlier {heading} has the same text: reword one")
            elements.append(element)
            places.append((place, element))
    for place, element in places:
        with about(place):
            _check_names(element, read)
    extras = read.pop("extra")
    return tuple(element for group in read.values() for element in group), tuple(extras)


def _swaps(value: object) -> tuple[tuple[str, str], ...]:
    table = _Table(value, list(value) if isinstance(value, dict) else ())
    if not all(old.strip() and old.isascii() for old in table.fields):
        raise PlayerError("write each word to be swapped in plain letters")
    return tuple((old, table.text(old, MAX_WORDING, needed=True)) for old in table.fields)


def read_story_file(path: Path) -> StoryFile:
    with about(path):
        data = read_pack(path)
        forms: list[Form] = [form for form in get_args(Form) if form in data]
        if len(forms) != 1:
            raise PlayerError("it needs one [story] or one [twist] table, with a name")
        form = forms[0]
        _Table(data, (form, *_TABLES))
        with about(f"[{form}]"):
            head = _Table(data[form], (*_HEAD, "swaps") if form == "twist" else _HEAD)
            name = head.text("name", MAX_TITLE, needed=True)
            blurb, opening = head.text("about", MAX_LINE), head.text("opening", _MAX_PROSE)
            places, asides = head.texts("places", MAX_STAKE), head.texts("asides", MAX_STAKE)
            with about("swaps"):
                swaps = _swaps(head.fields.get("swaps", {}))
        elements, extras = read_elements(data)
        if form == "story" and not any(element.kind == "character" for element in elements):
            raise PlayerError('a story needs a character: add [[character]] with text = "..."')
        return StoryFile(form, name, blurb, opening, places, asides, elements, extras, swaps)
