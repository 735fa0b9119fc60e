"""What each event is called in the log, and how long it stays on screen."""

from game.core.contract import Event
from game.core.seats import Seat
from game.core.text import counted, listed
from game.screens.match.show import Caption
from game.screens.stage import words
from game.theatre import wording
from game.theatre.aspects import CRAFTS, MEANINGS, TARGETS
from game.theatre.events import base, casting, cuts, stage
from game.theatre.script import Play
from game.theatre.wording import NUMERALS, describe, fill, label
from game.theatre.world import PLAYWRIGHT, Side, World


def reading(text: str) -> float:
    return 0.8 + len(text) / 30


def act_title(play: Play, act: int) -> str:
    return f"Act {NUMERALS[act]}: {play.acts[act - 1].title}"


def proposal(world: World, side: Side) -> str:
    return side.edit.words or describe(world, side.edit)


class Narrator:
    """Reads an event against the world as it stood before, and as it stands now."""

    def __init__(self, play: Play, seats: tuple[Seat, ...]) -> None:
        self._play, self._seats = play, seats

    def caption(self, event: Event, before: World, world: World) -> Caption:
        for read in (self._of_casting, self._of_acts, self._of_notes, self._of_cuts):
            if found := read(event, before, world):
                return found
        return Caption()

    def _did(self, seat: int, deed: str, seconds: float, headline: bool = False) -> Caption:
        """Nobody needs time to read what they have just chosen themselves."""
        seconds = min(seconds, 0.7) if self._seats[seat].is_person else seconds
        return Caption(f"{self._seats[seat].name} {deed}", seconds, seat, headline)

    def _of_casting(self, event: Event, before: World, world: World) -> Caption | None:
        match event:
            case casting.ActorMade(seat, kind):
                return self._did(seat, f"joins the company as {CRAFTS[kind].name}.", 0.7)
            case casting.RoleOffered(role, _, order):
                first, offer = self._seats[order[0]].name, world.roles[role].name
                return Caption(f"On offer: {offer}. {first} rolls highest.", 1.7, PLAYWRIGHT)
            case casting.BidMade(seat, role, aspect):
                also = f"{words.name(world, role)} is also {label(world, aspect)}."
                return self._did(seat, f"knows this story! {also}", 1.9)
            case casting.RoleTaken(seat, role) if seat == PLAYWRIGHT:
                deed = f"will speak for {world.roles[role].name}."
                return self._did(seat, deed, 0.9 if before.lot else 0.15)
            case casting.RoleTaken(seat, role, forced):
                verb = "has to take" if forced else "claims"
                return self._did(seat, f"{verb} the role of {world.roles[role].name}.", 1.3, True)
        return None

    def _of_acts(self, event: Event, before: World, world: World) -> Caption | None:
        match event:
            case stage.SetChosen(to, place):
                return Caption(f"The Set is now {to.title()}, and the Place {place}.", 0.6)
            case stage.CurtainRose(act):
                return Caption(act_title(self._play, act), 2.2, PLAYWRIGHT)
            case stage.Brought(seat, aspects) if len(aspects) < len(
                world.roles[world.actors[seat].role].aspects
            ):
                brought = listed([label(world, aspect) for aspect in aspects]) or "nothing"
                return self._did(seat, f"brings {brought}.", 0.3)
            case stage.Entered(roles, "summons", by):
                text = fill(world, "{A} calls for {B}.", by, roles[0])
                return Caption(text, 1.1, world.seat_of(by))
            case stage.Entered(roles, "force"):
                text = fill(world, "{A} barges onto the stage.", roles[0])
                return Caption(text, 1.1, world.seat_of(roles[0]))
            case stage.Entered(roles):
                return Caption(f"Enter {wording.names(world, roles)}.", 0.55)
            case stage.Left():
                return Caption("", 0.45)
            case stage.BeatOpened(slot, beat):
                # For a person it stays up while they decide whether to Cut.
                text = wording.why(self._play, world, slot, beat)
                people = any(seat.is_person for seat in self._seats)
                return Caption(text, 1.2 if people else reading(text))
            case stage.Said(line):
                said = f"“{line.text}”" if line.text else "(spoken aloud)"
                seconds = 1.0 if self._seats[line.seat].is_person else reading(line.text)
                text = f"{words.name(world, line.role)}: {said}"
                return Caption(text, seconds, line.seat, quotation=True)
            case stage.LineRated(seat, earned, note):
                deed = "earns a story point." if earned else "earns nothing for that line."
                seconds = 1.4 if self._seats[seat].is_person else 0.25
                return Caption(f"{self._seats[seat].name} {deed} {note}".strip(), seconds, seat)
            case stage.BeatPlayed(slot, beat):
                text = wording.told(self._play, world, slot, beat)
                return Caption(text, 0.5 + reading(text), headline=True)
            case stage.Died(role, lingered):
                text = fill(
                    world, "{A} can hold on no longer." if lingered else "{A} is dead.", role
                )
                return Caption(text, 1.8, headline=lingered)
            case stage.CurtainFell(act):
                return Caption(f"The curtain falls on Act {NUMERALS[act]}.", 1.2)
            case stage.AmbitionShown(seat, ambition, met):
                result = "It came true!" if met else "It was not to be."
                wish = wording.wish(world, ambition)
                return Caption(f"{self._seats[seat].name}'s ambition: {wish} {result}", 2.4, seat)
        return None

    def _of_notes(self, event: Event, before: World, world: World) -> Caption | None:
        match event:
            case stage.Compelled(seat, by, aspect):
                why = f": {label(world, aspect)}" if aspect else " to call them on"
                return self._did(by, f"compels {self._seats[seat].name}{why}.", 1.1)
            case stage.Resisted(seat):
                return self._did(seat, "pays to refuse the Compel.", 1.2)
            case stage.Spurred(role, other, _, aspect):
                seat = world.seat_of(role)
                craft = CRAFTS[world.actors[seat].type or "lead"]
                spur = MEANINGS[aspect.kind].compel if aspect else craft.direction
                text = fill(world, spur.does, role, other)
                return Caption(text if aspect else f"A Direction! {text}", reading(text), seat)
            case stage.Decreed(edit):
                return self._did(PLAYWRIGHT, f"decrees it: {describe(world, edit)}", 2.2, True)
            case stage.Struck(role, victim, poison):
                text = fill(
                    world, "{A} poisons {B}." if poison else "{A} wounds {B}.", role, victim
                )
                return Caption(text, 1.8, world.seat_of(role), True)
            case stage.Rumoured(seat, hearer, about, rumour):
                text = fill(world, "A nasty rumour about {B} reaches {A}.", hearer, about)
                text += f" “{rumour}”" * bool(rumour)
                return Caption(text, reading(text), seat)
            case stage.Lent(seat, to):
                return self._did(seat, f"pays a story point for {self._seats[to].name}.", 1.0)
            case base.Rebuilt(beats):
                if changes := wording.differences(world, before.foreseen, world.foreseen):
                    text = f"The ending changes! {words.some(changes, 150)}"
                    return Caption(text, reading(text), headline=True)
                if later := sum(slot > world.slot for slot, _ in beats):
                    return Caption(f"That rewrites {counted(later, 'later beat')}.", 0.9)
        return None

    def _of_cuts(self, event: Event, before: World, world: World) -> Caption | None:
        match event:
            case cuts.CutCalled(seat):
                return Caption(f"{self._seats[seat].name} yells “Cut!”", 1.0, seat)
            case cuts.Sized(side):
                return self._did(PLAYWRIGHT, f"sizes it. {words.measure(side)}", 1.0)
            case cuts.Gathered(side):
                verb = "opposes it" if side.opposing else "tries to force it"
                invoked = listed([label(world, aspect) for aspect in side.invoked])
                how = f"{side.pool} dice" + f", as {invoked}" * bool(invoked)
                return self._did(side.seat, f"{verb} with {how}.", 1.0)
            case cuts.Proposed(side):
                text = proposal(world, side)
                return self._did(side.seat, f"proposes: {text}", 0.5 + reading(text))
            case cuts.Withdrew(seat):
                return self._did(seat, "lets it drop.", 0.7)
            case cuts.Ruled(accepted, reason):
                text = f"{self._seats[PLAYWRIGHT].name} {'accepts' if accepted else 'refuses'}."
                text += f" “{reason}”" * bool(reason)
                return Caption(text, reading(reason), PLAYWRIGHT, quotation=bool(reason))
            case cuts.Rolled(_, by):
                # The totals wait for the result's line, or they would be read before they land.
                again = by is not None and f"{self._seats[by].name} inspires a reroll."
                return Caption(again or "The dice are thrown.", 2.2)
            case cuts.Carried(side, forced):
                how = f"forced with {sum(side.dice)}" if forced else "made"
                text = f"The Edit is {how}: {proposal(world, side)}"
                return Caption(text, 1.3 if forced else 0.5, side.seat, True)
            case cuts.Failed(by):
                totals = {side.seat: sum(side.dice) for side in world.sides}
                caller = world.sides[0]
                text = f"A roll of {totals[caller.seat]} falls short"
                if by is not None and totals[caller.seat] >= TARGETS[caller.size]:
                    text = f"{self._seats[by].name} blocks it with {totals[by]}"
                elif by is not None:
                    text += f" against {self._seats[by].name}'s {totals[by]}"
                return Caption(f"{text}, and the scene stands.", 1.3, by)
            case cuts.ActionCalled():
                return Caption("", 0.5)
        return None
