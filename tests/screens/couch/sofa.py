"""Several people with a pad each, who never touch the keyboard or the mouse."""

from game.screens.couch.ballot import BallotBox
from game.screens.match.live import Live
from tests.screens.sitter import Sitter
from tests.ui.virtual_pad import VirtualPad

GAMES = ("imagi-nation", "plays-the-thing", "play-right")
ASIDE = ("undo", "log", "back", "outline", "hint", "pager", "field", "way:", "button:Skip")
RETREATS = ("button:Give up", "button:Another", "button:Back", "button:Stop", "button:Hide")
_WAYS = ("up", "down", "left", "right")


class Sofa(Sitter):
    def __init__(self, game="imagi-nation", pads=4, size=(640, 360), **options):
        self.game, self.pads = game, []
        super().__init__(size, **options)
        self.pads = [VirtualPad() for _ in range(pads)]
        self.frame()

    def __exit__(self, *error):
        for pad in self.pads:
            if pad.plugged:
                pad.unplug()
        super().__exit__(*error)

    def tap(self, pad, *buttons):
        for button in buttons:
            pad.tap(button)
            self.frame(0.06)

    def pause(self, seconds=0.4):
        self.frame(seconds)

    def route(self, name):
        """The fewest presses of the cross that reach a target, or else flicks of the stick."""
        focus = self.screen.focus
        start, routes = focus.id, {focus.id: []}
        for here in (reached := [start]):
            for way in _WAYS:
                target = focus.targets.get(here)
                if target and target.handle and way in ("left", "right"):
                    continue
                focus.id = here
                focus.move(way)
                if focus.id not in routes:
                    routes[focus.id] = [*routes[here], way]
                    reached.append(focus.id)
            if name in routes:
                break
        focus.id = start
        return routes.get(name)

    def choose(self, pad, name):
        self.tap(pad, *(self.route(name) or ()))
        for _ in self.targets:
            if self.screen.focus.id != name:
                self.tap(pad, "next")
        assert self.screen.focus.id == name, f"a pad cannot reach {name}"
        self.tap(pad, "a")

    def gather(self):
        """From the title to the lobby, with every pad joined and ready."""
        host, *guests = self.pads
        self.choose(host, self.game)
        if "bramble" not in self.targets:
            self.choose(host, "start")
        for pad in guests:
            self.tap(pad, "a", "a")

    def seat_pads(self, match):
        """Open a match with the pads in the hands of its people, in order."""
        setup, party = match.game.setup, self.client.party
        for seat, pad in zip(setup.people, self.pads, strict=False):
            party.give(setup.seats[seat].character, pad.device)
        party.introduced = True
        return self.open(match)

    def pad_of(self, seat):
        held = self.client.party.devices.get(self.screen.show.seats[seat].character)
        return next(pad for pad in self.pads if held in (None, pad.device))

    def answer_together(self):
        live = self.screen
        if not (together := getattr(live, "together", None)):
            return False
        self.pause()
        seats = list(live.table.waiting)
        self.random.shuffle(seats)
        for seat in seats:
            if self.screen is live and live.together is together:
                if isinstance(together, BallotBox):
                    self.tap(self.pad_of(seat), self.random.choice(["left", "right"]))
                else:
                    self.tap(self.pad_of(seat), "rt" if self.random.random() < 0.1 else "a")
        return True

    def wait_for_turn(self, watch=False):
        """Beats go by undrawn, and one that waits for a press gets it."""
        live = self.screen
        for _ in range(20_000):
            if self.screen is not live or live.view:
                self.pause()
                return
            if self.answer_together():
                continue
            beat = live.show.beat
            if beat and beat.caption.seconds > 600:
                self.pause()
                person = live.table.person
                self.tap(self.pads[0] if person is None else self.pad_of(person), "a")
            else:
                live.update(beat.caption.seconds if beat else 0)
        raise AssertionError("the turn never came")

    def take_turn(self):
        """Open the curtain when it is offered, then press something that leads on."""
        live = self.screen
        pad, focused = self.pad_of(live.view.seat), live.focus.id
        names = [t.id for t in self.targets.values() if t.live and not t.id.startswith(ASIDE)]
        onward = [name for name in names if not name.startswith(RETREATS)]
        if "curtain" in names:
            self.tap(pad, "lt")
        elif focused == "field":
            self.tap(pad, "a", *self.random.choices(["a", "up", "left", "a"], k=5), "a", "start")
            if self.screen is live and live.focus.id == "field" and live.view:
                self.choose(pad, self.random.choice(names))
        elif focused in onward and self.random.random() < 0.6:
            self.tap(pad, "a")
        else:
            self.choose(pad, self.random.choice(onward or names))
        while self.screen is not live and live in self.window.screens:
            self.tap(pad, "b")

    def play(self, turns):
        for _ in range(turns):
            if isinstance(self.screen, Live):
                self.wait_for_turn()
            if not isinstance(self.screen, Live):
                return
            if self.screen.view:
                self.take_turn()

    def lose_and_regain(self):
        """The deciding person's pad is pulled out, and plugged back in."""
        self.wait_for_turn()
        live = self.screen
        pad, played = self.pad_of(live.view.seat), len(live.match.history)
        pad.unplug()
        self.frame()
        self.frame(1000)
        assert self.sees("pad is unplugged") and len(live.match.history) == played
        pad.plug()
        self.frame()
        self.tap(pad, "a")
        assert self.screen is live and len(live.match.history) == played
        assert self.pad_of(live.view.seat) is pad
