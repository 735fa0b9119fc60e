"""Putting an Edit together a piece at a time: an Actor's proposal, or the Playwright's decree."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.screens.match.controls import Pick
from game.screens.stage import words
from game.screens.stage.pages import inventing
from game.screens.stage.pages.page import Ask, Card, Leaf, Page
from game.theatre import edits
from game.theatre.aspects import SETS, Aspect
from game.theatre.world import PLAYWRIGHT, Edit

Make = Callable[[Edit], object]


def _pick(edit: Edit, then: Make, ask: Ask) -> Pick:
    play, world = ask.play, ask.world
    edit = edits.completed(world, edit)
    if barred := edits.objection(play, world, edit):
        return Pick(partial(then, edit), barred)
    changes = words.upshot(play, world, edits.consequences(play, world, edit))
    return Pick(partial(then, edit), hint=words.in_the_end(changes, 110))


def _on_whom(prompt: str, edit: Edit, then: Make, ask: Ask) -> Page:
    return ask.characters(
        prompt, ask.world.living, lambda who: _pick(replace(edit, who=who), then, ask)
    )


def _gaining(then: Make, ask: Ask) -> Page:
    def pick(who: str) -> Pick:
        def gain(aspect: Aspect) -> None:
            then(Edit("plot" if aspect.is_plot else "part", who, aspect=aspect))

        return ask.opening(partial(inventing.aspect, who, gain))

    return ask.characters("Who gains a Part or a Plot?", ask.world.living, pick)


def _moving(then: Make, ask: Ask) -> Page:
    cards = [
        Card(to, to.title(), _pick(Edit("set", value=to), then, ask), "emblems/ethos")
        for to in SETS
        if to != ask.world.set
    ]
    return Page("Where does the scene move to?", cards=cards)


def _common(then: Make, ask: Ask) -> list[Card]:
    """What the purse can buy, and an Actor can ask for too."""

    def card(title: str, picture: str, leaf: Leaf, hint: str, barred: str = "") -> Card:
        return Card(title, title, ask.opening(leaf, barred, hint), f"emblems/{picture}")

    spent = ask.seat == PLAYWRIGHT and "mortal" in ask.world.this_act
    once = "You may deal only one mortal blow an Act." * spent
    place = partial(inventing.place, lambda name: then(Edit("place", value=name)))
    cards = [
        card(
            "A Part or Plot", "invented", partial(_gaining, then), "For anyone, or one of your own."
        ),
        card("A Place", "place", place, "From the Set's list, or one of your own."),
    ]
    for edit in (Edit("wound"), Edit("poison")):
        kind, fate = edit.kind, f"{edit.kind}ed"
        mild = partial(_on_whom, f"Who is {fate}?", edit, then)
        mortal = partial(_on_whom, f"Who is mortally {fate}?", replace(edit, mortal=True), then)
        cards += [
            card(kind.title(), kind, mild, "They cannot fight until it heals, after the next Act."),
            card(f"Mortal {kind}", "die", mortal, "They die as this Act ends.", once),
        ]
    return cards


def decree(then: Make, ask: Ask) -> Page:
    return Page("What will you write in? It costs 1 from your purse.", cards=_common(then, ask))


def proposal(then: Make, ask: Ask) -> Page:
    other = partial(inventing.beat, ask.world.facts, lambda beat: then(Edit("replace", beat=beat)))
    cure = partial(_on_whom, "Who recovers?", Edit("cure"), then)
    cards = [
        Card(
            "beat", "Another beat", ask.opening(other, hint="Any deed, by anyone."), "emblems/logos"
        ),
        *_common(then, ask),
        Card("cure", "A cure", ask.opening(cure, hint="Even for the dying."), "emblems/heal"),
        Card("set", "Another Set", ask.opening(partial(_moving, then)), "emblems/ethos"),
    ]
    return Page("What kind of Edit will you build?", cards=cards, room=9)
