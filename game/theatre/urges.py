"""What the characters would do of their own accord, in a slot that the script cannot fill.

Every forecast comes through here, so the motives are indexed by the facts that prompt them. The
index is filled as facts turn up, and holds nothing about any one match.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import permutations
from math import inf
from operator import attrgetter
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from game.theatre.facts import Cast, Story, Terms, holders, of_each, terms
from game.theatre.kinds import KINDS, REQUIRES
from game.theatre.motives import MOTIVES
from game.theatre.script import Beat, Genre, Slot

# A rebuilt beat leans to the characters whom it replaces, and the last one to a proper close.
_SAME_THREAD, _SAME_KIND, _PRE_EMPTS = 7, -25, -45
_OPENING = ("scheme", "betray", "quarrel", "capture", "enchant", "disguise", "prophesy", "counsel")
_CLOSING = {"crown": 40, "wed": 24, "feast": 24, "forgive": 14, "lament": 10, "duel": 10}
_CLOSING |= dict.fromkeys(_OPENING, -50)
_MOST_LIFT = 2 * _SAME_THREAD + 1
"""All that its characters can add to an urge's weight: two threads, and the lot."""
_MOST_FACTS = 2048


class _Form(Struct, frozen=True):
    """A motive's other needs, in two parts: of those whom its prompt names, and of the `free`."""

    motive: str
    prompt: list[str]
    free: list[str]
    first: str
    rest: str


def _form(name: str) -> _Form:
    motive, whom = MOTIVES[name], KINDS[MOTIVES[name].kind].whom
    prompt, *needs = f"{motive.needs},{REQUIRES[motive.kind]}".split(",")
    letters = "A" + "B" * (whom != "nobody") + "C" * ("C" in motive.needs)
    free = [letter for letter in letters if letter not in prompt]
    needs += [f"not {tried} {motive.kind} A B" for tried in ("did", "foiled")]
    # An exile must come home, or come in disguise, before meeting anyone of their own accord.
    if whom == "living":
        needs += ["not abroad A", "not abroad B" * (prompt != "exiled B")]
    first = [clause for clause in needs if set(free).isdisjoint(clause.split())]
    rest = [clause for clause in needs if clause not in first]
    return _Form(name, prompt.split(), free, ",".join(first), ",".join(rest))


_FORMS = {name: _form(name) for name in MOTIVES}
_BY_FIRST_WORD = {
    word: [form for form in _FORMS.values() if form.prompt[0] == word]
    for word in {form.prompt[0] for form in _FORMS.values()}
}


class _Urge(Struct, frozen=True, gc=False):
    """A motive that one fact prompts. `ids` are A, B and C, as far as the fact names them."""

    weight: int
    needs: Terms
    motive: str
    ids: tuple[str, ...]


class _Idea(Struct, frozen=True, gc=False):
    """`lot` breaks ties the same way on every machine, and not always for the first in the cast."""

    beat: Beat
    subject: str
    lot: float
    needs: Terms


class _Prompted(Struct, frozen=True, gc=False):
    """A fact's urges, from the `top` weight down."""

    top: int
    urges: tuple[_Urge, ...]


@lru_cache(maxsize=_MOST_FACTS)
def _urges(fact: str, genre: Genre) -> tuple[_Urge, ...]:
    words, found = fact.split(), []
    for form in _BY_FIRST_WORD.get(words[0], ()):
        motive = MOTIVES[form.motive]
        weight = motive.tragedy if genre == "tragedy" else motive.comedy
        named = {word: who for word, who in zip(form.prompt, words, strict=False) if word.isupper()}
        if weight and words == [named.get(word, word) for word in form.prompt]:
            ids = named.get("A", ""), named.get("B", ""), named.get("C", "")
            found.append(_Urge(weight, terms(form.first, *ids), form.motive, ids))
    return tuple(found)


@lru_cache(maxsize=_MOST_FACTS)
def _ideas(motive: str, ids: tuple[str, ...], cast: Cast) -> tuple[_Idea, ...]:
    """An urge's beats: one for each way to cast the characters whom its fact does not name."""
    form, kind, found = _FORMS[motive], MOTIVES[motive].kind, []
    named = dict(zip("ABC", ids, strict=True))
    for others in permutations([who for who in cast if who not in ids], len(form.free)):
        named.update(zip(form.free, others, strict=True))
        a, b, c = named.values()
        beat, lot = Beat(kind, a, b, motive=motive, about=c), f"{motive} {a} {b} {c}".encode()
        found.append(_Idea(beat, beat.subject, crc32(lot) / 2**32, terms(form.rest, a, b, c)))
    return tuple(found)


class _Index(dict[str, _Prompted | None]):
    """What each fact prompts at one point of a play."""

    def __init__(self, genre: Genre, act: int, closing: bool) -> None:
        self.genre, self.act, self.lifts = genre, act, _CLOSING if closing else {}

    def __missing__(self, fact: str) -> _Prompted | None:
        if len(self) >= _MOST_FACTS:
            self.clear()
        due = []
        for urge in _urges(fact, self.genre):
            if (motive := MOTIVES[urge.motive]).first_act <= self.act:
                lift = self.lifts.get(motive.kind)
                due.append(replace(urge, weight=urge.weight + lift) if lift else urge)
        due.sort(key=attrgetter("weight"), reverse=True)
        return self.setdefault(fact, _Prompted(due[0].weight, tuple(due)) if due else None)


_index = cache(_Index)


def _prompted(slot: Slot, facts: Story) -> Iterator[_Prompted]:
    return filter(None, map(_index(slot.genre, slot.act, slot.closing).__getitem__, facts))


def _implied(facts: Story, cast: Cast) -> Story:
    """The facts, with those that follow from them and that only motives ask about."""
    exiles = holders(facts, "exiled", cast)
    more = [f"abroad {who}" for who in exiles if f"disguised {who}" not in facts]
    if facts.isdisjoint(of_each("crowned", cast)):
        more.append("vacant")
    return facts.union(more) if more else facts


def _weight(slot: Slot, urge: _Urge, idea: _Idea) -> float:
    beat, weight = idea.beat, urge.weight + idea.lot
    weight += _SAME_THREAD * ((beat.who in slot.thread) + (idea.subject in slot.thread))
    return weight + _PRE_EMPTS if (beat.kind, beat.who, beat.whom) in slot.coming else weight


def ideas(slot: Slot, facts: Story, cast: Cast, motive: str = "") -> Iterator[tuple[float, Beat]]:
    """Every beat that some character has a motive for, or this motive, with how pressing it is."""
    facts = _implied(facts, cast)
    for prompted in _prompted(slot, facts):
        for urge in prompted.urges:
            if (not motive or motive == urge.motive) and urge.needs.hold(facts):
                for idea in _ideas(urge.motive, urge.ids, cast):
                    if idea.needs.hold(facts):
                        yield _weight(slot, urge, idea), idea.beat


def most_pressing(slot: Slot, facts: Story, cast: Cast, last_kind: str) -> Beat | None:
    """The best of `ideas`, skipping those that cannot win. None once nobody is left alive."""
    facts, best, most, least = _implied(facts, cast), None, -inf, -inf
    # Nearly all needs fail one of these two tests, which are much quicker than `hold`.
    has_all, has_none = facts.issuperset, facts.isdisjoint
    for prompted in sorted(_prompted(slot, facts), key=attrgetter("top"), reverse=True):
        if prompted.top < least:
            break
        for urge in prompted.urges:
            if urge.weight < least:
                break
            if not (has_all((needs := urge.needs).yes) and has_none(needs.no)):
                continue
            if needs.either and not needs.hold(facts):
                continue
            for idea in _ideas(urge.motive, urge.ids, cast):
                if has_all((needs := idea.needs).yes) and has_none(needs.no):
                    weight = _weight(slot, urge, idea) + _SAME_KIND * (idea.beat.kind == last_kind)
                    if weight > most and needs.hold(facts):
                        best, most, least = idea.beat, weight, weight - _MOST_LIFT
    return best or next((Beat("brood", who) for who in cast if f"dead {who}" not in facts), None)
