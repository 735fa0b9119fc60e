"""The verbs that steps are written in: draw, hurt, fall, spawn."""

from collections.abc import Callable
from typing import Any

from game.core.dice import Dice
from game.core.seats import Setup
from game.core.steps import Machine
from game.imagination import measures
from game.imagination.cards import AnyCard, Card, Deck, Equipment
from game.imagination.events import board as on_board
from game.imagination.events import cards as on_cards
from game.imagination.events.base import Happening
from game.imagination.mode import Content
from game.imagination.world import VICTORIES, Bar, Bonus, Creature, Ending, World


class Play(Machine):
    """One action's worth of the match: the state, its content, and the events so far."""

    def __init__(
        self, setup: Setup, content: Content, world: World, stack: list[Any], dice: Dice
    ) -> None:
        super().__init__(stack, dice)
        self.setup = setup
        self.content = content
        self.board = content.board
        self.mode = content.mode
        self.world = world

    @property
    def over(self) -> bool:
        return self.world.ending is not None

    def emit(self, event: Happening) -> None:
        # The game ends at once, even in the middle of a step.
        if self.world.ending is None:
            event.happen(self.world)
            self.events.append(event)

    def end(self, ending: Ending) -> None:
        if ending in VICTORIES:
            points, standing = self.mode.points, len(self.board.spaces) - 1 - len(self.world.fallen)
            for seat in range(len(self.world.believers)):
                self.award(seat, points.victory, "victory")
                self.award(seat, points.standing * standing, "standing")
        self.emit(on_board.Ended(ending))

    def shuffle(self, deck: Deck = "whimsy") -> None:
        self.dice.shuffle(self.world.piles[deck].deck)

    def top(self, deck: Deck, count: int) -> tuple[str, ...]:
        """The next cards, with the discards reshuffled if need be; fewer if they run out (F19)."""
        pile = self.world.piles[deck]
        if len(pile.deck) < count and pile.discards:
            self.dice.shuffle(pile.discards)
            self.emit(on_cards.Reshuffled(deck))
        return tuple(pile.deck[: -count - 1 : -1])

    def draw(self, seat: int, count: int = 1, deck: Deck = "whimsy") -> tuple[str, ...]:
        cards = self.top(deck, count)
        if count:
            self.emit(on_cards.Drew(seat, cards, deck))
        return cards

    def draw_rules(self, count: int) -> None:
        self.draw(self.world.realist, count, "rules")

    def bring_up(
        self, deck: Deck, wanted: Callable[[AnyCard], bool], reshuffle: bool = True
    ) -> str | None:
        """Put the first wanted card on top of the deck, with the rest shuffled beneath it."""
        pile, known = self.world.piles[deck], self.content.card

        def first_in(cards: list[str]) -> str | None:
            return next((card for card in reversed(cards) if wanted(known[card])), None)

        if reshuffle and first_in(pile.deck) is None and first_in(pile.discards):
            self.top(deck, len(pile.deck) + 1)
        if (found := first_in(pile.deck)) is not None:
            pile.deck.remove(found)
            self.shuffle(deck)
            pile.deck.append(found)
        return found

    def seek(self, seat: int, *kinds: type[Card]) -> None:
        """Draw until a card of one of these kinds comes up, and shuffle the rest back."""
        if self.bring_up("whimsy", lambda card: type(card) in kinds):
            self.draw(seat)
        else:
            self.emit(on_cards.Drew(seat, ()))

    def discard(self, seat: int, *cards: str, deck: Deck = "whimsy") -> None:
        if cards:
            self.emit(on_cards.Discarded(seat, cards, deck))

    def recover(self, seat: int, love: int = 0, truth: int = 0) -> None:
        believer = self.world.believers[seat]
        most = measures.limits(self.content, believer)
        love, truth = min(love, most.love - believer.love), min(truth, most.truth - believer.truth)
        if love or truth:
            self.emit(on_board.StatsChanged(seat, love, truth))

    def weaken(self, seat: int, love: int = 0, truth: int = 0) -> None:
        """Truth stops at one. Equipment above the new Truth returns to the hand (F18)."""
        believer = self.world.believers[seat]
        truth = min(truth, believer.truth - 1)
        if love or truth:
            self.emit(on_board.StatsChanged(seat, -love, -truth))
        worn = measures.equipment(self.content, believer)
        if heavy := next((item for item in worn if item.points > believer.truth), None):
            self.take_off(seat, heavy)

    def take_off(self, seat: int, item: Equipment) -> None:
        """Its bonus goes with it, but never takes the last Love (F18)."""
        self.emit(on_cards.Unequipped(seat, item.id))
        spare_love = max(0, self.world.believers[seat].love - 1)
        self.weaken(seat, min(item.love, spare_love), item.truth)

    def raise_faith(self, amount: int) -> None:
        end = self.mode.tracks.end
        self.emit(on_board.FaithRose(min(end, self.world.faith + amount)))
        if self.world.faith == end:
            self.end("faith")

    def score(self, seat: int, points: int, as_realist: bool = False) -> None:
        self.emit(on_board.Scored(seat, points, as_realist))

    def award(self, seat: int, points: int, bonus: Bonus) -> None:
        """A bonus, in the modes that pay it."""
        if points:
            self.emit(on_board.Scored(seat, points, bonus == "rout", bonus))

    def spawn(self, space: str) -> Creature | None:
        """A random creature from the bag, unless it is empty (F4)."""
        world = self.world
        tokens = [kind for kind, count in world.bag.items() for _ in range(count)]
        if not tokens:
            return None
        self.emit(on_board.Spawned(world.spawned + 1, self.dice.choice(tokens), space))
        if world.frozen:
            self.emit(on_board.CreaturesHeld((world.spawned,)))
        return world.creatures[world.spawned]

    def fall(self, land: str, earned: bool) -> None:
        """A Land falls, and its Realm with the last Bronze one. Only an `earned` Fall scores."""
        self.emit(on_board.Fell(land))
        if earned:
            self.score(self.world.realist, self.mode.points.fall, as_realist=True)
        realm, lost = self.board.named[land].realm, [land]
        if not measures.standing(self.content, self.world, realm):
            self.emit(on_board.RealmFell(realm))
            for silver in self.board.lands(realm, "silver"):
                if silver not in self.world.fallen:
                    self.emit(on_board.Fell(silver))
                    lost.append(silver)
        if self.world.tollbooth and any(
            self.board.named[name].power == "place-tollbooth" for name in lost
        ):
            self.emit(on_board.TollboothMoved(None))

    def lift_bars(self, ended: Callable[[Bar], bool]) -> None:
        for bar in filter(ended, self.world.bars):
            self.emit(on_board.BarLifted(bar))

    def destroy(self, seat: int) -> None:
        me = self.world.believers[seat]
        self.emit(on_board.Destroyed(seat))
        for card in me.worn:
            self.emit(on_cards.Unequipped(seat, card))
        self.discard(seat, *me.hand)
        if me.trophies:
            self.emit(on_board.TrophiesReturned(seat, me.trophies))
        self.lift_bars(lambda bar: bar.seat == seat)
        self.check_wiped()

    def check_wiped(self) -> None:
        if not self.world.in_play():
            self.end("wiped")
