"""After "Cut!": choosing an Edit, sizing it, and ruling on it."""

from functools import partial

from msgspec.structs import replace

from game.core.minds import Rehearsal
from game.core.text import counted
from game.screens.match.controls import Button
from game.screens.stage import dossiers, words
from game.screens.stage.pages import building, prospects
from game.screens.stage.pages.page import Ask, Card, Page
from game.screens.stage.pages.quill import Guesses, Quill
from game.theatre import applause, edits, offers, pools
from game.theatre.actions import (
    MAX_EDIT,
    Accept,
    Propose,
    Refuse,
    SizeUp,
    Write,
)
from game.theatre.aspects import TARGETS, Size
from game.theatre.reading import understand
from game.theatre.steps.cut import SizeEdit
from game.theatre.wording import describe, gist
from game.theatre.world import Edit
from game.ui import theme

_SIZES: dict[Size, str] = {
    "trivial": "It matters to one or two.",
    "minor": "It bends the story.",
    "major": "It changes the whole play.",
}


def choose_edit(ask: Ask) -> Page:
    play, world, seat = ask.play, ask.world, ask.seat
    assert world.beat
    offered = [offers.prospect(play, world, seat, e) for e in offers.edits_for(play, world, seat)]
    cards = [prospects.card(ask, f"edit-{number}", each) for number, each in enumerate(offered)]
    build = partial(building.proposal, lambda edit: ask.go(partial(_confirm, edit)))
    parts = "Any beat, Part, Plot, Place, wound or cure."
    buttons = [
        Button("Write my own", ask.opening(_write, hint="In your own words."), theme.SKY, rank=0),
        Button("Build my own", ask.opening(build, hint=parts), theme.SKY, rank=0),
        ask.passing("Never mind", "You get your point back, but cannot Cut this beat again."),
    ]
    prompt = "Choose your Edit. If the Playwright refuses it, you may roll to force it."
    prompt = "Choose a rival Edit. The highest roll that succeeds wins." if world.sides else prompt
    return Page(prompt, buttons, cards, 4, 8, f"Coming: {gist(world, world.beat)}")


def _confirm(edit: Edit, ask: Ask) -> Page:
    edit = edits.completed(ask.world, edit)
    if problem := edits.objection(ask.play, ask.world, edit):
        return Page(problem)
    card = prospects.card(ask, "built", offers.prospect(ask.play, ask.world, ask.seat, edit))
    return Page("Here is your Edit. Press it to propose it.", cards=[card], outlook=True)


def _write(ask: Ask) -> Page:
    play, world = ask.play, ask.world

    def read(text: str) -> tuple[str, str]:
        edit = understand(play, world, ask.seat, text)
        if edit.kind == "free":
            advice = "Name who does what to whom, and it will change the story."
            return "So far it is only a stage direction." * bool(text), advice
        prospect = offers.prospect(play, world, ask.seat, edit)
        change = words.in_the_end(prospect.changes, 70)
        how = "Instead" if edit.beat else "As well"
        return f"{how}: {describe(world, edit)}", f"{change} {prospects.odds(prospect)}."

    def rehearsal(text: str) -> Rehearsal[object] | None:
        unread = " " in text and understand(play, world, ask.seat, text).kind == "free"
        return Rehearsal(ask.seat, ask.view, "edit", text) if unread else None

    def take(text: str, guess: str) -> None:
        ask.act(Propose(replace(understand(play, world, ask.seat, guess), words=text)))

    one, other = (words.name(world, who) for who in (world.living * 2)[:2])
    blank = f"Such as: {other} challenges {one} to a duel"
    quill = Quill(
        blank,
        MAX_EDIT,
        lambda text: ask.act(Write(text)),
        read,
        Guesses(ask.minds, rehearsal, take),
    )
    return Page("Write what should happen instead.", writer=quill)


def size_edit(ask: Ask) -> Page:
    step, cards = ask.view.step, []
    assert isinstance(step, SizeEdit)
    options = sorted(ask.options(SizeUp), key=lambda o: (o[0].chop, TARGETS[o[0].size]))
    for action, _ in options:
        title = f"{action.size.title()} ({TARGETS[action.size]}), {action.chop.title()}"
        hint = f"{_SIZES[action.size]} {action.chop.title()} is for {words.CHOPS[action.chop]}."
        name, picture = f"{action.size}-{action.chop}", f"emblems/{action.chop}"
        cards.append(Card(name, title, ask.doing(action, hint), picture))
    return Page(f"{ask.name(step.seat)} wrote this Edit. How big is it?", cards=cards, room=9)


def rule_on_edit(ask: Ask) -> Page:
    world, side = ask.world, ask.world.sides[0]
    prospect = offers.prospect(ask.play, world, side.seat, side.edit)
    invoked = max(
        (x for x, ban in pools.invocations(world, side.seat, side.edit) if not ban), key=len
    )
    odds = pools.odds(pools.pool(world, side.seat, side.chop, invoked), TARGETS[side.size])
    lively = applause.for_the_playwright(world, prospect.felt, accepted=True)
    lost = offers.beats_lost(ask.play, world, prospect.beats)
    why = "It enlivens the show." if lively > 0 else "It muddles the show." if lively else ""
    cost = (
        f"It costs you {counted(lost, 'beat')} of this Act."
        if lost > 0
        else "This Act's beats survive."
    )
    worth = f"{prospect.welcome:+} Applause"
    about = dossiers.of_prospect(ask.show, prospect)
    accept = ask.doing(Accept(), "Right-click or inspect it to see all that it changes.")
    defiance = f"{ask.name(side.seat)} may then roll to force it."
    cards = [
        Card(
            "accept", "Accept", accept, "icons/tick", f"{why} {cost}".strip(), worth, dossier=about
        ),
        Card(
            "refuse",
            "Refuse",
            ask.doing(Refuse()),
            "icons/cross",
            defiance,
            f"Their best chance: {words.percent(odds)}",
            dossier=about,
        ),
    ]
    return Page(f"{ask.name(side.seat)} wants this Edit. Will you have it?", cards=cards)
