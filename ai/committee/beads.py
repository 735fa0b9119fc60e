"""Where beads go, and which character to take."""

from collections.abc import Iterator
from itertools import islice
from operator import itemgetter

from ai.committee import ideas
from ai.committee.sight import Scored, Sight
from game.committee import measures, phrasing, plots
from game.committee.actions import Choose, Invest
from game.committee.steps.resolution import Reinvest
from game.committee.world import Card
from game.core.contract import Pass

_CARDS_EACH, _ROOM, _WORN = 4, 34, 4
_NEW_CARD_ODDS, _FAVOURED, _WHIM = 0.3, 0.15, 0.2
# The lead on a Climax, the risk that each spare bead leaves, and one more die to draw the heroes.
_LEAD, _SAFER, _DRAW = 4.0, 0.4, 0.8


def backing(sight: Sight, card: Card) -> str:
    if sight.wordless:
        return ""
    said = sight.world.label(card) if card.kind == "backstory" else phrasing.mention(card)
    words = f"“{said}”" if card.kind == "backstory" else said
    return phrasing.sentence(sight.dice.choice(sight.toy.backs), {"card": words})


def _climax(sight: Sight, card: Card) -> tuple[float, str]:
    """Whoever has most beads on a Climax plays it, against each hero who chooses to face it."""
    mine = card.beads[sight.seat]
    behind = max(card.beads[: sight.seat] + card.beads[sight.seat + 1 :]) - mine
    why = "Whoever has most beads on a Climax plays it."
    if behind < 0:
        return _LEAD * _SAFER**-behind + _DRAW, why
    if behind < sight.me.pool:
        return _LEAD / (behind + 1) + _DRAW, why
    return 0.7**mine, "A Climax is in every scene of the last sitting, at triple points."


def _prospect(sight: Sight, card: Card) -> tuple[float, str]:
    """Roughly the points that one more bead here will earn, and why if it is not just taste."""
    world, mine = sight.world, card.beads[sight.seat]
    if world.phase != "playing":
        if card.kind == "character" or card.holder is not None:
            return 1.1 * 0.7**mine * 0.88**card.strength, ""
        return 0.8 * 0.5**mine, ""
    if card.kind == "climax":
        return _climax(sight, card)
    if card.is_chosen:
        return 1.1 * 0.55**mine, ""
    worn = sight.outings[card.id] >= _WORN
    # A rich card draws the heroes, and whoever has most beads on it shares in their scores.
    leads = mine > max(card.beads[: sight.seat] + card.beads[sight.seat + 1 :])
    if leads and card.kind != "character" and not card.of and not worn:
        return 0.9 + 0.02 * mine, ""
    # A card pays one bead a scene, and is most often brought when it has a few dice to give.
    wanted = 1.0 if 1 <= card.strength <= 5 else 0.7
    return (wanted - 0.4 * worn) * 0.4**mine, ""


def placements(sight: Sight) -> Iterator[Scored]:
    cards = [sight.world.cards[action.card] for action in sight.may(Invest)]
    worths = [_prospect(sight, card)[0] + _FAVOURED * sight.favours(card) for card in cards]
    enough = max(worths) - _WHIM
    close = [(w + sight.whim(_WHIM), c) for w, c in zip(worths, cards, strict=True) if w > enough]
    _, card = max(close, key=itemgetter(0))
    yield 0.0, Invest(card.id), _prospect(sight, card)[1] or backing(sight, card)


def _new_card(sight: Sight, worth: float) -> Iterator[Scored]:
    for new in islice(ideas.cards(sight), 1):
        yield worth, new, backing(sight, Card(0, new.kind, new.text, ()))


def mapping(sight: Sight) -> Iterator[Scored]:
    """Members add cards until there are enough to play with, and then sit back."""
    world, seats = sight.world, len(sight.world.members)
    yield 0.0, Pass(), "That is plenty to be going on with."
    refused = sum(card.maker == sight.seat for card in world.gone)
    made = sum(card.maker == sight.seat for card in world.cards.values())
    if refused > _CARDS_EACH or made > _CARDS_EACH or len(world.cards) > _CARDS_EACH * seats + 2:
        return
    short_of_cast = len(world.of_kind("character")) <= seats
    wanted = (new for new in ideas.cards(sight) if (new.kind == "character") == short_of_cast)
    for new in islice(wanted, 1):
        yield 1.0, new, backing(sight, Card(0, new.kind, new.text, ()))


def creation(sight: Sight) -> Iterator[Scored]:
    return _new_card(sight, 0.0)


def reinvestment(sight: Sight, step: Reinvest) -> Iterator[Scored]:
    """A pool refills only on its owner's turn, so it is spread over the scenes until then."""
    world, seats = sight.world, len(sight.world.members)
    to_wait = (sight.seat - world.chair - 1) % seats
    ending = world.sitting == sight.mode.sittings
    keep = 0 if ending else measures.full_pool(sight.mode, world) * to_wait // (seats + 1)
    if sight.me.pool <= keep:
        yield 0.0, Pass(), sight.because("keep")
        return
    yield from placements(sight)
    roomy = len(world.cards) < _ROOM and world.sitting < sight.mode.sittings - 1
    if roomy and not step.made and sight.dice.chance(_NEW_CARD_ODDS / seats):
        yield from _new_card(sight, 9.0)


def characters(sight: Sight) -> Iterator[Scored]:
    for action in sight.may(Choose):
        card = sight.world.cards[action.card]
        paid = measures.dowry(sight.world, sight.seat, card.id)
        own = sum(each.beads[sight.seat] for each in sight.world.with_belongings(card.id))
        known = plots.lore(sight.story, card)
        lead = known is None or known.core
        worth = sight.gain(paid) - 0.6 * own + 0.25 * card.strength + 1.5 * lead + sight.whim(1)
        yield (
            worth,
            action,
            f"{card.title} starts with {card.strength} dice, and pays the others {sum(paid)}.",
        )
