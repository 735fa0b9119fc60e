"""The state of the story, as a set of short facts such as "exiled cordelia"."""

from functools import lru_cache
from typing import NamedTuple

from game.theatre.aspects import PARTS, PLOTS, Aspect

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

    def hold(self, facts: Facts) -> bool:
        if not (self.yes <= facts and self.no.isdisjoint(facts)):
            return False
        return not any(group.isdisjoint(facts) for group in self.either)

    def applied(self, facts: Facts) -> Facts:
        """The story once these terms are made true. A "*" ends a fact that matches many."""
        gone = self.no
        if stems := tuple(fact[:-1] for fact in gone if fact[-1] == "*"):
            gone = gone.union(fact for fact in facts if fact.startswith(stems))
        return (facts - gone) | self.yes


@lru_cache(maxsize=16384)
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
    return Terms(frozenset(yes), frozenset(no), tuple(either))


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


def after_the_act(facts: Facts, cast: tuple[str, ...]) -> Facts:
    """Mortal conditions kill, older ailments heal, and a moved Set is struck (T15)."""
    clauses = ["not fresh *", "not moved *", *map(dies, holders(facts, "doomed", cast))]
    for ailment in AILMENTS:
        ailing = holders(facts, ailment, cast)
        clauses += [f"not {ailment} {x}" for x in ailing if f"fresh {ailment} {x}" not in facts]
    return terms(",".join(clauses)).applied(facts)
