"""Giving a line, and saying whether one earned its story point."""

from functools import partial

from game.core.text import shortened
from game.screens.match.controls import Button, Pick
from game.screens.match.lines import Brief
from game.screens.stage import words
from game.screens.stage.dossiers import Dossier
from game.screens.stage.pages.page import Ask, Card, Page
from game.theatre.actions import MAX_LINE, Reward, Say, SpeakAloud, Vote
from game.theatre.steps.lines import AskTheHouse, RateLines, Speak
from game.theatre.world import PLAYWRIGHT
from game.ui import theme


def speak(ask: Ask) -> Page:
    step, world = ask.view.step, ask.world
    assert isinstance(step, Speak)
    name, demand = world.roles[step.role].name, dict(world.spurs).get(step.role)
    if step.soliloquy:
        prompt = f"The stage is yours. Give us a soliloquy, as {name}."
    elif ask.seat == PLAYWRIGHT:
        prompt = f"No Actor plays {name}, so the line is yours."
    elif demand:
        prompt = f"Your line, as {name}. Remember: “{demand}”"
    else:
        prompt = f"Your line, as {name}. One that suits this {ask.play.genre} earns a story point."
    cue = f"Speak as {name}" + (", alone at the footlights." if step.soliloquy else ".")
    rules = (f"Suit a {ask.play.genre}", *filter(None, [demand]))
    style = theme.VERSE.sized(30)
    brief = Brief("", Say, SpeakAloud, most=MAX_LINE, style=style, cue=cue, rules=rules)
    return Page(
        prompt, [ask.passing("Say nothing", rank=0)], writer=ask.writer(brief), speaker=step.role
    )


def rate_lines(ask: Ask, spurned: frozenset[int] = frozenset()) -> Page:
    step, world, cards = ask.view.step, ask.world, []
    assert isinstance(step, RateLines)
    for seat in step.seats:
        line = [each for each in world.lines if each.seat == seat][-1]
        said = f"“{line.text}”" if line.text else "(spoken aloud)"
        toggle = partial(ask.swap, partial(rate_lines, spurned=spurned ^ {seat}))
        pick = Pick(toggle, hint=shortened(said, 170))
        role, note = world.roles[line.role], shortened(said, 150 if len(step.seats) < 4 else 64)
        title = f"{ask.name(seat)}" + f", as {role.name}" * (len(step.seats) < 4)
        whole = Dossier(ask.name(seat), "", [("icons/speech", said, "")], role.id)
        card = Card(f"line-{seat}", title, pick, note=note, role=role, dossier=whole)
        cards.append(card._replace(chosen=seat not in spurned))
    paid = tuple(seat for seat in step.seats if seat not in spurned)
    hint = f"The bank pays {words.points(len(paid))}. Actors spend them on Cuts."
    done = Button("Pay them" if paid else "Pay nobody", ask.doing(Reward(paid), hint), rank=6)
    prompt = (
        f"Which lines suited this {ask.play.genre}, and the character? Each tick earns a point."
    )
    hint = "Pay for every line from now on, without being asked."
    habit = Pick(partial(setattr, ask.habits, "pays_every_line", True), hint=hint)
    return Page(prompt, [done, Button("Always pay", habit, theme.SKY, rank=0)], cards)


def ask_the_house(ask: Ask) -> Page:
    step = ask.view.step
    assert isinstance(step, AskTheHouse)
    whose = "On your honour: did your" if step.seat == ask.seat else f"Did {ask.name(step.seat)}'s"
    cards = [
        Card(
            "yes", "Yes, it did", ask.doing(Vote(True)), "theatre/rose", "It earns a story point."
        ),
        Card("no", "Not this time", ask.doing(Vote(False)), "theatre/tomato", "It earns nothing."),
    ]
    prompt = f"The AI cannot hear. {whose} line suit this {ask.play.genre}, and the character?"
    return Page(prompt, cards=cards)
