"""The state of the story, as a set of short facts such as "exiled cordelia"."""

from functools import lru_cache
from sys import intern

from msgspec import Struct

from game.theatre.aspects import PARTS, PLOTS, SETS, Aspect

Facts = frozenset[str]
Story = Facts | set[str]
"""A forecast works on one set, which it changes as it goes."""
Cast = tuple[str, ...]

STATES = (
    *("dead", "doomed", "wounded", "poisoned", "exiled", "crowned", "married", "mad"),
    *("disguised", "captive", "enchanted", "secret", "disgraced", "tempted", *PARTS),
)
"""Facts about one character."""
BONDS = ("wed", "courted", "dotes", "wronged", "slain", "plotting", "suspects", "spared", *PLOTS)
"""Facts about two, in the order of a sentence. "slain duncan macbeth" reads as "slain by"."""
AILMENTS = ("wounded", "poisoned")
_ENDS_WITH_LIFE = ("doomed", "crowned", "captive", "exiled", "disguised", "enchanted", *AILMENTS)


class Terms(Struct, frozen=True, gc=False):
    """Facts that are, facts that are not, and groups of which at least one is."""

    yes: tuple[str, ...]
    no: tuple[str, ...]
    either: tuple[tuple[str, ...], ...] = ()
    stems: tuple[str, ...] = ()
    """From "not crowned *": what is true of nobody."""

    @property
    def named(self) -> tuple[str, ...]:
        return sum(self.either, self.yes + self.no)

    def hold(self, facts: Story) -> bool:
        if not (facts.issuperset(self.yes) and facts.isdisjoint(self.no)):
            return False
        return not self.either or not any(map(facts.isdisjoint, self.either))

    def unmet(self, facts: Story) -> tuple[str, ...]:
        """Some facts of which one must change before these terms hold; none if they do."""
        for fact in self.yes:
            if fact not in facts:
                return (fact,)
        for fact in self.no:
            if fact in facts:
                return (fact,)
        for group in self.either:
            if facts.isdisjoint(group):
                return group
        return ()

    def apply(self, story: set[str], cast: Cast) -> None:
        """Make these terms true."""
        for stem in self.stems:
            story -= of_each(stem, cast)
        story.difference_update(self.no)
        story.update(self.yes)

    def undone(self, facts: Facts) -> Facts:
        """Those of the facts that these terms make untrue."""
        gone = facts.intersection(self.no)
        if self.stems:
            stems = tuple([f"{stem} " for stem in self.stems])
            gone = gone.union([fact for fact in facts if fact.startswith(stems)])
        return gone and gone.difference(self.yes)

    def applied(self, facts: Facts) -> Facts:
        """The story once these terms are made true."""
        return (facts - self.undone(facts)).union(self.yes)

    def besides(self, more: "Terms") -> "Terms":
        """The needs of both."""
        return Terms(self.yes + more.yes, self.no + more.no, self.either + more.either)

    def then(self, more: "Terms") -> "Terms":
        """These changes, followed by those."""
        yes = tuple(more.applied(frozenset(self.yes)))
        return Terms(yes, self.no + more.no, (), self.stems + more.stems)


_GAPS = {"A": "\0", "B": "\1", "C": "\2"}


@lru_cache(maxsize=2048)
def _sorted_out(text: str) -> str:
    """A line of what is, one of what is not, and one for each "or", with gaps for the ids."""
    yes, no, either = [], [], []
    for clause in dict.fromkeys(filter(None, map(str.strip, text.split(",")))):
        fact = "".join([_GAPS.get(word, f" {word}") for word in clause.split()])[1:]
        if fact.startswith("not "):
            no.append(fact[4:])
        elif " or " in fact:
            either.append(fact.split(" or "))
        else:
            yes.append(fact)
    return "\n".join(map(",".join, [yes, no, *either]))


@lru_cache(maxsize=8192)
def terms(text: str, a: str = "", b: str = "", c: str = "") -> Terms:
    """Reads "crowned A, not mad A, love A B or friend A B", with ids put in for A, B and C."""
    filled = _sorted_out(text).replace("\0", a and f" {a}").replace("\1", b and f" {b}")
    lines = filled.replace("\2", c and f" {c}").split("\n")
    yes, no, *either = [tuple(map(intern, line.split(","))) if line else () for line in lines]
    stems = [fact[:-2] for fact in no if fact.endswith("*")] if "*" in text else ()
    return Terms(yes, no, tuple(either), tuple(stems))


def dies(who: str) -> str:
    return ", ".join([f"dead {who}", *(f"not {state} {who}" for state in _ENDS_WITH_LIFE)])


_DIES = dies("A")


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


@lru_cache(maxsize=512)
def of_each(states: str, cast: Cast) -> Facts:
    """Each of these, such as "dead, exiled", said of each character."""
    return frozenset([intern(f"{state} {who}") for state in states.split(", ") for who in cast])


def holders(facts: Story, state: str, cast: Cast) -> Cast:
    if of_each(state, cast).isdisjoint(facts):
        return ()
    return tuple([who for who in cast if f"{state} {who}" in facts])


@lru_cache(maxsize=64)
def _passing(cast: Cast) -> Facts:
    """What lasts no longer than an Act, unless it is fresh."""
    states = ", ".join(["doomed", *AILMENTS, *(f"fresh {ailment}" for ailment in AILMENTS)])
    return of_each(states, cast) | of_each("moved", SETS)


@lru_cache(maxsize=256)
def _curtain(passing: Facts, cast: Cast) -> Terms:
    changes = Terms((), tuple([fact for fact in passing if f"fresh {fact}" not in passing]))
    for who in holders(passing, "doomed", cast):
        changes = changes.then(terms(_DIES, who))
    return changes


def end_the_act(story: set[str], cast: Cast) -> None:
    """Mortal conditions kill, older ailments heal, and a moved Set is struck (T15)."""
    if passing := _passing(cast) & story:
        _curtain(passing, cast).apply(story, cast)


def after_the_act(facts: Facts, cast: Cast) -> Facts:
    end_the_act(story := set(facts), cast)
    return frozenset(story)
