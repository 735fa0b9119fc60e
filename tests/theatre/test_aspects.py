"""Every Part's and Plot's Invoke (T11) and Compel (T16)."""

import pytest

from game.theatre import actions as do
from game.theatre.aspects import PARTS, PLOTS, Aspect
from game.theatre.events import stage
from game.theatre.script import Beat
from game.theatre.world import Edit
from tests.theatre.troupe import KNIGHT, Troupe, recast

SAVE_CORDELIA, HURT_REGAN = Edit("prevent"), Edit("wound", "regan")
HURT_LEAR, HURT_EDGAR = Edit("wound", "lear"), Edit("wound", "edgar")
HELP_REGAN, RAIN = Edit("cure", "regan"), Edit("detail", value="Rain.")


def instead(who, kind, whom=""):
    return Edit("replace", beat=Beat(kind, who, whom))


# Kent's aspect, an Edit that its Invoke covers, and one that it does not.
INVOKES = {
    Aspect("ruler"): (instead("kent", "crown"), HURT_REGAN),
    Aspect("exile"): (HURT_EDGAR, HURT_REGAN),
    Aspect("maiden"): (HELP_REGAN, HURT_LEAR),
    Aspect("magician"): (instead("kent", "enchant", "regan"), HURT_REGAN),
    Aspect("fool"): (instead("kent", "jest", "lear"), HURT_REGAN),
    Aspect("knight"): (instead("kent", "duel", "edmund"), HELP_REGAN),
    Aspect("hero"): (SAVE_CORDELIA, HURT_REGAN),
    Aspect("family", "edgar"): (HURT_EDGAR, HURT_REGAN),
    Aspect("love", "regan"): (instead("kent", "woo", "regan"), HURT_REGAN),
    Aspect("forsworn", "regan"): (HELP_REGAN, HURT_REGAN),
    Aspect("betrayer", "regan"): (HURT_REGAN, HELP_REGAN),
    Aspect("enemy", "regan"): (HURT_REGAN, HURT_EDGAR),
    Aspect("friend", "regan"): (HELP_REGAN, HURT_REGAN),
    Aspect("invented", "regan", "In Debt"): (HELP_REGAN, HURT_EDGAR),
}
# What obeying does to the story, with Lear the nearest to play it against.
COMPELS = {
    "ruler": "not disguised kent",
    "exile": "suspects lear kent",
    "maiden": "suspects kent lear",
    "magician": "secret kent",
    "fool": "friend lear kent",
    "knight": "enemy kent lear",
    "hero": "forsworn kent lear",
    "family": "wronged kent edgar",
    "love": "courted kent regan",
    "forsworn": "spared kent regan",
    "betrayer": "suspects regan kent",
    "enemy": "enemy regan kent",
    "friend": "friend regan kent",
}


def kent(aspect):
    story = "wronged edgar kent, love regan kent, mad regan, disguised kent"
    return Troupe("lead kent", "ham fool", cast=recast("kent", aspect), opening=story).notes("kent")


def test_every_aspect_is_tried():
    assert {aspect.kind for aspect in INVOKES} - {"invented"} == set(COMPELS) == {*PARTS, *PLOTS}


@pytest.mark.parametrize("aspect", INVOKES, ids=lambda aspect: aspect.kind)
def test_t11_an_aspect_adds_two_dice_for_a_point_where_its_invoke_fits(aspect):
    fitting, unfitting = INVOKES[aspect]
    troupe = kent(aspect).wings().force(1, fitting, aspect)
    assert (troupe.world.sides[0].pool, troupe.points[1]) == (3 + 2, 5 - 1 - 1)
    for edit in unfitting, RAIN:
        troupe = kent(aspect).wings().propose(1, edit).do(0, do.Refuse())
        troupe.refuses(1, do.Force((aspect,)), "helps only")


@pytest.mark.parametrize(("kind", "fits"), [("friend", True), ("enemy", False)])
def test_t12_an_opposers_aspect_must_fit_the_opposite_outcome(kind, fits):
    aspect = Aspect(kind, "regan")
    troupe = kent(aspect).wings().force(2, HURT_REGAN)
    assert (do.Oppose((aspect,)) in troupe.can(1, do.Oppose)) == fits


@pytest.mark.parametrize("aspect", [a for a in INVOKES if a.kind in COMPELS], ids=lambda a: a.kind)
def test_t16_a_compel_pays_one_from_the_purse_and_changes_the_story(aspect):
    troupe, fact = kent(aspect), COMPELS[aspect.kind].removeprefix("not ")
    before = troupe.world.has(fact)
    troupe.do(0, do.Compel(1, aspect)).do(1, do.Obey())
    assert troupe.world.has(fact) == (fact == COMPELS[aspect.kind]) != before
    assert troupe.points == [4, 6, 5]


def test_t16_refusing_costs_two_which_go_to_the_purse():
    troupe = kent(KNIGHT).do(0, do.Compel(1, KNIGHT)).do(1, do.Resist())
    assert troupe.points == [7, 3, 5] and not troupe.seen(stage.Spurred)


def test_t16_refusing_needs_two():
    troupe = kent(KNIGHT).give(1, 1).do(0, do.Compel(1, KNIGHT))
    assert troupe.can(1, object) == [do.Obey()]


def test_a_compel_needs_a_point_in_the_purse_and_an_aspect_on_the_sheet():
    kent(KNIGHT).give(0, 0).refuses(0, do.Compel(1, KNIGHT), "purse is empty")
    kent(KNIGHT).refuses(0, do.Compel(1, Aspect("fool")))
