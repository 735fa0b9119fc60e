"""Edits have consequences: how the plays bend when a beat is stopped or a character dies."""

import re
from itertools import permutations

import pytest
from msgspec.structs import replace

from game.content.plays import LESSON, load_content, playbills
from game.core.dice import Dice
from game.core.seats import Setup
from game.theatre.course import Ending, after, as_written, ending, plan, possible
from game.theatre.facts import BONDS, STATES, after_the_act, dies, terms
from game.theatre.kinds import KINDS
from game.theatre.motives import MOTIVES
from game.theatre.pressing import SAME_KIND, most_pressing
from game.theatre.urges import ideas


def staged(source):
    return load_content(Setup("plays-the-thing", (), 1, "", source=source), None)


def ids(play):
    return tuple(role.id for role in play.cast)


def told(beat):
    return f"{beat.who} {beat.kind} {beat.whom}".strip()


def foiling(play, *deeds):
    """The beats that happen, and the ending, once each of these is stopped in turn."""
    pinned, course = {}, as_written(play)
    for deed in deeds:
        slot = [told(beat) for beat in course.beats].index(deed)
        pinned[slot] = replace(course.beats[slot], foiled=True)
        course = plan(play, play.facts, ids(play), pinned=pinned)
    happened = [told(beat) for beat in course.beats if not beat.foiled]
    return happened, ending(course.facts, ids(play))


def motives(changes, slot=-2):
    play = staged("king-lear")
    facts = terms(changes).applied(play.facts)
    found = sorted(ideas(play.outline[slot], facts, ids(play)), key=lambda x: -x[0])
    return [told(beat) for _, beat in found]


def test_unedited_plays_end_as_everyone_remembers():
    lear, macbeth, dream = (foiling(staged(bill.id))[1] for bill in playbills()[:3])
    assert lear == Ending(("lear", "cordelia", "regan", "goneril", "edmund"), ("edgar",))
    assert macbeth == Ending(("macbeth", "lady", "banquo", "duncan", "lady-macduff"), ("malcolm",))
    assert dream.wed == (("lysander", "hermia"), ("demetrius", "helena")) and not dream.dead


def test_cordelia_never_banished_never_returns_and_lives_to_reign():
    happened, end = foiling(staged("king-lear"), "lear banish cordelia")
    assert not {"cordelia return", "lear banish kent", "lear madden"} & set(happened)
    assert end.crowned == ("cordelia",)


def test_lear_does_not_die_of_grief_for_a_living_daughter():
    _, end = foiling(staged("king-lear"), "edmund murder cordelia")
    assert not {"lear", "cordelia"} & set(end.dead)


def test_if_duncan_lives_macbeth_is_never_king():
    happened, end = foiling(staged("macbeth"), "macbeth murder duncan")
    assert "macbeth crown" not in happened and "duncan" not in end.dead


def test_a_charm_never_lifted_changes_who_marries():
    _, end = foiling(staged("midsummer"), "puck disenchant lysander")
    assert ("lysander", "helena") in end.wed


def test_one_cut_turns_the_lesson_round():
    play = staged(LESSON)
    assert foiling(play)[1] == Ending(("queen",), ("crumb",), ("pip",))
    assert foiling(play, "queen banish pip")[1] == Ending((), ("queen",), ("crumb",))


def test_single_edits_give_king_lear_ten_endings():
    play = staged("king-lear")
    assert len({foiling(play, told(beat))[1] for beat in as_written(play).beats}) >= 10


@pytest.mark.parametrize("source", [bill.id for bill in playbills()])
def test_t17_whoever_dies_at_the_start_every_later_beat_is_possible_without_them(source):
    play = staged(source)
    for victim in ids(play):
        facts = terms(dies(victim)).applied(play.facts)
        for slot, beat in enumerate(plan(play, facts, ids(play)).beats):
            assert possible(beat, facts) and victim not in beat.principals
            facts = after(play, slot, beat, facts)
            if slot == play.slots_in(play.act_of[slot])[-1]:
                facts = after_the_act(facts, ids(play))


@pytest.mark.parametrize("source", ["king-lear", "midsummer"])
def test_the_most_pressing_motive_does_not_depend_on_what_was_asked_before(source):
    play, dice, found = staged(source), Dice(7), set()
    cast, story = ids(play)[:4], set(play.facts)
    known = [f"{state} {who}" for state in STATES for who in cast[1:]]
    known += [f"{bond} {a} {b}" for bond in BONDS for a, b in permutations(cast, 2)]
    for _ in range(600):
        # Adding no faster than removing keeps most of the cast alive and able.
        story.add(dice.choice(known))
        if len(extra := sorted(story - play.facts)) > 15:
            story.remove(dice.choice(extra))
        slot, last = dice.choice([play.outline[6], *play.outline[-2:]]), dice.choice(["", "crown"])
        every = ideas(slot, story, ids(play))
        _, best = max(every, key=lambda idea: idea[0] + SAME_KIND * (idea[1].kind == last))
        assert most_pressing(slot, story, ids(play), last) == best
        found.add(best.motive)
    assert len(found) > 10


def test_a_murder_is_exposed_before_it_is_avenged():
    murder = f"{dies('lear')}, slain lear edmund, crowned goneril, mourned lear"
    hidden, known = motives(f"{murder}, secret edmund"), motives(f"{murder}, disgraced edmund")
    assert "kent reveal edmund" in hidden and "kent duel edmund" not in hidden
    assert known[0] == "kent duel edmund"


def test_nobody_avenges_a_villain():
    death = f"{dies('edmund')}, slain edmund kent, disgraced kent"
    assert "edgar duel kent" in motives(death)
    assert "edgar duel kent" not in motives(f"{death}, secret edmund")


def test_an_empty_throne_goes_to_the_blameless_heir():
    assert motives(f"{dies('lear')}, secret regan, disgraced goneril")[0] == "cordelia crown"


@pytest.mark.parametrize("name", MOTIVES)
def test_a_motive_speaks_only_of_characters_that_it_has(name):
    motive = MOTIVES[name]
    has = {"A", *"B" * (KINDS[motive.kind].whom != "nobody"), *"C" * ("C" in motive.needs)}
    assert set(re.findall(r"\b[ABC]\b", f"{motive.needs} {motive.why} {motive.changes}")) <= has
    prompt = motive.needs.partition(",")[0].split()
    assert not {"not", "or"} & set(prompt)
