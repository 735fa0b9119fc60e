"""Setting and playing an Act: T2, T9, T15 and T17, summonses and entrances."""

import pytest

from game.core.contract import Pass
from game.theatre import actions as do
from game.theatre.aspects import Aspect
from game.theatre.course import Ending
from game.theatre.events import cuts, stage
from game.theatre.script import Beat
from game.theatre.steps.act import BringAspects, SetTheAct
from game.theatre.steps.casting import Recast
from game.theatre.steps.lines import Speak
from game.theatre.steps.wings import Wings
from game.theatre.world import Edit
from tests.theatre.troupe import CAST, EXILE, KNIGHT, MAIDEN, OATH, Troupe, recast

DECREES = [
    Edit("wound", "lear"),
    Edit("poison", "lear"),
    Edit("wound", "lear", mortal=True),
    Edit("part", "lear", aspect=Aspect("magician")),
    Edit("plot", "lear", aspect=Aspect("enemy", "kent")),
    Edit("place", value="Draughty Hall"),
]


def pair(**options):
    """Kent waits in the wings, and Cordelia is about to be banished."""
    return Troupe("lead kent", "ingenue cordelia", **options)


@pytest.mark.parametrize("edit", DECREES, ids=lambda edit: edit.kind)
def test_t2_wounds_poison_and_added_aspects_cost_the_purse_a_point(edit):
    troupe = pair().notes()
    before = troupe.world.copy()
    assert troupe.do(0, do.Decree(edit)).points == [4, 5, 5]
    assert (troupe.world.facts, troupe.world.places) != (before.facts, before.places)
    pair().notes().give(0, 0).refuses(0, do.Decree(edit), "purse is empty")


def test_t2_the_purse_is_refilled_to_five_each_act():
    troupe = pair().notes().do(0, *map(do.Decree, DECREES[3:]))
    assert troupe.notes(slot=3).points[0] == 2
    assert troupe.notes(slot=4).points[0] == 5


def test_t2_rewards_and_accepted_edits_come_from_the_bank():
    troupe = pair().wings().give(0, 0).carry(1, Edit("prevent"))
    troupe.until(Speak).do(0, Pass()).do(2, do.Say("Oh.")).do(0, do.Reward((2,)))
    assert troupe.points == [0, 5, 6]


def test_t2_the_playwright_deals_one_mortal_blow_an_act():
    troupe = pair().notes().do(0, do.Decree(Edit("wound", "regan", mortal=True)))
    second = do.Decree(Edit("poison", "edgar", mortal=True))
    troupe.notes(slot=3).refuses(0, second, "one mortal")
    assert troupe.notes(slot=4).do(0, second).world.has("doomed", "edgar")


def test_the_playwright_chooses_the_set_the_place_the_opening_cast_and_the_course():
    troupe = pair().cast()
    troupe.do(0, do.ChooseSet("street"), do.ChoosePlace("Fish Dock"), do.Open("edgar", True))
    world = troupe.do(0, do.Rewrite(1, Beat("woo", "kent", "regan"))).notes().world
    assert (world.set, world.places) == ("street", ("Fish Dock",))
    assert set(world.onstage) == {"lear", "cordelia", "edgar"}
    assert troupe.finish().seen(stage.BeatPlayed)[1].beat == Beat("woo", "kent", "regan")


def test_an_act_opens_with_at_least_two():
    troupe = pair(beats={0: "lear brood"}).cast()
    assert len(troupe.world.onstage) == 2
    troupe.refuses(0, do.Open(troupe.world.onstage[1], False), "at least two")


def test_t9_parts_up_to_logos_and_plots_up_to_pathos():
    love = Aspect("love", "regan")
    cast = recast("kent", KNIGHT, EXILE, OATH, love)
    troupe = Troupe("lead kent 123", "ham lear", cast=cast).cast().until(BringAspects)
    troupe.refuses(1, do.Bring((KNIGHT, EXILE)), "Logos")
    troupe.refuses(1, do.Bring((MAIDEN,)), "your sheet")
    assert troupe.do(1, do.Bring((EXILE, OATH, love))).world.actors[1].brought == (
        EXILE,
        OATH,
        love,
    )
    troupe = Troupe("lead kent 213", "ham lear", cast=cast).cast().until(BringAspects)
    troupe.refuses(1, do.Bring((OATH, love)), "Pathos")


def test_t9_what_is_left_behind_cannot_be_invoked_but_can_be_compelled_and_brought_next_time():
    troupe = Troupe("ham kent 123", "ham lear").cast().do(0, do.Open("kent", True), Pass())
    troupe.do(1, do.Bring((EXILE,))).do(0, do.Compel(1, KNIGHT)).do(1, do.Obey())
    troupe.wings().propose(1, Edit("wound", "regan")).do(0, do.Refuse())
    troupe.refuses(1, do.Force((KNIGHT,)), "did not bring")
    troupe.until(BringAspects, 4).do(1, do.Bring((KNIGHT,)))
    assert troupe.world.actors[1].brought == (KNIGHT,)


def test_a_summons_is_free_and_only_from_the_stage():
    troupe = pair().wings()
    troupe.refuses(1, do.Summon("edgar"))
    assert "kent" in troupe.do(2, do.Summon("kent")).world.onstage
    assert troupe.points == [5, 5, 5]


def test_t2_forcing_an_entrance_pays_three_into_the_purse():
    pair().wings().give(1, 2).refuses(1, do.Enter(), "3 story points")
    troupe = pair().wings().do(1, do.Enter())
    assert (troupe.points, "kent" in troupe.world.onstage) == ([8, 2, 5], True)


@pytest.mark.parametrize(("harm", "state"), [("wound", "wounded"), ("poison", "poisoned")])
@pytest.mark.parametrize("slot", [0, 3])
def test_t15_wounds_and_poison_heal_at_the_end_of_the_next_act(harm, state, slot):
    troupe = pair().notes(slot=slot).do(0, do.Decree(Edit(harm, "kent")))
    assert troupe.notes(slot=7).world.has(state, "kent")
    assert not troupe.notes(slot=8).world.has(state, "kent")
    assert troupe.finish().world.ending.dead == ()


@pytest.mark.parametrize("harm", ["wound", "poison"])
@pytest.mark.parametrize("slot", [0, 16])
def test_t15_mortal_ones_kill_at_the_end_of_this_act(harm, slot):
    troupe = pair().notes(slot=slot).do(0, do.Decree(Edit(harm, "regan", mortal=True)))
    assert "regan" in troupe.wings(slot=slot + 3).world.living
    while troupe.world.slot < slot + 4:
        troupe.idle()
    assert troupe.seen(stage.Died) == [stage.Died("regan", lingered=True)]


def test_t15_a_dead_characters_actor_is_offstage_and_cannot_enter_but_may_cut():
    troupe = Troupe("villain kent", "ham lear", beats={0: "edmund murder kent"}).wings(slot=1)
    troupe.refuses(1, do.Enter(), "dead")
    troupe.refuses(2, do.Summon("kent"))
    assert troupe.can(1, do.Cut) and troupe.can(1, do.Rumour) and not troupe.can(1, do.Strike)


@pytest.mark.parametrize("role", ["edgar", "albany"])
def test_t15_they_are_cast_again_before_the_next_act(role):
    troupe = pair(beats={0: "edmund murder kent"}).cast().until(Recast)
    assert (troupe.world.act, troupe.world.slot) == (1, 4)
    for taken in ("kent", "cordelia"):
        troupe.refuses(1, do.Claim(taken))
    troupe.do(1, do.Claim(role)).until(SetTheAct)
    assert troupe.world.actors[1].role == role and role in troupe.world.living


def test_t15_an_actor_whom_the_script_forgets_still_appears_in_every_act():
    troupe = Troupe("lead edgar", "ham regan").finish()
    entrances = [who for entered in troupe.seen(stage.Entered) for who in entered.roles]
    assert entrances.count("edgar") == entrances.count("regan") == 5


def test_t17_only_the_fifth_act_announces_its_ending():
    troupe = pair(beats={19: "lear die"}).finish()
    promised = [rose.promised for rose in troupe.seen(stage.CurtainRose)]
    assert promised == [None] * 4 + [Ending(dead=("lear",))]
    assert troupe.world.ending == promised[-1] and troupe.game.outcome(troupe.state)


@pytest.mark.parametrize(("slot", "size"), [(15, "minor"), (16, "major")])
def test_t17_changing_the_ending_is_a_major_edit(slot, size):
    troupe = pair(beats={slot: "lear banish regan"}).wings(slot=slot).propose(1, Edit("prevent"))
    assert troupe.seen(cuts.Proposed)[0].side.size == size


def test_t17_the_villains_free_blow_cannot_change_the_ending():
    troupe = Troupe("villain fool", "ham kent", beats={19: "lear murder regan"}).wings(slot=16)
    troupe.refuses(1, do.Strike("lear", poison=False), "Major Edit")


def test_t17_an_impossible_beat_is_rebuilt():
    troupe = pair(beats={0: "lear banish cordelia", 9: "cordelia return"}).wings()
    played = troupe.carry(1, Edit("prevent")).finish().seen(stage.BeatPlayed)
    assert [each.slot for each in played] == [*range(20)]
    assert played[9].beat.kind != "return"


def test_t17_the_play_ends_even_with_nobody_left_to_play_it():
    beats = {16: "lear die", 17: "fool die", 18: "cordelia die"}
    troupe = Troupe("ham lear", "ham fool", beats=beats, cast=(CAST[0], CAST[2], CAST[-1]))
    assert len(troupe.finish().world.ending.dead) == 3
    assert troupe.seen(stage.BeatPlayed)[-1].slot == 18


def test_whoever_let_a_beat_go_by_is_asked_again_if_it_becomes_another():
    troupe = pair().wings().do(1, Pass()).carry(2, Edit("detail", value="It rains."))
    assert troupe.asked == (2,)
    troupe = pair().wings().do(1, Pass()).carry(2, Edit("redirect", "kent"))
    assert isinstance(troupe.step, Wings) and troupe.can(1, do.Cut)
