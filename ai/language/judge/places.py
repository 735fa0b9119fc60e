"""What the judge knows about each place, from the lore or from a player's description."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

import numpy as np

from ai.language import lexicon
from ai.language.judge import meaning
from ai.language.judge.meaning import Floats
from ai.language.judge.reading import Words, matches
from ai.language.judge.wordlists import grammar_words, table
from game.content.paths import shipped
from game.core.improv import MAX_TEXT, Place

Strength = Literal["name", "sign", "hint"]

_WORTH = {"name": 1.5, "sign": 1.0, "hint": 0.35}
_LIKE_ITS_LORE = 0.25


class Cue(NamedTuple):
    """A word or phrase that points to a place: a sign does so alone, a hint only in company."""

    phrase: tuple[str, ...]
    strength: Strength
    weight: float

    @property
    def worth(self) -> float:
        return self.weight * _WORTH[self.strength]


class Mention(NamedTuple):
    span: range
    cue: Cue


@dataclass(frozen=True, eq=False)
class Subject:
    """Something that a piece can be about."""

    cues: dict[str, list[Cue]]
    vocabulary: frozenset[str]
    things: Floats
    lore: Floats
    centre: Floats
    home: str = ""
    """Its folder of lore; empty for the classic board and for a made-up place."""

    def mentions(self, words: Words) -> Iterator[Mention]:
        """The cues in a text, longest first where they overlap."""
        opens = self.cues.keys()
        return self.among(
            words, [at for at, w in enumerate(words) if not opens.isdisjoint(w.forms)]
        )

    def among(self, words: Words, starts: Iterable[int]) -> Iterator[Mention]:
        """The cues that begin at any of these words."""
        free = 0
        for start in starts:
            cues = (cue for form in words[start].forms for cue in self.cues.get(form, ()))
            found = [cue for cue in cues if matches(words, start, cue.phrase)]
            if found and start >= free:
                best = max(found, key=lambda cue: (len(cue.phrase), cue.worth, cue))
                free = start + len(best.phrase)
                yield Mention(range(start, free), best)


def content_roots(text: str) -> list[str]:
    return [lexicon.root(word) for word in lexicon.words(text) if word not in grammar_words()]


def _name(name: str) -> tuple[str, ...]:
    words = lexicon.words(name)
    return tuple(words[1:] if words[:1] == ["the"] else words)


def _cues(phrases: Iterable[str], strength: Strength) -> Iterator[Cue]:
    for phrase in filter(None, map(lexicon.words, phrases)):
        yield Cue(tuple(phrase), strength, 1 if phrase[1:] else meaning.weight(phrase[0]))


def subject(
    names: Iterable[str], signs: Iterable[str], hints: Iterable[str], sentences: Iterable[str]
) -> Subject:
    """A Subject from its names, tell-tale words, related words and sentences about it."""
    named = (Cue(phrase, "name", 1) for phrase in map(_name, names) if phrase)
    cues = [*named, *_cues(signs, "sign"), *_cues(hints, "hint")]
    by_opening: dict[str, list[Cue]] = {}
    for cue in cues:
        by_opening.setdefault(cue.phrase[0], []).append(cue)
    single = dict.fromkeys(lexicon.root(cue.phrase[0]) for cue in cues if len(cue.phrase) == 1)
    gists = np.array([meaning.gist(content_roots(line)) for line in sentences])
    vocabulary = frozenset(word for cue in cues for word in cue.phrase) - grammar_words()
    things = meaning.vectors([*single, ""])
    return Subject(by_opening, vocabulary, things, gists, meaning.centre(gists))


def lore(home: str = "") -> list[dict[str, Any]]:
    """Each place's entry in a board's lore files. Other boards have a folder each."""
    paths = shipped("assets", "language", "lore", home).glob("*.toml")
    files = sorted(path.name for path in paths)
    return [place for name in files for place in table("lore", home, name)["place"]]


def _names(place: dict[str, Any]) -> list[str]:
    return [place["name"], *place.get("aliases", ())]


@cache
def _homes() -> dict[tuple[str, ...], str]:
    """Which board each place beyond the classic one is on."""
    folders = (path for path in shipped("assets", "language", "lore").iterdir() if path.is_dir())
    return {
        _key(name): folder.name
        for folder in sorted(folders)
        for place in lore(folder.name)
        for name in _names(place)
    }


def board(home: str = "") -> dict[tuple[str, ...], Subject]:
    """A board's places with lore, under each of their names."""
    return _board(home)


@cache
def _board(home: str) -> dict[tuple[str, ...], Subject]:
    known: dict[tuple[str, ...], Subject] = {}
    for place in lore(home):
        names = _names(place)
        # A one-word alias, such as "Heart", is too common to prove that a piece is about it.
        told = [names[0], *(name for name in names[1:] if len(_name(name)) > 1)]
        signs, hints = place["signs"].split(","), place["hints"].split(",")
        found = subject(told, signs, hints, place["lore"].strip().splitlines())
        known.update(dict.fromkeys(map(_key, names), replace(found, home=home)))
    return known


@cache
def rivals(home: str) -> tuple[Subject, ...]:
    """The places that a piece might be about instead: the classic board's, and its own board's."""
    return tuple(dict.fromkeys((*board().values(), *board(home).values())))


@cache
def _claimants(home: str) -> dict[str, list[Subject]]:
    """The rivals, under each word that opens one of their cues."""
    found: dict[str, list[Subject]] = {}
    for place in rivals(home):
        for opening in place.cues:
            found.setdefault(opening, []).append(place)
    return found


def spotted(words: Words, home: str) -> Iterator[tuple[Subject, Iterator[Mention]]]:
    """The rivals that a text may mention, with their mentions."""
    claimants = _claimants(home)
    starts: dict[Subject, list[int]] = {}
    for at, word in enumerate(words):
        for place in {place for form in word.forms for place in claimants.get(form, ())}:
            starts.setdefault(place, []).append(at)
    return ((place, place.among(words, found)) for place, found in starts.items())


def _key(name: str) -> tuple[str, ...]:
    return tuple(word.replace("'", "") for word in _name(name))


@cache
def everyday() -> Floats:
    """The gists of sentences that are about no place at all."""
    text = shipped("assets", "language", "everyday.txt").read_text(encoding="utf-8")
    return np.array([meaning.gist(content_roots(line)) for line in text.splitlines()[1:]])


def made_up(place: Place) -> Subject:
    """A player's own place, known only by its name and description."""
    name, about = place.name[:MAX_TEXT], place.about[:MAX_TEXT]
    return subject([name], content_roots(name), content_roots(about), [name, f"{name} {about}"])


def _namesake(place: Place) -> Subject | None:
    key = _key(place.name)
    return board().get(key) or board(_homes().get(key, "")).get(key)


def only_a_namesake(place: Place) -> bool:
    """Whether it has a shipped place's name, but is described as somewhere else altogether."""
    roots = content_roots(place.about[:MAX_TEXT])
    if not roots or not (known := _namesake(place)):
        return False
    return sum(root in known.vocabulary for root in roots) < _LIKE_ITS_LORE * len(roots)


@lru_cache(maxsize=64)
def lookup(place: Place) -> Subject:
    return (not only_a_namesake(place) and _namesake(place)) or made_up(place)
