import pytest
from msgspec.structs import replace

from ai.imagination.hint import hint
from ai.imagination.policy import decide
from ai.imagination.strong.dealing import Dealer
from ai.inline import InlineMinds
from ai.language import performer
from ai.language.judge import judge
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.core.contract import Pass
from game.core.dice import Dice
from game.core.improv import Heard, Piece, Prompt, Verdict
from game.core.saves import Match
from game.core.seats import JUDGE
from game.core.table import Table
from game.imagination import actions as do
from game.imagination.prototype import actions as own
from game.imagination.rules import ImagiNation
from tests.conformance.prototype import Prototype
from tests.conformance.suite import playthrough
from tests.imagination.prototype.scene import (
    COTTAGE,
    acting,
    content,
    meeting,
    realist,
    restoring,
    setup_for,
)
from tests.imagination.scene import AVALON, BRONZE, GARDEN, METAPHORIA, STAR, WEB


def choice(scene):
    seat = scene.decider
    return decide(scene.game, seat, scene.view(seat), Dice(0)).action


def test_the_brave_fight_with_courage_and_the_meek_with_a_game():
    assert choice(meeting("crushed-dream", "darkness", ["joke"], truth=1)) == own.CommonCombat()
    assert choice(meeting("lies", "lights", ["joke"])) == do.PlayGame("joke")


def test_a_make_believer_lays_what_it_takes_to_win_and_no_more():
    scene = meeting("disappointment", hand=["old-drawings", "hug", "poem"]).do(own.CommonCombat())
    assert choice(scene) == own.Lay("old-drawings")
    assert choice(scene.do(own.Lay("old-drawings"))) == Pass()


def test_the_realist_lays_cards_only_for_a_combat_that_they_could_win():
    rules = ["banned-letter", "word"]
    assert choice(meeting(rules=rules).do(own.CommonCombat())) == own.Lay("banned-letter")
    assert (
        choice(meeting("crushed-dream", "darkness", rules=["word"]).do(own.CommonCombat()))
        == Pass()
    )


def test_a_make_believer_restores_bolsters_and_uses_its_special():
    assert choice(restoring()) == own.GroupWhimsy()
    assert choice(acting(trophies=["lies"])) == own.BolsterWith("lies")
    assert choice(acting("songstress")) == own.Search()
    assert choice(acting("lights", hand=["poem"]).fallen(WEB).put(2, WEB)) == own.Switch(2)


def test_the_darkness_passes_on_armor_that_it_cannot_wear():
    scene = acting("darkness", hand=["cardboard-armor"])
    assert choice(scene) == own.PassCards()
    assert choice(scene.do(own.PassCards())).card == "cardboard-armor"


def test_the_realist_finishes_a_realm_but_does_not_spend_seven_cards_on_one_land():
    assert choice(realist(AVALON, 3, (WEB, GARDEN))) == do.BringTheFall(1)
    assert choice(realist(AVALON, 7)) != do.BringTheFall(1)


def test_the_realist_marches_on_an_open_cottage_and_assaults_it():
    scene = realist(STAR, 1, (*METAPHORIA, STAR))
    assert choice(scene) == do.Move(COTTAGE, 1)
    assert choice(scene.do(do.Move(COTTAGE, 1))) == own.Assault(1)


@pytest.mark.parametrize(("score", "accepted"), [(0, False), (40, True)])
def test_a_make_believer_votes_for_a_near_miss_but_not_for_nonsense(score, accepted):
    scene = realist(AVALON, 7).do(
        do.BringTheFall(1), do.Say("Hm."), do.Assess(Verdict(False, score))
    )
    assert choice(scene) == do.Decide(accepted)


def test_realistic_answers_are_on_topic_and_do_not_repeat():
    for land in BRONZE:
        prompt, heard = Prompt("story-sentences", content().board.named[land].place), Heard()
        for turn in range(3):
            line = performer.explain_away(prompt, heard, "socks", Dice(turn))
            assert judge(prompt, Piece((line.text,)), heard).satisfied, line.text
            heard = Heard((*heard.texts, line.text), heard.frames + line.frames)
        assert len(set(heard.texts)) == 3


def test_a_match_ends_with_a_reason_for_every_choice():
    setup = replace(setup_for(), seats=seat_toys(["quick", "quick", "random"]))
    table = Table(match := Match.begin(new_game(setup)), InlineMinds())
    while table.tick():
        pass
    assert match.outcome
    assert all(entry.reason for entry in match.history if entry.seat != JUDGE)


def strongly(scene):
    seats = tuple(replace(seat, skill="strong") for seat in scene.game.setup.seats)
    scene.game = ImagiNation(replace(scene.game.setup, seats=seats), scene.game.content)
    return choice(scene)


def test_strong_takes_the_sure_last_point_of_faith_where_quick_gambles_on_two():
    scene = acting(hand=["poem"], trophies=["lies"]).fallen(*METAPHORIA[:2])
    scene.world.faith = 20
    assert choice(scene) == do.Move(STAR)
    assert strongly(scene) == own.BolsterWith("lies")


def test_strong_guesses_at_face_down_cards_from_its_view_alone():
    choices = set()
    for hidden in ("banned-letter", "word"):
        scene = realist(AVALON, 0).rules(hidden, "title").put(1, WEB, ["poem", "old-drawings"])
        scene.do(do.Move(WEB, 1), own.CommonCombat(), own.Lay(hidden), Pass())
        dealt = Dealer(scene.game.content, scene.view(1)).deal(Dice(0)).world
        assert dealt.staged.laid[0].card in dealt.rule_hand
        choices.add((dealt.staged.laid, strongly(scene)))
    assert len(choices) == 1


def test_every_decision_has_a_hint_that_is_legal_and_names_its_deed():
    adapter, dice, seen = Prototype(), Dice(1), set()
    for seats in (3, 6):
        game = adapter.new_game(seats, set(range(seats)), dice)
        for move in playthrough(adapter, game, dice):
            kind = type(move.before.stack[-1]), type(move.action)
            if move.seat != JUDGE and kind not in seen:
                seen.add(kind)
                told = hint(game, move.seat, game.view(move.before, move.seat), dice)
                assert told.reason and (told.deed != "Pass" or told.action == Pass())
                if told.action:
                    game.apply(game.copy(move.before), move.seat, told.action)
    assert len(seen) > 30
