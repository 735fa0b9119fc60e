import pygame
import pytest

from game.content.catalog import GAMES
from game.core import saves
from game.core.history import digest
from game.imagination.actions import Move
from game.screens.board.dossier import Inspection
from game.screens.board.results import Results
from game.screens.board.watching import Watching
from tests.imagination.scene import BOOTH, FORTRESS, HEART, PICNIC, Scene, acting, fall_of


@pytest.fixture
def my_turn(sitter):
    sitter.join(acting(hand=["hug", "song"], people=[1]).creature(FORTRESS))
    return sitter


def test_a_move_can_be_undone(my_turn):
    my_turn.click(f"space:{BOOTH}")
    my_turn.wait_for_turn()
    assert my_turn.screen.show.world.believers[1].space == BOOTH
    my_turn.key(pygame.K_u)
    assert my_turn.screen.show.world.believers[1].space == HEART
    assert not my_turn.screen.show.log
    my_turn.key(pygame.K_u)
    assert my_turn.sees("Undo stops at")


def test_a_barred_card_says_why(my_turn):
    my_turn.click("card:hug")
    assert my_turn.sees("Nobody needs it yet.")
    assert not my_turn.screen.match.history


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("card:song", "You need Truth 3"),
        (f"space:{PICNIC}", "Draw until you find a Usable Item or a Game"),
        ("panel:2", "Love 3 of 3"),
        ("creature:1", "sets up to 2 Rules"),
    ],
)
def test_anything_can_be_inspected(my_turn, name, words):
    my_turn.click(name, pygame.BUTTON_RIGHT)
    assert isinstance(my_turn.screen, Inspection)
    assert my_turn.sees(words)
    my_turn.key(pygame.K_ESCAPE)
    my_turn.key(pygame.K_i)
    assert my_turn.sees(words)


def test_the_arrows_reach_everything_on_the_board(my_turn):
    focus = my_turn.screen.focus
    reached = [focus.id]
    for start in reached:
        for direction in ("up", "down", "left", "right"):
            focus.id = start
            focus.move(direction)
            reached += [focus.id] * (focus.id not in reached)
    # A toy's piece stands on its space, and its seat's panel tells the same. H is the hint.
    assert {name for name in focus.targets if not name.startswith(("seat:", "hint"))} <= set(
        reached
    )


def test_the_window_can_be_resized_mid_turn(my_turn):
    my_turn.window.resize((1400, 600))
    my_turn.frame()
    assert my_turn.window.canvas.surface.size == (1400, 600)
    my_turn.click(f"space:{BOOTH}")
    assert my_turn.screen.match.state.world.believers[1].space == BOOTH


def test_every_ai_move_is_logged_and_no_other_hand_is_named(sitter):
    match = sitter.begin(seed=5)
    for _ in range(20):
        sitter.wait_for_turn()
        sitter.take_turn()
    sitter.wait_for_turn()
    log = sitter.screen.show.log
    moves = {index for index, entry in enumerate(match.history) if entry.seat > 0 and entry.events}
    assert moves <= {line.entry for line in log}
    draws = [line.text for line in log if " drew " in line.text and line.seat != 0]
    assert draws
    assert all(text.endswith(("card.", "cards.", "nothing.")) for text in draws)


def test_a_replay_reaches_the_same_end_without_the_rules(sitter, monkeypatch, home):
    match = sitter.begin("quick,random,random", seed=4)
    live = sitter.screen
    while sitter.screen is live:
        live.update(60)
    loaded = saves.load(live.path, GAMES)
    monkeypatch.setattr(type(loaded.game), "apply", None)
    sitter.client.over_title(replay := Watching(sitter.client, loaded, live.path))
    sitter.frame()
    replay.show.catch_up()
    sitter.frame()
    sitter.press("button:The results")
    sitter.frame(5)
    assert isinstance(sitter.screen, Results)
    assert digest(loaded.history) == digest(match.history)
    shown, real = replay.show.world, match.state.world
    assert (shown.ending, shown.fallen, shown.faith) == (real.ending, real.fallen, real.faith)
    sitter.press("Save a storybook")
    assert [path.suffix for path in (home / "storybooks").iterdir()] == [".html"]


def test_skipping_ends_with_a_recap(sitter):
    scene = acting(people=[1]).deck("events", fall_of(PICNIC))
    sitter.join(scene)
    sitter.press("button:End turn")
    sitter.wait_for_turn()
    assert sitter.sees(f"Meanwhile: {PICNIC} Fell.")


def test_choosing_a_space_two_steps_away_walks_there(my_turn):
    my_turn.click(f"space:{PICNIC}")
    my_turn.wait_for_turn(watch=True)
    assert [entry.action for entry in my_turn.screen.match.history] == [Move(BOOTH), Move(PICNIC)]


def test_skipping_stops_to_show_a_battle_lost_without_a_game(sitter):
    scene = Scene(people=[1]).put(1, at=PICNIC, love=2, truth=1).creature(PICNIC)
    sitter.join(scene)
    sitter.key(pygame.K_s)
    for _ in range(5):
        sitter.frame()
    assert sitter.sees("had no Game that their Truth allowed")
