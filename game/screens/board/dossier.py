"""What there is to know about a card, space, seat or creature, and the sheet that shows it."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.content.pictures import picture_of
from game.core.text import counted, listed, shortened
from game.imagination import measures
from game.imagination.cards import FallEvent, GameCard
from game.imagination.world import Creature
from game.screens.board.faces import LARGE, Face, Faces
from game.screens.board.show import Show
from game.screens.board.words import POWERS
from game.screens.client import Client
from game.screens.overlay import Overlay
from game.screens.toys import toy
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import around, cut_left
from game.ui.intents import Intent
from game.ui.widgets import Ui

_LONGEST_SUMMARY = 120


class Dossier(NamedTuple):
    """It is pictured by a card `face`, or else by `picture`, in a ring if it has a `rim`."""

    title: str
    summary: str
    facts: list[str]
    face: Face | None = None
    picture: str = ""
    rim: str = ""
    grey: bool = False


def of_face(face: Face, *facts: str) -> Dossier:
    told = [*(facts or [face.text]), *filter(None, [face.asks])]
    summary = shortened(f"{face.name}: {face.text}", _LONGEST_SUMMARY)
    return Dossier(face.name, summary, told, face)


def of_card(show: Show, card_id: str) -> Dossier:
    card = show.content.card[card_id]
    face = show.face(card_id)
    facts = [face.text]
    if isinstance(card, GameCard):
        facts = [f"On your own: {card.text}", f"As a Group: {card.group or 'not possible.'}"]
    if face.points:
        facts.append(f"You need Truth {face.points} or more to use it.")
    if not isinstance(card, FallEvent):
        facts.append(f"The deck has {counted(card.copies, 'copy', 'copies')}.")
    return of_face(face, *facts)


def of_space(show: Show, name: str) -> Dossier:
    content, world = show.content, show.world
    space, fallen = content.board.named[name], name in world.fallen
    power = POWERS[space.power]
    facts = [space.about, f"Start your turn here: {power}"]
    if space.ring == "gold":
        facts.append("Trophies Bolster the Heart here. A creature here can try to Break it.")
    else:
        left = measures.standing(content, world, space.realm)
        standing = counted(left, "Bronze Land")
        facts.append(f"A {space.ring.title()} Land of {space.realm}, which has {standing} left.")
        if fallen:
            power = "Fallen. A Group Game can restore it." if left else "Fallen for good."
            facts[1] = f"{power} Its power is lost."
        elif space.ring == "bronze" and left == 1:
            facts.append("It is the last! If it Falls, the whole Realm is lost for good.")
        elif space.ring == "silver":
            facts.append("Creatures cannot enter until its whole Realm has Fallen.")
    picture, rim = picture_of(space), theme.RINGS[space.ring]
    return Dossier(name, f"{name}: {power}", facts, None, picture, rim, fallen)


def of_seat(show: Show, index: int) -> Dossier:
    seat, me = show.seats[index], show.world.believers[index]
    who, most = toy(seat.character), measures.limits(show.content, me)
    stats = f"Love {me.love} of {most.love}, Truth {me.truth} of {most.truth}, Move {most.move}."
    held = f"{counted(len(me.hand), 'card')} and {counted(len(me.trophies), 'trophy', 'trophies')}"
    stats = stats if me.alive else "Forgotten, but still takes the tie and joins Groups."
    facts = [who.about + ("" if seat.is_person else f" As a judge, likes {who.taste}."), stats]
    facts.append(f"Holds {held}, at {me.space}." if me.alive else "")
    facts += [f"{item.name}: {item.text}" for item in measures.equipment(show.content, me)]
    facts.append(f"Points: {me.points} as a Make-Believer, {me.realist_points} as the Realist.")
    wearing = listed([item.name for item in measures.equipment(show.content, me)])
    summary = f"{seat.name}: {stats}" + (
        f" Wears {wearing}." if len(wearing) in range(1, 40) else ""
    )
    return Dossier(seat.name, summary, facts, None, f"portraits/{who.id}", who.colour, not me.alive)


def of_creature(show: Show, creature: Creature) -> Dossier:
    kind = show.content.mode.creatures[creature.kind]
    stats = f"Moves {counted(kind.move, 'space')}, and sets up to {counted(kind.truth, 'Rule')}."
    facts = [
        stats,
        f"It is at {creature.space}.",
        "It cannot move this turn." if creature.held else "",
    ]
    facts.append("Beat it in a Whimsy Battle to take it as a trophy.")
    return Dossier(kind.name, f"{kind.name}: {stats}", facts, None, f"creatures/{creature.kind}")


class Dossiers(NamedTuple):
    """What a ruleset has to say about each kind of thing."""

    card: Callable[[Show, str], Dossier] = of_card
    space: Callable[[Show, str], Dossier] = of_space
    seat: Callable[[Show, int], Dossier] = of_seat
    creature: Callable[[Show, Creature], Dossier] = of_creature


class Inspection(Overlay):
    size = (1300.0, 800.0)

    def __init__(self, client: Client, dossier: Dossier) -> None:
        super().__init__(client)
        self.title, self._dossier = dossier.title, dossier
        self._faces: tuple[Canvas, Faces] | None = None

    def intent(self, intent: Intent) -> bool:
        return super().intent(intent._replace(kind="back") if intent.kind == "inspect" else intent)

    def fill(self, ui: Ui, box: FRect) -> None:
        canvas, dossier = ui.canvas, self._dossier
        side, words = cut_left(box, 430, 36)
        if dossier.face:
            if self._faces is None or self._faces[0] is not canvas:
                self._faces = canvas, Faces(canvas)
            self._faces[1].draw(dossier.face, around(side.center, *LARGE), tilt=2)
        elif dossier.rim:
            canvas.medallion(
                dossier.picture, around(side.center, 420), dossier.rim, grey=dossier.grey
            )
        else:
            canvas.picture(dossier.picture, around(side.center, 380, 460))
        canvas.text("\n\n".join(filter(None, dossier.facts)), words, theme.SCRIPT)
