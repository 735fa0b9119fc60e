"""A play as it is written, and a beat as it is staged."""

from functools import cached_property
from itertools import starmap
from typing import Literal

from msgspec import Struct

from game.theatre.aspects import Aspect, SetId
from game.theatre.facts import Facts, Terms, of_aspect, terms
from game.theatre.kinds import KINDS, REQUIRES
from game.theatre.motives import MOTIVES

Genre = Literal["tragedy", "comedy"]
Look = Literal["young-man", "man", "old-man", "young-woman", "woman", "old-woman", "sprite"]

ACTS = 5
FEWEST_BEATS = 4

_NEVER = terms("never, not never")
_DONE = {name: f"{kind.changes}, did {name} A B" for name, kind in KINDS.items()}


class Role(Struct, frozen=True, omit_defaults=True):
    """`name` is as it stands in the middle of a sentence: "Lear", "the Fool"."""

    id: str
    name: str
    about: str = ""
    look: Look = "man"
    aspects: tuple[Aspect, ...] = ()

    @property
    def parts(self) -> tuple[Aspect, ...]:
        return tuple(aspect for aspect in self.aspects if not aspect.is_plot)

    @property
    def plots(self) -> tuple[Aspect, ...]:
        return tuple(aspect for aspect in self.aspects if aspect.is_plot)

    @property
    def facts(self) -> Facts:
        clauses = (of_aspect(self.id, aspect) for aspect in self.aspects)
        return frozenset(terms(",".join([f"cast {self.id}", *clauses])).yes)


class Take(Struct, frozen=True, omit_defaults=True):
    """One way that the author wrote a beat. `why` leads into its lines, and `text` follows them."""

    kind: str
    who: str
    whom: str = ""
    why: str = ""
    text: str = ""
    needs: str = ""
    changes: str = ""
    watching: tuple[str, ...] = ()
    lines: tuple[tuple[str, str], ...] = ()
    """A character's id, and something that they might say."""


class Act(Struct, frozen=True):
    """Each slot holds the beat as written, then the takes that may stand in for it."""

    title: str
    set: SetId
    place: str
    slots: tuple[tuple[Take, ...], ...]


class Beat(Struct, frozen=True, omit_defaults=True):
    """What fills a slot: the author's `take`, a `motive` of the story's, or somebody's idea.

    `about` is the third character that a motive names. `words` are a player's own.
    """

    kind: str
    who: str
    whom: str = ""
    take: int | None = None
    motive: str = ""
    about: str = ""
    foiled: bool = False
    words: str = ""

    @property
    def principals(self) -> tuple[str, ...]:
        """Those who must be onstage. The dead are only spoken of."""
        return (self.who, self.whom) if KINDS[self.kind].whom == "living" else (self.who,)

    @property
    def subject(self) -> str:
        """The character whom it helps or harms."""
        return self.principals[-1]

    @property
    def needs(self) -> Terms:
        """Of the story, whatever the reason for the beat."""
        if self.who == self.whom or (KINDS[self.kind].whom == "nobody") == bool(self.whom):
            return _NEVER
        return terms(REQUIRES[self.kind], self.who, self.whom)

    def changes(self, take: Take | None) -> Terms:
        """What it does to the story. A harm that is foiled ends the quarrel."""
        kind, who, whom = KINDS[self.kind], self.who, self.whom
        if self.foiled:
            mercy = ", spared A B, not plotting A B" * (kind.stance == "harm" and bool(whom))
            return terms(f"foiled {self.kind} A B{mercy}", who, whom)
        changes = terms(_DONE[self.kind], who, whom)
        if take:
            return changes.then(terms(take.changes)) if take.changes else changes
        if self.motive in MOTIVES and (more := MOTIVES[self.motive].changes):
            return changes.then(terms(more, who, whom, self.about))
        return changes

    def same_as(self, other: "Beat | None") -> bool:
        if other is self or other is None:
            return other is self
        mine = self.kind, self.who, self.whom, self.foiled
        return mine == (other.kind, other.who, other.whom, other.foiled)


class Version(Struct, frozen=True):
    """A take, with all that it needs and all that it changes."""

    beat: Beat
    needs: Terms
    changes: Terms

    @classmethod
    def of(cls, index: int, take: Take) -> "Version":
        beat = Beat(take.kind, take.who, take.whom, index)
        return cls(beat, beat.needs.besides(terms(take.needs)), beat.changes(take))


class Slot(Struct, frozen=True, eq=False):
    """A slot of a play, worked out once for every forecast that passes through it."""

    versions: tuple[Version, ...]
    genre: Genre
    act: int
    ends_the_act: bool
    closing: bool
    thread: tuple[str, str]
    """The characters of the beat as written."""
    coming: frozenset[tuple[str, str, str]]
    """The kind and characters, either way round, of the beats written later."""


class Play(Struct, frozen=True, dict=True):
    """`newcomers` wait for an Actor who needs a role. `details` and `quirks` are Trivial Edits."""

    id: str
    title: str
    genre: Genre
    synopsis: str
    cast: tuple[Role, ...]
    acts: tuple[Act, ...]
    opening: str = ""
    """The facts that are true as the curtain rises."""
    newcomers: tuple[Role, ...] = ()
    details: tuple[tuple[SetId, str], ...] = ()
    quirks: tuple[str, ...] = ()

    @cached_property
    def slots(self) -> tuple[tuple[Take, ...], ...]:
        """Every slot of the play, numbered from 0 straight through the Acts."""
        return tuple(slot for act in self.acts for slot in act.slots)

    @cached_property
    def act_of(self) -> tuple[int, ...]:
        """The Act, from 1, that each slot is in."""
        return tuple(number for number, act in enumerate(self.acts, 1) for _ in act.slots)

    @cached_property
    def outline(self) -> tuple[Slot, ...]:
        firsts, outline = [takes[0] for takes in self.slots], []
        both = [{(t.kind, t.who, t.whom), (t.kind, t.whom, t.who)} for t in firsts]
        for slot, (takes, act) in enumerate(zip(self.slots, self.act_of, strict=True)):
            versions = tuple(starmap(Version.of, enumerate(takes)))
            ends, closing = slot == self.slots_in(act)[-1], slot == len(firsts) - 1
            thread, coming = (takes[0].who, takes[0].whom), frozenset().union(*both[slot + 1 :])
            outline.append(Slot(versions, self.genre, act, ends, closing, thread, coming))
        return tuple(outline)

    def slots_in(self, act: int) -> range:
        first = self.act_of.index(act)
        return range(first, first + len(self.acts[act - 1].slots))

    @cached_property
    def facts(self) -> Facts:
        return frozenset(terms(self.opening).yes).union(*(role.facts for role in self.cast))

    def take(self, slot: int, beat: Beat) -> Take | None:
        return None if beat.take is None else self.slots[slot][beat.take]
