"""After "Cut!": choosing an Edit, sizing it, and ruling on it."""

from functools import partial

from game.core.text import counted, shortened
from game.screens.match.controls import Button
from game.screens.stage import dossiers, words
from game.screens.stage.pages import building
from game.screens.stage.pages.page import Ask, Card, Page
from game.screens.stage.pages.quill import Quill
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
from game.theatre.offers import Prospect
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
_COLOUR = {
    "part": "Something new to Invoke.",
    "plot": "Something new to Invoke.",
    "detail": "A touch of colour.",
    "quirk": "A touch of colour.",
}
_FULFILS = {True: "Wins your ambition!", False: "Loses your ambition.", None: ""}


def _odds(prospect: Prospect) -> str:
    least, most = words.percent(prospect.least), words.percent(prospect.most)
    odds = "cannot be forced" if not prospect.most else f"{most} to force"
    odds = f"{least}–{most} to force" if least != most else odds
    return f"{prospect.size.title()} · {odds}"


def _card(ask: Ask, name: str, prospect: Prospect) -> Card:
    edit, fulfils = prospect.edit, prospect.fulfils if ask.show.ambition else None
    change = words.in_the_end(prospect.changes, 50)
    later = zip(prospect.beats[1:], ask.world.course[ask.world.slot + 1 :], strict=True)
    knock_on = next((new for new, old in later if new and not new.same_as(old)), None)
    if not prospect.changes and knock_on:
        change = shortened(f"Later: {gist(ask.world, knock_on)}", 80)
    elif not prospect.changes:
        change = "Only this beat changes." if edit.beat else _COLOUR.get(edit.kind, change)
    earns = applause.for_the_actor(ask.world, ask.seat, prospect.size)
    hint = (
        f"Earns {earns} Applause. If refused, it needs {TARGETS[prospect.size]} on your "
        f"{prospect.chop.title()} dice. Inspect it to see all that it changes."
    )
    return Card(
        name,
        describe(ask.world, edit),
        ask.doing(Propose(edit), hint),
        words.edit_picture(edit),
        f"{_FULFILS[fulfils]}\n{change}",
        _odds(prospect),
        starred=bool(fulfils),
        rank=5 + bool(fulfils),
        dossier=dossiers.of_prospect(ask.show, prospect),
    )


def choose_edit(ask: Ask) -> Page:
    play, world, seat = ask.play, ask.world, ask.seat
    assert world.beat
    prospects = [offers.prospect(play, world, seat, e) for e in offers.edits_for(play, world, seat)]
    cards = [_card(ask, f"edit-{number}", each) for number, each in enumerate(prospects)]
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
    card = _card(ask, "built", offers.prospect(ask.play, ask.world, ask.seat, edit))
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
        return f"Understood as: {describe(world, edit)}", f"{change} {_odds(prospect)}."

    one, other = (words.name(world, who) for who in (world.living * 2)[:2])
    blank = f"Such as: {other} challenges {one} to a duel"
    quill = Quill(blank, MAX_EDIT, lambda text: ask.act(Write(text)), read)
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
    lively = applause.for_the_playwright(world, side.size, accepted=True)
    ahead = zip(prospect.beats, world.course[world.slot :], strict=True)
    now = zip(range(world.slot, ask.play.slots_in(world.act).stop), ahead, strict=False)
    lost = sum(
        bool(old and old.same_as(world.announced[slot]) and not old.same_as(new))
        for slot, (new, old) in now
    )
    why = "It enlivens the show." if lively > 0 else "It muddles the show." if lively else ""
    cost = (
        f"It costs you {counted(lost, 'beat')} of this Act."
        if lost
        else "This Act's beats survive."
    )
    worth = f"{lively - applause.BEAT_KEPT * lost:+} Applause"
    about = dossiers.of_prospect(ask.show, prospect)
    accept = ask.doing(Accept(), "Inspect it to see all that it changes.")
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
