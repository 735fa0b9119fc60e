"""Lessons, hints and the rules reference, in every game."""

from typing import get_args

import pytest

from ai.inline import InlineMinds
from game.content.catalog import CATALOG, new_game
from game.content.characters import seat_toys
from game.content.manual import chapters, lesson
from game.content.shelf import all_saves
from game.core.minds import Question
from game.core.saves import Match
from game.core.seats import Setup
from game.core.table import Table
from game.screens.games import BOXES
from game.screens.lesson import TipSheet
from game.screens.match.hint import HintSheet
from game.screens.match.results import Ending
from tests.screens.sitter import Sitter, text_faults

games = pytest.mark.parametrize("game_id", CATALOG)


def step_tags(game_id):
    step = CATALOG[game_id].rules.formats.view.__annotations__["step"]
    return {kind.__struct_config__.tag for kind in get_args(step) if kind is not type(None)}


def own_move(table, minds, seat):
    """For the decisions that a hint leaves to the person."""
    view = table.view(seat)
    verdicts = [a for a in view.actions if a.__struct_config__.tag in ("decide", "vote")]
    if verdicts or view.step.__struct_config__.tag == "may-overrule":
        return view.actions[0]
    minds.ask(Question(-1, seat, view, 7))
    return minds.answer(-1).action


@games
def test_every_tip_is_for_a_real_step(game_id):
    assert {tip.step for tip in lesson(game_id).tip} - step_tags(game_id) == {"welcome"}


@games
def test_a_lesson_is_played_to_its_end_by_following_hints(game_id):
    with Sitter(size=(1280, 720), text_scale=150, device="mouse") as sitter:
        sitter.press(f"lesson:{game_id}")
        live, tips, taken = sitter.window.screens[1], [], 0
        for _ in range(3000):
            if isinstance(sitter.screen, Ending):
                break
            if isinstance(sitter.screen, TipSheet):
                assert not text_faults(sitter.window.canvas)
                tips.append(sitter.screen.title)
                sitter.press("back")
            elif live.view:
                sitter.frame()
                sitter.frame()
                if sitter.screen is not live:
                    continue
                sitter.press("hint")
                assert isinstance(sitter.screen, HintSheet)
                assert not text_faults(sitter.window.canvas)
                if "take" in sitter.targets:
                    taken += 1
                    sitter.press("take")
                else:
                    sitter.press("back")
                    live.act(own_move(live.table, sitter.client.minds, live.view.seat))
            else:
                live.show.catch_up()
                (live.update if tips else sitter.frame)(0)
        assert isinstance(sitter.screen, Ending)
        assert len(set(tips)) == len(tips) >= 5
        assert taken >= 3
        assert not all_saves()


@pytest.mark.parametrize(("press", "screens"), [("No more tips", 2), ("Leave the lesson", 1)])
def test_a_lesson_can_be_skipped(sitter, press, screens):
    sitter.press("lesson:imagi-nation")
    sitter.frame()
    sitter.frame()
    sitter.press(press)
    for _ in range(5):
        sitter.frame()
    assert len(sitter.window.screens) == screens


@games
@pytest.mark.parametrize("seed", [0, 1])
def test_every_decision_has_a_hint_that_says_why_and_is_legal(game_id, seed):
    setup = Setup(game_id, seat_toys(["human"] * 3), seed, CATALOG[game_id].default_mode)
    minds, hinted = InlineMinds(), 0
    table = Table(Match.begin(new_game(setup)), minds)
    while table.window and len(table.match.history) < 220:
        if (seat := table.person) is None:
            table.tick()
            continue
        minds.ask_hint(Question(1, seat, table.view(seat), seed))
        hint = minds.hint(1)
        assert hint.deed and hint.reason
        hinted += hint.action is not None
        table.act(seat, hint.action or own_move(table, minds, seat))
    assert hinted > 50


@games
def test_the_guide_leads_to_that_games_rules(sitter, game_id):
    sitter.press(f"guide:{game_id}")
    assert isinstance(sitter.screen, BOXES[game_id].guide)
    sitter.press("rules")
    assert sitter.sees(chapters(game_id)[0].entries[0][0])
