"""An Edit as a card: what it does, how it will be received, and the odds of forcing it."""

from game.core.text import shortened
from game.screens.stage import dossiers, words
from game.screens.stage.pages.page import Ask, Card
from game.theatre import applause
from game.theatre.actions import Propose
from game.theatre.offers import Prospect
from game.theatre.wording import describe, gist
from game.theatre.world import PLAYWRIGHT

_WELCOME = 2
_ROOM = 150
"""The letters that a card can hold, title and all."""
_COLOUR = {
    "part": "It may lend dice to later Edits.",
    "plot": "It may lend dice to later Edits.",
    "detail": "A touch of colour.",
    "quirk": "A touch of colour.",
}
_FULFILS = {True: "Wins your ambition!", False: "Loses your ambition.", None: ""}


def odds(prospect: Prospect) -> str:
    least, most = words.percent(prospect.least), words.percent(prospect.most)
    if not prospect.most:
        return "Too big for you to force"
    return f"To force: {least}" + f", or {most} if you pay" * (least != most)


def _reception(ask: Ask, prospect: Prospect) -> str:
    """A rival Edit goes straight to the dice."""
    name = ask.name(PLAYWRIGHT)
    if ask.world.sides or 0 <= prospect.welcome < _WELCOME:
        return ""
    return f"{name} will resist" if prospect.welcome < 0 else f"{name} may like it"


def card(ask: Ask, name: str, prospect: Prospect) -> Card:
    world, edit = ask.world, prospect.edit
    title, fulfils = describe(world, edit), prospect.fulfils if ask.show.ambition else None
    because = f"Strikes out: {gist(world, prospect.struck)}" if prospect.struck else ""
    plain = "Only this beat changes." if edit.beat else _COLOUR.get(edit.kind, words.SAME_ENDING)
    notes = [_FULFILS[fulfils]]
    notes.append(
        words.in_the_end(prospect.changes, 44)
        if prospect.changes
        else shortened(because, 80) or plain
    )
    if prospect.changes and len("".join([title, because, *notes])) <= _ROOM:
        notes.append(because)
    earns = applause.for_the_actor(world, ask.seat, prospect.felt)
    hint = f"{shortened(because, 80)} Earns {earns} Applause. Right-click or inspect it for more."
    tag = f"{'Instead' if edit.beat else 'As well'} · {prospect.size.title()}"
    return Card(
        name,
        shortened(title, 110),
        ask.doing(Propose(edit), hint.strip()),
        words.edit_picture(edit),
        "\n".join(notes),
        odds(prospect),
        tag=f"{tag}\n{_reception(ask, prospect)}".strip(),
        starred=bool(fulfils),
        rank=5 + (prospect.welcome >= _WELCOME) + 2 * bool(fulfils),
        dossier=dossiers.of_prospect(ask.show, prospect),
    )
