"""Each Actor's private wish for the ending. None comes true in the play as written."""

from itertools import combinations

from game.core.dice import Dice
from game.theatre import course
from game.theatre.course import Ending
from game.theatre.script import Play
from game.theatre.world import Ambition


def met(ambition: Ambition, ending: Ending) -> bool:
    who = ambition.who
    return {
        "survive": who not in ending.dead,
        "fall": who in ending.dead + ending.exiled,
        "crown": ending.crowned == (who,),
        "wed": {who, ambition.whom} in map(set, ending.wed),
        "unwed": all(who not in couple for couple in ending.wed),
    }[ambition.kind]


def deal(play: Play, count: int, dice: Dice) -> list[Ambition]:
    """As many kinds of wish as there can be, and no two about one character while others remain."""
    cast, facts = tuple(role.id for role in play.cast), course.as_written(play).facts
    written = course.ending(facts, cast)
    single = [who for who in cast if f"married {who}" not in play.facts]
    couples = [
        pair for pair in combinations(single, 2) if "family {} {}".format(*pair) not in facts
    ]
    sparks = ("love {0} {1}", "love {1} {0}", "courted {0} {1}", "courted {1} {0}")
    piles = [
        [Ambition("survive", who) for who in cast],
        [Ambition("crown", who) for who in cast],
        [Ambition("fall", who) for who in cast],
        [Ambition("wed", *two) for two in couples if any(s.format(*two) in facts for s in sparks)],
        [Ambition("unwed", who) for who in cast if play.genre == "comedy"],
    ]
    piles = [unmet for pile in piles if (unmet := [a for a in pile if not met(a, written)])]
    dice.shuffle(piles)
    dealt: list[Ambition] = []
    for number in range(count):
        pile, taken = piles[number % len(piles)], {ambition.who for ambition in dealt}
        dealt.append(dice.choice([each for each in pile if each.who not in taken] or pile))
    dice.shuffle(dealt)
    return dealt
