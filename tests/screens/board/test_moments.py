"""What a stranger is told: how things stand, where a step leads, and what is at stake."""

import pygame
import pytest
from msgspec.structs import replace

from game.core.contract import Pass
from game.imagination.actions import Say
from game.imagination.events.cards import EventTurned
from tests.imagination.scene import (
    AVALON,
    BOOTH,
    HEART,
    MYTHVILLE,
    PICNIC,
    STAR,
    acting,
    battling,
    fall_of,
)
from tests.screens.board.shapes import begun
from tests.screens.sitter import text_faults


def colourful(sitter, space):
    """Whether a space's ring has its colour, at the top, where no stamp or piece reaches."""
    disc, canvas = sitter.screen._fittings.atlas.disc(space), sitter.window.canvas
    rims = [(disc.centerx, disc.top + disc.h * 0.05), (disc.left + disc.w * 0.05, disc.centery)]
    picture = sitter.window.snapshot()
    return any(picture.get_at((canvas.px(x), canvas.px(y))).hsva[1] > 55 for x, y in rims)


@pytest.mark.parametrize("scale", [100, 150])
def test_the_opening_tells_of_a_head_start(sitter, scale):
    sitter.client.change(text_scale=scale)
    sitter.open(begun(head_start=12, lurking=3))
    for words in "Reality got here first", "6 Lands to save", "2 Realms lost", "3 creatures":
        assert sitter.sees(words)
    assert not text_faults(sitter.window.canvas)
    layout = sitter.screen._fittings.layout
    assert not layout.map.colliderect(sitter.targets["sign:rock"].box)


def test_a_head_start_is_seen_to_fall_unless_motion_is_reduced(sitter):
    land = sitter.open(begun(head_start=4)).state.world.fallen[-1]
    assert colourful(sitter, land)
    sitter.frame(4)
    assert not colourful(sitter, land)
    sitter.client.change(reduced_motion=True)
    sitter.open(begun(head_start=4))
    assert not colourful(sitter, land)


def test_a_walk_knows_its_way(sitter):
    sitter.join(acting(people=[1]))
    assert sitter.screen.menu().routes[PICNIC] == [HEART, BOOTH, PICNIC]
    canvas, atlas = sitter.window.canvas, sitter.screen._fittings.atlas

    def beads(aim):
        sitter.tab_to(f"space:{aim}")
        picture, road = (
            sitter.window.snapshot(),
            (atlas.on_road(BOOTH, PICNIC, n / 40) for n in range(15, 26)),
        )
        return sum(picture.get_at((canvas.px(x), canvas.px(y))).b > 240 for x, y in road)

    assert beads(PICNIC) > 0 == beads(STAR)


def test_the_realms_left_are_counted(sitter):
    sitter.join(acting(people=[1]).fallen(*MYTHVILLE))
    sitter.click("Realms")
    assert sitter.sees("A Realm is lost for good")
    sitter.key(pygame.K_ESCAPE)
    assert sitter.sees("Realms left: 4 of 5")


@pytest.mark.parametrize("land", [PICNIC, AVALON])
def test_a_fall_card_leaves_its_land_in_sight(sitter, land):
    sitter.join(acting(people=[1]).deck("events", fall_of(land)))
    sitter.press("button:End turn")
    live = sitter.screen
    while not isinstance(live.show.event, EventTurned):
        live.update(60)
    sitter.frame(1)
    canvas = sitter.window.canvas
    card = next(w.rect for w in canvas.written if w.text == "A Fall")
    assert abs(card.centerx / canvas.unit - live._fittings.atlas.centres[land][0]) > 300


def test_a_battle_says_what_is_at_stake(sitter):
    sitter.join(battling(people=[1]))
    assert sitter.sees("take it as a trophy") and sitter.sees("one Love and one Truth")


def test_a_short_piece_is_written_large_and_the_foe_stays_on_stage(sitter):
    def letters(piece):
        scene = battling(people=[1]).rules("pirate").play("joke").do(Pass(), Say(piece))
        sitter.join(scene)
        assert {"foe", "performer:1"} <= set(sitter.targets)
        return next(w.pixels for w in sitter.window.canvas.written if "hare walks" in w.text)

    assert letters("A hare walks in.") > 1.5 * letters("A hare walks in. " * 60)


def test_the_verdict_stands_while_a_streak_is_told(sitter):
    scene = battling(people=[1], streak=1)
    content = scene.game.content
    mode = replace(content.mode, points=replace(content.mode.points, streak=5, longest_streak=3))
    scene.game = type(scene.game)(scene.game.setup, replace(content, mode=mode))
    sitter.join(scene.play("joke").judged(True))
    sitter.press("button:Carry on")
    while not sitter.sees("Streak ×2"):
        assert sitter.screen.setting == "stage"
        sitter.frame(0.6)
    assert sitter.sees("Satisfied!")


def test_an_arcade_score_counts_up_both_roles(sitter):
    match = begun(skills="human,quick,quick,quick,quick,quick", mode="arcade")
    match.state.world.believers[0].points, match.state.world.believers[0].realist_points = 900, 350
    sitter.open(match)
    while sitter.screen.show.world.realist < 0 or sitter.screen.setting != "board":
        sitter.take_turn()
        sitter.wait_for_turn()
    sitter.frame(3)
    assert sitter.sees("1,250")
