"""The state of the story, as a set of short facts such as "exiled cordelia"."""

from functools import lru_cache
from typing import NamedTuple

from game.theatre.aspects import PARTS, PLOTS, SETS, Aspect

Facts = frozenset[str]

STATES = (
    *("dead", "doomed", "wounded", "poisoned", "exiled", "crowned", "married", "mad"),
    *("disguised", "captive", "enchanted", "secret", "disgraced", "tempted", *PARTS),
)
"""Facts about one character."""
BONDS = ("wed", "courted", "dotes", "wronged", "slain", "plotting", "suspects", "spared", *PLOTS)
"""Facts about two, in the order of a sentence. "slain duncan macbeth" reads as "slain by"."""
AILMENTS = ("wounded", "poisoned")
_ENDS_WITH_LIFE = ("doomed", "crowned", "captive", "exiled", "disguised", "enchanted", *AILMENTS)


class Terms(NamedTuple):
    """Facts that are, facts that are not, and groups of which at least one is."""

    yes: Facts
    no: Facts
    either: tuple[Facts, ...]
    stems: tuple[str, ...]
    """From "not crowned *": the start of every fact that is not."""

    def hold(self, facts: Facts) -> bool:
        yes, no, either, _ = self
        return yes <= facts and no.isdisjoint(facts) and not any(map(facts.isdisjoint, either))

    def applied(self, facts: Facts) -> Facts:
        """The story once these terms are made true."""
        gone = self.no
        if stems := self.stems:
            gone = gone.union([fact for fact in facts if fact.startswith(stems)])
        return (facts if gone.isdisjoint(facts) else facts - gone) | self.yes


@lru_cache(maxsize=8192)
def terms(text: str, a: str = "", b: str = "", c: str = "") -> Terms:
    """Reads "crowned A, not mad A, love A B or friend A B", with ids put in for A, B and C."""
    ids = {"A": a, "B": b, "C": c}
    yes, no, either = set(), set(), []
    for clause in filter(str.strip, text.split(",")):
        fact = " ".join(ids.get(word, word) for word in clause.split()).strip()
        if fact.startswith("not "):
            no.add(fact[4:])
        elif " or " in fact:
            either.append(frozenset(fact.split(" or ")))
        else:
            yes.add(fact)
    stems = tuple(fact[:-1] for fact in no if fact.endswith("*"))
    return Terms(frozenset(yes), frozenset(no), tuple(either), stems)


def dies(who: str) -> str:
    return ", ".join([f"dead {who}", *(f"not {state} {who}" for state in _ENDS_WITH_LIFE)])


def ails(who: str, ailment: str, mortal: bool = False) -> str:
    """An ailment is "fresh" until its first Act ends, and heals as the next one does (T15)."""
    return f"{ailment} {who}, fresh {ailment} {who}" + f", doomed {who}" * mortal


def heals(who: str) -> str:
    return f"not wounded {who}, not poisoned {who}, not mad {who}"


def of_aspect(who: str, aspect: Aspect) -> str:
    """What a Part or Plot tells the story. Kin are kin both ways, whatever their sheets say."""
    if aspect.kind == "invented":
        return f"tied {who} {aspect.toward}" if aspect.is_plot else ""
    mutual = f", family {aspect.toward} {who}" * (aspect.kind == "family")
    return f"{aspect.kind} {who} {aspect.toward}".strip() + mutual


def holders(facts: Facts, state: str, cast: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(who for who in cast if f"{state} {who}" in facts)


@lru_cache(maxsize=64)
def _passing(cast: tuple[str, ...]) -> Facts:
    states = ("doomed", *AILMENTS, *(f"fresh {ailment}" for ailment in AILMENTS))
    moves = (f"moved {place}" for place in SETS)
    return frozenset([*moves, *(f"{state} {who}" for state in states for who in cast)])


def after_the_act(facts: Facts, cast: tuple[str, ...]) -> Facts:
    """Mortal conditions kill, older ailments heal, and a moved Set is struck (T15)."""
    passing = facts & _passing(cast)
    if not passing:
        return facts
    facts -= {fact for fact in passing if f"fresh {fact}" not in passing}
    return terms(",".join(map(dies, holders(passing, "doomed", cast)))).applied(facts)
