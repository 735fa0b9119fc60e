"""All there is to know about a character, a seat or an Edit, and the sheet that shows it."""

from typing import NamedTuple

from pygame import FRect

from game.core.text import listed, shortened
from game.screens.client import Client
from game.screens.overlay import Overlay
from game.screens.stage import props, puppets, words
from game.screens.stage.show import Show
from game.screens.toys import portrait
from game.theatre import applause, wording
from game.theatre.aspects import CHOPS, CRAFTS, MEANINGS
from game.theatre.offers import Prospect
from game.theatre.wording import NUMERALS, label
from game.theatre.world import PLAYWRIGHT, World
from game.ui import theme
from game.ui.focus import Target
from game.ui.geometry import around, cut_bottom, cut_left, rows
from game.ui.widgets import Ui, button

_A_LEAF = 5


class Dossier(NamedTuple):
    """`facts` are each a picture, a heading and a sentence."""

    title: str
    summary: str
    facts: list[tuple[str, str, str]]
    role: str = ""
    seat: int | None = None


def fate(world: World, who: str) -> str:
    ending = world.foreseen
    if who in ending.dead:
        return "Due to die."
    if who in ending.crowned:
        return "Due to reign."
    if any(who in couple for couple in ending.wed):
        return "Due to marry."
    return "Due to end in exile." if who in ending.exiled else "Due to survive."


def of_role(show: Show, who: str) -> Dossier:
    world, role, seat = show.world, show.world.roles[who], show.world.seat_of(who)
    player = "Not yet cast." if who in world.uncast else f"Played by {show.seats[seat].name}."
    states = listed(words.states(world, who))
    now = f"Now {states}. " * bool(states) + fate(world, who) * (not world.has("dead", who))
    facts = [(f"theatre/{show.play.genre}", f"{player} {now}", role.about)]
    for aspect in role.aspects:
        meaning = MEANINGS[aspect.kind]
        left = seat != PLAYWRIGHT and world.in_beat and aspect not in world.actors[seat].brought
        heading = label(world, aspect) + " (not brought to this Act)" * left
        uses = f"Two more dice {meaning.invoke}. Compel: {meaning.compel.demand}"
        facts.append((words.emblem(aspect), heading, uses))
    name = words.name(world, who)
    return Dossier(name, shortened(f"{name}: {words.sheet(world, role)}. {now}", 140), facts, who)


def breakdown(world: World, seat: int) -> str:
    tally = world.applause[seat].items()
    return ", ".join(f"{words.SOURCES[source]} {amount}" for source, amount in tally if amount)


def of_seat(show: Show, seat: int) -> Dossier:
    world, name = show.world, show.seats[seat].name
    facts = [("theatre/applause", f"Applause: {world.total(seat)}", breakdown(world, seat))]
    held = words.points(world.points[seat])
    if seat == PLAYWRIGHT:
        purse = (
            "It is refilled each Act, and buys Compels, wounds, poison, Parts, Plots and Places."
        )
        aim = "Applause comes from beats that survive, and from a lively Edit or two in each Act."
        facts += [("theatre/coin", f"Purse: {held}", purse), ("theatre/quill", "Wants a hit", aim)]
        return Dossier(name, f"{name}, the Playwright, has {held} to spend.", facts, seat=seat)
    actor = world.actors[seat]
    if actor.ambition:
        wish = f"{wording.wish(world, actor.ambition)} Worth {applause.AMBITION} Applause."
        facts.append(("theatre/ambition", "Secret ambition", wish))
    chops = ", ".join(f"{chop.title()} {actor.chops.of(chop)}" for chop in CHOPS)
    if actor.type is None:
        return Dossier(name, f"{name} has {held}.", facts, seat=seat)
    craft = CRAFTS[actor.type]
    uses = "Dice for Edits to events, to characters and to the setting."
    facts += [
        ("emblems/logos", chops, uses),
        (
            f"emblems/{actor.type}",
            craft.name,
            f"Onstage: {craft.onstage} Offstage: {craft.offstage}",
        ),
        ("icons/megaphone", "Direction", craft.direction.demand),
    ]
    return Dossier(name, f"{name}, {craft.name}: {chops}; {held}.", facts, seat=seat)


def of_prospect(show: Show, prospect: Prospect) -> Dossier:
    """The beats that would be different."""
    world, edit = show.world, prospect.edit
    ending = words.in_the_end(prospect.changes, 200)
    facts = [(words.edit_picture(edit), wording.describe(world, edit), ending)]
    for slot, beat in enumerate(prospect.beats, world.slot):
        if beat and not beat.same_as(old := world.course[slot]):
            heading = f"Act {NUMERALS[show.play.act_of[slot]]}: {wording.gist(world, beat)}"
            was = f"In place of: {wording.gist(world, old)}" if old else ""
            facts.append((f"emblems/{beat.kind}", heading, was))
    return Dossier("What it would change", "", facts)


class Inspection(Overlay):
    size = (1500.0, 900.0)

    def __init__(self, client: Client, show: Show, dossier: Dossier) -> None:
        super().__init__(client)
        self.title, self._show, self._dossier = dossier.title, show, dossier
        self._leaf = 0

    def _turn(self) -> None:
        self._leaf += 1

    def fill(self, ui: Ui, box: FRect) -> None:
        canvas, world, dossier = ui.canvas, self._show.world, self._dossier
        if dossier.role:
            side, box = cut_left(box, 300, 20)
            puppet = puppets.dress(world, world.roles[dossier.role])
            face = puppets.resting_face(world, dossier.role)
            puppets.stand(canvas, puppet, face, (side.centerx, side.centery + 200), 480)
        elif dossier.seat is not None:
            side, box = cut_left(box, 300, 20)
            portrait(canvas, self._show.seats[dossier.seat].character, around(side.center, 280))
        leaves = -(-len(dossier.facts) // _A_LEAF)
        leaf = self._leaf % leaves
        if leaves > 1:
            foot, box = cut_bottom(box, 54, 8)
            target = Target("more", around(foot.center, 300, 54), self._turn, rank=2)
            button(ui, target, f"More ({leaf + 1} of {leaves})", theme.SKY)
        facts = dossier.facts[leaf * _A_LEAF :][:_A_LEAF]
        for (picture, heading, text), row in zip(facts, rows(box, len(facts), 6, 170), strict=True):
            icon, row = cut_left(row, 84, 16)
            canvas.picture(picture, around(icon.center, 80))
            body = theme.BODY.sized(28).coloured(props.SEPIA)
            canvas.stack([(heading, theme.BILLING), (text, body)], row)
