"""The tug of war: whom to oppose, what to bring, and when to roll."""

from collections.abc import Iterator

from ai.committee import ideas, lines, listening
from ai.committee.contest import Contest
from ai.committee.sight import Scored, Sight
from game.committee import measures, phrasing, plots
from game.committee.actions import Bring, Join, Oppose
from game.committee.steps.conflict import Pick
from game.committee.world import AGAINST, FOR, Card, Scene
from game.core.contract import Pass
from game.core.text import counted

# What the story gains or loses by a choice, in points.
_FRESH, _FAVOURED, _CONCERNS, _ABSENT, _REPEAT, _STEAL = 1.2, 0.2, 0.6, 0.5, 0.5, 0.6
_IN_PLOT, _SAME_FOE, _SAME_MEMBER, _STALLING = 1.6, 1.0, 3.0, 1.5
_PATIENCE = 6


def _dice(sight: Sight, scene: Scene) -> tuple[int, int]:
    side = scene.seats.index(sight.seat)
    mine, theirs = (measures.side_dice(sight.world, scene, each) for each in (side, 1 - side))
    return mine, theirs


def _leak(sight: Sight, scene: Scene, card: Card) -> float:
    """What bringing the card would pay to the bystanders."""
    if card.id in scene.cards:
        return 0
    bystanders = (
        seat for seat, beads in enumerate(card.beads) if beads and seat not in scene.seats
    )
    return sum(sight.threats[seat] for seat in bystanders)


def _appeal(sight: Sight, scene: Scene, card: Card) -> float:
    """How much good it would do the story."""
    side = scene.seats.index(sight.seat)
    me, foe = scene.names[side], scene.names[1 - side]
    if card.kind == "character" and card.text == foe:
        return -9
    fresh = phrasing.unused(lines.story_lines(sight, card, me, foe), sight.said)
    recent = sum(card.id in past.cards for past in sight.world.past[-3:])
    recent += 0 if card.kind == "character" else sight.outings[card.id] // 2
    about = [card.text, *(sight.world.cards[other].text for other in card.of)]
    concerns = any(name in text for name in scene.names for text in about)
    absent = not concerns and (bool(card.of) or (card.kind == "backstory" and not fresh))
    tried = sum(line.card == card.id and line.vetoed_by is None for line in scene.lines)
    good = _FRESH * bool(fresh) + _FAVOURED * sight.favours(card) + _CONCERNS * concerns
    # Never above nothing, so that it chooses between cards and does not prolong the scene.
    return (
        good
        - _FRESH
        - _FAVOURED
        - _CONCERNS
        - _ABSENT * absent
        - _REPEAT * recent
        - _STEAL * tried**2
    )


def _standing(dice: tuple[int, int]) -> str:
    mine, theirs = dice
    score = f"{counted(mine, 'die', 'dice')} to {theirs}"
    if mine == theirs:
        return f"{score}: dead level"
    return f"{score}: the underdog scores more" if mine < theirs else f"{score}: I should win it"


def _worn_down(sight: Sight, scene: Scene, side: int) -> bool:
    """Whether so many lines in a row have been vetoed that another would only waste time."""
    hopeless = any(seat not in scene.seats for seat in listening.spoilers(sight.world))
    last = [line for line in scene.lines if line.side == side][-(2 if hopeless else _PATIENCE) :]
    return sum(line.vetoed_by is not None for line in last) == (2 if hopeless else _PATIENCE)


def picks(sight: Sight, step: Pick) -> Iterator[Scored]:
    scene, side = sight.world.staged, step.side
    contest = Contest(sight, scene, scene.seats[1 - side])
    now = _dice(sight, scene)
    yield contest.value(now, (0, 0), ())[0], Pass(), f"I'll roll at {_standing(now)}."
    if _worn_down(sight, scene, side):
        return
    counts = scene.picks[side] + 1, scene.picks[1 - side]
    urge = contest.urge(scene.picks[side])
    for action in sight.may(Bring):
        card = sight.world.cards[action.card]
        stolen = card.id in scene.sides[1 - side]
        if stolen and not card.strength:
            continue
        guest = card.owner is not None and measures.is_guest(scene, card)
        lands = side if not guest else _likely_side(sight, scene, card)
        turns = (1, 1) if stolen else (0, 1) if step.extra else (1, 0)
        if guest or stolen:
            dice = _dice(sight, measures.with_card(scene, card.id, lands))
        else:
            dice = now[0] + card.strength, now[1]
        worth = contest.value(dice, counts, turns)[0] + urge
        worth += contest.taste * (_appeal(sight, scene, card) - _STALLING * (not card.strength))
        worth -= _leak(sight, scene, card)
        verb = "Stealing it makes" if stolen else "A guest might make it" if guest else "That makes"
        yield worth + sight.whim(0.3), action, f"{verb} {_standing(dice)}."


def _likely_side(sight: Sight, scene: Scene, guest: Card) -> int:
    """A guest usually joins whichever side keeps the scene's points down."""

    def paid(side: int) -> int:
        with_guest = measures.with_card(scene, guest.id, side)
        return sum(measures.forecast(sight.mode, sight.world, with_guest).points)

    return min((FOR, AGAINST), key=paid)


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


def _drama(sight: Sight, scene: Scene, card: Card) -> float:
    """How well this opposition suits the hero's own story, and whether it is a change."""
    (hero, foe), past = scene.names, sight.world.past
    due = ideas.next_plots(sight, scene)
    in_plot = any(card.text in plot.against or foe in plot.against for plot in due)
    if card.kind == "climax":
        in_plot = foe in (*plots.rivals(sight.world, hero), *plots.antagonists(sight.story, hero))
    stale = sum(each.sides[AGAINST][0] == card.id for each in past)
    stale += sum(each.names[AGAINST] == foe for each in past[-3:])
    aside = card.kind == "relationship" and scene.sides[FOR][0] not in card.of
    aside |= card.kind == "backstory" and not sight.story.knows(card.kind, card.text)
    # Playing the opposition pays, so nobody should be handed it again and again.
    fed = sum(each.seats[AGAINST] == scene.seats[AGAINST] for each in past[-len(sight.threats) :])
    return _IN_PLOT * in_plot - _SAME_FOE * (stale + aside) - _SAME_MEMBER * fed


def conflicts(sight: Sight) -> Iterator[Scored]:
    contests: dict[int, Contest] = {}
    for action in sight.may(Oppose):
        scene, card = ideas.named_scene(sight, action.card), sight.world.cards[action.card]
        rival, dice = scene.seats[AGAINST], _dice(sight, scene)
        if rival not in contests:
            contests[rival] = Contest(sight, scene, rival)
        contest = contests[rival]
        worth = contest.value(dice, (0, 0), (0, 1))[0]
        worth -= sum(
            sight.threats[seat]
            for seat, beads in enumerate(card.beads)
            if beads and seat not in scene.seats
        )
        worth += contest.taste * _drama(sight, scene, card)
        reason = f"Against {sight.name(rival)} I start at {_standing(dice)}."
        yield worth + sight.whim(0.6), action, reason
