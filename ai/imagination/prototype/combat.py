"""A Make-Believer's way through a battle: which Combat, which Game, and which cards to lay."""

from collections.abc import Iterator
from typing import NamedTuple

from ai.imagination.prototype import odds
from ai.imagination.prototype.worth import TROPHY, card_worth, held_worth, menace
from ai.imagination.sight import Scored, Sight
from game.core.contract import Pass
from game.imagination.actions import PlayGame
from game.imagination.cards import GameCard
from game.imagination.measures import equipment
from game.imagination.mode import CreatureKind
from game.imagination.prototype import measures
from game.imagination.prototype.actions import CommonCombat, Lay
from game.imagination.world import Creature, Laid

_DEATH = 30.0
_SETBACK = 4.0


class Stand(NamedTuple):
    """A way to fight a Common Combat: its worth, its chance, and the cards still to lay."""

    worth: float
    chance: float
    cards: list[Laid]


def spent(sight: Sight, game: GameCard) -> float:
    """What playing a Game costs."""
    kept = any(item.keeps_game == game.game for item in equipment(sight.content, sight.me))
    return 0.0 if kept else 0.7 * card_worth(sight, game.id)


def _kind(sight: Sight, creature: Creature) -> CreatureKind:
    return sight.content.mode.creatures[creature.kind]


def whimsical(sight: Sight, creature: Creature, game: GameCard) -> float:
    me, rules = sight.me, min(_kind(sight, creature).truth, len(sight.world.rule_hand), 2)
    chance = odds.passes(game.game, 1, rules)
    prize = menace(sight, creature.space) + TROPHY + 2.0 * (me.truth < sight.limits.truth)
    loss = _DEATH if me.truth == 1 else _SETBACK
    return chance * prize - (1 - chance) * loss - spent(sight, game)


def common(sight: Sight, creature: Creature) -> Stand:
    """The best of laying nothing more, or the cheapest few cards, or the strongest few."""
    world, content, me, kind = sight.world, sight.content, sight.me, _kind(sight, creature)
    mine, theirs = measures.laid_by(world, sight.seat), measures.laid_by(world, world.realist)
    most, held = kind.truth, len(world.rule_hand)
    if world.battle and world.battle.kind == "common" and world.active == world.realist:
        most = len(theirs)
    prize = menace(sight, creature.space) + 1.0
    loss = _DEATH if me.love == 1 else _SETBACK + 6.0 / me.love + 2.0 * bool(me.worn)
    cards = [
        (measures.power(content, (card,)), held_worth(sight, card), card)
        for card in measures.holding(world, sight.seat)
    ]

    def stand(chosen: list[tuple[int, float, Laid]]) -> Stand:
        power = measures.power(content, mine) + sum(card[0] for card in chosen)
        lead = sight.limits.courage + max(0, power - kind.toughness) - kind.ferocity
        chance = odds.outweighs(lead, most, held)
        safe = odds.outweighs(lead + 1, most, held)
        cost = 0.7 * sum(card[1] for card in chosen)
        return Stand(chance * prize - (1 - safe) * loss - cost, chance, [c[2] for c in chosen])

    cheapest = sorted(cards, key=lambda card: card[1] / max(1, card[0]))
    strongest = sorted(cards, key=lambda card: (-card[0], card[1]))
    counts = range(1, min(me.truth - len(mine), len(cards)) + 1)
    choices = [[], *(order[:count] for order in (cheapest, strongest) for count in counts)]
    return max(map(stand, choices), key=lambda one: one.worth)


def battle_worth(sight: Sight, creature: Creature) -> float:
    games = (whimsical(sight, creature, game) for game in sight.playable)
    return max((common(sight, creature).worth, *games))


def _opponent(sight: Sight) -> Creature:
    creature = sight.world.staged.creature
    assert creature is not None
    return sight.world.creatures[creature]


def choose_combat(sight: Sight) -> Iterator[Scored]:
    creature = _opponent(sight)
    stand = common(sight, creature)
    if stand.chance > 0.6:
        reason = f"Courage should be enough for {_kind(sight, creature).name}."
    else:
        reason = "It is the smaller risk."
    yield stand.worth, CommonCombat(), reason
    for action in sight.may(PlayGame):
        game = sight.content.card_of(GameCard, action.card)
        reason = "A Game wins a trophy." if stand.chance > 0.6 else "Better to outwit this one."
        yield whimsical(sight, creature, game) + 0.3 * sight.dice.fraction(), action, reason


def lay(sight: Sight) -> Iterator[Scored]:
    """The reasons give nothing away, since the cards are face down."""
    cards = common(sight, _opponent(sight)).cards
    yield 0.0, Pass(), "That will have to do."
    for action in sight.may(Lay):
        wanted = Laid(sight.seat, action.card, action.trophy) in cards
        yield 1.0 if wanted else -1.0, action, "Courage alone may not be enough."
