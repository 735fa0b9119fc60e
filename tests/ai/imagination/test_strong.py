from collections import Counter

import pytest

from ai.imagination.playout import Playout, sampled
from ai.imagination.policy import decide
from ai.imagination.sight import Sight
from ai.imagination.strong import seat as strong
from ai.imagination.strong.dealing import Dealer
from ai.imagination.strong.omens import OmenReader
from ai.imagination.strong.outlook import outlook
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.core.contract import Pass
from game.core.dice import Dice
from game.core.seats import Setup
from game.imagination import actions as do
from game.imagination.steps.challenge import PlayRules
from tests.conformance.board import BoardGame
from tests.imagination.scene import AVALON, BRONZE, GRANNY, HEART, SILVER, Scene, acting


def table(skills, seed, mode="classic"):
    return new_game(Setup("imagi-nation", seat_toys(skills), seed, mode))


def decisions(skills, seed, mode="classic"):
    """Each real choice of a wordless match of `quick` seats, as a table of `skills` meets it."""
    playing, dice = table(["quick"] * len(skills), seed, mode), Dice(seed)
    game, playout = (
        table(skills, seed, mode),
        Playout(playing, playing.start(), dice, sampled(dice)),
    )
    while not playout.play.over:
        seat = playout.asked()
        if len(game.actions(playout.state, seat)) > 1:
            yield game, playout.state, seat
        playout.advance()


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr(strong, "MOST_WORK", 1)


@pytest.mark.parametrize(
    ("mode", "skills"),
    [("classic", ["strong", "human", "strong", "human"]), ("arcade", ["strong"] * 6)],
)
def test_shuffling_everything_hidden_leaves_a_legal_choice_unchanged(hurried, mode, skills):
    asked = Counter()
    for game, state, seat in decisions(skills, 5, mode):
        step = type(state.stack[-1])
        if skills[seat] == "human" or asked[step] >= 4:
            continue
        asked[step] += 1
        shuffled = game.copy(state)
        BoardGame().scramble(game, shuffled, seat, Dice(asked.total()))
        shuffled.dice = Dice(asked.total())
        assert shuffled.world != state.world
        choice = decide(game, seat, game.view(state, seat), Dice(1))
        assert decide(game, seat, game.view(shuffled, seat), Dice(1)) == choice
        assert choice.reason
        game.apply(game.copy(state), seat, choice.action)
    assert len(asked) >= 6


def test_a_fresh_deal_looks_the_same_to_its_seat_and_holds_every_card_once():
    dealt_otherwise = 0
    for game, state, seat in decisions(["quick"] * 4, 2):
        view = game.view(state, seat)
        if not view.world.sealed:
            dealt = Dealer(game.content, view).deal(Dice(3))
            assert game.view(dealt, seat) == view
            assert BoardGame().inventory(game, dealt) == BoardGame().inventory(game, state)
            dealt_otherwise += dealt.world != state.world
    assert dealt_otherwise > 100


def test_a_playout_chooses_as_quick_does_from_its_view():
    for game, state, seat in decisions(["quick"] * 4, 3):
        imagined = Playout(game, state, Dice(4), sampled(Dice(0))).choose(seat)
        assert imagined == decide(game, seat, game.view(state, seat), Dice(4)).action.blank()


def test_the_outlook_was_fitted_to_the_omens_that_are_read():
    read = set()
    for game, state, _ in decisions(["quick"] * 4, 4):
        if state.world.realist >= 0:
            read.update(OmenReader(game.content).read(state.world))
    assert len(read) > 80
    assert read <= outlook("outlook.json").omens.keys()


def choice(scene):
    return strong.choose(Sight(scene.game, scene.view(scene.decider), scene.decider, Dice(0)))


def test_a_make_believer_leaves_its_errand_to_stop_the_creature_that_would_break_the_heart():
    scene = acting(HEART, ["joke"], seats=3, trophies=["despair"] * 3).fallen(*BRONZE, *SILVER)
    scene.put(2, at=AVALON).creature(GRANNY).rules("word", "word")
    assert choice(scene).action == do.Move(GRANNY)


def test_the_realist_wins_when_it_can_though_it_loses_with_the_table():
    scene = Scene().fallen(*BRONZE, *SILVER).creature(HEART).rules("word")
    assert choice(scene).action == do.BreakTheHeart(1)


def test_the_realist_saves_rules_that_quick_would_spend():
    saved = []
    for game, state, seat in decisions(["strong"] * 4, 6):
        if isinstance(state.stack[-1], PlayRules) and len(state.world.rule_hand) < 7:
            saved.append(decide(game, seat, game.view(state, seat), Dice(1)))
    assert {type(kept.action) for kept in saved} == {Pass, do.PlayRule}
    assert "These cards are being saved for a Realm." in {kept.reason for kept in saved}
