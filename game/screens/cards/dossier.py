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
from game.ui.geometry import around, cut_left
from game.ui.widgets import Ui


def _facts(show: Show, card: Card) -> list[str]:
    world, names = show.world, show.names
    known = show.story.element(card.kind, card.text)
    beads = listed([f"{names[seat]} {count}" for seat, count in enumerate(card.beads) if count])
    tied = listed([other.text for other in world.cards.values() if card.id in other.of])
    scenes = sum(card.id in scene.cards for scene in world.past)
    place = "It lies in the middle." if card.owner is None else f"{names[card.owner]} owns it."
    return [
        f"{belonging(world, card)} {MEANINGS[card.kind]}",
        f"{card.title}: {known.about}" if known and known.about else "",
        f"It gives a side {counted(card.strength, 'die', 'dice')}: "
        f"{card.dice} permanent, and {counted(sum(card.beads), 'bead')}"
        + (f" ({beads})." if beads else "."),
        f"Tied to it: {shortened(tied, 140)}" if tied else "",
        f"{place} {names[card.maker]} made it, and it has been in {counted(scenes, 'scene')}.",
    ]


class Dossier(Overlay):
    size = (1500.0, 800.0)

    def __init__(self, client: Client, show: Show, card: Card) -> None:
        super().__init__(client)
        self.title = card.kind.title()
        self._face = faces.face_of(card, show.world, show.seats)
        self._facts = "\n".join(filter(None, _facts(show, card)))

    def fill(self, ui: Ui, box: FRect) -> None:
        spot, words = cut_left(box, 540, 36)
        faces.draw_face(ui.canvas, self._face, around(spot.center, 520, 354), 2)
        ui.canvas.text(self._facts, words, theme.BODY.sized(31))
