"""The facts that an author writes in `opening`, `needs` and `changes`."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from game.content.reading import one_of
from game.core.errors import PlayerError, unknown
from game.core.text import fold
from game.theatre.aspects import SETS
from game.theatre.facts import AILMENTS, BONDS, STATES, ails, dies
from game.theatre.kinds import KINDS

WORD = re.compile(r"[a-z][a-z0-9-]*")
RESERVED = frozenset({"not", "or", "cast", "fresh"})
"""The rules use these words in facts of their own."""
_ABOUT = dict.fromkeys((*STATES, "mourned", "content"), 1) | dict.fromkeys(BONDS, 2) | {"vacant": 0}
_KNOWN = (*_ABOUT, "did", "foiled", "moved")
_ONLY_NEEDED = re.compile(r" or |^not dead |^(not )?(vacant$|moved )")
_MOST_CLAUSES = 32


def characters_in(kind: str) -> int:
    return 1 if KINDS[kind].whom == "nobody" else 2


class FactReader:
    """Checks one play's facts, and remembers where the invented ones are set and needed."""

    def __init__(self, cast: Sequence[str], newcomers: Sequence[str]) -> None:
        self.cast = cast
        self.where = ""
        self._vacant = ", ".join(f"not crowned {who}" for who in (*cast, *newcomers))
        self._set: dict[str, str] = {}
        self._needed: dict[str, str] = {}

    def needs(self, text: str) -> str:
        clauses = []
        for clause in _clauses(text):
            facts = clause.removeprefix("not ").split(" or ")
            if len(facts) > 1 and "not" in clause.split():
                raise PlayerError(f"{clause!r} mixes `not` and `or`: give each `not` its own comma")
            if "vacant" in facts and clause != "vacant":
                raise PlayerError(f"in {clause!r}, `vacant` must stand alone between commas")
            for fact in facts:
                self._check(fact, self._needed)
            clauses.append(self._vacant if clause == "vacant" else clause)
        return ", ".join(clauses)

    def changes(self, text: str) -> str:
        clauses = []
        for clause in _clauses(text):
            if _ONLY_NEEDED.search(clause):
                raise PlayerError(f"{clause!r} can be needed, but not made true: remove it")
            fact = clause.removeprefix("not ")
            self._check(fact, self._set if fact == clause else self._needed)
            clauses.append(_with_consequences(clause))
        return ", ".join(clauses)

    def opening(self, text: str) -> str:
        for clause in _clauses(text):
            if clause.startswith("not "):
                raise PlayerError(f"remove {clause!r}: whatever the opening leaves out is untrue")
            if clause.startswith("dead "):
                raise PlayerError(f"remove {clause!r}: every role must be alive to be cast")
        return self.changes(text)

    def close(self) -> None:
        """An invented fact must be set somewhere, and must not be a slip for a known one."""
        for fact, where in self._needed.items():
            if fact not in self._set:
                close = get_close_matches(fact, self._set, n=1, cutoff=0.8)
                advice = f"did you mean {close[0]!r}?" if close else _advice(fact)
                raise PlayerError(f"{where}: nothing sets the fact {fact!r}: {advice}")
        for fact, where in self._set.items():
            word = fact.split()[0]
            if fact not in self._needed and get_close_matches(word, _KNOWN, cutoff=0.8):
                raise PlayerError(f"{where}: {unknown('fact', word, _KNOWN)}")

    def _check(self, fact: str, invented: dict[str, str]) -> None:
        words = fact.split()
        if not all(map(WORD.fullmatch, words)):
            raise PlayerError(f"{fact!r} is not a fact: write plain words, such as `exiled kent`")
        if kept := sorted(RESERVED.intersection(words)):
            raise PlayerError(f"{fact!r} is not a fact: the word {kept[0]!r} cannot be part of one")
        word, *ids = words
        if word not in _KNOWN:
            invented.setdefault(fact, self.where)
        elif word == "moved":
            one_of("Set", " ".join(ids), SETS)
        elif word in _ABOUT:
            self._check_ids(fact, ids, _ABOUT[word])
        else:
            kind = one_of("kind", " ".join(ids[:1]), list(KINDS))
            self._check_ids(fact, ids[1:], characters_in(kind))

    def _check_ids(self, fact: str, ids: Sequence[str], wanted: int) -> None:
        if len(ids) != wanted:
            count = ("no character", "one character", "two characters")[wanted]
            raise PlayerError(f"{fact!r} must name {count}; put commas between facts")
        for who in ids:
            one_of("character", who, self.cast)


def _clauses(text: str) -> list[str]:
    clauses = [" ".join(fold(clause).split()) for clause in text.split(",") if clause.strip()]
    if len(clauses) > _MOST_CLAUSES:
        raise PlayerError(f"it lists {len(clauses)} facts: keep at most {_MOST_CLAUSES}")
    return clauses


def _advice(fact: str) -> str:
    close = get_close_matches(fact.split()[0], _KNOWN, n=1, cutoff=0.7)
    return f"did you mean {close[0]!r}?" if close else "add it to the opening or to some `changes`"


def _with_consequences(clause: str) -> str:
    """An author writes the fact, and the rules' bookkeeping comes with it."""
    match clause.split():
        case ["dead", who]:
            return dies(who)
        case ["crowned", _]:
            return f"not crowned *, {clause}"
        case [ailment, who] if ailment in AILMENTS:
            return ails(who, ailment)
        case ["family" | "wed" as bond, one, other]:
            married = f", married {one}, married {other}" * (bond == "wed")
            return f"{clause}, {bond} {other} {one}{married}"
    return clause
