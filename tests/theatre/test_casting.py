"""Making an Actor and casting the play: T1 and T3 to T8."""

from itertools import product

import pytest

from game.content.characters import seat_toys
from game.content.plays import load_content
from game.core.contract import Pass
from game.core.errors import PlayerError
from game.core.seats import Setup
from game.theatre import actions as do
from game.theatre.aspects import MEANINGS, Aspect, Chops
from game.theatre.events.casting import RoleTaken
from game.theatre.steps.act import SetTheAct
from game.theatre.steps.casting import OfferRole
from tests.theatre.troupe import CAST, Troupe

MAGICIAN = Aspect("magician")


def three(**options):
    return Troupe("lead kent", "ham lear", "villain edmund", **options).made()


def offered(role="lear", reward=2, **options):
    """Seat 1 rolls highest."""
    return three(**options).load(6, 1, 1).do(0, do.Offer(role, reward))


def test_t1_chops_are_one_to_three_and_sum_to_six_with_any_of_four_types():
    troupe = Troupe("lead kent", "ham lear")
    spreads = [Chops(*three) for three in product((1, 2, 3), repeat=3) if sum(three) == 6]
    kinds = ("lead", "ham", "villain", "ingenue")
    assert set(troupe.can(1, object)) == {do.MakeActor(k, s) for k in kinds for s in spreads}
    troupe.refuses(1, do.MakeActor("lead", Chops(4, 1, 1)))
    assert troupe.points[1:] == [5, 5]


@pytest.mark.parametrize("actors", [1, 6])
def test_a_table_has_two_to_five_actors(actors):
    with pytest.raises(PlayerError):
        Troupe(*["lead kent"] * actors)


@pytest.mark.parametrize(
    ("dice", "order"),
    [
        ((6, 1, 2), (1, 2, 3)),
        ((1, 5, 2), (2, 3, 1)),
        ((4, 4, 1), (2, 3, 1)),
        ((3, 3, 3), (3, 1, 2)),
    ],
)
def test_t3_the_highest_die_goes_first_and_a_tie_to_the_later_seat(dice, order):
    troupe = three().load(*dice).do(0, do.Offer("lear", 1))
    for seat in order * 2:
        assert troupe.asked == (seat,)
        troupe.do(seat, Pass())


def test_t3_every_role_is_rolled_for_afresh():
    troupe = offered().do(1, do.Claim("lear")).load(1, 1, 6).do(0, do.Offer("kent", 1))
    assert troupe.asked == (3,)


def test_t4_a_bid_moves_a_point_onto_the_role_and_whoever_claims_it_takes_all():
    troupe = offered().do(1, do.Bid(MAGICIAN)).do(2, do.Claim("lear"))
    assert troupe.points[1:] == [4, 5 + 2 + 1, 5]
    assert MAGICIAN in troupe.world.roles["lear"].aspects
    assert troupe.world.actors[2].role == "lear"


def test_t4_a_bid_adds_only_what_the_role_lacks_and_needs_a_point():
    troupe = offered()
    troupe.refuses(1, do.Bid(Aspect("ruler")), "already")
    troupe.give(1, 0).refuses(1, do.Bid(MAGICIAN), "story point")


def test_t4_a_bidder_cannot_claim():
    troupe = offered().do(1, do.Bid(MAGICIAN)).do(2, Pass()).do(3, Pass())
    troupe.refuses(1, do.Claim("lear"), "You bid")


def test_t4_an_actor_with_a_role_may_bid_but_not_claim():
    troupe = offered().do(1, do.Claim("lear")).load(6).do(0, do.Offer("kent", 1))
    troupe.refuses(1, do.Claim("kent"), "role already")
    assert MAGICIAN in troupe.do(1, do.Bid(MAGICIAN)).world.roles["kent"].aspects


def test_t5_after_two_laps_the_playwright_takes_the_role_and_its_points_are_lost():
    troupe = offered().do(1, do.Bid(MAGICIAN))
    for seat in (2, 3, 1, 2, 3):
        troupe.do(seat, Pass())
    assert troupe.seen(RoleTaken) == [RoleTaken(0, "lear")]
    troupe.load(6).do(0, do.Offer("kent", 1)).do(1, do.Claim("kent"))
    assert troupe.points == [0, 4 + 1, 5, 5]


def test_t5_when_every_role_is_needed_the_last_uncast_actor_must_claim_even_after_bidding():
    troupe = offered(cast=(*CAST[:1], CAST[2], CAST[-1]))
    troupe.do(1, Pass()).do(2, Pass()).do(3, do.Bid(MAGICIAN)).do(1, Pass()).do(2, Pass())
    assert troupe.can(3, object) == [do.Claim("lear")]


def test_t5_roles_are_added_when_there_are_too_few_and_nobody_can_dodge_them_all():
    troupe = Troupe(*["lead lear"] * 5, cast=(CAST[0], CAST[2], CAST[-1])).made().until(SetTheAct)
    assert len({actor.role for actor in troupe.world.actors.values()} - {""}) == 5


def test_t5_once_everyone_is_cast_the_playwright_takes_the_rest_unbid():
    troupe = Troupe("lead kent", "ham lear").cast()
    assert [taken.seat for taken in troupe.seen(RoleTaken)] == [1, 2, *[0] * 6]
    assert not any(isinstance(step, OfferRole) for step in troupe.state.stack)


@pytest.mark.parametrize("toward", ["", "lear", "hamlet"])
def test_t6_a_plot_points_at_another_character_of_this_play(toward):
    offered().refuses(1, do.Bid(Aspect("enemy", toward)), "another character")


def test_t6_a_plot_is_one_sided():
    world = offered().do(1, do.Bid(Aspect("enemy", "kent"))).world
    assert world.has("enemy", "lear", "kent") and not world.has("enemy", "kent", "lear")
    assert world.roles["kent"] == CAST[1]


def test_a_part_or_plot_may_be_invented():
    made_up = Aspect("invented", name="The Baker"), Aspect("invented", "kent", "In Debt")
    world = offered().do(1, do.Bid(made_up[0])).do(2, do.Bid(made_up[1])).world
    assert (world.roles["lear"].parts[-1], world.roles["lear"].plots[-1]) == made_up


@pytest.mark.parametrize("kind", ["knight", "hero", "friend"])
def test_t7_the_aspects_that_the_book_only_names_have_an_invoke_and_a_compel(kind):
    assert MEANINGS[kind].invoke and all(MEANINGS[kind].compel)


def test_t8_king_lear_has_the_rulebooks_cast_with_its_two_slips_mended():
    play = load_content(Setup("plays-the-thing", seat_toys(["quick"] * 3), 0, "classic"))

    def sheets(cast):
        return {role.name: {(a.kind, a.toward) for a in role.aspects} for role in cast}

    expected = sheets(CAST)
    expected["Lear"] |= {("family", "regan"), ("family", "goneril")}
    assert sheets(play.cast) == expected
