"""The board game's adapter."""

from collections import Counter
from functools import cache

from msgspec.structs import replace

from game.content.catalog import listing
from game.content.characters import seat_toys
from game.content.modes import mode_ids
from game.core.improv import CONSONANTS, MAX_TEXT, Verdict
from game.core.seats import DIFFICULTIES, Setup
from game.imagination.actions import Assess, PlayRule, Say, SpeakAloud
from game.imagination.cards import Item
from game.imagination.rules import ImagiNation
from game.imagination.steps.challenge import NameWord
from game.imagination.steps.opening import SIGNS, RockPaperScissors
from game.imagination.wording import NEEDS_VALUE
from tests.conformance.adapter import Adapter


@cache
def _board_content(mode, seats, difficulty):
    setup = Setup(ImagiNation.id, seat_toys(["quick"] * seats), 0, mode, difficulty)
    return listing(ImagiNation.id).load(setup, None)


class BoardGame(Adapter):
    seat_counts = range(3, 7)
    most_actions = 20_000

    def __init__(self, rules=ImagiNation, modes=()):
        self.rules = rules
        self.modes = modes or [mode for mode in mode_ids() if mode != "prototype"]

    def new_game(self, seats, people, dice):
        mode, difficulty = dice.choice(self.modes), dice.choice(DIFFICULTIES)
        toys = seat_toys(["human" if seat in people else "random" for seat in range(seats)])
        setup = Setup(self.rules.id, toys, dice.below(1 << 32), mode, difficulty)
        setup = replace(setup, own_verdicts=dice.chance(0.3))
        return self.rules(setup, _board_content(mode, seats, difficulty))

    def fill(self, game, state, action, dice):
        match action:
            case Say() if isinstance(state.stack[-1], NameWord):
                return Say(dice.choice(["cat", "Éclair", "ox"]))
            case Say():
                return Say(dice.choice(["a", "Ö", "z.", " b\u200b"]), frames=("frame",))
            case SpeakAloud():
                return SpeakAloud(dice.choice(["", "A “caption” 🎩"]))
            case Assess():
                return Assess(Verdict(dice.chance(0.8), dice.below(101), notes=("Hm.",)))
            case PlayRule(card) if game.content.card[card].rule == "banned-letter":
                return PlayRule(card, dice.choice([c for c in CONSONANTS if c not in "ctlrx"]))
            case PlayRule(card) if game.content.card[card].rule in NEEDS_VALUE:
                return PlayRule(card, "Eau")
        return action

    def spoil(self, game, state, action):
        long = "a" * (MAX_TEXT + 1)
        match action:
            case Say():
                return [Say(""), Say(" \n\x00"), Say(long)]
            case SpeakAloud():
                return [SpeakAloud(long)]
            case Assess():
                return [action]
            case PlayRule(card):
                return [PlayRule(card, "123"), PlayRule(card, long)]
        return []

    def inventory(self, game, state):
        world = state.world
        things = [*world.rule_hand, *world.offered, *Counter(world.bag).elements()]
        things += [creature.kind for creature in world.creatures.values()]
        for pile in world.piles.values():
            things += pile.deck + pile.discards
        for believer in world.believers:
            things += [*believer.hand, *believer.worn, *believer.trophies]
        if world.battle and world.battle.card:
            things += [world.battle.card, *world.battle.rule_cards]
        return Counter(things)

    def _hidden(self, world, seat):
        hands = [me.hand for other, me in enumerate(world.believers) if other != seat]
        rules = [] if seat == world.realist >= 0 else [world.rule_hand]
        piles = world.piles
        return [piles["whimsy"].deck, *hands], [piles["rules"].deck, *rules], [piles["events"].deck]

    def scramble(self, game, state, seat, dice):
        world = state.world
        for places in self._hidden(world, seat):
            cards = [card for place in places for card in place]
            dice.shuffle(cards)
            for place in places:
                place[:] = [cards.pop() for _ in place]
        if seat != world.active:
            items = [card.id for card in game.content.cards if isinstance(card, Item)]
            world.offered = tuple(dice.choice(items) for _ in world.offered)
        throwing = state.stack and isinstance(state.stack[-1], RockPaperScissors)
        choices = SIGNS if throwing else ("yes", "no")
        world.sealed = tuple((s, c if s == seat else dice.choice(choices)) for s, c in world.sealed)
        state.dice.state = dice.below(1 << 64)

    def scramble_event(self, event, seat):
        private = ("drew", "offered", "kept", "tie-passed")
        if event.__struct_config__.tag in private and event.seat != seat:
            return replace(event, cards=("something else",) * len(event.cards))
        return event

    def dice(self, state):
        return state.dice

    def secrets(self, state, seat):
        world = state.world
        decks = [pile.deck for pile in world.piles.values()]
        return decks, [choice for choice in world.sealed if choice[0] != seat]
