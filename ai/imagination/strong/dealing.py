"""A whole state that agrees with a view: whatever the seat cannot see is dealt afresh."""

from collections import Counter

from game.core.dice import Dice
from game.imagination.cards import Deck
from game.imagination.mode import Content
from game.imagination.prototype.measures import holding
from game.imagination.prototype.whimsy import LayRules
from game.imagination.rules import State, View
from game.imagination.steps.challenge import Volunteer
from game.imagination.world import FACE_DOWN, World


def _in_sight(world: World) -> Counter[str]:
    cards = Counter([*world.rule_hand, *world.offered])
    for pile in world.piles.values():
        cards.update(pile.discards)
    for believer in world.believers:
        cards.update([*believer.hand, *believer.worn])
    if world.battle:
        cards.update([world.battle.card, *world.battle.rule_cards])
    return cards


class Dealer:
    def __init__(self, content: Content, view: View) -> None:
        self.stack = view.stack
        self.world = view.world.copy()
        if isinstance(view.step, Volunteer | LayRules):
            # Calling for a Group shows the Game.
            hand = self.world.believers[self.world.staged.seat].hand
            if view.step.card not in hand:
                hand[0] = view.step.card
        seen = _in_sight(self.world)
        self.unseen: dict[Deck, list[str]] = {
            deck: sorted((Counter(cards) - seen).elements())
            for deck, cards in content.decks.items()
        }

    def deal(self, dice: Dice) -> State:
        world = self.world.copy()
        for deck, unseen in self.unseen.items():
            world.piles[deck].deck = unseen[:]
            dice.shuffle(world.piles[deck].deck)

        def turned_up(cards: list[str], deck: Deck) -> list[str]:
            return [world.piles[deck].deck.pop() if card == FACE_DOWN else card for card in cards]

        for believer in world.believers:
            believer.hand = turned_up(believer.hand, "whimsy")
        world.rule_hand = turned_up(world.rule_hand, "rules")
        world.offered = tuple(turned_up(list(world.offered), "whimsy"))
        if battle := world.battle:
            unknown, battle.laid = battle.laid, ()
            for laid in unknown:
                battle.laid += (laid if laid.card else holding(world, laid.seat)[0],)
        return State(world, list(self.stack), Dice(dice.below(1 << 63)))
