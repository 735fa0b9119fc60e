"""Random input from the keyboard, the mouse and pads."""

import pygame

from game.content.catalog import GAMES
from game.core import saves
from game.screens.blanks.sure import Sure
from game.screens.match.live import Live
from game.screens.match.viewer import Viewer
from tests.screens.couch.sofa import Sofa
from tests.ui.virtual_pad import BUTTONS, FULL

KEYS = [pygame.K_RETURN] * 10 + [pygame.K_TAB] * 4
KEYS += [pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT] * 2
KEYS += [pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_PAGEUP, *map(ord, "suilhcoqpz ")]
TEXTS = ["a", "snow.", " ", "🐉", "\0", "ß", "İ", "e\u0301", "дракон", "<b>{0}%s", "x" * 300]
PRESSES = [*BUTTONS, "lt", "rt", "next", *["a"] * 10, *["up", "down", "left", "right"] * 2]
_PATIENCE = 60


class Monkey(Sofa):
    def __init__(self, game, pads=3, seed=0):
        super().__init__(game, pads, seed=seed)
        self.client.quit = lambda: None

    def sit_down(self, save):
        """Some of the people get a pad, one may get the keyboard, and the rest share."""
        match, party = saves.decode(save, GAMES), self.client.party
        self.window.inputs.capture = None
        devices = [pad.device for pad in self.pads if pad.plugged] + ["keyboard", None, None]
        self.random.shuffle(devices)
        for seat, device in zip(match.game.setup.people, devices, strict=False):
            party.give(match.game.setup.seats[seat].character, device)
        party.introduced = True
        self.open(match)

    def fiddle(self):
        """One input event. A press and its release count as one."""
        chance = self.random
        roll = chance.random()
        if roll < 0.4 and self.pads:
            self._fiddle_pad(chance.choice(self.pads))
        elif roll < 0.7:
            self.post_key(chance.choice(KEYS))
        elif roll < 0.75:
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=chance.choice(TEXTS)))
        elif roll < 0.999:
            self._fiddle_mouse()
        else:
            self.window.resize((chance.randrange(640, 900), chance.randrange(360, 560)))

    def _fiddle_pad(self, pad):
        roll = self.random.random()
        if not pad.plugged:
            pad.plug()
        elif roll < 0.01:
            pad.unplug()
        elif roll < 0.1:
            axis = self.random.choice(["left x", "left y", "right y"])
            pad.tilt(axis, self.random.randint(-FULL, FULL))
            pad.tilt(axis, self.random.randint(-4000, 4000))
        else:
            pad.tap(self.random.choice(PRESSES))

    def _fiddle_mouse(self):
        chance, canvas = self.random, self.window.canvas
        at = [
            round(side * canvas.unit) for side in chance.choice([*self.targets.values()]).box.center
        ]
        at = at if chance.random() < 0.85 else [chance.randrange(n) for n in canvas.surface.size]
        click = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=chance.choice([1, 1, 1, 1, 3]))
        others = pygame.Event(pygame.MOUSEMOTION, pos=at), pygame.Event(pygame.MOUSEWHEEL, y=1)
        pygame.event.post(click if chance.random() < 0.8 else chance.choice(others))

    def romp(self, events):
        while events > 0:
            for _ in range(burst := min(events, self.random.choice([1, 1, 3]))):
                self.fiddle()
            events -= burst
            self.frame(self.random.choice([0.02, 0.02, 0.5, 0.5, 3, 20]))
            assert any(t.live for t in self.targets.values()), f"nothing on {self.screen.moment}"

    def prove_a_way_on(self):
        """Esc closes every sheet, and then the match takes another action, with no clock's help."""
        for _ in range(_PATIENCE):
            if isinstance(self.screen, Viewer) or len(self.window.screens) == 1:
                break
            if isinstance(self.screen, Sure):  # Esc answers No, and would go round for ever.
                self.screen.focus.id = "yes"
                self.key(pygame.K_RETURN)
            else:
                self.key(pygame.K_ESCAPE)
        else:
            raise AssertionError(f"no way out of {self.screen.moment}")
        if not isinstance(live := self.screen, Live):
            return
        self.client.party.devices.clear()
        played = len(live.match.history)
        for _ in range(_PATIENCE):
            if self.screen is not live or len(live.match.history) > played:
                return
            self.step_on(live)
        raise AssertionError(f"no way on from {live.moment}")

    def step_on(self, live):
        self.window.time += 0.4
        live.show.catch_up()
        self.frame(0)
        if self.screen is not live or not (live.view or live.together):
            return
        if "ballot" in self.targets:
            self.key(pygame.K_LEFT)
            return
        aside = ("undo", "log", "back", "outline", "hint")
        names = [t.id for t in self.targets.values() if t.live and t.id not in aside]
        name = self.random.choice([live.focus.id] * (live.focus.id in names) * 3 + names)
        live.focus.id = name
        self.key(pygame.K_RETURN)
        if name == "field":
            self.type(f"Notion{self.random.getrandbits(16)}")
            self.key(pygame.K_RETURN, pygame.KMOD_CTRL)
        if self.screen is not live and live in self.window.screens:
            self.key(pygame.K_ESCAPE)
