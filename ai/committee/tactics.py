"""The tug of war: whom to oppose, what to bring, and when to roll."""

from collections.abc import Iterator
from operator import itemgetter

from ai.committee import taste
from ai.committee.contest import Contest, Pair
from ai.committee.sight import Scored, Sight
from game.committee import measures, plots
from game.committee.actions import Bring, Join, Oppose
from game.committee.steps.conflict import Pick
from game.committee.world import AGAINST, FOR, Card, Scene
from game.core.contract import Pass
from game.core.text import counted

_PATIENCE = 6
_WHIM, _CARELESS = 0.3, 0.8


def _dice(sight: Sight, scene: Scene) -> Pair:
    world, side = sight.world, scene.seats.index(sight.seat)
    return measures.side_dice(world, scene, side), measures.side_dice(world, scene, 1 - side)


def _leak(sight: Sight, scene: Scene, card: Card) -> float:
    """What having the card in the scene pays to the bystanders."""
    leak = 0.0
    for seat, beads in enumerate(card.beads):
        if beads and seat not in scene.seats:
            leak += sight.threats[seat]
    return leak


def _care(sight: Sight, contest: Contest) -> float:
    """There is little use in minding the story against a rival who ignores it."""
    return sight.care * (1 - _CARELESS * contest.rash)


def _standing(dice: Pair) -> str:
    mine, theirs = dice
    score = f"{counted(mine, 'die', 'dice')} to {theirs}"
    if mine == theirs:
        return f"{score}: dead level"
    return f"{score}: the underdog scores more" if mine < theirs else f"{score}: I should win it"


def _worn_down(scene: Scene, side: int, contest: Contest) -> bool:
    """Whether so many lines in a row have been vetoed that another would only waste time."""
    patience = _PATIENCE if contest.most[0] else 2
    last = [line.vetoed_by for line in scene.lines if line.side == side][-patience:]
    return len(last) == patience and None not in last


def _brings(sight: Sight, step: Pick, contest: Contest) -> Iterator[tuple[float, Card, Pair, str]]:
    """Each card's worth in points alone, the dice that it would make, and how it would."""
    scene, side = sight.world.staged, step.side
    mine, theirs = _dice(sight, scene)
    counts, turns = (scene.picks[side] + 1, scene.picks[1 - side]), (0, 1) if step.extra else (1, 0)
    for action in sight.may(Bring):
        card = sight.world.cards[action.card]
        size = card.strength
        if card.id in scene.sides[1 - side]:
            if size:
                dice = mine + size, max(1, theirs - size)
                yield contest.value(dice, counts, (1, 1)), card, dice, "Stealing it makes"
        elif measures.is_guest(scene, card):
            # A guest usually joins the stronger side, which keeps the scene's points down.
            dice = (mine, theirs + size) if mine < theirs else (mine + size, theirs)
            worth = contest.value(dice, counts, turns) - _leak(sight, scene, card)
            yield worth, card, dice, "A guest might make it"
        else:
            dice = mine + size, theirs
            worth = contest.value(dice, counts, turns) - _leak(sight, scene, card)
            yield worth, card, dice, "That makes"


def picks(sight: Sight, step: Pick, within: float = 0.0) -> Iterator[Scored]:
    """The roll, and at least those cards that come `within` so many points of the best choice."""
    scene, side = sight.world.staged, step.side
    contest, now = Contest.against(sight, scene, scene.seats[1 - side]), _dice(sight, scene)
    best = contest.value(now)
    yield best, Pass(), f"I'll roll at {_standing(now)}."
    if _worn_down(scene, side, contest):
        return
    urge, care = contest.urges[0][scene.picks[side]], _care(sight, contest)
    brings = _brings(sight, step, contest)
    for points, card, dice, verb in sorted(brings, key=itemgetter(0), reverse=True):
        if points + urge + _WHIM + within < best:
            return
        worth = points + urge + care * taste.appeal(sight, scene, card) + sight.whim(_WHIM)
        if worth + within > best:
            best = max(best, worth)
            yield worth, Bring(card.id), f"{verb} {_standing(dice)}."


def sides(sight: Sight) -> Iterator[Scored]:
    scene, mine = sight.world.staged, sight.world.character(sight.seat)
    grudges = plots.rivals(sight.world, mine.text)
    for side in FOR, AGAINST:
        due = measures.forecast(sight.mode, sight.world, measures.with_card(scene, mine.id, side))
        worth, reason = sight.gain(due.points), "This way they both score less."
        if scene.names[1 - side] in grudges:
            worth, reason = worth + 2.5, f"I have a score to settle with {scene.names[1 - side]}."
        if scene.names[side] == mine.text:
            worth, reason = worth + 9, "I can hardly side against myself."
        asked = scene.lines[-1].side == side
        yield worth + asked * (0.8 + sight.whim(1)), Join(side), reason


def conflicts(sight: Sight) -> Iterator[Scored]:
    contests: dict[int, Contest] = {}
    for action in sight.may(Oppose):
        card = sight.world.cards[action.card]
        scene = measures.scene_against(sight.world, sight.seat, card.id)
        rival, dice = scene.seats[AGAINST], _dice(sight, scene)
        if rival not in contests or card.kind == "climax":
            contests[rival] = Contest.against(sight, scene, rival)
        contest = contests[rival]
        worth = contest.value(dice, (0, 0), (0, 1)) - _leak(sight, scene, card)
        worth += _care(sight, contest) * taste.drama(sight, scene, card)
        reason = f"Against {sight.name(rival)} I start at {_standing(dice)}."
        yield worth + sight.whim(0.6), action, reason
