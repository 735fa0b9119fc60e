"""Each of the Prototype's decisions, made through input events."""

import pygame
import pytest

from game.content.manual import chapters
from game.imagination.prototype import actions as first
from game.imagination.prototype.events import Clashed, Gave, SentBack, TurnedUp
from game.screens.board.prototype.live import PrototypeLive
from game.screens.board.prototype.results import PrototypeResults
from game.screens.games import box_of
from tests.imagination.scene import AVALON, WARDROBE
from tests.screens.board_sitter import BoardSitter
from tests.screens.couch.sofa import Sofa
from tests.screens.prototype import situations
from tests.screens.sitter import text_faults
from tests.screens.sizes import LOOKS
from tests.ui.virtual_pad import MISSING, sdl

SMALL = (640, 360)


@pytest.fixture
def sitter():
    with BoardSitter(SMALL, device="mouse") as seated:
        yield seated


def happened(match, kind):
    return [event for entry in match.history for event in entry.events if isinstance(event, kind)]


def watch_until(sitter, kind):
    for _ in range(60):
        if isinstance(sitter.screen.show.event, kind):
            return
        sitter.frame(9)
    raise AssertionError(f"no {kind.__name__} was shown")


@pytest.mark.parametrize("look", LOOKS[1:3] + LOOKS[4:], ids=str)
def test_every_decision_says_what_to_do_and_its_text_fits(look):
    with BoardSitter(*look) as sitter:
        for situation in situations.EVERY:
            sitter.join(situation())
            live = sitter.screen
            assert live.together or live.menu().prompt, situation
            assert not text_faults(sitter.window.canvas), situation
        sitter.client.push(live.guide(sitter.client))
        sitter.frame()
        for name in ("rules", *(chapter.title for chapter in chapters("prototype"))):
            assert not text_faults(sitter.window.canvas), name
            sitter.press(name)
        assert sitter.sees("Kind Teacher") and not text_faults(sitter.window.canvas)


@pytest.mark.parametrize(("realist", "device"), [(False, "keyboard"), (True, "mouse")])
def test_a_whole_match_from_the_lobby_on_either_side(monkeypatch, realist, device):
    monkeypatch.setattr("secrets.randbits", lambda bits: 5)
    with BoardSitter(SMALL, device=device) as sitter:
        sitter.press("imagi-nation")
        while not sitter.sees("The Realist"):
            sitter.press("mode")
        if realist:
            sitter.press("realist")
            sitter.press("difficulty")
        sitter.press("start")
        live = sitter.screen
        assert isinstance(live, PrototypeLive)
        assert live.match.game.setup.people == (0 if realist else 1,)
        sitter.play_out()
        assert isinstance(sitter.screen, PrototypeResults)
        assert sitter.sees("The Realist wins") == (live.match.outcome.winners == (0,))
        sitter.client.over_title(box_of(live.match).watching(sitter.client, live.match, live.path))
        sitter.screen.show.seek(len(live.match.history) // 2)
        sitter.frame()
        assert sitter.screen.moment != "sheets"


def test_laid_cards_leave_the_hand_and_are_added_up(sitter):
    match = sitter.join(situations.choosing())
    sitter.press("common")
    for name in "card:family-christmas", "trophy:disappointment":
        sitter.wait_for_turn()
        sitter.press(name)
    sitter.wait_for_turn()
    assert "card:family-christmas" not in sitter.targets
    assert sitter.sees("Courage 1 + (cards 8 less Toughness 3)")
    sitter.press("button:That will do")
    watch_until(sitter, Clashed)
    [clash] = happened(match, Clashed)
    assert clash.courage == 6 and {"6", str(clash.ferocity)} <= set(sitter.texts)


def test_a_gift_is_a_card_and_then_a_friend(sitter):
    match = sitter.join(situations.passing())
    assert not sitter.targets["panel:3"].live
    sitter.press("trophy:crushed-dream")
    sitter.press("panel:3")
    assert happened(match, Gave) == [Gave(1, 3, "crushed-dream", trophy=True)]


def test_the_teacher_may_discard_instead_and_a_loser_gives_up_something_worn(sitter):
    match = sitter.join(situations.handing_out())
    sitter.press("card:hug")
    sitter.press("button:Discard it")
    assert match.state.world.piles["whimsy"].discards == ["hug"]
    match = sitter.join(situations.beaten())
    sitter.press("card:orpheus-lyre")
    assert match.state.world.believers[1].worn == ("certificate-of-courage",)


def test_a_rule_is_sent_back_unseen_and_the_rest_are_turned_up(sitter):
    match = sitter.join(situations.sending_back())
    assert not sitter.sees("Pirate Day")
    sitter.press("laid:0")
    sitter.wait_for_turn()
    sitter.press("button:Leave them")
    watch_until(sitter, TurnedUp)
    sitter.frame(sitter.screen.show.beat.caption.seconds * 0.9)
    assert happened(match, SentBack) == [SentBack(1, 0)]
    assert sitter.sees("Pirate Day") and not sitter.sees("But Why?")


def test_a_typed_answer_fells_the_land(sitter):
    match = sitter.join(situations.villainy())
    assert sitter.targets["button:Assault!"].live
    sitter.press("button:Bring the Fall")
    sitter.wait_for_turn()
    sitter.type("Avalon is a damp orchard, and King Arthur's sword rusted in the lake long ago.")
    sitter.press("button:Explain it")
    sitter.wait_for_turn()
    assert AVALON in match.state.world.fallen


def test_tiles_make_a_sober_answer(sitter):
    sitter.join(situations.explaining())
    sitter.press("way:tiles")
    for tile in "Aslan", "is only", "a costume", ".":
        sitter.frame()
        sitter.frame()
        sitter.press(f"tile:{sitter.screen.composer.tiles.index(tile)}")
    assert sitter.screen.composer.field.text == "Aslan is only a costume."


@pytest.mark.parametrize("falls", [True, False])
def test_an_answer_given_aloud_goes_to_the_people(sitter, falls):
    match = sitter.join(situations.aloud())
    sitter.press("button:Done")
    for _ in range(5):
        sitter.frame(1)
    assert sitter.sees("Was that a reasonable answer?")
    sitter.key(pygame.K_LEFT if falls else pygame.K_RIGHT)
    assert (WARDROBE in match.state.world.fallen) == falls


def secrets_of(scene, viewer):
    """Swap every card that the viewer may not see for another."""
    world, laid = scene.world, scene.world.staged.laid
    for seat in {0, 1} - {viewer}:
        card, hand = ("hug", world.believers[1].hand) if seat else ("word", world.rule_hand)
        hand[:] = [card] * len(hand)
        laid = tuple(type(each)(seat, card) if each.seat == seat else each for each in laid)
    world.staged.laid = laid
    return scene


@pytest.mark.parametrize(
    ("situation", "people", "viewer"),
    [
        (situations.answering_cards, [0], 0),
        (situations.answering_cards, [0, 1], None),
        (situations.choosing, [1, 2], None),
        (situations.laying, [0, 1], None),
        (situations.laying_rules, [0, 1], None),
    ],
)
def test_no_pixel_depends_on_a_private_card(sitter, situation, people, viewer):
    def picture(scene, peek=False):
        sitter.window.time = 0
        sitter.join(scene)
        if peek:
            sitter.key(pygame.K_c)
        return sitter.window.canvas.surface.get_buffer().raw

    assert picture(situation(people)) == picture(secrets_of(situation(people), viewer))
    if viewer is None:
        assert picture(situation(people), True) != picture(
            secrets_of(situation(people), None), True
        )


@pytest.mark.skipif(sdl() is None, reason=MISSING)
def test_a_pad_reaches_whatever_the_new_scenes_offer():
    with Sofa(pads=1) as sofa:
        for situation, name, action in (
            (situations.choosing, "common", first.CommonCombat()),
            (situations.sending_back, "laid:4", first.SendBack(4)),
            (situations.turn, "button:Find a Song", first.Search()),
            (situations.sheets, "sheet:teacher", first.ChooseCharacter("teacher")),
        ):
            sofa.client.party.introduced = True
            match = sofa.join(situation())
            sofa.choose(sofa.pads[0], name)
            assert match.history[0].action == action
