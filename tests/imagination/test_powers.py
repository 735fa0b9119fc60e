"""The power of each of the classic board's 19 spaces."""

import pytest

from game.core.contract import Pass
from game.imagination.actions import (
    BringTheFall,
    Discard,
    Draw,
    Guess,
    Move,
    PickCard,
    PickCreature,
    PickPath,
    Redraw,
)
from game.imagination.events.board import PowerUsed
from tests.imagination.coverage import Coverage
from tests.imagination.scene import (
    AVALON,
    BIRTHDAYS,
    BOOTH,
    BRONZE,
    CRAYON,
    EMERALD,
    FOREST,
    FORTRESS,
    GARDEN,
    GRANNY,
    HALLOWS,
    HANDPRINT,
    HEART,
    HONNAH,
    PALACE,
    PICNIC,
    POLE,
    SILVER,
    STAR,
    WARDROBE,
    WEB,
    Scene,
    acting,
    arriving,
    content,
)

spaces = Coverage("space")


def on(space, hand=(), deck=(), **fields):
    """Seat 1 has just started its turn there."""
    return arriving(space, hand, deck, **fields).do(Pass())


def test_every_space_has_a_test():
    assert spaces.tested == set(content().board.named)


@pytest.mark.parametrize("space", BRONZE + SILVER)
def test_a_fallen_space_has_no_power(space):
    scene = arriving(space, ["hug"], ["poem"], love=2, truth=2).fallen(space).do(Pass())
    assert (scene[1].hand, scene.stats(1)) == (["hug"], {"love": 2, "truth": 2})
    assert (scene.happened(PowerUsed), len(scene.offered(Move)) > 0) == ([], True)


def test_a_power_works_where_the_turn_starts_and_not_where_it_ends():
    scene = acting(STAR).put(2, GRANNY).deck("whimsy", "hug").do(Move(EMERALD), Pass())
    assert scene[1].hand == []


@spaces.each(HEART, EMERALD, GARDEN)
def test_draw_one(space):
    assert on(space, deck=["hug", "poem"])[1].hand == ["hug"]


@spaces.each(PICNIC, AVALON)
@pytest.mark.parametrize(("first", "second"), [("hug", "poem"), ("poem", "hug")])
def test_seek_the_first_item_or_game(space, first, second):
    scene = on(space, deck=["hobby-horse", first, second])
    assert (scene[1].hand, scene.left_in()) == ([first], ["hobby-horse", second])


@spaces(PALACE)
def test_the_palace_seeks_the_first_equipment():
    scene = on(PALACE, deck=["hug", "poem", "hobby-horse", "blanket-cape"])
    assert (scene[1].hand, scene.left_in()) == (["hobby-horse"], ["blanket-cape", "hug", "poem"])


@spaces(HONNAH)
def test_honnah_lee_seeks_the_first_usable_item():
    scene = on(HONNAH, deck=["poem", "hobby-horse", "paper-plane", "hug"])
    assert (scene[1].hand, scene.left_in()) == (["paper-plane"], ["hobby-horse", "hug", "poem"])


@spaces(FORTRESS)
def test_the_fortress_bars_creatures_until_the_end_of_your_next_turn():
    scene = Scene().put(2, FORTRESS, ["hug"]).creature(POLE).until(1).do(Pass(), Discard("hug"))
    scene.do(Move(PICNIC)).next_turn()
    assert scene.refusal(Move(FORTRESS, 1)) == "The walls are up: creatures cannot enter."
    assert len(scene.until(2).world.bars) == 1
    assert (scene.do(Pass()).world.bars, scene.decider) == ((), 3)


def test_the_fortress_lets_make_believers_in_and_creatures_out():
    scene = Scene().put(2, FORTRESS, ["hug"]).put(3, PICNIC).until(1).do(Pass(), Discard("hug"))
    assert Move(FORTRESS) in scene.until(3).actions
    assert Move(POLE, 1) in scene.creature(FORTRESS).next_turn().actions


def test_the_fortress_may_be_declined_and_gives_no_card():
    scene = on(FORTRESS, ["hug"], ["poem"])
    assert scene.actions == [Discard("hug"), Pass()]
    assert (scene.do(Pass())[1].hand, scene.world.bars) == (["hug"], ())


@spaces(BOOTH)
def test_the_tollbooth_goes_on_any_path_and_stops_everyone_both_ways():
    scene = arriving(BOOTH).put(2, WEB).creature(AVALON).do(Pass())
    assert len(scene.offered(PickPath)) == 33
    scene.do(PickPath((WEB, AVALON))).until(2)
    assert scene.refusal(Move(AVALON)) == "The Tollbooth blocks that path."
    assert scene.next_turn().refusal(Move(WEB, 1)) == "The Tollbooth blocks that path."


def test_the_tollbooth_may_be_moved_or_left():
    for choice, path in [(Pass(), (WEB, AVALON)), (PickPath((HEART, STAR)), (HEART, STAR))]:
        scene = arriving(BOOTH)
        scene.world.tollbooth = (WEB, AVALON)
        assert scene.do(Pass(), choice).world.tollbooth == path


@spaces(HANDPRINT)
def test_handprint_hall_trades_a_card_for_one_love():
    scene = on(HANDPRINT, ["hug", "poem"], love=1).do(Discard("poem"))
    assert (scene[1].love, scene[1].hand, scene.offered(Discard)) == (2, ["hug"], [])
    assert on(HANDPRINT, ["hug"], love=1).do(Pass())[1].love == 1
    assert on(HANDPRINT, ["hug"]).offered(Discard) == []


@spaces(CRAYON)
def test_crayon_house_draws_one_or_changes_the_hand_for_five():
    assert on(CRAYON, ["hug"], ["poem"]).do(Draw())[1].hand == ["hug", "poem"]
    scene = on(CRAYON, ["hug", "joke"], ["poem"] * 6, trophies=["lie"]).do(Redraw())
    assert (len(scene[1].hand), scene.discards(), scene[1].trophies) == (5, [], ("lie",))
    assert sorted(scene[1].hand + scene.left_in()) == ["hug", "joke", *["poem"] * 6]


@spaces(FOREST)
def test_the_forest_draws_one_or_discards_so_that_every_other_make_believer_draws():
    assert on(FOREST, ["hug"], ["poem"]).do(Draw())[1].hand == ["hug", "poem"]
    scene = on(FOREST, ["hug"], ["poem", "joke", "song"]).do(Discard("hug"))
    assert [me.hand for me in scene.world.believers] == [[], [], ["poem"], ["joke"]]


@spaces(WARDROBE)
def test_the_wardrobe_draws_one_or_trades_equipment_for_two():
    hand, deck = ["hug", "hobby-horse"], ["poem", "joke", "song"]
    scene = on(WARDROBE, hand, deck)
    assert scene.refusal(Discard("hug")) == "It must be Equipment."
    assert scene.do(Discard("hobby-horse"))[1].hand == ["hug", "poem", "joke"]
    assert on(WARDROBE, hand, deck).do(Draw())[1].hand == [*hand, "poem"]


def test_the_wardrobe_does_not_tell_the_table_who_holds_equipment():
    with_some, with_none = on(WARDROBE, ["hobby-horse"], ["poem"]), on(WARDROBE, ["hug"], ["poem"])
    assert with_some.view(2) == with_none.view(2)


@spaces(STAR)
@pytest.mark.parametrize(("before", "after"), [(1, 2), (3, 3)])
def test_the_second_star_recovers_one_truth(before, after):
    assert on(STAR, truth=before, love=1).stats(1) == {"love": 1, "truth": after}


@spaces(GRANNY)
@pytest.mark.parametrize(("before", "after"), [(1, 2), (3, 3)])
def test_grandmothers_house_recovers_one_love(before, after):
    assert on(GRANNY, love=before, truth=1).stats(1) == {"love": after, "truth": 1}


@spaces(WEB)
def test_the_web_stops_one_creature_moving_next_turn_only():
    scene = arriving(WEB, ["hug"]).creature(POLE).creature(POLE).rules(*["word"] * 5)
    scene.do(Pass(), Discard("hug"), PickCreature(1)).next_turn()
    assert scene.refusal(Move(FORTRESS, 1)) == "It is held fast this turn."
    assert {Move(FORTRESS, 2), BringTheFall(1)} <= set(scene.actions)
    assert Move(FORTRESS, 1) in scene.next_turn().actions


def test_the_web_draws_one_instead():
    scene = arriving(WEB, ["hug"], ["poem"]).creature(POLE).do(Pass(), Draw())
    assert scene[1].hand == on(WEB, ["hug"], ["poem"])[1].hand == ["hug", "poem"]


@spaces(POLE)
def test_the_north_pole_trades_a_card_for_the_best_of_three():
    scene = on(POLE, ["hug"], ["poem", "joke", "song", "metaphor"]).do(Discard("hug"))
    assert scene.actions == [PickCard("poem"), PickCard("joke"), PickCard("song")]
    assert (scene.do(PickCard("joke"))[1].hand, scene.discards()) == (["joke"], ["hug"])
    assert scene.left_in() == ["metaphor", "poem", "song"]


def test_the_north_pole_draws_one_instead_and_always_below_three_love_or_truth():
    scenes = (
        on(POLE, ["hug"], ["poem"]).do(Draw()),
        on(POLE, ["hug"], ["poem"], love=2),
        on(POLE, ["hug"], ["poem"], truth=2),
    )
    assert [scene[1].hand for scene in scenes] == [["hug", "poem"]] * 3


@spaces(HALLOWS)
def test_all_hallows_draws_again_on_even_points_and_discards_on_odd():
    assert on(HALLOWS, deck=["poem", "metaphor", "hug"])[1].hand == ["poem", "metaphor"]
    scene = on(HALLOWS, ["poem"], ["song", "hug"])
    assert scene.actions == [Discard("poem"), Discard("song")]
    assert scene.do(Discard("poem"))[1].hand == ["song"]


@spaces(BIRTHDAYS)
@pytest.mark.parametrize(
    ("kind", "card"), [("game", "poem"), ("equipment", "hobby-horse"), ("item", "hug")]
)
def test_the_hall_of_birthdays_knows_three_types(kind, card):
    scene = on(BIRTHDAYS, deck=[card]).do(Guess(kind))
    assert (scene[1].hand, len(scene.offered(Guess))) == ([card], 3)
