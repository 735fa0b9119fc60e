"""A `quick` Realist: where creatures march, and when one card a turn is worth spending."""

from collections.abc import Iterator

from ai.imagination.prototype import odds
from ai.imagination.sight import Scored, Sight
from game.core.contract import Pass
from game.imagination.actions import BringTheFall, Fight, Move, PlayRule
from game.imagination.measures import fall_cost, limits
from game.imagination.prototype import measures
from game.imagination.prototype.actions import Assault, Lay
from game.imagination.world import Creature

_COTTAGE = 20.0
_FADING = 0.6


def frailty(sight: Sight, creature: Creature, seat: int) -> float:
    """What attacking a Make-Believer promises. The strong only collect a trophy."""
    me, kind = sight.world.believers[seat], sight.content.mode.creatures[creature.kind]
    no_game = (0.62 if me.truth > 2 else 0.78) ** len(me.hand)
    power = odds.likely_power(me.truth, len(me.hand))
    courage = limits(sight.content, me).courage + max(0, power - kind.toughness)
    stronger = kind.ferocity + odds.likely_power(kind.truth, len(sight.world.rule_hand)) > courage
    beaten = no_game * stronger + (1 - no_game) * 0.2
    fatal = me.love == 1 or me.truth == 1
    return beaten * (20.0 if fatal else 9.0) - (1 - beaten) * 4.0


def _affords(sight: Sight, land: str) -> bool:
    """With enough left to finish the Realm, since a Land that is restored gives two Faith."""
    costs, last = sight.content.mode.combat, sight.standing_beside(land) == 1
    cost = fall_cost(sight.content, sight.world, land) + costs.last_land_cost * (not last)
    return len(sight.world.rule_hand) >= cost


def _post(sight: Sight, space: str) -> tuple[float, str]:
    """What any creature could do from this space, and why."""
    ring, standing = sight.board.named[space].ring, sight.standing_beside(space)
    if ring == "gold":
        return _COTTAGE, "The Cottage is open."
    if space in sight.world.fallen:
        return (standing > 0) * (5.0 - standing), f"{space} must stay Fallen."
    if standing == 1:
        return 14.0 if _affords(sight, space) else 3.0, f"{space} is all that is left of its Realm."
    return 1.0 + 12.0 / standing * _affords(sight, space), f"{space} is next on the list."


def _marches(sight: Sight) -> Iterator[Scored]:
    """Only the first creature that wants to move, since the rest can be asked afterwards."""
    moves: dict[int | None, dict[str, Move]] = {}
    for move in sight.may(Move):
        moves.setdefault(move.creature, {})[move.to] = move
    world, spaces = sight.world, sight.board.spaces
    shut = {s.name for s in spaces if s.ring == "silver" and s.name not in world.fallen}
    shut.update(bar.space for bar in world.bars)
    posts = {space.name: _post(sight, space.name) for space in spaces} if moves else {}
    guards: dict[str, list[int]] = {}
    for seat in world.in_play():
        guards.setdefault(world.believers[seat].space, []).append(seat)
    for creature in (c for c in world.creatures.values() if c.id in moves):
        steps = sight.content.mode.creatures[creature.kind].move - creature.steps
        best: dict[str, tuple[float, str]] = {}
        for space, (distance, first) in sight.routes(creature.space, shut).items():
            worth, reason = posts[space]
            worth = worth * _FADING ** max(0, distance - steps) - 0.1 * distance
            if space in sight.lairs and sight.lairs[space][0] is not creature and worth < 10:
                worth /= 2
            if first not in best or worth > best[first][0]:
                best[first] = worth, reason
        staying, keen = best[creature.space][0], False
        for to, move in moves[creature.id].items():
            worth, reason = best[to]
            for seat in guards.get(to, ()):
                if (prey := frailty(sight, creature, seat)) > worth:
                    reason = f"{sight.name(seat)} looks tired."
                worth += prey
            keen |= worth > staying
            yield worth - staying, move, reason
        if keen:
            return


def take_turn(sight: Sight) -> list[Scored]:
    world = sight.world
    options: list[Scored] = [(0.0, Pass(), "That will be all.")]
    why = "One card for one Fall." if any(sight.standing.values()) else "This ends it."
    options += [(90.0, assault, why) for assault in sight.may(Assault)]
    for fall in sight.may(BringTheFall):
        land = world.creatures[fall.creature].space
        if sight.standing_beside(land) == 1:
            options.append((80.0, fall, "This finishes the Realm."))
        else:
            options.append((0.1 if _affords(sight, land) else -1.0, fall, "One Land at a time."))
    for fight in sight.may(Fight):
        assert fight.creature is not None
        creature = world.creatures[fight.creature]
        prey = measures.believers_at(world, creature.space)
        worth = sum(frailty(sight, creature, seat) for seat in prey)
        options.append((worth, fight, "Better to strike first."))
    return [*options, *_marches(sight)]


def _spare(sight: Sight) -> int:
    """The cards that are not being saved for a Fall."""
    costs, lands = sight.content.mode.combat, sight.standing.values()
    kept = costs.last_land_cost if 1 in lands else costs.heart_cost + any(lands)
    return len(measures.holding(sight.world, sight.seat)) - kept


def hinder(sight: Sight) -> Iterator[Scored]:
    """A Rule, face up or face down, so the reason never says which."""
    battle = sight.world.staged
    fatal = battle.kind == "whimsical" and sight.world.believers[battle.seat].truth == 1
    played = len(battle.laid) + len(battle.rule_cards)
    keen = _spare(sight) + 2 * fatal - played
    yield 0.5, Pass(), "The rest are needed for a Fall."
    rules: list[Lay | PlayRule] = [*sight.may(Lay), *sight.may(PlayRule)]
    for action in rules:
        cheap = sight.dice.fraction() - 0.1 * sight.content.card[action.card].points
        yield keen + 0.4 * cheap, action, "It should not be too easy."


def lay(sight: Sight) -> Iterator[Scored]:
    """Enough to win the Common Combat, if the hand holds it. Otherwise nothing."""
    world, content = sight.world, sight.content
    kind, me = measures.opponent(content, world), world.believers[world.staged.seat]
    count = len(measures.laid_by(world, world.staged.seat))
    if world.active == world.realist:
        count = min(me.truth, len(me.hand) + len(me.trophies))
    courage = measures.courage(content, me, kind, round(2.3 * count))
    laid = measures.laid_by(world, sight.seat)
    short = courage + 1 - kind.ferocity - measures.power(content, laid)
    held = (measures.power(content, (card,)) for card in measures.holding(world, sight.seat))
    reach = sum(sorted(held, reverse=True)[: kind.truth - len(laid)])
    yield 0.0, Pass(), "That will do."
    for action in sight.may(Lay):
        power = content.card[action.card].points
        fit = min(power, short) - 0.1 * power
        yield fit if 0 < short <= reach else -1.0, action, "Facts are facts."
