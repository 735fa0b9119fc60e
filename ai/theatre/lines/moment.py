"""One character's turn to speak: where they stand in the beat, and which speeches are true."""

from enum import IntEnum
from typing import NamedTuple

from ai.theatre.lines.book import Pool, Speech, pool
from game.theatre.facts import terms
from game.theatre.kinds import KINDS
from game.theatre.script import Beat, Play, Role
from game.theatre.wording import capital
from game.theatre.world import World

_ELDERS = ("father", "mother", "uncle", "aunt", "grandfather", "grandmother")
_PEERS = ("brother", "sister", "cousin")


class Tier(IntEnum):
    """Where a line comes from. An earlier tier is used up before a later one is tried."""

    ANSWER = 0
    SPURRED = 1
    SCRIPT = 2
    BOOK = 3
    GENERAL = 4
    SPARE = 5


class Source(NamedTuple):
    """Speeches, and the characters whom they call A, B and C. `weight` holds within a tier."""

    speeches: Pool
    tier: Tier
    weight: float = 1
    a: str = ""
    b: str = ""
    c: str = ""


def source(name: str, tier: Tier, weight: float, a: str, b: str = "", c: str = "") -> Source:
    return Source(pool(name), tier, weight, a, b, c)


def _kinship(role: Role, other: Role) -> str:
    """What the role is to the other: "father"."""
    named = (plot.name for plot in role.plots if (plot.kind, plot.toward) == ("family", other.id))
    return next(named, "").casefold()


def _address(speaker: Role, hearer: Role) -> str:
    """ "Father", "brother", or "Fool" for the Fool."""
    kin = _kinship(hearer, speaker)
    if kin in _ELDERS or kin in _PEERS:
        return kin if kin in _PEERS else kin.title()
    if _kinship(speaker, hearer) in ("son", "daughter") and hearer.look != "sprite":
        return "Mother" if "woman" in hearer.look else "Father"
    return hearer.name.removeprefix("the ")


class Moment:
    def __init__(self, play: Play, world: World, role: str, soliloquy: bool = False) -> None:
        self.play, self.world, self.role, self.soliloquy = play, world, role, soliloquy
        self.beat = beat = world.beat or Beat("brood", role)
        self.kind = KINDS[beat.kind]
        self.take = None if beat.foiled else play.take(world.slot, beat)
        self.said = (*world.heard, *(line.text for line in world.lines))
        self._heard = "\n".join(self.said)
        grave = self.kind.stance == "harm" or self.kind.whom == "dead"
        mood = "calm" if beat.foiled or beat.kind == "brood" else "grave" if grave else "glad"
        self.facts = world.facts | {play.genre, mood, f"in {world.set}", f"act {world.act}"}

    @property
    def cue(self) -> str:
        """What the other of the beat's two characters has just said to this one, if anything."""
        other = {self.beat.who: self.beat.whom, self.beat.whom: self.beat.who}.get(self.role)
        lines = (line for line in self.world.lines if not line.soliloquy)
        return next((line.text for line in lines if line.role == other), "")

    def _can_name(self, who: str) -> bool:
        return bool(who) and (who == self.role or f"disguised {who}" not in self.facts)

    def usable(self, source: Source) -> list[Speech]:
        """Those not yet heard that the facts bear out, and that see through no disguise."""
        speeches, _, _, a, b, c = source
        unnamed = "Aa" * (not self._can_name(a)) + "Bb" * (not self._can_name(b)) + "Cc" * (not c)
        return [
            speech
            for speech in speeches
            if (not speech.needs or terms(speech.needs, a, b, c).hold(self.facts))
            and speech.letters.isdisjoint(unnamed)
            and speech.mark not in self._heard
        ]

    def words(self, speech: Speech, source: Source) -> str:
        """A capital letter speaks of a character, and a small one speaks to them."""
        roles, names = self.world.roles, {}
        for letter in speech.letters:
            role = roles.get(getattr(source, letter.lower()), roles[self.role])
            name = role.name if letter.isupper() else _address(roles[self.role], role)
            names[letter], names[f"{letter}_first"] = name, capital(name)
        return speech.template.format_map(names)
