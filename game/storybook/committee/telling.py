"""Turns the events of a match into a Tale."""

import re
from collections import Counter
from functools import cache

from game.committee import events as on
from game.committee import phrasing, plots
from game.committee.story import Story
from game.committee.world import AGAINST, FOR, Card, Roll, Scene, World, capital
from game.content.paths import shipped
from game.content.reading import read_record
from game.core.dice import Dice
from game.core.saves import Match
from game.core.text import counted, listed
from game.storybook.committee.tale import Author, Change, Chapter, Passage, Tale

_SPEECH = re.compile(r"(?i)\b(i|my|me|we|our|you|your)\b")


@cache
def _frames() -> dict[str, tuple[str, ...]]:
    return read_record(shipped("assets", "committee", "telling.toml"), dict[str, tuple[str, ...]])


class _Teller:
    def __init__(self, match: Match) -> None:
        self.seats = match.game.setup.seats
        self.story: Story = match.game.content.story
        self.world: World = match.opening.world.copy()
        self.chapters: list[Chapter] = []
        self.cast: list[str] = []
        self.said = ""
        self.dice = Dice.seeded(match.game.setup.seed)
        self.biggest = 0
        self.first_title = self.dice.below(100)

    @property
    def passage(self) -> Passage:
        return self.chapters[-1].scenes[-1]

    def say(self, kind: str, **slots: str) -> str:
        sentence = phrasing.freshest(_frames()[kind], slots, self.said, self.dice)
        self.said += sentence
        return sentence

    def go_on(self, sentence: str) -> None:
        self.passage.paragraphs[-1] += f" {sentence}"

    def hear(self, event: object) -> None:
        """The world is still as it was before the event."""
        world = self.world
        match event:
            case on.Chose(_, card):
                self.cast.append(world.cards[card].text)
            case on.SittingBegan(number):
                self.chapters.append(Chapter(number))
                self.biggest = 0
            case on.SceneOpened(scene):
                heading = f"{capital(scene.names[FOR])} against {scene.names[AGAINST]}"
                author = self.seats[scene.seats[FOR]]
                self.chapters[-1].scenes.append(Passage(heading, author, [scene.opening]))
            case on.Brought():
                self.bring(event)
            case on.Rolled(roll):
                self.roll(world.staged, roll)
            case on.Created(card) if card.kind == "climax":
                looming = [climax.text for climax in (*world.of_kind("climax"), card)]
                if len(looming) == len(self.seats):
                    self.chapters[-1].closing = self.say("looming", climaxes=listed(looming))
            case on.Created(card) if event.successes:
                self.note(card, "New", world.label(card))
            case on.Reworded():
                self.reword(event)
            case on.DiceChanged(_, card, change):
                deed = "Stronger" if change > 0 else "Weaker"
                self.note(world.cards[card], deed, world.label(world.cards[card]))
            case on.Ended():
                self.chapters[-1].closing = self.epilogue()
            case on.Deleted(_, cards):
                self.note(cards[0], "Written out", world.label(cards[0]))

    def note(self, card: Card, deed: str, text: str) -> None:
        if (change := Change(card.kind, deed, text)) not in self.passage.changes:
            self.passage.changes.append(change)

    def bring(self, event: on.Brought) -> None:
        scene, card = self.world.staged, self.world.cards[event.card]
        line, me, foe = scene.lines[-1].text, scene.names[event.by], scene.names[1 - event.by]
        if not line:
            kind = "aloud-character" if card.kind == "character" else "aloud"
            line = self.say(kind, me=me, foe=foe, card=card.text)
        elif _SPEECH.search(line) and not re.search(f'(?i)[“”"]|{re.escape(me)}', line):
            words = line if line[-1] in "!?" else line.rstrip(".") + ","
            line = f"“{capital(words)}” said {me}."
        elif line[-1].isalnum():
            line += "."
        self.passage.paragraphs.append(capital(line))
        if event.side != event.by:
            self.go_on(self.say("turncoat", guest=card.text, me=me, foe=foe))

    def roll(self, scene: Scene, roll: Roll) -> None:
        self.passage.paragraphs.append(roll.outcome)
        winner, loser = scene.seats[roll.winner], scene.seats[1 - roll.winner]
        won_with, against = len(roll.hands[roll.winner]), len(roll.hands[1 - roll.winner])
        scores = [f"{self.seats[seat].name} {roll.points[seat]}" for seat in (winner, loser)]
        self.passage.minute = (
            f"{self.seats[winner].name} won it for {scene.names[roll.winner]}, "
            f"{counted(won_with, 'die', 'dice')} to {against}. Points: {', '.join(scores)}."
        )
        # A chapter is named for its hardest-fought scene.
        if scene.stake and won_with + against > self.biggest:
            self.biggest = won_with + against
            (me, foe), want = scene.names, plots.want(self.story, scene)
            titles = _frames()["title-won" if roll.winner == FOR else "title-lost"]
            title = titles[(self.first_title + len(self.chapters)) % len(titles)]
            self.chapters[-1].title = phrasing.sentence(title, {"me": me, "foe": foe, "want": want})

    def reword(self, event: on.Reworded) -> None:
        card = self.world.cards[event.card]
        self.note(card, "Changed", f"{card.title} → {capital(event.text)}")
        people = listed([self.world.cards[other].text for other in card.of])
        known = all(self.story.knows(card.kind, text) for text in (card.text, event.text))
        if known and card.kind in ("emotion", "relationship"):
            was = phrasing.mention(card)
            self.go_on(self.say(card.kind, people=people, was=was, now=event.text))

    def epilogue(self) -> str:
        past, parts = self.world.past, [self.say("epilogue")]
        for scene in past[-len(self.seats) :]:
            if scene.stake:
                kind = "fate-won" if plots.victor(scene) == scene.names[FOR] else "fate-lost"
                people = phrasing.people(self.story, *scene.names)
                parts.append(self.say(kind, want=plots.want(self.story, scene), **people))
        (best, wins), *others = Counter(map(plots.victor, past)).most_common(2)
        if wins > max((count for _, count in others), default=1):
            parts.append(self.say("moral", me=best, count=str(wins)))
        return " ".join(parts)

    def prologue(self) -> list[str]:
        opening = self.story.opening or self.say("opening")
        if not self.story.id and self.story.twist_name and self.story.opening:
            opening = f"{opening} {self.say('opening')}"
        known = [self.story.person(name) for name in self.cast]
        parts = [
            f"{n}, {k.about}" if k and k.about else n for n, k in zip(self.cast, known, strict=True)
        ]
        if len(parts) < 2:
            return [opening]
        return [opening, self.say("cast", cast=f"{'; '.join(parts[:-1])}; and {parts[-1]}")]


def tell(match: Match) -> Tale:
    """A match still in play is told as far as it has gone."""
    teller = _Teller(match)
    for entry in match.history:
        for event in entry.events:
            assert isinstance(event, on.Happening)
            teller.hear(event)
            event.happen(teller.world)
    world, story, seats = teller.world, teller.story, teller.seats
    winners = world.winners() if world.phase == "over" else ()
    authors = [
        Author(
            seat,
            "" if member.character is None else world.character(index).text,
            member.points,
            index in winners,
        )
        for index, (seat, member) in enumerate(zip(seats, world.members, strict=True))
    ]
    names = listed([seats[seat].name for seat in winners])
    return Tale(
        title=story.title,
        byline=f"As played right by {listed([seat.name for seat in seats])}",
        pictures=[
            f"tales/{story.id or 'unknown'}",
            *([f"tales/{story.twist}"] if story.twist else []),
        ],
        prologue=teller.prologue(),
        chapters=[chapter for chapter in teller.chapters if chapter.scenes],
        last_words="The End" if winners else "To be continued",
        ovation=f"The ovation goes to {names}." if winners else "The committee is still sitting.",
        authors=sorted(authors, key=lambda author: -author.points),
    )
