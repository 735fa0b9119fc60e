"""A story from nothing but its name: the people that it names, and cards that suit its words."""

import re
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from game.committee.phrasing import pronoun
from game.committee.story import Element, Story
from game.committee.wording import MAX_WORDING, as_wording
from game.content.paths import shipped
from game.content.reading import about, read_toml
from game.content.story_files import StoryFile, read_elements, read_story_file
from game.core.text import fold

_ENOUGH = {"character": 7, "climax": 6}
_ENOUGH_OTHERS = 4
_MOST_NAME_WORDS = 4
_AND = re.compile(r",|&|\b(?:and|meets|versus|vs\.?)(?=\s)", re.IGNORECASE)
_OF = re.compile(r"(?i)^(?:the )?(?:adventures|tale|story|legend|life|return) of ")
_GROUP = re.compile(r"(?i)(?:the )?(?:three|3) (.*[^s])s")
_WHERE = re.compile(r"(?i) (?:in|at|on|under|from|who|goes) .*")


class _Setting(NamedTuple):
    cues: frozenset[str]
    places: tuple[str, ...]
    elements: tuple[Element, ...]


@cache
def _stock() -> StoryFile:
    return read_story_file(shipped("assets", "committee", "any-story.toml"))


@cache
def _settings() -> tuple[frozenset[str], tuple[_Setting, ...]]:
    with about(path := shipped("assets", "committee", "settings.toml")):
        data = read_toml(path)
        return frozenset(data["nobody"].split()), tuple(
            _Setting(frozenset(row["cues"].split()), tuple(row["places"]), read_elements(row)[0])
            for row in data["setting"]
        )


def _words(text: str) -> list[str]:
    return [word.removesuffix("s") for word in re.findall(r"[a-z]+", fold(text))]


def _each(name: str) -> list[str]:
    """The Three Bears are three characters."""
    group = _GROUP.fullmatch(name)
    return [f"the {nth} {group[1]}" for nth in ("First", "Second", "Third")] if group else [name]


def _names(title: str) -> list[str]:
    """The characters in "Beauty and the Beast", or listed in "Hamlet: Ophelia, the Ghost"."""
    name, _, cast = title.partition(":")
    parts = [_WHERE.sub("", part) for part in _AND.split(_OF.sub("", name))]
    nobody = {word.removesuffix("s") for word in _settings()[0]}
    parts = [
        p for p in parts if len(p.split()) <= _MOST_NAME_WORDS and not nobody & {*_words(p)[-1:]}
    ]
    names = (name for part in parts + _AND.split(cast) for name in _each(as_wording(part)))
    fit = (n for n in names if len(n) <= MAX_WORDING and any(letter.isalpha() for letter in n))
    return list({fold(name): name for name in fit}.values())


def with_stock(story: Story) -> Story:
    """The story, with cards that suit any tale wherever it has too few of its own."""
    stock, own = _stock(), story.elements
    taken = {fold(element.text) for element in own}

    def wanted(element: Element) -> bool:
        have = sum(other.kind == element.kind for other in own)
        return have < _ENOUGH.get(element.kind, _ENOUGH_OTHERS) and fold(element.text) not in taken

    added = [replace(element, core=False) for element in stock.elements if wanted(element)]
    cast = {element.text for element in (*own, *added) if element.kind == "character"}
    if not any(element.core for element in own):
        own = tuple(replace(element, core=True) for element in own)
    return replace(
        story,
        elements=(*own, *(element for element in added if cast >= set(element.of))),
        places=story.places or stock.places,
    )


def typed_story(title: str) -> Story:
    words = set(_words(title))
    matches = [(len(words & set(_words(" ".join(s.cues)))), s) for s in _settings()[1]]
    most, setting = max(matches, key=lambda match: match[0])
    story = Story("", title.partition(":")[0].strip() or title, ())
    leads = [Element("character", n, core=True, pronoun=pronoun(story, n)) for n in _names(title)]
    taken = {fold(lead.text) for lead in leads}
    suited = [e for e in setting.elements if most and fold(e.text) not in taken]
    elements = (*leads, *suited, *(e for e in _stock().elements if fold(e.text) not in taken))
    places = setting.places if most else _stock().places
    return replace(story, elements=elements, places=places)
