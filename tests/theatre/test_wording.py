"""Beats and endings in words."""

from game.theatre import wording
from game.theatre.course import Ending
from game.theatre.kinds import KINDS
from game.theatre.script import Beat
from tests.theatre.troupe import Troupe


def test_every_kind_of_beat_has_a_lead_in_that_names_who_is_in_it():
    troupe = Troupe("lead kent", "ham lear")
    for kind, rules in KINDS.items():
        beat = Beat(kind, "kent", "" if rules.whom == "nobody" else "regan")
        why = wording.why(troupe.game.content, troupe.world, 0, beat)
        assert "Kent" in why and ("Regan" in why) == bool(beat.whom), why


def test_like_changes_to_the_ending_share_a_sentence():
    before = Ending(dead=("lear", "cordelia", "regan"), crowned=("edgar",))
    after = Ending(dead=("fool",), crowned=("lear",), wed=(("kent", "regan"),))
    assert wording.differences(Troupe("lead kent", "ham lear").world, before, after) == [
        "Lear, Cordelia and Regan live.",
        "The Fool dies.",
        "Lear reigns.",
        "Kent marries Regan.",
        "Edgar does not reign.",
    ]
