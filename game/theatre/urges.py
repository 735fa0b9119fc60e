"""What the characters would do of their own accord, in a slot that the script cannot fill.

Every forecast comes through here, so the motives are indexed by the facts that prompt them. The
index is filled as facts turn up, and holds nothing about any one match.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import permutations
from operator import attrgetter
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from game.theatre.facts import Cast, Facts, Story, Terms, holders, of_each, terms
from game.theatre.kinds import KINDS, REQUIRES
from game.theatre.motives import MOTIVES
from game.theatre.script import Beat, Genre, Slot

# A rebuilt beat leans to the characters whom it replaces, and the last one to a proper close.
_SAME_THREAD, _PRE_EMPTS = 7, -45
_OPENING = ("scheme", "betray", "quarrel", "capture", "enchant", "disguise", "prophesy", "counsel")
_CLOSING = {"crown": 40, "wed": 24, "feast": 24, "forgive": 14, "lament": 10, "duel": 10}
_CLOSING |= dict.fromkeys(_OPENING, -50)
MOST_LIFT = 2 * _SAME_THREAD + 1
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


class Urge(Struct, frozen=True, gc=False):
    """A motive that one fact prompts. `ids` are A, B and C, as far as the fact names them."""

    weight: int
    first_act: int
    needs: Terms
    motive: str
    ids: tuple[str, ...]


class Idea(Struct, frozen=True, gc=False):
    """`lot` breaks ties the same way on every machine, and not always for the first in the cast."""

    beat: Beat
    subject: str
    lot: float
    needs: Terms


class Prompted(Struct, frozen=True, gc=False):
    """A fact's urges, from the `top` weight down."""

    fact: str
    top: int
    urges: tuple[Urge, ...]


@lru_cache(maxsize=_MOST_FACTS)
def _urges(fact: str, genre: Genre) -> tuple[Urge, ...]:
    words, found = fact.split(), []
    for form in _BY_FIRST_WORD.get(words[0], ()):
        motive = MOTIVES[form.motive]
        weight = motive.tragedy if genre == "tragedy" else motive.comedy
        named = {word: who for word, who in zip(form.prompt, words, strict=False) if word.isupper()}
        if weight and words == [named.get(word, word) for word in form.prompt]:
            ids = named.get("A", ""), named.get("B", ""), named.get("C", "")
            found.append(Urge(weight, motive.first_act, terms(form.first, *ids), form.motive, ids))
    return tuple(found)


@lru_cache(maxsize=_MOST_FACTS)
def ideas_of(motive: str, ids: tuple[str, ...], cast: Cast) -> tuple[Idea, ...]:
    """An urge's beats: one for each way to cast the characters whom its fact does not name."""
    form, kind, found = _FORMS[motive], MOTIVES[motive].kind, []
    named = dict(zip("ABC", ids, strict=True))
    for others in permutations([who for who in cast if who not in ids], len(form.free)):
        named.update(zip(form.free, others, strict=True))
        a, b, c = named.values()
        beat, lot = Beat(kind, a, b, motive=motive, about=c), f"{motive} {a} {b} {c}".encode()
        found.append(Idea(beat, beat.subject, crc32(lot) / 2**32, terms(form.rest, a, b, c)))
    return tuple(found)


class _Index(dict[str, Prompted | None]):
    """What each fact prompts in a play's last slot, or in any other."""

    def __init__(self, genre: Genre, closing: bool) -> None:
        self.genre, self.lifts = genre, _CLOSING if closing else {}

    def __missing__(self, fact: str) -> Prompted | None:
        if len(self) >= _MOST_FACTS:
            self.clear()
        due = []
        for urge in _urges(fact, self.genre):
            lift = self.lifts.get(MOTIVES[urge.motive].kind)
            due.append(replace(urge, weight=urge.weight + lift) if lift else urge)
        due.sort(key=attrgetter("weight"), reverse=True)
        return self.setdefault(fact, Prompted(fact, due[0].weight, tuple(due)) if due else None)


_index = cache(_Index)


def prompted(slot: Slot, facts: Iterable[str]) -> Iterator[Prompted]:
    return filter(None, map(_index(slot.genre, slot.closing).__getitem__, facts))


@lru_cache(maxsize=64)
def _implications(facts: Facts, cast: Cast) -> tuple[str, ...]:
    exiles = holders(facts, "exiled", cast)
    abroad = [f"abroad {who}" for who in exiles if f"disguised {who}" not in facts]
    return tuple(abroad if holders(facts, "crowned", cast) else [*abroad, "vacant"])


def implied(facts: Story, cast: Cast) -> set[str]:
    """The facts, with those that follow from them and that only motives ask about."""
    story = set(facts)
    story.update(_implications(of_each("exiled, disguised, crowned", cast) & facts, cast))
    return story


def weight_of(slot: Slot, urge: Urge, idea: Idea) -> float:
    beat, weight = idea.beat, urge.weight + idea.lot
    weight += _SAME_THREAD * ((beat.who in slot.thread) + (idea.subject in slot.thread))
    return weight + _PRE_EMPTS if (beat.kind, beat.who, beat.whom) in slot.coming else weight


def ideas(slot: Slot, facts: Story, cast: Cast, motive: str = "") -> Iterator[tuple[float, Beat]]:
    """Every beat that some character has a motive for, or this motive, with how pressing it is."""
    facts = implied(facts, cast)
    for each in prompted(slot, facts):
        for urge in each.urges:
            wanted = urge.first_act <= slot.act and motive in ("", urge.motive)
            if wanted and urge.needs.hold(facts):
                for idea in ideas_of(urge.motive, urge.ids, cast):
                    if idea.needs.hold(facts):
                        yield weight_of(slot, urge, idea), idea.beat
