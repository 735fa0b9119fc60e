"""The people in the room, and the device that each of them holds."""

from collections.abc import Iterable, Sequence

from game.content.characters import characters, seat_toys
from game.core.seats import COLOURS, Seat, Skill
from game.screens.couch.colours import own_colours
from game.ui.intents import KEYBOARD, is_pad
from game.ui.pads import Pads


def holding(device: str) -> str:
    """The keyboard and the mouse go together."""
    return device if is_pad(device) else KEYBOARD


class Party:
    """Everything is by toy. It outlasts a match, so that nobody joins twice in an evening."""

    def __init__(self, pads: Pads) -> None:
        self._pads = pads
        self.skills: dict[str, Skill | None] = dict.fromkeys(characters())
        for seat in seat_toys(("human", "quick", "quick", "quick")):
            self.skills[seat.character] = seat.skill
        self.names: dict[str, str] = {}
        self.colours = dict(own_colours())
        self.devices: dict[str, str] = {}
        """A person with no device of their own is played with whichever is passed to them."""
        self.introduced = False
        """Whether the people of the coming match have already said who holds what."""

    @property
    def people(self) -> list[str]:
        return [who for who, skill in self.skills.items() if skill == "human"]

    def name(self, who: str) -> str:
        return self.names.get(who) or characters()[who].name

    def seats(self) -> tuple[Seat, ...]:
        own = own_colours()
        return tuple(
            Seat(self.name(who), who, skill, self.colours[who] * (self.colours[who] != own[who]))
            for who, skill in self.skills.items()
            if skill
        )

    def toy_of(self, device: str) -> str | None:
        return next((who for who, held in self.devices.items() if held == holding(device)), None)

    def give(self, who: str, device: str | None) -> None:
        """A device belongs to one toy at a time."""
        self.devices.pop(who, None)
        if device:
            self.devices.pop(self.toy_of(device) or "", None)
            self.devices[who] = holding(device)

    def keep_only(self, people: Iterable[str]) -> None:
        self.devices = {who: self.devices[who] for who in people if who in self.devices}

    def unplugged(self, who: str) -> bool:
        device = self.devices.get(who, KEYBOARD)
        return is_pad(device) and device not in self._pads.devices

    def may_play(self, device: str, seat: Seat) -> bool:
        return self.devices.get(seat.character) in (None, holding(device))

    def playable(self, device: str, seats: Sequence[Seat], among: Iterable[int]) -> list[int]:
        """Those that the device may play, its own first."""
        open_to = [seat for seat in among if self.may_play(device, seats[seat])]
        return sorted(open_to, key=lambda seat: seats[seat].character not in self.devices)

    def seat(self, who: str, skill: Skill | None) -> None:
        self.skills[who] = skill
        if skill != "human":
            self.names.pop(who, None)
            self.give(who, None)

    def join(self, device: str) -> str | None:
        """The toy that the device's holder gets: a person's with no device, an AI's, or a spare."""
        waiting = [who for who in self.people if who not in self.devices or self.unplugged(who)]
        free = [who for who, skill in self.skills.items() if skill != "human"]
        who = next(iter(waiting + sorted(free, key=lambda toy: not self.skills[toy])), None)
        if who:
            self.skills[who] = "human"
            self.give(who, device)
        return who

    def free_toys(self, who: str) -> list[str]:
        return [toy for toy, skill in self.skills.items() if toy == who or skill != "human"]

    def free_colours(self, who: str) -> list[str]:
        taken = {self.colours[other] for other in self.people if other != who}
        return [colour for colour in COLOURS if colour not in taken]

    def recolour(self, who: str, colour: str) -> None:
        wearer = next(toy for toy, worn in self.colours.items() if worn == colour)
        self.colours[wearer], self.colours[who] = self.colours[who], colour

    def move(self, who: str, to: str) -> None:
        """A person changes places with whoever has that toy. A chosen colour goes with them."""
        if to == who:
            return
        self.skills[who], self.skills[to] = self.skills[to], self.skills[who]
        if self.colours[who] != own_colours()[who]:
            self.recolour(to, self.colours[who])
        for kept in (self.names, self.devices):
            if who in kept:
                kept[to] = kept.pop(who)
