"""Arcade's shorter track, clock, streaks and bonuses."""

from msgspec.structs import replace

from game.content.modes import load_mode
from game.core.contract import Pass
from game.imagination.actions import Bolster, Move
from game.imagination.events.board import Scored
from game.imagination.rules import ImagiNation
from tests.imagination.scene import AVALON, GARDEN, HEART, acting, battling, content, setup_for

ARCADE = load_mode("arcade", 4, "normal")
POINTS = ARCADE.points


def arcade(scene):
    scene.game = ImagiNation(scene.game.setup, replace(content(), mode=ARCADE))
    return scene


def bonuses(scene):
    return [
        (event.seat, event.bonus, event.points) for event in scene.happened(Scored) if event.bonus
    ]


def test_it_is_short_and_reality_has_a_head_start():
    world = ImagiNation(setup_for(), replace(content(), mode=ARCADE)).start().world
    assert ARCADE.tracks.end - world.age < 10
    assert world.faith == ARCADE.tracks.faith
    assert len(world.fallen) == ARCADE.head_start > 0


def test_a_performance_is_on_the_short_clock():
    scene = arcade(battling()).play("joke")
    while scene.decider != 1:
        scene.do(Pass())
    assert scene.window.clock == "sprint"


def test_a_streak_pays_more_for_each_win_up_to_its_limit():
    paid = [bonuses(arcade(battling(streak=before)).wins()) for before in (0, 1, 3, 9)]
    steps = (1, 3, POINTS.longest_streak)
    assert paid == [[], *([(1, "streak", step * POINTS.streak)] for step in steps)]
    assert arcade(battling(streak=2)).wins()[1].streak == 3


def test_a_loss_ends_the_streak():
    scene = arcade(battling(streak=3)).loses()
    assert (scene[1].streak, bonuses(scene)) == (0, [])


def test_the_realist_scores_for_routing_a_toy_with_no_game():
    scene = arcade(acting(AVALON)).creature(GARDEN).do(Move(GARDEN))
    assert bonuses(scene) == [(0, "rout", POINTS.rout)]
    assert scene[0].realist_points == POINTS.rout


def test_a_victory_pays_everyone_for_the_lands_left_standing():
    scene = arcade(acting(HEART, trophies=["lie"])).fallen(AVALON, GARDEN)
    scene.world.faith = ARCADE.tracks.end - 1
    scene.do(Bolster(1))
    assert scene.world.ending == "faith"
    assert scene[3].points == POINTS.victory + 16 * POINTS.standing


def test_other_modes_pay_no_bonus():
    assert bonuses(battling(streak=3).wins()) == []
