"""Reads a match's events in order, and keeps what is worth a page. No rule is run again."""

from game.content.pictures import picture_of
from game.core.contract import Event
from game.core.saves import Match
from game.core.text import counted, listed
from game.imagination.cards import FallEvent, Item, KindEvent
from game.imagination.events import battle, board, cards
from game.imagination.events.base import Happening
from game.imagination.measures import standing
from game.imagination.mode import Content
from game.imagination.world import World
from game.storybook.board.book import Aside, Book, Chapter, Passage, Plate
from game.storybook.board.cast import in_the_tie, player
from game.storybook.board.narrator import Narrator, phrases
from game.storybook.board.performances import BattleTeller

_TITLE = "The Imagi-Nation"
_CHILDREN = 5


class Teller:
    """For the Final rules."""

    extra_phrases: tuple[str, ...] = ()

    def __init__(self, match: Match) -> None:
        self._history = match.history
        self.world: World = match.opening.world.copy()
        self._setup = match.game.setup
        self._content: Content = match.game.content
        self._cast = tuple(map(player, self._setup.seats))
        self._narrator = Narrator(self._setup.seed, *self.extra_phrases)
        self._say = self._narrator.say
        heart = self._picture(self._content.board.heart)
        self._prologue = Chapter("Once Upon a Time", self._say("prologue"), heart)
        self._chapters: dict[int, Chapter] = {}
        self._battle: list[Happening] = []
        self._assault: tuple[str, str] | None = None
        """The space that a creature last set upon, and that creature's name."""
        self._performances = 0
        if fallen := self.world.fallen:
            text = self._say("head-start", places=listed(list(fallen)))
            self._prologue.passages.append(Aside(text, "props/stamp"))

    def tell(self) -> Book:
        for entry in self._history:
            for event in entry.events:
                self.hear(event)
            if entry.view is not None:
                self.world = entry.view.world.copy()
        return self.finish()

    def _picture(self, space: str) -> str:
        return picture_of(self._content.board.named[space])

    def _age(self) -> int:
        """Of the chapter now being told."""
        return self.world.age

    def hear(self, event: Event) -> None:
        """An event is told before it happens, while whatever it removes can still be named."""
        assert isinstance(event, Happening)
        if self.world.battle:
            self._battle.append(event)
        match event:
            case board.Thrown(winners=(winner,)):
                first = in_the_tie(self._cast[winner])
                text = self._say("first-tie", realist=first.name)
                self._prologue.passages.append(Aside(text, first.portrait))
            case battle.BattleBegan():
                self._battle = []
            case battle.Settled():
                self._tell_battle()
            case _:
                self._add(self._passage(event))
        event.happen(self.world)

    def finish(self) -> Book:
        if self.world.battle:
            self._tell_battle()
        world, ending = self.world, self.world.ending
        kind = ending or "unfinished"
        tally = self._say(
            "tally",
            performances=counted(self._performances, "performance"),
            grey=len(world.fallen),
            spaces=len(self._content.board.spaces),
            faith=world.faith,
            most=self._content.mode.tracks.end,
        )
        return Book(
            title=_TITLE,
            subtitle=self._say("subtitle", cast=listed([each.name for each in self._cast])),
            cover="scenes/title",
            cast=self._cast,
            chapters=(self._prologue, *self._chapters.values()),
            ending=Chapter(
                self._say(f"title-{kind}"),
                self._say(f"ending-{kind}"),
                f"endings/{ending}" if ending else "scenes/title",
                [Aside(tally, "props/jar")],
            ),
            last_words="The End" if ending else "To be continued",
        )

    def _tell_battle(self) -> None:
        teller = BattleTeller(
            self._setup, self._content, self._cast, self._narrator, self.world, self._battle
        )
        self._add(teller.tell())
        self._performances += self.world.staged.prompt is not None

    def _add(self, passage: Passage | None) -> None:
        if passage is None:
            return
        age = self._age()
        if age not in self._chapters:
            self._chapters[age] = self._chapter(age)
        self._chapters[age].passages.append(passage)

    def _chapter(self, age: int) -> Chapter:
        years = phrases()["years"]
        growing = years[age - 1 : age] if age > 0 else []
        tie = self._say("tie", realist=self._cast[self.world.realist].name)
        child = min(_CHILDREN, 1 + (age - 1) * _CHILDREN // len(years))
        return Chapter(f"Age {age}", " ".join([*growing, tie]), f"props/child-{child}")

    def _passage(self, event: Happening) -> Passage | None:
        content, world = self._content, self.world
        match event:
            case cards.EventTurned(card, played=True):
                self._assault = None
                return self._event(card)
            case board.Assaulted(number):
                creature = world.creatures[number]
                name = content.mode.creatures[creature.kind].noun
                self._assault = creature.space, name
                if creature.space == content.board.heart:
                    text = self._say("heart-struck", creature=name)
                    return Aside(text, f"creatures/{creature.kind}")
            case board.Fell(space):
                return self._fall(space)
            case board.TrophiesReturned(seat, kinds, bolstered=True):
                caught = "a captured creature" if len(kinds) == 1 else "a string of captives"
                text = self._say("bolster", hero=self._cast[seat].name, caught=caught)
                return Aside(text, "props/jar")
            case board.Destroyed(seat):
                lost = self._cast[seat]
                return Aside(self._say("destroyed", hero=lost.name), lost.portrait)
            case cards.Used(seat, (card,)):
                item = content.card[card]
                if isinstance(item, Item) and item.effect == "phoenix":
                    text = self._say("phoenix", hero=self._cast[seat].name, item=item.name)
                    return Aside(text, f"cards/{item.art or item.id}")
        return None

    def _event(self, card_id: str) -> Passage | None:
        """A Fall of a Land that still stands is told when it falls."""
        card = self._content.card[card_id]
        if isinstance(card, KindEvent):
            picture = f"cards/{card.art or card.id}"
            return Plate("A good day", card.name, card.text, self._say("kindness"), picture)
        return None

    def _fall(self, name: str) -> Plate:
        space = self._content.board.named[name]
        subject, picture = f"The Fall of {name}", self._picture(name)
        falls = (card for card in self._content.cards if isinstance(card, FallEvent))
        card = next((card for card in falls if card.land == name), None)
        with_its_realm = not standing(self._content, self.world, space.realm)
        if card is None or with_its_realm:
            text = self._say("realm-fell", place=name, realm=space.realm)
            return Plate(subject, f"The Last of {space.realm}", "", text, picture, fallen=True)
        if self._assault and self._assault[0] == name:
            text = self._say("brought-down", place=name, creature=self._assault[1])
        else:
            text = self._say("fell", place=name)
        return Plate(subject, card.name, card.text, text, picture, fallen=True)
