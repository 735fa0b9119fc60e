import pytest
from msgspec.structs import replace

from game.screens.couch.controls import Controls
from game.screens.couch.naming import LONGEST
from tests.screens.couch.decisions import stopped_at
from tests.screens.couch.sofa import GAMES
from tests.screens.sitter import text_faults
from tests.screens.sizes import LOOKS

SIX = ",".join(["human"] * 6)


def long_named(match):
    game = match.game
    seats = tuple(replace(seat, name=LONGEST) for seat in game.setup.seats)
    match.game = type(game)(replace(game.setup, seats=seats), game.content)
    return match


@pytest.fixture(params=LOOKS, ids=str)
def seated(request, sofa):
    size, scale = request.param
    seated, faults = sofa(pads=2, size=size, text_scale=scale), set()
    seated.on_frame = lambda: faults.update(text_faults(seated.window.canvas))
    yield seated
    assert not faults


def test_joining(seated):
    host, guest = seated.pads
    party = seated.client.party
    for seated.game in GAMES:
        party.names = dict.fromkeys(party.skills, LONGEST)
        seated.client.over_title()
        seated.frame()
        seated.choose(host, seated.game)
        if "bramble" not in seated.targets:
            seated.choose(host, "start")
        seated.tap(guest, "a", "down", "a")
        assert seated.sees("What shall we call you?") and seated.sees("Put away")
        seated.tap(guest, "start", "start", "b")


def test_a_match(seated):
    for game, kind in [
        ("plays-the-thing", "wings"),
        ("play-right", "vetoes"),
        ("imagi-nation", "rock-paper-scissors"),
        ("imagi-nation", "volunteer"),
        ("imagi-nation", "perform"),
    ]:
        seated.seat_pads(long_named(stopped_at(game, kind, SIX)))
        assert seated.sees(LONGEST)
    seated.tap(seated.pads[0], "start")
    seated.choose(seated.pads[0], "Seats and pads")
    assert seated.sees("Pad 2")
    seated.client.push(Controls(seated.client))
    seated.frame()
    seated.tap(seated.pads[0], "a", "up", "b", "b", "b")
    seated.pads[1].unplug()
    seated.frame()
    assert seated.sees("pad is unplugged")
