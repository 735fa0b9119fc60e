import pygame

from game.core.contract import Pass
from game.core.improv import Rule
from game.imagination.actions import Fight, PlayGame, PlayRule, Say, SpeakAloud
from game.imagination.events.battle import Settled
from game.screens.title import Title
from tests.imagination.scene import POLE, Scene

STORY = "Santa lost his sleigh so the elves had to carry all the presents through the snow"


def battle(game, *realist_actions, people=(1,), rules=()):
    scene = Scene(people=people)
    scene.world.rule_hand += rules
    scene.put(1, at=POLE, hand=[game]).creature(POLE).do(Fight(1))
    return scene.do(PlayGame(game), *realist_actions)


def settled(match):
    return [e for entry in match.history for e in entry.events if isinstance(e, Settled)]


def test_typed_text_is_judged_and_wins_the_battle(sitter):
    match = sitter.join(battle("story-words", Pass()))
    sitter.type(STORY)
    sitter.key(pygame.K_RETURN)
    sitter.wait_for_turn()
    assert sitter.sees("The judge passes it.")
    sitter.press("button:Carry on")
    assert match.state.world.believers[1].trophies == ("despair",)


def test_mash_is_refused_and_the_one_overrule_reverses_it(sitter):
    match = sitter.join(battle("story-words", Pass()))
    sitter.type("asdf jkl qwerty zxcv")
    sitter.key(pygame.K_RETURN)
    sitter.wait_for_turn()
    assert sitter.sees("The judge is not satisfied.")
    sitter.press("button:Overrule (1 left)")
    assert settled(match)[0] == Settled(True, "person")


def test_ticks_follow_the_draft(sitter):
    sitter.join(
        battle("story-words", PlayRule("banned-letter", "z"), Pass(), rules=["banned-letter"])
    )
    sitter.type(STORY)
    assert sitter.screen.composer.verdict.rules[0].kept
    sitter.type(" and a blizzard")
    assert not sitter.screen.composer.verdict.rules[0].kept


def test_a_line_of_verse_brings_rhymes(sitter):
    sitter.join(battle("poem", Pass()))
    sitter.type("The elves were sledging in the snow")
    sitter.key(pygame.K_RETURN)
    sitter.frame()
    assert sitter.sees("Rhymes with “snow”")
    rhyme = next(name for name in sitter.targets if name.startswith("rhyme:"))
    sitter.click(rhyme)
    assert sitter.screen.composer.field.text.endswith(f"snow\n{rhyme[6:]}")


def test_letters_typed_in_the_field_fire_no_shortcut(sitter):
    sitter.join(battle("story-words", Pass()))
    live = sitter.screen
    for key in (pygame.K_l, pygame.K_i, pygame.K_u, pygame.K_s, pygame.K_SPACE):
        sitter.key(key)
    assert sitter.screen is live
    assert not live.match.history


def test_too_long_a_piece_is_refused_and_kept(sitter):
    match = sitter.join(battle("story-words", Pass()))
    sitter.type("snow " * 500)
    sitter.key(pygame.K_RETURN)
    assert sitter.sees("That is 2,500 characters, and the limit is 2,000.")
    assert sitter.screen.composer.field.text == "snow " * 500
    assert not match.history


def test_the_draft_is_performed_when_time_runs_out(sitter):
    match = sitter.join(battle("story-words", Pass()))
    sitter.type(STORY)
    sitter.frame(178)
    assert not match.history
    sitter.frame(3)
    assert match.history[0].action == Say(STORY)


def test_the_clock_stops_when_paused_or_turned_off(sitter):
    match = sitter.join(battle("story-words", Pass()))
    sitter.key(pygame.K_ESCAPE)
    sitter.frame(999)
    sitter.key(pygame.K_ESCAPE)
    sitter.client.change(timers="off")
    sitter.frame(999)
    assert not match.history


def test_the_draft_survives_a_change_to_tiles(sitter):
    sitter.join(battle("story-words", Pass()))
    sitter.type("Santa")
    sitter.press("way:tiles")
    sitter.frame()
    sitter.press("tile:0")
    assert len(sitter.screen.composer.field.text) > len("Santa")
    sitter.press("button:Take back")
    assert sitter.screen.composer.field.text == "Santa"


def test_people_judge_a_piece_that_is_spoken_aloud(sitter):
    match = sitter.join(battle("song", Pass(), people=(1, 2)))
    sitter.press("button:Done")
    sitter.screen.show.catch_up()
    sitter.frame()
    assert (match.history[0].action, sitter.screen.together.voters) == (SpeakAloud(), (2,))
    sitter.frame(0.5)
    sitter.key(pygame.K_RIGHT)
    assert settled(match)[0] == Settled(False, "vote")


def test_the_word_to_spell_is_shown_and_then_hidden(sitter):
    match = sitter.join(battle("spelling-bee", Say("mitten"), Pass()))
    assert sitter.sees("MITTEN")
    sitter.frame(6)
    sitter.frame()
    assert not any("mitten" in text.lower() for text in sitter.texts)
    sitter.type("miten")
    sitter.key(pygame.K_RETURN)
    assert match.state.world.battle.piece.spelling == "miten"


def test_a_person_wearing_the_tie_sets_a_rule_and_is_told_when_it_is_impossible(sitter):
    scene = battle(
        "joke", PlayRule("banned-letter", "p"), people=(0,), rules=["banned-letter", "word"]
    )
    match = sitter.join(scene)
    sitter.press("card:word")
    sitter.type("pickle")
    sitter.key(pygame.K_RETURN)
    assert sitter.sees("That holds the banned letter P.")
    sitter.key(pygame.K_BACKSPACE, pygame.KMOD_CTRL)
    sitter.type("gherkin")
    sitter.key(pygame.K_RETURN)
    assert match.state.world.prompt.rules[1] == Rule("word", "gherkin")


def test_the_family_filter_masks_whole_words_on_screen_only(sitter):
    match = sitter.join(battle("story-words", Pass(), Say("Santa said shit in class")))
    sitter.wait_for_turn()
    assert sitter.sees("Santa said **** in class")
    sitter.client.change(family_filter=False)
    sitter.frame()
    assert sitter.sees(match.state.world.battle.piece.parts[0])


def test_a_spelling_cannot_be_undone_once_the_word_is_shown_again(sitter):
    sitter.join(battle("spelling-bee", Say("rhino"), Pass()))
    sitter.press("button:Ready")
    sitter.type("rino")
    sitter.key(pygame.K_RETURN)
    assert not sitter.screen.table.can_undo


def test_a_draft_outlives_a_visit_to_the_title(sitter):
    sitter.join(battle("story-words", Pass()))
    sitter.type(STORY)
    sitter.key(pygame.K_ESCAPE)
    sitter.press("Back to the title")
    sitter.client.window.screens[0] = Title(sitter.client)
    sitter.frame()
    sitter.press("Continue")
    assert sitter.screen.composer.field.text == STORY


def test_the_focus_waits_for_tiles_that_come_late(sitter, monkeypatch):
    sitter.join(battle("story-words", Pass()))
    with monkeypatch.context() as thinking:
        thinking.setattr(sitter.client.minds, "advice", lambda: None)
        sitter.press("way:tiles")
        sitter.frame()
    sitter.frame()
    assert sitter.screen.focus.id == "tile:0"


def test_the_hint_for_but_why_asks_for_a_reason(sitter):
    scene = battle("story-words", PlayRule("but-why"), Pass(), rules=["but-why"])
    sitter.join(scene.do(Say(STORY), Say("Why a sleigh?")))
    sitter.press("hint")
    sitter.frame()
    assert sitter.sees("Give any reason") and not sitter.sees("Name two things")
