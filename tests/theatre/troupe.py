"""A small play with the rulebook's cast, and a table that stages it one decision at a time."""

import pytest

from game.content.characters import seat_toys
from game.core.contract import Pass
from game.core.errors import IllegalActionError
from game.core.history import Entry
from game.core.saves import Match
from game.core.seats import Setup
from game.theatre import actions as do
from game.theatre.aspects import Aspect, Chops
from game.theatre.rules import PlaysTheThing
from game.theatre.script import Act, Play, Role, Take
from game.theatre.steps.act import SetTheAct
from game.theatre.steps.casting import OfferRole
from game.theatre.steps.cut import Contest
from game.theatre.steps.notes import GiveNotes
from game.theatre.steps.wings import Wings

RULER, KNIGHT, EXILE, MAIDEN = map(Aspect, ("ruler", "knight", "exile", "maiden"))
OATH = Aspect("forsworn", "lear")
CAST = (
    Role("lear", "Lear", "", "old-man", (RULER, Aspect("family", "cordelia", "Father"))),
    Role("kent", "Kent", "", "man", (KNIGHT, EXILE, OATH)),
    Role("cordelia", "Cordelia", "", "young-woman", (MAIDEN, Aspect("family", "lear", "Daughter"))),
    Role("regan", "Regan", "", "woman", (MAIDEN, Aspect("enemy", "goneril"))),
    Role("goneril", "Goneril", "", "woman", (MAIDEN, Aspect("enemy", "regan"))),
    Role("edgar", "Edgar", "", "young-man", (KNIGHT, EXILE, Aspect("family", "edmund", "Brother"))),
    Role("edmund", "Edmund", "", "young-man", (KNIGHT, Aspect("betrayer", "edgar"))),
    Role("fool", "the Fool", "", "young-man", (Aspect("fool"), Aspect("love", "cordelia"))),
)
BANISHMENT, FILLER = "lear banish cordelia", "fool jest lear"


def written(beats, cast=CAST, opening=""):
    """Five Acts of four beats. `beats` are by slot, and somebody teases Lear in all the rest."""
    # With a beat of his own still to come, Kent is left in the wings until then.
    beats = {3: "kent jest lear"} | beats

    def slot(number):
        who, kind, *whom = beats.get(number, FILLER).split()
        return (Take(kind, who, *whom),)

    acts = tuple(
        Act(f"Title {n + 1}", "palace", "Formal Court", tuple(map(slot, range(4 * n, 4 * n + 4))))
        for n in range(5)
    )
    spare = (Role("albany", "Albany", aspects=(Aspect("hero"),)),)
    opening = f"crowned lear, {opening}"
    return Play("trial", "A Trial", "tragedy", "A king errs.", cast, acts, opening, spare)


class Loaded:
    """Dice that fall as they are told, and then all ones."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def below(self, sides):
        assert sides == 6
        return self.faces.pop(0) - 1 if self.faces else 0


class Troupe:
    """Each Actor is "TYPE ROLE", or "TYPE ROLE 321" with Logos, Pathos and Ethos."""

    def __init__(self, *actors, beats=None, people=(), seed=0, **play):
        self.actors = [[*actor.split(), "222"][:3] for actor in actors]
        skills = ["human" if seat in people else "quick" for seat in range(len(actors) + 1)]
        setup = Setup(PlaysTheThing.id, seat_toys(skills), seed, "classic")
        self.game = PlaysTheThing(
            setup, written({0: BANISHMENT} if beats is None else beats, **play)
        )
        self.match = Match.begin(self.game)
        self.state, self.world = self.match.state, self.match.state.world
        self.load()

    @property
    def step(self):
        return self.state.stack[-1] if self.state.stack else None

    @property
    def asked(self):
        return self.game.window(self.state).seats

    @property
    def points(self):
        """The purse, then each Actor's."""
        return [self.world.points[seat] for seat in range(len(self.actors) + 1)]

    def load(self, *faces):
        self.state.dice = Loaded(*faces)
        return self

    def give(self, seat, points):
        self.world.points[seat] = points
        return self

    def do(self, seat, *actions):
        for action in actions:
            events = self.game.apply(self.state, seat, action)
            self.match.history.append(Entry(seat, action, tuple(events)))
        return self

    def can(self, seat, kind):
        return [a for a in self.game.actions(self.state, seat) if isinstance(a, kind)]

    def refuses(self, seat, action, reason=""):
        with pytest.raises(IllegalActionError, match=reason or None):
            self.game.apply(self.state, seat, action)

    def seen(self, kind):
        return [e for entry in self.match.history for e in entry.events if isinstance(e, kind)]

    def idle(self):
        """Whoever is asked does as little as they can."""
        seat = self.asked[0]
        legal = self.game.actions(self.state, seat)
        return self.do(seat, Pass() if Pass() in legal else legal[0])

    def until(self, kind, slot=0):
        while not (isinstance(self.step, kind) and self.world.slot >= slot):
            self.idle()
        return self

    def made(self):
        for seat, (kind, _, chops) in enumerate(self.actors, 1):
            self.do(seat, do.MakeActor(kind, Chops(*map(int, chops))))
        return self

    def cast(self):
        """Everyone has their role, and is back to five points. The first Act is yet to be set."""
        self.made()
        for seat, (_, role, _) in enumerate(self.actors, 1):
            self.until(OfferRole).do(0, do.Offer(role, 1))
            while self.asked != (seat,):
                self.idle()
            self.do(seat, do.Claim(role)).give(seat, 5)
        return self.until(SetTheAct)

    def notes(self, *onstage, slot=0):
        """On to the Playwright's notes for a beat. Those named join the first Act's opening."""
        if not self.world.act:
            self.cast().do(0, *(do.Open(who, True) for who in onstage))
        return self.until(GiveNotes, slot)

    def wings(self, *onstage, slot=0):
        return self.notes(*onstage, slot=slot).until(Wings)

    def propose(self, seat, edit):
        return self.do(seat, do.Cut(), do.Propose(edit))

    def carry(self, seat, edit):
        return self.propose(seat, edit).do(0, do.Accept())

    def force(self, seat, edit, *invoked):
        return self.propose(seat, edit).do(0, do.Refuse()).do(seat, do.Force(invoked))

    def roll(self, *faces):
        self.load(*faces)
        while isinstance(self.step, Contest):
            self.idle()
        return self

    def finish(self):
        if not self.world.act:
            self.cast()
        while self.step:
            self.idle()
        return self


def recast(role, *aspects):
    """The rulebook's cast, with one character's sheet changed."""
    return tuple(Role(r.id, r.name, r.about, r.look, aspects) if r.id == role else r for r in CAST)
