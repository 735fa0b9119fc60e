"""Questions about a Prototype world that the rules, the AI and the screens all ask."""

from collections.abc import Iterable

from game.imagination import measures
from game.imagination.cards import GameCard
from game.imagination.mode import Character, Content, CreatureKind
from game.imagination.world import Believer, Laid, World


def character(content: Content, believer: Believer) -> Character:
    return content.mode.characters[believer.character]


def opponent(content: Content, world: World) -> CreatureKind:
    """The creature in the battle under way."""
    creature = world.staged.creature
    assert creature is not None
    return content.mode.creatures[world.creatures[creature].kind]


def holding(world: World, seat: int) -> list[Laid]:
    """A seat's cards and trophies, less any that are lying face down."""
    me = world.believers[seat]
    held = [Laid(seat, card) for card in (world.rule_hand if seat == world.realist else me.hand)]
    held += [Laid(seat, kind, trophy=True) for kind in me.trophies]
    for laid in laid_by(world, seat):
        # An onlooker cannot tell a laid trophy from a card, and may see no card left to take.
        held.remove(laid if laid in held else held[-1])
    return held


def laid_by(world: World, seat: int) -> list[Laid]:
    return [laid for laid in world.battle.laid if laid.seat == seat] if world.battle else []


def power(content: Content, cards: Iterable[Laid]) -> int:
    """A trophy's Power is its creature's Ferocity."""
    return sum(
        content.mode.creatures[laid.card].ferocity
        if laid.trophy
        else content.card[laid.card].points
        for laid in cards
    )


def most_laid(content: Content, world: World, seat: int) -> int:
    """How many cards a side may lay in the Common Combat under way: its Truth (P2)."""
    return opponent(content, world).truth if seat == world.realist else world.believers[seat].truth


def courage(content: Content, believer: Believer, creature: CreatureKind, cards: int) -> int:
    """A Make-Believer's total, with cards of that much Power laid (P2)."""
    return measures.limits(content, believer).courage + max(0, cards - creature.toughness)


def group_games(content: Content, believer: Believer) -> list[GameCard]:
    """A Group Whimsy asks nothing of the caller's Truth."""
    cards = (content.card.get(card) for card in believer.hand)
    return [card for card in cards if isinstance(card, GameCard) and card.group]


def believers_at(world: World, space: str) -> list[int]:
    return [seat for seat in world.in_play() if world.believers[seat].space == space]


def company(world: World, seat: int) -> list[int]:
    """The other Make-Believers on that seat's space."""
    return [other for other in believers_at(world, world.believers[seat].space) if other != seat]
