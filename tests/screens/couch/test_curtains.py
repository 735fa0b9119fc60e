"""Secrets are looked for in what is drawn: change one, and no pixel may change."""

import pygame
import pytest
from msgspec.structs import replace

from game.content.catalog import GAMES
from game.core import saves
from game.core.contract import Pass
from tests.screens.couch.decisions import stopped_at


def other_hands(world):
    for believer in world.believers:
        believer.hand[:] = ["song"] * len(believer.hand)
    world.rule_hand[:] = ["pirate"] * len(world.rule_hand)


def other_ambitions(world):
    wishes = [actor.ambition for actor in world.actors.values()]
    for seat, wish in zip(list(world.actors), wishes[1:] + wishes[:1], strict=True):
        world.actors[seat] = replace(world.actors[seat], ambition=wish)


SECRETS = [
    ("imagi-nation", "believer-acts", other_hands),
    ("imagi-nation", "play-rules", other_hands),
    ("plays-the-thing", "wings", other_ambitions),
    ("plays-the-thing", "haggle", other_ambitions),
]


def films(seated, game, kind, change, script, open_hands=False):
    """Every frame that the script draws: of a match loaded as saved, and with other secrets."""
    reels = []
    for changed in (False, True):
        match = stopped_at(game, kind, asked=1 + (kind == "wings"))
        setup = replace(match.game.setup, open_hands=open_hands)
        match.game = type(match.game)(setup, match.game.content)
        if changed:
            change(match.state.world)
        reels.append(reel := [])
        seated.window.time = 0
        seated.window.notify("")
        seated.on_frame = lambda reel=reel: reel.append(
            hash(seated.window.canvas.surface.get_buffer().raw)
        )
        seated.open(saves.decode(saves.encode(match), GAMES))
        script(seated, reel)
    return reels


def take_the_floor(seated, reel):
    if seated.screen.together:
        seated.key(ord("qpzm"[seated.screen.table.waiting[0]]))
    seated.frame()


@pytest.mark.parametrize(("game", "kind", "change"), SECRETS)
def test_nothing_private_is_drawn_on_loading(sofa, game, kind, change):
    one, other = films(sofa(game, pads=0), game, kind, change, take_the_floor)
    assert one == other


@pytest.mark.parametrize(("game", "kind", "change"), SECRETS[:3])
def test_secrets_show_when_asked_for_or_with_open_hands(sofa, game, kind, change):
    def peek(seated, reel):
        take_the_floor(seated, reel)
        seated.key(pygame.K_c)

    seated = sofa(game, pads=0)
    for script, open_hands in [(peek, False), (take_the_floor, True)]:
        one, other = films(seated, game, kind, change, script, open_hands)
        assert one[-1] != other[-1]


@pytest.mark.parametrize(("game", "kind", "change"), SECRETS[1:3])
@pytest.mark.parametrize("pausing", [False, True])
def test_nothing_private_is_drawn_during_a_handover_or_a_pause(sofa, game, kind, change, pausing):
    def hand_on(seated, reel):
        take_the_floor(seated, reel)
        seated.key(pygame.K_c)
        live, seat = seated.screen, seated.screen.view.seat
        reel.clear()
        if pausing:
            seated.key(pygame.K_ESCAPE)
            return
        live.act(Pass())
        seated.frame(0)
        while not (live.view or live.together):
            seated.frame(0.3)
        assert live.table.person != seat

    one, other = films(sofa(game, pads=0), game, kind, change, hand_on)
    assert one and one == other
