"""Rehearses a play as it is written, to find what cannot happen."""

from collections.abc import Iterator

from game.core.errors import PlayerError
from game.theatre.course import after, stands
from game.theatre.facts import Facts, after_the_act, terms
from game.theatre.kinds import KINDS
from game.theatre.script import Beat, Play, Take

_ROMANCE = ("love", "dotes", "courted", "wed")


def place_of(act: int, beat: int, take: int = 0) -> str:
    return f"Act {act}, beat {beat}" + f", stand-in {take}" * bool(take)


def checked(play: Play) -> Play:
    _check_kin("the cast", play.facts, play.facts)
    facts, cast = play.facts, tuple(role.id for role in play.cast)
    for act in range(1, len(play.acts) + 1):
        for number, slot in enumerate(play.slots_in(act), 1):
            for index, take in enumerate(play.slots[slot]):
                changes = terms(f"{KINDS[take.kind].changes}, {take.changes}", take.who, take.whom)
                added = frozenset(changes.yes)
                _check_kin(place_of(act, number, index), added, facts | added)
            take = play.slots[slot][0]
            beat = Beat(take.kind, take.who, take.whom, 0)
            if not stands(play, slot, beat, facts):
                raise PlayerError(
                    f"{place_of(act, number)}: it cannot happen as written, because it needs "
                    f"{next(_unmet(take, facts))!r}: change this beat or an earlier one"
                )
            facts = after(play, slot, beat, facts)
            _check_kin(place_of(act, number), facts, facts)
        facts = after_the_act(facts, cast)
    return play


def _check_kin(where: str, bonds: Facts, facts: Facts) -> None:
    for fact in sorted(fact for fact in bonds if fact.startswith(_ROMANCE)):
        bond, *pair = fact.split()
        if bond in _ROMANCE and f"family {' '.join(pair)}" in facts:
            raise PlayerError(
                f"{where}: {' and '.join(pair)} are kin, so they cannot be lovers: "
                "remove the love or the kinship"
            )


def _unmet(take: Take, facts: Facts) -> Iterator[str]:
    kind = KINDS[take.kind]
    whom = {"living": "not dead B", "dead": "dead B", "nobody": ""}[kind.whom]
    needs = terms(",".join(["not dead A", whom, kind.needs, take.needs]), take.who, take.whom)
    yield from (f"not {fact}" for fact in sorted(facts.intersection(needs.no)))
    yield from sorted(set(needs.yes) - facts)
    yield from (" or ".join(sorted(group)) for group in needs.either if facts.isdisjoint(group))
    yield "a Set that suits it"
