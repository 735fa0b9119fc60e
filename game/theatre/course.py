"""Builds the beats still to come from the state of the story, and finds the ending."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import permutations
from math import inf
from typing import NamedTuple
from zlib import crc32

from msgspec import Struct

from game.theatre.facts import Facts, Terms, after_the_act, holders, terms
from game.theatre.kinds import KINDS
from game.theatre.motives import MOTIVES, Motive
from game.theatre.script import Beat, Play

Cast = tuple[str, ...]

# A rebuilt beat leans to the characters whom it replaces, and the last one to a proper close.
_SAME_THREAD = 7
_CLOSING = {"crown": 40, "wed": 24, "feast": 24, "forgive": 14, "lament": 10, "duel": 10}
_OPENING = ("scheme", "betray", "quarrel", "capture", "enchant", "disguise", "prophesy", "counsel")


class Ending(Struct, frozen=True, omit_defaults=True):
    dead: Cast = ()
    crowned: Cast = ()
    exiled: Cast = ()
    wed: tuple[tuple[str, str], ...] = ()


class Course(NamedTuple):
    """The beats from some slot on, None once nobody is left alive, and the story at the end."""

    beats: tuple[Beat | None, ...]
    facts: Facts


class _Idea(NamedTuple):
    weight: float
    first_act: int
    needs: Terms
    beat: Beat


def _needs(kind: str) -> str:
    rules = KINDS[kind]
    whom = {"living": "cast B, not dead B", "dead": "dead B", "nobody": ""}[rules.whom]
    moved = (f"not moved {place}" for place in rules.unsuited)
    return ",".join(["cast A, not dead A", whom, rules.needs, *moved])


_NEEDS = {kind: _needs(kind) for kind in KINDS}


def possible(beat: Beat, facts: Facts) -> bool:
    """Whether the story allows it, whatever the reason for it."""
    alone = KINDS[beat.kind].whom == "nobody"
    if beat.who == beat.whom or alone == bool(beat.whom):
        return False
    return terms(_NEEDS[beat.kind], beat.who, beat.whom).hold(facts)


def stands(play: Play, slot: int, beat: Beat, facts: Facts) -> bool:
    take = play.take(slot, beat)
    return possible(beat, facts) and (take is None or terms(take.needs).hold(facts))


def after(play: Play, slot: int, beat: Beat, facts: Facts) -> Facts:
    """The story once the beat has happened. A harm that is foiled ends the quarrel."""
    kind = KINDS[beat.kind]
    if beat.foiled:
        mercy = ", spared A B, not plotting A B" * (kind.stance == "harm" and bool(beat.whom))
        return terms(f"foiled {beat.kind} A B{mercy}", beat.who, beat.whom).applied(facts)
    changes = f"{kind.changes}, did {beat.kind} A B"
    facts = terms(changes, beat.who, beat.whom).applied(facts)
    if take := play.take(slot, beat):
        return terms(take.changes).applied(facts) if take.changes else facts
    if beat.motive in MOTIVES and (more := MOTIVES[beat.motive].changes):
        return terms(more, beat.who, beat.whom, beat.about).applied(facts)
    return facts


def _within_reach(motive: Motive) -> Iterator[str]:
    """An exile must come home, or come in disguise, before meeting anyone of their own accord."""
    if KINDS[motive.kind].whom == "living":
        yield "not abroad A"
        if not motive.needs.startswith("exiled B"):
            yield "not abroad B"


@lru_cache(maxsize=1024)
def _prompted(fact: str, cast: Cast, genre: str) -> tuple[_Idea, ...]:
    """Every beat that this one fact might lead to, the most pressing first."""
    words, ideas = fact.split(), []
    for name, motive in MOTIVES.items():
        weight = motive.tragedy if genre == "tragedy" else motive.comedy
        prompt = motive.needs.partition(",")[0].split()
        if not weight or len(prompt) != len(words):
            continue
        pairs = list(zip(prompt, words, strict=True))
        if any(word != given for word, given in pairs if not word.isupper()):
            continue
        bound = {word: given for word, given in pairs if word.isupper()}
        letters = "A" + "B" * (KINDS[motive.kind].whom != "nobody") + "C" * ("C" in motive.needs)
        free = [letter for letter in letters if letter not in bound]
        fresh = f"not did {motive.kind} A B, not foiled {motive.kind} A B"
        needs = ",".join([_NEEDS[motive.kind], motive.needs, fresh, *_within_reach(motive)])
        for others in permutations([who for who in cast if who not in bound.values()], len(free)):
            ids = bound | dict(zip(free, others, strict=True))
            a, b, c = ids["A"], ids.get("B", ""), ids.get("C", "")
            # Ties must fall the same way on every machine, and not always to the first in the cast.
            lot = crc32(f"{name} {a} {b} {c}".encode()) / 2**32
            beat = Beat(motive.kind, a, b, motive=name, about=c)
            ideas.append(_Idea(weight + lot, motive.first_act, terms(needs, a, b, c), beat))
    return tuple(sorted(ideas, key=lambda idea: -idea.weight))


class _Gap(NamedTuple):
    """All that matters about a slot that the script cannot fill."""

    genre: str
    act: int
    thread: tuple[str, str]
    closing: bool
    last_kind: str
    coming: frozenset[tuple[str, str, str]]
    """What the author has written for later slots, which a motive should not pre-empt."""

    @classmethod
    def at(cls, play: Play, slot: int, last: Beat | None) -> "_Gap":
        written, closing = play.slots[slot][0], slot == len(play.slots) - 1
        thread, last_kind = (written.who, written.whom), last.kind if last else ""
        return cls(play.genre, play.act_of[slot], thread, closing, last_kind, play.after[slot])

    def weigh(self, idea: _Idea) -> float:
        beat, weight = idea.beat, idea.weight
        weight += _SAME_THREAD * ((beat.who in self.thread) + (beat.subject in self.thread))
        if self.closing:
            weight += _CLOSING.get(beat.kind, -50 if beat.kind in _OPENING else 0)
        weight -= 45 * ((beat.kind, beat.who, beat.whom) in self.coming)
        return weight - 25 * (beat.kind == self.last_kind)


def _implied(facts: Facts, cast: Cast) -> Facts:
    """The facts, with those that follow from them and that only motives ask about."""
    exiles = holders(facts, "exiled", cast)
    more = [f"abroad {who}" for who in exiles if f"disguised {who}" not in facts]
    more += [] if holders(facts, "crowned", cast) else ["vacant"]
    return facts.union(more) if more else facts


def ideas(
    play: Play, slot: int, facts: Facts, cast: Cast, last: Beat | None = None
) -> Iterator[tuple[float, Beat]]:
    """Every beat that some character has a motive for, with how pressing it is."""
    gap, facts = _Gap.at(play, slot, last), _implied(facts, cast)
    for fact in facts:
        for idea in _prompted(fact, cast, gap.genre):
            if idea.first_act <= gap.act and idea.needs.hold(facts):
                yield gap.weigh(idea), idea.beat


@lru_cache(maxsize=512)
def _most_pressing(gap: _Gap, facts: Facts, cast: Cast) -> Beat | None:
    """The best of `ideas`. Every forecast comes through here, so it skips those that cannot win."""
    facts, genre, act = _implied(facts, cast), gap.genre, gap.act
    lift = 2 * _SAME_THREAD + max(_CLOSING.values()) * gap.closing
    prompted = [each for fact in facts if (each := _prompted(fact, cast, genre))]
    best, most = None, -inf
    for each in sorted(prompted, key=lambda each: -each[0][0]):
        if each[0][0] + lift < most:
            break
        for idea in each:
            weight, first_act, needs, beat = idea
            if weight + lift < most:
                break
            due = first_act <= act and needs.yes <= facts and needs.hold(facts)
            if due and (weight := gap.weigh(idea)) > most:
                best, most = beat, weight
    return best or next((Beat("brood", who) for who in cast if f"dead {who}" not in facts), None)


def _fill(play: Play, slot: int, facts: Facts, cast: Cast, last: Beat | None) -> Beat | None:
    for index, take in enumerate(play.slots[slot]):
        beat = Beat(take.kind, take.who, take.whom, index)
        if terms(take.needs).hold(facts) and possible(beat, facts):
            return beat
    return _most_pressing(_Gap.at(play, slot, last), facts, cast)


def plan(
    play: Play,
    facts: Facts,
    cast: Cast,
    first: int = 0,
    pinned: Mapping[int, Beat] | None = None,
    last: Beat | None = None,
) -> Course:
    """A pinned beat stands if it still can; then the author's takes; then a motive (T17)."""
    beats: list[Beat | None] = []
    for slot in range(first, len(play.slots)):
        beat = pinned.get(slot) if pinned else None
        if beat is None or not stands(play, slot, beat, facts):
            beat = _fill(play, slot, facts, cast, last)
        beats.append(last := beat)
        if beat:
            facts = after(play, slot, beat, facts)
        if play.act_of[slot : slot + 2] != (play.act_of[slot],) * 2:
            facts = after_the_act(facts, cast)
    return Course(tuple(beats), facts)


def as_written(play: Play) -> Course:
    return plan(play, play.facts, tuple(role.id for role in play.cast))


def ending(facts: Facts, cast: Cast) -> Ending:
    living = [who for who in holders(facts, "married", cast) if f"dead {who}" not in facts]
    pairs = permutations(living, 2)
    return Ending(
        holders(facts, "dead", cast),
        holders(facts, "crowned", cast),
        holders(facts, "exiled", cast),
        tuple((a, b) for a, b in pairs if f"did wed {a} {b}" in facts),
    )
