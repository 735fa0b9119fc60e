"""Writing, trying, keeping and playing blank cards, through the window's own events."""

import pygame
import pytest

from game.content.decks import load_pack
from game.content.homemade import folder, own_files
from game.content.own_cards import LONGEST_NAME, LONGEST_TEXT, with_packs
from game.content.pack_writing import fresh_pack, put_card
from game.content.settings import load_settings
from game.core.contract import Pass
from game.core.improv import Rule
from game.imagination.actions import PlayRule, Say
from game.imagination.cards import GameCard, RuleCard
from game.imagination.conditions import CONDITIONS
from game.imagination.rules import ImagiNation
from tests.content.own_pack import PACK, own
from tests.imagination import scene
from tests.imagination.test_own_cards import OPERA, battle
from tests.screens.board_sitter import BoardSitter
from tests.screens.couch.sofa import Sofa
from tests.screens.sitter import Sitter, text_faults
from tests.screens.sizes import LOOKS
from tests.screens.test_own_files import SMALL, drop, started

HUSH = RuleCard(id="", name="Hush", text="Whisper.", conditions=(Rule("table"),))


def press(sitter, *names):
    for name in names:
        sitter.press(name)


def kept():
    return [card for path in own_files("pack") for card in load_pack(path)]


def own_names(game):
    return [card.name for card in game.content.cards if card.own]


@pytest.mark.parametrize("device", ["keyboard", "mouse"])
def test_a_game_is_written_tried_kept_and_dealt(device):
    with Sitter(SMALL, device=device) as sitter:
        press(sitter, "imagi-nation", "cards", "new:Game")
        assert sitter.targets["keep"].barred == "Give your card a name."
        sitter.type('The "News" \\ {0}')
        sitter.key(pygame.K_RETURN)
        sitter.type("Read it out.")
        press(sitter, "condition:0", "opening")
        sitter.type("Good evening")
        press(sitter, "done", "condition:1")
        assert sitter.targets["opening"].barred
        assert set(CONDITIONS) - set(sitter.targets) == {"table"}
        sitter.press("banned-letter")
        assert "holds the banned letter G" in sitter.targets["key:g"].barred
        press(sitter, "key:z", "copies", "try")
        sitter.type("Santa lost his sleigh in the snow.")
        sitter.frame()
        assert sitter.sees("Not satisfied") and sitter.sees("begin with “Good evening”")
        sitter.press("example")
        sitter.frame()
        assert sitter.screen.field.text.startswith("Good evening") and sitter.sees("Satisfied!")
        press(sitter, "back", "keep", "back")
        game = started(sitter)
    (card,) = kept()
    assert (card.name, card.group, card.copies) == ('The "News" \\ {0}', "Read it out.", 4)
    assert card.conditions == (Rule("opening", "Good evening"), Rule("banned-letter", "z"))
    assert game.setup.homemade and game.content.decks["whimsy"].count(own(card.id)) == 4


def test_a_pad_writes_a_rule_on_the_screens_keyboard():
    with Sofa(pads=1) as sofa:
        pad = sofa.pads[0]
        for name in "imagi-nation", "cards", "new:Rule":
            sofa.choose(pad, name)
        for name in "name", "text":
            sofa.choose(pad, name)
            sofa.tap(pad, "a", "right", "a", "b")
        assert "Add a condition" in sofa.targets["keep"].barred
        for name in "verdict", "condition:0", "banned-words":
            sofa.choose(pad, name)
        sofa.tap(pad, "a", "up", "a", "b")
        for name in "done", "keep":
            sofa.choose(pad, name)
    (card,) = kept()
    assert (card.name, card.text) == ("Hj", "Hj")
    assert card.conditions == (Rule("table"), Rule("banned-words", "hy"))


def test_nothing_is_thrown_away_without_a_yes(sitter):
    put_card(fresh_pack(), HUSH)
    press(sitter, "imagi-nation", "cards", "card:0")
    sitter.type("!")
    sitter.key(pygame.K_ESCAPE)
    sitter.key(pygame.K_RETURN)
    press(sitter, "keep", "card:0", "delete")
    sitter.key(pygame.K_RETURN)
    assert [card.name for card in kept()] == ["Hush!"]
    press(sitter, "delete", "yes")
    assert kept() == [] and sitter.sees("The box comes with blank cards")


def test_a_card_that_cannot_be_written_stays_on_the_desk(sitter):
    press(sitter, "imagi-nation", "cards", "new:Rule")
    folder("pack").write_text("in the way")
    for words in "Hush", "Whisper.":
        sitter.type(words)
        sitter.key(pygame.K_RETURN)
    press(sitter, "verdict", "keep")
    assert sitter.sees("cannot write") and sitter.screen.card.name == "Hush"


def test_a_dropped_pack_is_dealt_until_it_is_left_out_and_a_bad_one_never(sitter):
    sitter.press("imagi-nation")
    drop(sitter, PACK)
    (folder("pack") / "spoilt.toml").write_text('[[card]]\ntype = "gaem"')
    assert "not ranked" in sitter.targets["start"].hint
    assert len(own_names(started(sitter))) == 11
    sitter.client.over_title()
    sitter.frame()
    press(sitter, "imagi-nation", "cards", "deal:0", "pack:1")
    assert sitter.sees("did you mean 'game'?")
    sitter.press("back")
    assert not started(sitter).setup.homemade
    assert load_settings()[0].packs_left_out == ("cards/pack-format-1.toml",)


def test_arcade_keeps_to_the_printed_cards(sitter):
    drop(sitter, PACK)
    sitter.press("Arcade")
    assert own_names(started(sitter)) == []


def test_the_table_votes_with_the_piece_in_front_of_it(sitter):
    sitter.join(battle(OPERA, people=(1, 2, 3)).do(Pass(), Say("Figaro! " * 250)).judged(False))
    assert sitter.sees("Did it do what “Opera!” asks?")
    faults = text_faults(sitter.window.canvas)
    assert [fault for fault in faults if "…" in fault and "clipped" in fault] == []
    assert any("would break.  Figaro!" in text and text.endswith("…") for text in sitter.texts)


def wordiest():
    """A Game and two Rules with all the words that they can hold."""
    name, text = ("Marvellous Mammoth " * 2)[:LONGEST_NAME], ("Whom would we " * 10)[:LONGEST_TEXT]
    phrase = "Somewhere beyond the mountainous woodworm museum"
    asked = (Rule("table"), Rule("opening", phrase), Rule("title", phrase), Rule("noise"))
    banned = Rule("banned-words", "meadows hammock windows mammals tomorrow wombats")
    path = fresh_pack()
    put_card(path, GameCard(id="", name=name, text=text, game="poem", conditions=asked))
    for conditions in (Rule("table"), banned), (Rule("place", phrase),):
        put_card(path, RuleCard(id="", name=name, text=text, conditions=conditions))
    return path


@pytest.mark.parametrize(("size", "scale"), LOOKS)
def test_no_text_is_clipped_at_the_desk_or_on_the_stage(size, scale):
    path, faults = wordiest(), []
    with BoardSitter(size, scale, "mouse") as sitter:
        sitter.press("imagi-nation")
        sitter.on_frame = lambda: faults.extend(text_faults(sitter.window.canvas))
        press(sitter, "cards", "card:0", "verdict", "verdict", "try", "back", "condition:2")
        press(sitter, "initial", "back", "condition:0", "back", "back")
        fight = scene.battling(people=(1,))
        content = with_packs(scene.content(), [path])
        game, *rules = (card.id for card in content.cards if card.own)
        fight.game = ImagiNation(fight.game.setup, content)
        sitter.join(fight.put(1, hand=[game]).rules(*rules))
        sitter.click(f"card:{game}", pygame.BUTTON_RIGHT)
        sitter.join(fight.play(game).do(*map(PlayRule, rules)))
        sitter.press("way:aloud")
        sitter.join(fight.do(Say("Aesop's fox / wore my socks")))
        sitter.wait_for_turn(watch=True)
        assert sitter.sees("do what the handwritten cards ask") and sitter.sees("the table decides")
    assert sorted(set(faults)) == []
