"""One card, held up close, with everything that is known about it."""

from pygame import FRect

from game.committee.world import Card
from game.core.text import counted, listed, shortened
from game.screens.cards import faces
from game.screens.cards.show import Show
from game.screens.cards.words import MEANINGS, belonging
from game.screens.client import Client
from game.screens.overlay import Overlay
from game.ui import theme
from game.ui.geometry import around, cut_left, rows
from game.ui.widgets import Ui


def _facts(show: Show, card: Card) -> list[tuple[str, str]]:
    """Each with its picture."""
    world, names = show.world, show.names
    known = show.story.element(card.kind, card.text)
    about = f"{card.title}, {known.about}." if known and known.about else MEANINGS[card.kind]
    beads = listed([f"{names[seat]} {count}" for seat, count in enumerate(card.beads) if count])
    sources = [f"{card.dice} permanent"] * bool(card.dice) + [
        f"one for each bead ({beads})"
    ] * bool(beads)
    dice = counted(card.strength, "die", "dice")
    worth = f"It gives a side {dice}: {listed(sources) or 'it has no beads'}."
    tied = listed([f"“{other.title}”" for other in world.cards.values() if card.id in other.of])
    scenes = counted(sum(card.id in scene.cards for scene in world.past), "scene")
    place = "It lies in the middle." if card.owner is None else f"{names[card.owner]} owns it."
    facts = [
        (card.kind, f"{belonging(world, card)} {about}"),
        ("die", worth),
        ("pencil", f"{place} {names[card.maker]} wrote it, and it has been in {scenes}."),
    ]
    return facts + [("relationship", f"Tied to it: {shortened(tied, 130)}")] * bool(tied)


class Dossier(Overlay):
    size = (1560.0, 780.0)

    def __init__(self, client: Client, show: Show, card: Card) -> None:
        super().__init__(client)
        self.title = card.kind.title()
        self._face = faces.face_of(card, show.world, show.seats)
        self._facts = _facts(show, card)

    def fill(self, ui: Ui, box: FRect) -> None:
        spot, words = cut_left(box, 540, 36)
        faces.draw_face(ui.canvas, self._face, around(spot.center, 520, 354), 2)
        for (picture, fact), row in zip(self._facts, rows(words, len(self._facts), 8), strict=True):
            emblem, row = cut_left(row, 72, 20)
            ui.canvas.picture(f"committee/{picture}", around(emblem.center, 72))
            ui.canvas.text(fact, row, theme.BODY.sized(31))
