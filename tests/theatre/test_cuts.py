"""From "Cut!" to "Action!": T10 to T12, each kind of Edit, and the dice."""

from itertools import product
from math import sqrt

import pytest

from game.core.contract import Pass
from game.core.dice import Dice
from game.theatre import actions as do
from game.theatre import pools
from game.theatre.aspects import Aspect
from game.theatre.events import cuts, stage
from game.theatre.script import Beat
from game.theatre.steps.cut import Contest, RuleOnEdit
from game.theatre.world import Edit, Side
from tests.theatre.troupe import EXILE, KNIGHT, Troupe, recast

PREVENT, RAIN, FRIEND = Edit("prevent"), Edit("detail", value="Rain."), Aspect("friend", "lear")
ODDS = {3: (0.6250, 0.0926, 0), 5: (0.9838, 0.7785, 0.3052), 7: (0.9999, 0.9879, 0.8628)}


def three(**options):
    """Everyone has three dice for anything: two for the Chop, and one for the Place."""
    return Troupe("lead kent", "villain edmund", "lead regan", **options).wings()


def carried(troupe):
    return [event.side.seat for event in troupe.seen(cuts.Carried)]


def test_t10_a_cut_costs_a_point_from_anywhere_and_an_accepted_edit_earns_one():
    troupe = three().propose(1, PREVENT)
    assert "kent" not in troupe.world.onstage and troupe.points == [5, 4, 5, 5]
    assert troupe.do(0, do.Accept()).points == [5, 5, 5, 5]
    assert not troupe.finish().world.has("exiled", "cordelia")
    three().give(1, 0).refuses(1, do.Cut())


def test_t10_a_refused_edit_that_is_dropped_changes_nothing():
    troupe = three().propose(1, PREVENT).do(0, do.Refuse()).do(1, Pass())
    assert troupe.points[1] == 4 and troupe.finish().world.has("exiled", "cordelia")


def test_t10_one_cut_a_beat_even_if_the_beat_is_rebuilt_and_no_edit_adds_a_slot():
    troupe = three().carry(1, Edit("replace", beat=Beat("woo", "edgar", "regan")))
    troupe.refuses(1, do.Cut(), "had your Cut")
    assert troupe.can(2, do.Cut) and troupe.wings(slot=1).can(1, do.Cut)
    assert len(troupe.finish().seen(stage.BeatPlayed)) == 20


@pytest.mark.parametrize(
    ("coming", "edit", "chop", "size", "outcome"),
    [
        ("", PREVENT, "pathos", "minor", "not exiled cordelia"),
        ("", Edit("redirect", "regan"), "logos", "minor", "exiled regan"),
        ("", Edit("replace", beat=Beat("die", "regan")), "pathos", "major", "dead regan"),
        ("edgar duel edmund", Edit("reverse"), "logos", "major", "dead edgar"),
        ("edgar duel edmund", PREVENT, "logos", "major", "not dead edmund"),
        ("", Edit("wound", "regan"), "logos", "minor", "wounded regan"),
        ("", Edit("poison", "regan"), "logos", "minor", "poisoned regan"),
        ("", Edit("wound", "regan", mortal=True), "logos", "major", "doomed regan"),
        ("", Edit("poison", "regan", mortal=True), "logos", "major", "doomed regan"),
        ("", Edit("cure", "edgar"), "pathos", "minor", "not mad edgar"),
        ("", Edit("part", "regan", aspect=KNIGHT), "pathos", "major", "knight regan"),
        ("", Edit("plot", "regan", aspect=FRIEND), "pathos", "major", "friend regan lear"),
        ("", Edit("set", value="street"), "ethos", "minor", "moved street"),
        ("", Edit("place", value="Moat"), "ethos", "major", "exiled cordelia"),
        ("", RAIN, "ethos", "trivial", "exiled cordelia"),
        ("", Edit("quirk", "lear", value="hums"), "pathos", "trivial", "exiled cordelia"),
    ],
)
def test_each_kind_of_edit_has_its_chop_its_size_and_its_effect(coming, edit, chop, size, outcome):
    troupe = three(beats={0: coming} if coming else None, opening="mad edgar").carry(1, edit)
    side = troupe.seen(cuts.Carried)[0].side
    assert (side.chop, side.size) == (chop, size)
    fact = outcome.removeprefix("not ")
    assert troupe.notes(slot=1).world.has(fact) == (fact == outcome)


def test_edits_to_the_setting_change_it():
    world = three().carry(1, Edit("set", value="nature")).carry(2, Edit("place", value="Bog")).world
    assert (world.set, world.places[1:]) == ("nature", ("Bog",))


def test_saving_the_dying_is_a_major_edit():
    troupe = three().carry(1, Edit("poison", "lear", mortal=True)).carry(2, Edit("cure", "lear"))
    assert troupe.seen(cuts.Carried)[1].side.size == "major"
    assert troupe.finish().world.ending.dead == ()


@pytest.mark.parametrize(
    ("coming", "edit"),
    [
        ("kent wed regan", Edit("reverse")),
        ("kent quarrel regan", Edit("replace", beat=Beat("quarrel", "regan", "kent"))),
        ("lear banish regan", Edit("redirect", "regan")),
    ],
)
def test_an_edit_must_change_something(coming, edit):
    three(beats={0: coming}).do(1, do.Cut()).refuses(1, do.Propose(edit), "happens already")


def test_a_beat_can_be_prevented_after_its_motive_has_gone():
    troupe = Troupe("lead kent", "ham regan", opening="wounded lear").cast()
    troupe.do(0, do.Rewrite(0, Beat("heal", "kent", "lear", motive="bandage"))).wings()
    troupe.carry(1, Edit("plot", "kent", aspect=Aspect("enemy", "lear")))
    assert troupe.carry(2, PREVENT).world.beat.foiled


def test_the_playwright_sizes_a_written_edit_but_never_below_what_it_does():
    troupe = three().do(1, do.Cut(), do.Write("A goose walks in."))
    assert len(troupe.can(0, do.SizeUp)) == 9
    troupe.do(0, do.SizeUp("minor", "ethos"), do.Refuse()).do(1, do.Force()).roll(5, 5, 4)
    assert carried(troupe) == []
    troupe.do(2, do.Cut(), do.Write("Lear relents."))
    assert troupe.can(0, do.SizeUp) == [do.SizeUp("minor", "pathos"), do.SizeUp("major", "pathos")]
    assert isinstance(three().do(1, do.Cut(), do.Write("Lear dies.")).step, RuleOnEdit)


@pytest.mark.parametrize(("edit", "dice"), [(Edit("wound", "lear"), 4), (PREVENT, 3), (RAIN, 2)])
def test_t11_the_pool_is_the_chop_that_fits_and_a_free_die_for_the_place(edit, dice):
    troupe = Troupe("lead kent 321", "ham regan").wings().force(1, edit).roll()
    assert troupe.seen(cuts.Rolled)[0].dice == ((1, (1,) * dice),)
    assert troupe.points[1] == 4


def test_t11_the_rulebooks_kent_gathers_seven_dice_for_two_points():
    troupe = three(cast=recast("kent", KNIGHT, FRIEND)).force(1, PREVENT, KNIGHT, FRIEND).roll()
    assert troupe.seen(cuts.Rolled)[0].dice == ((1, (1,) * 7),)
    assert troupe.points[1] == 5 - 1 - 2


def test_t11_one_part_and_one_plot_at_most_and_each_is_paid_for():
    troupe = three(cast=recast("kent", KNIGHT, EXILE, FRIEND)).propose(1, PREVENT)
    troupe.do(0, do.Refuse())
    assert {do.Force((KNIGHT,)), do.Force((EXILE,))} < set(troupe.can(1, do.Force))
    troupe.refuses(1, do.Force((KNIGHT, EXILE)))
    troupe.give(1, 1).refuses(1, do.Force((KNIGHT, FRIEND)), "two story points")
    assert troupe.give(1, 0).can(1, do.Force) == [do.Force()]


@pytest.mark.parametrize(
    ("edit", "target"),
    [(RAIN, 10), (Edit("set", value="street"), 15), (Edit("place", value="Moat"), 20)],
)
def test_t11_the_sum_must_meet_the_target(edit, target):
    for total in (target - 1, target):
        faces = [(total + die) // 4 for die in range(4)]
        troupe = Troupe("lead kent 213", "ham regan").wings().force(1, edit).roll(*faces)
        assert carried(troupe) == [1] * (total == target)
        assert troupe.points[1] == 4


@pytest.mark.parametrize("dice", ODDS)
def test_the_odds_are_the_rulings(dice):
    assert tuple(round(pools.odds(dice, target), 4) for target in (10, 15, 20)) == ODDS[dice]


@pytest.mark.parametrize("invoked", [(), (KNIGHT,), (KNIGHT, FRIEND)], ids=len)
def test_real_rolls_match_the_odds_within_sampling_error(invoked):
    # At the end of the play there is little to rebuild after each success, so this is quick.
    cast, beats = recast("kent", KNIGHT, FRIEND), {19: "lear banish cordelia"}
    troupe = Troupe("lead kent", "ham regan", cast=cast, beats=beats).wings(slot=19)
    game, state, rolls = troupe.game, troupe.force(1, PREVENT, *invoked).state, 1000
    state.dice = Dice.seeded("rolls", len(invoked))
    totals = []
    for _ in range(rolls):
        trial = game.copy(state)
        events = game.apply(trial, 2, Pass())
        totals += [sum(e.dice[0][1]) for e in events if isinstance(e, cuts.Rolled)]
        state.dice = trial.dice
    for target, odds in zip((10, 15, 20), ODDS[3 + 2 * len(invoked)], strict=True):
        share = sum(total >= target for total in totals) / rolls
        assert abs(share - odds) <= 3.5 * sqrt(odds * (1 - odds) / rolls)


def test_t12_only_a_forced_edit_can_be_opposed():
    troupe = three().propose(1, PREVENT)
    assert troupe.asked == (0,)
    assert not isinstance(troupe.do(0, do.Accept()).step, Contest)
    assert three().force(1, PREVENT).asked == (2, 3)


@pytest.mark.parametrize(
    ("caller", "opposer", "wins"),
    [((5, 5, 5), (6, 5, 5), False), ((6, 5, 5), (5, 5, 5), True), ((5, 5, 5), (5, 5, 5), True)],
)
def test_t12_opposing_is_free_and_the_higher_success_wins_with_a_tie_to_the_caller(
    caller, opposer, wins
):
    troupe = three().force(2, PREVENT).do(1, do.Oppose()).roll(*caller, *opposer)
    assert [rolled.dice for rolled in troupe.seen(cuts.Rolled)] == [((2, caller), (1, opposer))]
    assert (carried(troupe), troupe.points[1]) == ([2] * wins, 5)


def test_t12_an_opposer_has_the_same_target():
    troupe = three().force(1, PREVENT).do(2, do.Oppose()).roll(1, 1, 1, 5, 5, 4)
    assert troupe.seen(cuts.Failed) == [cuts.Failed(by=None)]


def test_t12_a_rival_costs_a_cut_and_has_its_own_target():
    troupe = three().force(1, PREVENT).propose(2, RAIN).do(2, do.Force()).roll(5, 5, 4, 4, 3, 3)
    assert (carried(troupe), troupe.points) == ([2], [5, 4, 4, 5])
    troupe.refuses(2, do.Cut(), "had your Cut")


def test_t12_a_tie_between_others_goes_clockwise_from_the_caller():
    troupe = three().force(2, PREVENT)
    troupe.propose(1, RAIN).do(1, do.Force()).load(1, 1, 1, *[4] * 6)
    assert carried(troupe.propose(3, RAIN).do(3, do.Force())) == [3]


def test_the_chance_shown_in_a_contest_is_exact():
    world = three().world
    sides = [Side(2, RAIN, "trivial", "ethos", pool=2), Side(1, RAIN, "trivial", "ethos", pool=2)]
    sums = [(a + b, c + d) for a, b, c, d in product(range(1, 7), repeat=4)]
    caller = sum(10 <= mine >= theirs for mine, theirs in sums) / len(sums)
    rival = sum(10 <= theirs > mine for mine, theirs in sums) / len(sums)
    assert [pools.chance(world, sides, side) for side in sides] == pytest.approx([caller, rival])
