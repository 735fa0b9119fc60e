"""What each event is called in the log, and how long it stays on screen."""

from collections.abc import Sequence

from game.committee import events
from game.committee.story import Mode
from game.committee.world import AGAINST, FOR, Card, Roll, Scene, World
from game.core.contract import Event
from game.core.seats import Seat
from game.core.text import counted, listed
from game.screens.cards.words import PHASES, a_kind, aim
from game.screens.match.show import Caption, reading_time

UNTIL_PRESSED = 3600.0
RUN_SECONDS = 0.9
"""For a whole run of one member's beads."""
THROW_SECONDS, RESULT_SECONDS = 1.5, 1.0

_LONG_FORM = 4
_CHOSEN = (
    events.Proposed
    | events.Objected
    | events.Created
    | events.Invested
    | events.Chose
    | events.SceneOpened
    | events.Spoke
    | events.Vetoed
    | events.DiceChanged
    | events.Reworded
    | events.Deleted
)


def tie_seconds(roll: Roll) -> float:
    """How long all the tied pairs take to drop."""
    return min(2.4, 0.65 * roll.tied)


class Minutes:
    """With people `present`, what they must answer is shown while they are asked, not before."""

    def __init__(self, seats: Sequence[Seat], mode: Mode, present: bool) -> None:
        self._names, self._mode = [seat.name for seat in seats], mode
        self._people = {index for index, seat in enumerate(seats) if present and seat.is_person}

    def caption(self, event: Event, before: World, world: World) -> Caption:
        caption = (
            self._of_the_meeting(event)
            or self._of_the_cards(event, before, world)
            or self._of_the_scene(event, world)
            or Caption()
        )
        chosen = isinstance(event, _CHOSEN) or (isinstance(event, events.Brought) and event.invited)
        # What merely follows from somebody's pass must not be given their reason for passing.
        return caption._replace(
            quotation=not chosen or bool(before.proposal and isinstance(event, events.Created))
        )

    def _gains(self, points: Sequence[int]) -> str:
        return listed([f"{self._names[seat]} {n}" for seat, n in enumerate(points) if n])

    def _of_the_meeting(self, event: Event) -> Caption | None:
        match event:
            case events.PhaseBegan(phase) if phase != "playing":
                return Caption(f"{PHASES[phase]}.", 1.3)
            case events.SittingBegan(number):
                waits = self._people and self._mode.sittings >= _LONG_FORM
                seconds = 1.3 if number == 1 else UNTIL_PRESSED if waits else 6
                return Caption(
                    f"Sitting {number} of {self._mode.sittings} comes to order.", seconds
                )
            case events.TurnBegan(seat):
                return Caption(f"{self._names[seat]} takes the chair.", 0.8, seat)
            case events.Ended(winners):
                names = listed([self._names[seat] for seat in winners])
                return Caption(f"The story is told. The ovation goes to {names}!", 2.2)
        return None

    def _of_the_cards(self, event: Event, before: World, world: World) -> Caption | None:
        def deed(seat: int, text: str, seconds: float, own: float = 0) -> Caption:
            """A person knows what they have just done, and is not kept waiting for it."""
            return Caption(
                f"{self._names[seat]} {text}.", own if seat in self._people else seconds, seat
            )

        match event:
            case events.Proposed(card):
                text = f"{self._names[card.maker]} proposes {_entry(world, card)}."
                return Caption(text, 0.3 if self._people else reading_time(card.text), card.maker)
            case events.Objected(seat, card, final):
                then = "loses the turn" if final else "may try once more"
                return deed(seat, f"objects. {self._names[card.maker]} {then}", 2.2, 0.9)
            case events.Created(card):
                return deed(
                    card.maker, f"adds {_entry(world, card)}", 0.5 if before.proposal else 1.7
                )
            case events.Invested(seat, card):
                seconds = (
                    0.18
                    if world.phase != "playing"
                    else 0.05
                    if world.members[seat].pool
                    else RUN_SECONDS
                )
                return deed(seat, f"puts a bead on “{world.cards[card].title}”", seconds)
            case events.Chose(seat, card, points):
                paid = f". Points: {self._gains(points)}" if any(points) else ""
                return deed(seat, f"will play {world.cards[card].text}{paid}", 1.9, 1.2)
            case events.DiceChanged(seat, card, change):
                verb = "enhances" if change > 0 else "reduces"
                dice = counted(world.cards[card].dice, "permanent die", "permanent dice")
                return deed(seat, f"{verb} “{world.cards[card].title}” to {dice}", 1.2)
            case events.Reworded(seat, _, was, text):
                return deed(seat, f"rewords “{was}” as “{text}”", 2)
            case events.Deleted(seat, cards):
                return deed(seat, f"deletes “{cards[0].title}” from the story", 1.8, 0.9)
        return None

    def _of_the_scene(self, event: Event, world: World) -> Caption | None:
        names = self._names
        match event:
            case events.SceneOpened(scene):
                text = f"{aim(scene)} {names[scene.seats[AGAINST]]} opposes."
                return Caption(text, reading_time(scene.opening) * 0.8 + 0.6, scene.seats[FOR])
            case events.Spoke(seat, line):
                brief = seat in self._people or self._people - set(world.staged.seats)
                said = line.text or f"speaks up for “{world.cards[line.card].title}”."
                text = f"{names[seat]}{':' * bool(line.text)} {said}"
                return Caption(text, 0.4 if brief else reading_time(said), seat)
            case events.Vetoed(seat, _, final):
                then = (
                    "That side must leave the card alone." if final else "It needs a better line."
                )
                return Caption(
                    f"{names[seat]} vetoes! {then}", 1 if seat in self._people else 2.4, seat
                )
            case events.Brought():
                return self._of_a_pick(event, world.staged, world.cards[event.card])
            case events.Rolled(roll):
                return self._of_a_roll(roll, world.staged)
            case events.Scored(points, beads):
                spent = f" The cards lose {counted(len(beads), 'bead')}." * bool(beads)
                seconds = 5 if self._people & set(world.staged.seats) else 2.5
                return Caption(
                    f"Points: {self._gains(points) or 'none'}.{spent}", seconds, headline=True
                )
        return None

    def _of_a_roll(self, roll: Roll, scene: Scene) -> Caption:
        """It gives nothing away. The outcome stays in sight while the AI spends its successes."""
        first, second = (
            f"{self._names[seat]} rolls {counted(len(hand), 'die', 'dice')}"
            for seat, hand in zip(scene.seats, roll.hands, strict=True)
        )
        reading = reading_time(roll.outcome) * (
            0.8 if scene.seats[roll.winner] in self._people else 0.35
        )
        seconds = THROW_SECONDS + tie_seconds(roll) + RESULT_SECONDS + reading
        return Caption(f"{first}, and {second}.", seconds)

    def _of_a_pick(self, event: events.Brought, scene: Scene, card: Card) -> Caption:
        seat, dice = scene.seats[event.side], counted(card.strength, "die", "dice")
        name = self._names[seat]
        if event.invited:
            return Caption(f"{card.title} sides with {name}, for {dice}.", 1.5, card.owner)
        if event.stolen:
            robbed = self._names[scene.seats[1 - event.side]]
            return Caption(f"{name} steals “{card.title}”! {robbed} may pick twice.", 1.6, seat)
        return Caption(f"{name} brings “{card.title}”, for {dice}.", 0.6, seat)


def _entry(world: World, card: Card) -> str:
    return f"{a_kind(card.kind)}: {world.label(card)}"
