"""Things that pass over the table: beads in the air, points, torn cards and banners."""

from game.committee import events
from game.screens.cards import faces
from game.screens.cards.beads import bead
from game.screens.cards.felt import Felt
from game.screens.cards.frame import Frame
from game.screens.cards.words import PHASES
from game.screens.match.flourishes import banner, shake
from game.screens.toys import toy
from game.ui import theme
from game.ui.geometry import around, clamp, hop, overshoot
from game.ui.sparkles import Sparkles


def sparkle(frame: Frame, felt: Felt, sparkles: Sparkles) -> None:
    match frame.show.event:
        case (
            events.Chose(seat, card) | events.DiceChanged(seat, card) | events.Reworded(seat, card)
        ):
            if spot := felt.spot(card):
                sparkles.burst(spot, 22, (toy(frame.toy(seat)).colour, theme.WHITE))
        case events.Ended():
            sparkles.burst(frame.layout.felt.center, 140, speed=900)


def draw_effects(frame: Frame, felt: Felt) -> None:
    canvas, show, count = frame.canvas, frame.show, len(frame.show.seats)
    canvas.lift()
    for flight in [] if frame.ui.calm else show.flights:
        if flight.progress > 0 and (spot := felt.spot(flight.card)):
            hand = frame.layout.face(flight.seat, count).center
            start, end = (spot, hand) if flight.home else (hand, spot)
            bead(canvas, frame.toy(flight.seat), hop(start, end, flight.progress, 50), 52)
    match show.event:
        case events.PhaseBegan(phase):
            banner(canvas, frame.layout.felt, PHASES[phase], show.progress)
        case events.SittingBegan(1):
            banner(canvas, frame.layout.felt, "The first sitting", show.progress)
        case events.Ended():
            banner(canvas, frame.layout.felt, "The End", show.progress)
        case events.Chose(points=points):
            _draw_gains(frame, points)
        case events.Deleted(_, cards):
            for card in cards:
                spot = felt.spot(card.id) or frame.open_felt.center
                torn = faces.sprite(canvas, faces.face_of(card, show.world, show.seats), (240, 164))
                gone = 0 if frame.ui.calm else clamp(show.progress * 2 - 0.8)
                canvas.sprite(torn, spot, 1 - gone, 200 * gone)
                canvas.picture("icons/cross", around(spot, 90), zoom=1 - gone)
            _draw_gains(frame, cards[0].beads)
        case events.Vetoed() | events.Objected() | events.Brought(stolen=True) if not frame.ui.calm:
            shake(canvas, show.progress * 1.5)


def _draw_gains(frame: Frame, points: tuple[int, ...]) -> None:
    for seat, gain in enumerate(points):
        if gain:
            plate = frame.layout.member(seat, len(points))
            drop = 44 * overshoot(frame.show.progress * 4)
            box = around((plate.centerx, plate.bottom + drop), 150, 70)
            frame.canvas.panel(box, theme.YELLOW, radius=34)
            frame.canvas.text(f"+{gain}", box, theme.HEADING.sized(46), "centre")
