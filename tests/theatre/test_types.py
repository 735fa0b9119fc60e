"""The four Types: their eight abilities (T13, T14) and their Directions (T16)."""

import pytest

from game.core.contract import Pass
from game.theatre import actions as do
from game.theatre.events import cuts, stage
from game.theatre.steps.cut import MayReroll
from game.theatre.steps.lines import Speak
from game.theatre.world import Edit
from tests.theatre.troupe import EXILE, KNIGHT, Troupe

PATHOS, LOGOS, ETHOS = Edit("prevent"), Edit("wound", "regan"), Edit("set", value="street")
ABILITIES = (do.BringMore, do.Lend, do.Clamour, do.Strike, do.Rumour)


def table(kind, onstage, chops="222"):
    """Seat 1 plays Kent. Seat 2 plays Cordelia, who is onstage with Lear."""
    return Troupe(f"{kind} kent {chops}", "lead cordelia").notes(*["kent"] * onstage)


@pytest.mark.parametrize(
    ("kind", "onstage", "offstage"),
    [
        ("lead", {do.BringMore}, {do.Lend}),
        ("ham", set(), {do.Clamour}),
        ("villain", {do.Strike}, {do.Rumour}),
        ("ingenue", set(), set()),
    ],
)
def test_t14_an_ability_works_only_in_its_position(kind, onstage, offstage):
    for position, expected in ((True, onstage), (False, offstage)):
        troupe = table(kind, position, "123").give(2, 0).wings()
        assert set(map(type, troupe.can(1, ABILITIES))) == expected
        assert not troupe.give(1, 0).can(1, ABILITIES)


def test_t9_the_lead_onstage_pays_one_for_one_more_part():
    troupe = Troupe("lead kent 123", "ham lear").cast().do(0, do.Open("kent", True), Pass())
    troupe.do(1, do.Bring((EXILE,))).wings().do(1, do.BringMore(KNIGHT))
    assert (troupe.world.actors[1].brought, troupe.points[1]) == ((EXILE, KNIGHT), 4)
    assert troupe.force(1, LOGOS, KNIGHT).world.sides[0].pool == 1 + 2 + 1


def test_the_lead_offstage_pays_for_an_actor_who_has_run_out():
    troupe = table("lead", False).wings()
    troupe.refuses(1, do.Lend(2))
    troupe.give(2, 0).refuses(2, do.Cut())
    assert troupe.do(1, do.Lend(2)).do(2, do.Cut()).points == [5, 4, 0]


@pytest.mark.parametrize(("onstage", "left"), [(True, 1), (False, 0)])
def test_t10_the_ham_cuts_for_free_only_onstage(onstage, left):
    assert table("ham", onstage).give(1, 1).wings().do(1, do.Cut()).points[1] == left


def test_the_ham_onstage_cuts_with_no_points_and_gains_none_by_backing_out():
    assert table("ham", True).give(1, 0).wings().do(1, do.Cut(), Pass()).points[1] == 0


@pytest.mark.parametrize(("answer", "points"), [(do.Obey(), [5, 4, 6]), (do.Resist(), [7, 4, 3])])
def test_the_ham_offstage_compels_an_actor_to_call_for_him(answer, points):
    troupe = table("ham", False).wings().do(1, do.Clamour(2)).do(2, answer)
    assert (troupe.points, "kent" in troupe.world.onstage) == (points, answer == do.Obey())


@pytest.mark.parametrize(("poison", "state"), [(False, "wounded"), (True, "poisoned")])
def test_the_villain_onstage_wounds_or_poisons_with_no_roll(poison, state):
    troupe = table("villain", True).wings()
    troupe.refuses(1, do.Strike("kent", poison))
    troupe.do(1, do.Strike("lear", poison))
    assert troupe.world.has(state, "lear") and not troupe.world.has("doomed", "lear")
    assert troupe.points[1] == 4 and not troupe.seen(cuts.Rolled)


def test_the_villain_offstage_adds_a_rumour():
    troupe = table("villain", False).wings().do(1, do.Rumour("lear", "regan", "She snores."))
    assert troupe.world.has("suspects", "lear", "regan") and troupe.points[1] == 4
    assert troupe.seen(stage.Rumoured) == [stage.Rumoured(1, "lear", "regan", "She snores.")]


@pytest.mark.parametrize("edit", [PATHOS, LOGOS, ETHOS], ids=["pathos", "logos", "ethos"])
@pytest.mark.parametrize("roller", [1, 2])
@pytest.mark.parametrize("onstage", [True, False])
def test_the_ingenue_rerolls_her_pathos_onstage_and_anothers_logos_offstage(onstage, roller, edit):
    troupe = table("ingenue", onstage).wings().force(roller, edit).roll()
    allowed = (onstage, roller, edit) in ((True, 1, PATHOS), (False, 2, LOGOS))
    assert troupe.can(1, do.Reroll) == [do.Reroll(roller)] * allowed
    if allowed:
        before = troupe.points[1]
        troupe.load(5, 5, 5).do(1, do.Reroll(roller))
        assert troupe.seen(cuts.Carried)[0].side.dice == (5, 5, 5)
        assert troupe.points[1] == before - 1


def test_t13_a_reroll_is_of_the_whole_pool_and_once_an_edit():
    troupe = Troupe("ingenue kent", "lead cordelia", "ingenue edgar").wings()
    troupe.force(2, LOGOS).roll(6, 6, 2)
    assert set(troupe.asked) == {1, 3}
    troupe.load(2, 2, 6).do(1, do.Reroll(2))
    assert troupe.seen(cuts.Failed) and not isinstance(troupe.step, MayReroll)


def test_t13_a_roll_that_succeeded_is_not_rerolled():
    assert not table("ingenue", True).wings().force(1, PATHOS).roll(5, 5, 5).can(1, do.Reroll)


@pytest.mark.parametrize(
    ("kind", "demand", "fact"),
    [
        ("lead", "face the threat", "enemy lear kent"),
        ("villain", "plea for mercy", "wronged kent lear"),
        ("ingenue", "danger", "secret kent"),
    ],
)
def test_t16_a_direction_is_free_cannot_be_refused_and_changes_the_story(kind, demand, fact):
    troupe = table(kind, True).do(0, do.Direct(1))
    assert demand in troupe.seen(stage.Spurred)[0].demand
    assert (troupe.asked, troupe.points, troupe.world.has(fact)) == ((0,), [5, 5, 5], True)


def test_the_hams_direction_is_a_soliloquy():
    troupe = table("ham", True).do(0, do.Direct(1))
    assert troupe.step == Speak(1, "kent", soliloquy=True)
    assert troupe.do(1, do.Say("Why me?")).seen(stage.Said)[0].line.soliloquy


def test_t16_one_direction_an_actor_an_act():
    troupe = Troupe("lead lear", "lead cordelia").notes().do(0, do.Direct(1), do.Direct(2))
    troupe.notes(slot=3).refuses(0, do.Direct(1), "one Direction")
    assert do.Direct(1) in troupe.notes(slot=4).can(0, do.Direct)
