"""Every space's power, which comes at the end of a turn."""

import pytest

from game.content.catalog import listing
from game.content.homemade import shipped_boards
from game.core.contract import Pass
from game.imagination.actions import Discard, Draw, Guess, Move, PickCard, PickCreature, Redraw
from game.imagination.cards import Memory
from tests.imagination import scene as at
from tests.imagination.coverage import Coverage
from tests.imagination.prototype.scene import COTTAGE, acting, content, setup_for

covers = Coverage("space")
DECK = ["cardboard-armor", "old-drawings", "hug", "poem", "joke"]


def ending(space, *choices, hand=(), deck=DECK, **fields):
    return acting("songstress", space, hand, **fields).deck("whimsy", *deck).do(Pass(), *choices)


def test_a_power_comes_from_where_the_turn_ends_unless_that_has_fallen():
    scene = acting(at=at.EMERALD).deck("whimsy", *DECK).do(Move(at.WARDROBE))
    assert scene[1].hand == []
    assert scene.fallen(at.WARDROBE).do(Pass())[1].hand == []


@covers.each(COTTAGE, at.EMERALD, at.GARDEN)
def test_draws_one_card(space):
    assert ending(space)[1].hand == DECK[:1]


@covers.each(at.FORTRESS, at.WARDROBE, at.CRAYON, at.WEB, at.POLE)
def test_may_simply_draw_one_card(space):
    scene = acting("songstress", space, ["orpheus-lyre"]).creature(at.AVALON, "doubt")
    assert scene.deck("whimsy", *DECK).do(Pass(), Draw())[1].hand == ["orpheus-lyre", DECK[0]]


SOUGHT = {
    at.PICNIC: {"hug", "poem"},
    at.PALACE: {"cardboard-armor"},
    at.HONNAH: {"old-drawings"},
    at.AVALON: {"old-drawings", "poem"},
}


@covers.each(*SOUGHT)
@pytest.mark.parametrize("top", DECK[:4])
def test_seeks_its_own_types_of_card(space, top):
    last = min(SOUGHT[space])
    scene = ending(space, deck=[top, last])
    assert scene[1].hand == [top if top in SOUGHT[space] else last]
    assert len(scene.left_in()) == 1


@covers(at.FORTRESS)
def test_the_fortress_trades_a_card_for_everyone_elses_draw():
    scene = ending(at.FORTRESS, Discard("hug"), hand=["hug"])
    assert [len(scene[seat].hand) for seat in (1, 2, 3)] == [0, 1, 1]


@covers(at.FOREST)
def test_the_forest_keeps_creatures_out_until_after_the_next_turn():
    scene = ending(at.FOREST, Discard("hug"), hand=["hug"], deck=()).creature(at.CRAYON, "doubt")
    assert Move(at.FOREST, 1) not in scene.until(0).actions
    assert Move(at.FOREST, 1) in scene.next_turn().put(1, COTTAGE).until(0).actions


@covers(at.WARDROBE)
def test_the_wardrobe_trades_equipment_for_two_cards():
    assert ending(at.WARDROBE, Discard("orpheus-lyre"), hand=["orpheus-lyre"])[1].hand == DECK[:2]


@covers(at.HANDPRINT)
def test_handprint_hall_trades_a_card_for_love():
    assert ending(at.HANDPRINT, Discard("hug"), hand=["hug"], love=1)[1].love == 2


@covers(at.CRAYON)
def test_the_crayon_house_deals_a_new_hand_of_five():
    scene = ending(at.CRAYON, Redraw(), hand=["hug", "hug"])
    assert (len(scene[1].hand), len(scene.left_in())) == (5, 2)


@covers(at.WEB)
def test_the_web_holds_a_creature_for_one_turn():
    scene = acting("songstress", at.WEB, ["hug"]).creature(at.POLE, "doubt")
    scene.do(Pass(), Discard("hug"), PickCreature(1))
    assert scene.until(0).offered(Move) == []
    assert scene.next_turn().until(0).offered(Move) != []


@covers(at.POLE)
def test_the_north_pole_offers_the_good_a_choice_of_three():
    scene = ending(at.POLE, Discard("song"), PickCard("hug"), hand=["song"])
    assert (scene[1].hand, len(scene.left_in())) == (["hug"], 4)
    assert ending(at.POLE, hand=["song"], love=2)[1].hand == ["song", DECK[0]]


@covers(at.HALLOWS)
def test_all_hallows_gives_another_card_for_even_power_and_takes_one_for_odd():
    assert ending(at.HALLOWS, deck=["poem", "hug"])[1].hand == ["poem", "hug"]
    assert ending(at.HALLOWS, deck=["hug", "poem"])[1].hand == []


@covers(at.BIRTHDAYS)
def test_the_hall_of_birthdays_tells_a_memory_from_an_item():
    scene = ending(at.BIRTHDAYS, Guess("memory"), deck=["old-drawings"] * 2)
    assert len(scene.offered(Guess)) == 4
    assert scene.do(Guess("item")).actions == [Discard("old-drawings")]


@covers(at.BOOTH)
def test_the_tollbooth_draws_two_and_keeps_one():
    scene = ending(at.BOOTH, PickCard(DECK[1]))
    assert (scene[1].hand, scene.discards()) == (DECK[1:2], DECK[:1])


@covers(at.STAR)
def test_the_second_star_recovers_truth_up_to_the_sheets():
    assert [ending(at.STAR, truth=truth)[1].truth for truth in (3, 4)] == [4, 4]


@covers(at.GRANNY)
def test_grandmothers_house_recovers_love():
    assert ending(at.GRANNY, love=1)[1].love == 2


def test_every_space_is_covered():
    assert covers.tested == set(content().board.named)


@pytest.mark.parametrize("level", shipped_boards(), ids=lambda path: path.stem)
def test_any_board_gets_the_cottage_and_memories_that_lead_somewhere(level):
    fitted = listing("imagi-nation").load(setup_for(), level)
    board = fitted.board
    assert board.heart == COTTAGE and board.neighbours[COTTAGE]
    assert all(space.power != "place-tollbooth" for space in board.spaces)
    ways = [c.destination for c in fitted.cards if isinstance(c, Memory) and c.destination]
    assert len(ways) == 3 and set(ways) <= {*board.named, *board.bronze}
    assert (at.fall_of(at.STAR) in fitted.card) == (at.STAR in board.named)
