"""How scenes open and close, and how text is put into a sentence."""

import pytest
from msgspec.structs import replace

from game.committee import phrasing
from game.committee.actions import Oppose
from game.committee.events import Rolled
from game.core.contract import Pass
from tests.committee.meeting import Meeting

GUEST_LIST = "get her name on the guest list"


def cinderella():
    meeting = Meeting.seated((1, 1, 1))
    for card, name in (1, "Cinderella"), (2, "the Stepmother"):
        meeting.world.cards[card] = replace(meeting.world.cards[card], text=name)
    return meeting


def play(meeting, stake, faces, against=2):
    meeting.turn(against=against, stake=stake)
    meeting.roll(*faces)
    scene = meeting.world.staged
    meeting.do(Pass())
    return scene


@pytest.mark.parametrize(("faces", "ending"), [((6, 1), "slightly sooty"), ((1, 6), "the coats")])
def test_a_plot_from_the_story_ends_as_the_dice_say(faces, ending):
    scene = play(cinderella(), GUEST_LIST, faces)
    assert "Cinderella had counted twice" in scene.opening and "Stepmother" in scene.opening
    assert ending in scene.roll.outcome


def test_a_typed_stake_is_told_in_the_third_person():
    scene = play(cinderella(), "To get my {hat} back!", (6, 1))
    assert scene.stake == "get my {hat} back"
    assert "get her {hat} back" in scene.opening and "get her {hat} back" in scene.roll.outcome


def test_a_stake_said_aloud_is_not_made_up():
    meeting = cinderella()
    meeting.turn()
    meeting.do(Oppose(2), Pass())
    assert "Cinderella" in meeting.world.staged.opening
    assert "Cinderella" in meeting.last(Rolled).roll.outcome


def test_a_climax_recalls_what_the_hero_won_and_lost_and_brings_back_who_beat_them():
    meeting = cinderella()
    play(meeting, "find the key", (6, 1))
    play(meeting, "open the door", (1, 6))
    meeting.world.sitting = 3
    meeting.turn(against=meeting.lay("climax", "the flood", beads=(0, 0, 1)))
    scene = meeting.world.staged
    assert "find the key" in scene.opening and "open the door" in scene.opening
    assert (scene.seats, scene.names) == ((0, 2), ("Cinderella", "the Stepmother"))


def test_slots_take_capitals_and_agree():
    slots = {"me": "the twins", "he": "they"}
    told = phrasing.sentence("{me} left. “{he} was late,” said {me}. {he} was.", slots)
    assert told == "The twins left. “They were late,” said the twins. They were."
    assert phrasing.sentence("{me} was at {me}'s.", slots) == "The twins were at the twins'."


@pytest.mark.parametrize(
    ("text", "twisted"),
    [
        ("the King", "the Emperor"),
        (
            "A king rode an axe to the kingfisher.",
            "An emperor rode a plasma axe to the kingfisher.",
        ),
        ("Axe in hand, {king} ran.", "Plasma axe in hand, {king} ran."),
    ],
)
def test_a_twist_swaps_whole_words_and_keeps_the_grammar(text, twisted):
    assert phrasing.swapped(text, (("king", "emperor"), ("axe", "plasma axe"))) == twisted
