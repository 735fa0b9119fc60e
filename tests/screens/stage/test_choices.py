"""The choices that take several presses, and what the screen says about them."""

import pygame

from game.screens.stage import puppets, weather
from game.theatre import actions as do
from game.theatre.aspects import Aspect, Chops
from game.theatre.script import Beat
from game.theatre.steps.act import SetTheAct
from game.theatre.steps.cut import ChooseEdit, GatherDice
from game.theatre.steps.lines import RateLines, Speak
from game.theatre.steps.notes import GiveNotes
from game.theatre.steps.wings import Wings
from game.theatre.wording import wish
from game.theatre.world import Edit, Line, Side
from tests.screens.stage.rehearsals import asking


def press(sitter, *names):
    for name in names:
        sitter.press(name)
        sitter.frame()


def write(sitter, text):
    sitter.type(text)
    sitter.key(pygame.K_RETURN)


def last(match, seat):
    return next(entry.action for entry in reversed(match.history) if entry.seat == seat)


def test_a_cut_that_cannot_be_paid_for_says_why(sitter):
    match = asking(Wings(), 1)
    world = match.state.world
    world.change_actor(1, type="lead", role=world.onstage[0])
    world.points[1] = 0
    before = len(sitter.open(match).history)
    sitter.click("cut")
    assert sitter.sees("It costs 1 story point, and you have none.")
    assert len(match.history) == before


def test_a_written_edit_shows_how_it_is_understood(sitter):
    match = sitter.open(asking(ChooseEdit(1), 1))
    press(sitter, "button:Write my own")
    sitter.type("Cordelia stabs Edmund")
    assert sitter.sees("Instead: Cordelia murders Edmund.")
    sitter.key(pygame.K_RETURN)
    assert last(match, 1) == do.Write("Cordelia stabs Edmund")


def test_an_actor_invents_a_plot(sitter):
    match = sitter.open(asking(ChooseEdit(1), 1))
    press(sitter, "button:Build my own", "card:A Part or Plot", "card:kent")
    press(sitter, "card:own-plot", "card:regan")
    write(sitter, "Dentist")
    assert sitter.sees("Kent is also Dentist to Regan.")
    press(sitter, "card:built")
    plot = Aspect("invented", "regan", "Dentist")
    assert last(match, 1) == do.Propose(Edit("plot", "kent", aspect=plot))


def test_back_retraces_the_pages_before_it_pauses(sitter):
    sitter.open(asking(ChooseEdit(1), 1))
    press(sitter, "button:Build my own", "card:A Place")
    for words in ("What kind of Edit", "Choose your Edit", "Paused"):
        sitter.key(pygame.K_ESCAPE)
        assert sitter.sees(words)


def test_the_playwright_sets_an_act(sitter):
    match = sitter.open(asking(SetTheAct(), 0))
    world = match.state.world
    extra = next(who for who in world.living if who not in world.onstage)
    press(sitter, "button:Opening cast", f"card:{extra}", "button:Done (Esc)")
    press(sitter, "button:Set and Place", "card:street", "card:place", "card:own-place")
    write(sitter, "Leaky Chapel")
    sitter.wait_for_turn(watch=True)
    press(sitter, "card:slot-0", "button:Make my own", "card:woo", "card:kent", "card:regan")
    assert (world.set, world.places) == ("street", ("Leaky Chapel",))
    assert extra in world.onstage
    assert world.course[0] == Beat("woo", "kent", "regan")


def test_the_playwright_deals_a_mortal_wound_only_once_an_act(sitter):
    match = sitter.open(asking(GiveNotes(), 0))
    press(sitter, "card:decree", "card:Mortal wound", "card:kent")
    assert match.state.world.has("doomed", "kent")
    sitter.wait_for_turn()
    press(sitter, "card:decree")
    sitter.click("card:Mortal poison")
    assert sitter.sees("only one mortal blow")


def test_the_playwright_pays_only_the_lines_left_ticked(sitter):
    match = asking(RateLines((1, 2)), 0)
    world = match.state.world
    world.lines = tuple(Line(seat, world.actors[seat].role, "Alas.") for seat in (1, 2))
    sitter.open(match)
    press(sitter, "card:line-1", "button:Pay them")
    assert last(match, 0) == do.Reward((2,))


def test_a_line_can_be_picked_typed_or_spoken(sitter):
    match = sitter.open(asking(Speak(1, "kent"), 1))
    offered = sitter.screen.composer.lines
    press(sitter, "line:1")
    assert last(match, 1) == do.Say(offered[1])

    match = sitter.open(asking(Speak(1, "kent"), 1))
    press(sitter, "way:type")
    sitter.type("banana banana")
    assert sitter.sees(sitter.screen.composer.verdict.notes[0])
    press(sitter, "way:aloud", "line:send")
    assert last(match, 1) == do.SpeakAloud("banana banana")


def test_a_puppet_wears_its_parts_and_its_troubles():
    world = asking(Wings()).state.world
    lear = world.roles["lear"]
    assert "part-ruler-hat" in puppets.dress(world, lear).over
    world.facts = world.facts - {"crowned lear"} | {"exiled lear", "poisoned lear"}
    outcast = puppets.dress(world, lear)
    assert {"part-ruler", "part-exile"} <= set(outcast.under)
    assert "state-poisoned" in outcast.over
    assert "part-ruler-hat" not in outcast.over


def test_with_company_an_ambition_shows_only_when_its_owner_asks(sitter):
    match = sitter.open(asking(ChooseEdit(1), 1, 2))
    world = match.state.world
    secret = wish(world, world.actors[1].ambition)
    assert not sitter.sees(secret)
    assert not sitter.sees("your ambition")
    press(sitter, "button:Show my ambition (C)")
    assert sitter.sees(secret)


def test_with_company_the_first_to_buzz_gets_the_cut(sitter):
    match = sitter.open(asking(Wings(), 1, 2))
    sitter.frame(1)
    sitter.click("buzzer:2")
    if "cut" in sitter.targets:
        sitter.click("cut")
    assert (match.history[-1].seat, match.history[-1].action) == (2, do.Cut())


def test_words_that_change_nothing_bring_guesses_that_do(sitter):
    match = sitter.open(asking(ChooseEdit(1), 1))
    press(sitter, "button:Write my own")
    sitter.type("Regan juggles turnips at Lear")
    press(sitter, "guess:0")
    edit = last(match, 1).edit
    assert (edit.words, edit.kind != "free") == ("Regan juggles turnips at Lear", True)


def test_dice_that_cannot_reach_the_target_are_not_offered(sitter):
    match = asking(GatherDice(1), 1)
    world = match.state.world
    world.change_actor(1, chops=Chops(), brought=())
    world.sides = (Side(1, Edit("place", value="Moat"), "major", "ethos"),)
    sitter.open(match)
    assert sitter.sees("3 dice cannot reach 20.")
    assert sitter.screen.focus.id == "button:Let it drop"


def test_a_playwright_who_always_pays_is_not_asked_again(sitter):
    match = asking(RateLines((1,)), 0, match=asking(RateLines((2,))))
    match.state.world.lines = (Line(1, "kent", "Alas."), Line(2, "lear", "Alack."))
    sitter.open(match)
    press(sitter, "button:Always pay")
    sitter.wait_for_turn(watch=True)
    assert [entry.action for entry in match.history[-2:]] == [do.Reward((1,)), do.Reward((2,))]


def test_a_place_calls_for_its_weather_by_whole_words():
    assert weather.effects(("Stormy Heath", "Dover Harbour")) == ("storm", "sea")
    assert weather.effects(("Research Room", "Brainery")) == ()
