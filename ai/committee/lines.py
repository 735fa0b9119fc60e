"""Writes lines that use a card: the story's own first, then frames that suit any card."""

import re
from collections.abc import Iterator

from ai.committee import books, hearing, shapes
from ai.committee.sight import Sight
from game.committee import phrasing, plots
from game.committee.wording import MAX_LINE
from game.committee.world import AGAINST, FOR, Card, Line
from game.core.text import listed, shortened

_LEAD_ODDS, _ASIDE_ODDS, _BLUFF_ODDS = 0.45, 0.25, 0.08
# How much each source is preferred. A frame loses more than any of these each time it is used.
_STORY, _TOY, _STAKE, _USED = 2.0, 0.55, 0.35, 3.0
_MEMORY, _SHORT_STAKE = 6000, 30
_PRESENT = re.compile(r"\b(is|are|has|have|can|may|will)\b")
_PLAIN: dict[str, str] = {"backstory": "memory", "emotion": "mood", "relationship": "bond"}


def story_lines(sight: Sight, card: Card, me: str, foe: str) -> list[str]:
    """Those of the story's own lines for the card that `me` could use against `foe`."""
    known = plots.lore(sight.story, card)
    if known is None:
        return []

    def names(line: str, name: str) -> bool:
        return name.removeprefix("the ") in line

    # A line that talks about somebody cannot be their own, or have them as {foe} as well.
    own, others = (
        [f for f in each if not ("{foe" in f and names(f, foe))]
        for each in (known.own, known.lines)
    )
    if card.kind == "relationship" and any(sight.world.cards[c].text == foe for c in card.of):
        # These are gossip about the pair, which makes no sense said to one of them.
        others = []
    mine = me in (card.text, *(sight.world.cards[other].text for other in card.of))
    return own if mine and own else [line for line in others if not names(line, me)]


class Pen:
    """For one card, brought by this seat in the scene being played."""

    def __init__(self, sight: Sight, card: Card) -> None:
        self.sight, self.card, self.scene = sight, card, sight.world.staged
        self.side = self.scene.seats.index(sight.seat)
        self.me, self.foe = self.scene.names[self.side], self.scene.names[1 - self.side]
        self.stolen = card.id in self.scene.sides[1 - self.side]
        self.holders = [sight.world.cards[other].text for other in card.of]
        self.phrase = self._phrase(card)
        others = [name for name in self.holders if name != self.me]
        self.slots = phrasing.people(sight.story, self.me, self.foe) | {
            "card": self.phrase.text,
            "wording": self.phrase.text if self.phrase.shape == "clause" else card.text,
            "owner": listed(self.holders),
            "pair": listed(self.holders),
            "other": listed(others),
            "want": plots.want(sight.story, self.scene) if self.side == FOR else "",
            "aim": plots.want(sight.story, self.scene) if self.side != FOR else "",
            "place": next(iter(sight.story.places), ""),
        }

    def _phrase(self, card: Card) -> shapes.Phrase:
        if self.sight.story.knows(card.kind, card.text):
            clause = card.kind == "backstory"
            return shapes.Phrase("clause" if clause else "thing", phrasing.mention(card))
        cast = self.sight.world.of_kind("character")
        names = frozenset(word for character in cast for word in character.text.split())
        return shapes.phrase(card.kind, card.text, names)

    def _group(self) -> str:
        """Which of the phrase book's frames fit this card in these hands."""
        kind, shape, mine = self.card.kind, self.phrase.shape, self.me in self.holders
        if kind == "character" and self.stolen:
            return "defector"
        if kind == "character":
            return {self.me: "self", self.foe: "appeal"}.get(self.card.text, kind)
        if kind == "backstory" and shape == "clause":
            return self._fact()
        if shape != "thing" or kind == "backstory":
            return "own-mood" if kind == "emotion" and mine else _PLAIN.get(kind, "happening")
        if kind == "climax" and any(
            self.card.id == s.sides[AGAINST][0] for s in self.sight.world.past
        ):
            return "climax-past"
        if kind in ("emotion", "relationship") and mine:
            return f"own-{kind}"
        return "foe-emotion" if kind == "emotion" and self.foe in self.holders else kind

    def _fact(self) -> str:
        """Something that happened to one of the leads calls them "she" or "he"."""
        for name, prefix, group in (self.me, "", "own-fact"), (self.foe, "foe_", "foe-fact"):
            subject = re.match(rf"{re.escape(name)}('s)? ", self.phrase.text)
            if subject and not _PRESENT.search(self.phrase.text):
                pronoun = self.slots[prefix + ("his" if subject[1] else "he")]
                self.slots["card"] = f"{pronoun} {self.phrase.text[subject.end() :]}"
                return group
        return "fact"

    def _frames(self) -> list[str]:
        """Every frame that fits, the best first."""
        sight, group = self.sight, self._group()
        stock = [(0.0, frame) for frame in books.frames("lines")[group]]
        stock += [(_TOY, frame) for frame in sight.toy.lines.get(group, ())]
        ranked = [(rank, phrasing.swapped(frame, sight.story.swaps)) for rank, frame in stock]
        if group not in ("defector", "climax-past"):
            ranked += [(_STORY, f) for f in story_lines(sight, self.card, self.me, self.foe)]

        def worth(rank: float, frame: str) -> float:
            uses = sight.said.count(phrasing.signature(frame))
            return rank + _STAKE * ("{want}" in frame) - _USED * uses + sight.whim(1)

        scored = [(worth(*each), each[1]) for each in ranked if phrasing.fits(each[1], self.slots)]
        return [frame for _, frame in sorted(scored, reverse=True)]

    def _lead(self) -> str:
        """A few words that answer the line before, so that the lines read as one scene."""
        sight, book = self.sight, books.frames("lines")
        stood = [line for line in self.scene.lines if line.vetoed_by is None]
        slots = self.slots
        if self.stolen:
            frames = book["steal"]
        elif phrasing.unused(sight.story.asides, sight.said) and sight.dice.chance(_ASIDE_ODDS):
            return sight.dice.choice(phrasing.unused(sight.story.asides, sight.said))
        elif not stood or not sight.dice.chance(_LEAD_ODDS):
            return ""
        elif stood[-1].side == self.side:
            frames = book["again"]
        else:
            frames = self._replies(stood[-1]) or self._banter()
            slots = slots | {"last": self._phrase(sight.world.cards[stood[-1].card]).text}
        recent = sight.said[-_MEMORY:]
        return phrasing.freshest(phrasing.unused(frames, recent), slots, sight.said, sight.dice)

    def _banter(self) -> tuple[str, ...]:
        """Once in a scene, somebody remembers what it is about."""
        book, want = books.frames("lines"), self.slots["want"] or self.slots["aim"]
        if 0 < len(want) <= _SHORT_STAKE and all(want not in s.text for s in self.scene.lines):
            return book["for" if self.side == FOR else "against"]
        return *book["after"], *self.sight.toy.lines["after"]

    def _replies(self, line: Line) -> tuple[str, ...]:
        last = self.sight.world.cards[line.card]
        if last.kind == "character":
            against = last.id in self.scene.sides[line.side] and last.text not in self.scene.names
            return books.frames("lines")["after-character"] if against else ()
        thing = last.kind in ("item", "event") and self._phrase(last).shape == "thing"
        return books.frames("lines")["after-thing"] if thing else ()

    def lines(self) -> Iterator[str]:
        """Lines that the rules will accept, the best first. There is always one."""
        said = {line.text.casefold() for line in self.scene.lines}
        for frame in self._frames():
            plain = phrasing.sentence(frame, self.slots)
            lead = "" if "{want}" in frame else self._lead()
            joined = phrasing.run_on(lead, plain, self.slots)
            echoes = all(self.me.lower() in part.lower() for part in (lead, joined[len(lead) :]))
            choices = [plain] if echoes else [joined, plain]
            line = next((line for line in choices if len(line) <= MAX_LINE), "")
            if line and line.casefold() not in said:
                yield line
        last_resort = (
            f"For try number {len(self.scene.lines) + 1}, {self.me} turned to {self.card.text}."
        )
        yield shortened(last_resort, MAX_LINE)


def write(sight: Sight, card: Card, count: int = 1) -> list[str]:
    """The best lines for the card. Those that the committee would veto come last."""
    scene = sight.world.staged
    brief = hearing.brief(sight.story, sight.world, card, scene.names)
    good: list[str] = []
    doubtful: list[str] = []
    for line in Pen(sight, card).lines():
        (doubtful if hearing.fault(brief, line) else good).append(line)
        if len(good) == count:
            break
    return (good + doubtful)[:count]


def bluff(sight: Sight) -> str:
    """Rarely, and only at a table with a person to catch it, a line that shows nothing."""
    scene = sight.world.staged
    watched = any(seat not in scene.seats for seat in sight.setup.people)
    if not watched or any(line.vetoed_by is not None for line in scene.lines):
        return ""
    if not sight.dice.chance(_BLUFF_ODDS):
        return ""
    side = scene.seats.index(sight.seat)
    slots = phrasing.people(sight.story, scene.names[side], scene.names[1 - side])
    frames = phrasing.unused(books.frames("lines")["bluff"], sight.said)
    line = phrasing.freshest(frames, slots, "", sight.dice)
    return line if len(line) <= MAX_LINE else ""
