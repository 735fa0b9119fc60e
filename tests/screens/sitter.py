"""Someone at the screen, who has only a keyboard and a mouse."""

import random
from itertools import combinations

import pygame

from ai.inline import InlineMinds
from ai.language.family import mask
from game.content.catalog import listing, new_game
from game.content.characters import seat_toys
from game.core.saves import Match
from game.core.seats import Setup
from game.screens.client import Client
from game.screens.couch.ballot import BallotBox
from game.screens.games import box_of
from game.screens.title import Title
from game.ui.window import Window


class Sitter:
    game = ""
    mode = ""

    def __init__(self, size=(1280, 720), text_scale=100, device="keyboard", seed=0, minds=None):
        self.window = Window("test", size)
        pygame.event.clear()
        self.client = Client(self.window, minds or InlineMinds(), mask)
        self.client.change(text_scale=text_scale)
        self.client.push(Title(self.client))
        self.device = device
        self.random = random.Random(seed)
        self.on_frame = lambda: None
        self.frame()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.client.flush()
        self.window.close()

    @property
    def screen(self):
        return self.window.screens[-1]

    @property
    def targets(self):
        return self.screen.focus.targets

    @property
    def texts(self):
        return [written.text for written in self.window.canvas.written]

    def sees(self, words):
        return any(words in text for text in self.texts)

    def begin(self, skills="human,quick,quick,quick", seed=1, **terms):
        terms.setdefault("mode", self.mode or listing(self.game).default_mode)
        setup = Setup(self.game, seat_toys(skills.split(",")), seed, **terms)
        return self.open(Match.begin(new_game(setup)))

    def join(self, scene):
        """Sit down at a situation that a rules test's Scene has arranged."""
        return self.open(Match(scene.game, scene.state, scene.view(None)))

    def open(self, match):
        self.client.over_title(box_of(match).live(self.client, match))
        self.frame()
        self.frame()
        return match

    def frame(self, seconds=1 / 60):
        self.window.frame(seconds)
        if self.window.screens:
            self.on_frame()

    def post_key(self, key, mod=0):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod))
        pygame.event.post(pygame.Event(pygame.KEYUP, key=key, mod=mod))

    def key(self, key, mod=0):
        self.post_key(key, mod)
        self.frame()

    def type(self, text):
        for index, line in enumerate(text.split("\n")):
            if index:
                self.post_key(pygame.K_RETURN, pygame.KMOD_SHIFT)
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=line))
        self.frame()

    def click(self, name, button=pygame.BUTTON_LEFT):
        box, unit = self.targets[name].box, self.window.canvas.unit
        shares = (0.5, 0.2, 0.8, 0.05, 0.95)
        spots = [(box.x + box.w * x, box.y + box.h * y) for x in shares for y in shares]
        focus, inspecting = self.screen.focus, button == pygame.BUTTON_RIGHT
        spot = next((at for at in spots if focus.at(at, inspecting).id == name), None)
        assert spot, f"the mouse cannot reach {name}"
        at = round(spot[0] * unit), round(spot[1] * unit)
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=button))
        self.frame()

    def tab_to(self, name):
        live = [target.id for target in self.targets.values() if target.live]
        if self.screen.focus.id not in live:
            self.key(pygame.K_TAB)
        distance = live.index(name) - live.index(self.screen.focus.id)
        for _ in range(abs(distance)):
            self.post_key(pygame.K_TAB, pygame.KMOD_SHIFT * (distance < 0))
        if distance:
            self.frame()
        assert self.screen.focus.id == name

    def press(self, name):
        if self.device == "mouse":
            self.click(name)
        else:
            self.tab_to(name)
            self.key(pygame.K_RETURN)

    def answer_together(self):
        """Answer the buzzers or the ballot, if they are up."""
        together = getattr(self.screen, "together", None)
        if together:
            self.window.time += 0.4
            self.frame(0)
        if not together or self.screen.together is not together:
            return False
        if isinstance(together, BallotBox):
            self.key(self.random.choice([pygame.K_LEFT, pygame.K_RIGHT]))
        else:
            buzzers = [name for name in self.targets if name.startswith("buzzer:")]
            self.press(self.random.choice(buzzers + ["wave"] * (len(buzzers) + 1)))
        return True

    def wait_for_turn(self, watch=False):
        """With `watch` every beat is drawn; otherwise the sitter skips to their turn."""
        live = self.screen
        for _ in range(20_000):
            if self.screen is not live or live.view:
                return
            if self.answer_together():
                continue
            if not watch and "button:Skip to me (S)" in self.targets:
                self.press("button:Skip to me (S)")
                for _ in range(20_000):
                    if self.screen is not live or live.view or live.together:
                        break
                    live.update(60)
            beat = live.show.beat
            self.frame(beat.caption.seconds * 0.51 if beat else 0)
        raise AssertionError("the turn never came")

    def take_turn(self):
        """Make one choice. Each game has its own way."""
        raise NotImplementedError

    def play_out(self, watched=0):
        """Play to the results, watching every beat of the first few turns."""
        live = self.screen
        for turn in range(5000):
            self.wait_for_turn(watch=turn < watched)
            if self.screen is not live:
                return
            self.take_turn()


def text_faults(canvas):
    """Text that is cut off, leaves the window, or covers other text."""
    faults = [f"clipped: {w.text!r}" for w in canvas.written if not w.fits]
    inside = canvas.surface.get_rect()
    faults += [f"off screen: {w.text!r}" for w in canvas.written if not inside.contains(w.rect)]
    return faults + [
        f"overlap: {one.text!r} and {other.text!r}"
        for one, other in combinations(canvas.written, 2)
        if one.layer == other.layer and one.rect.inflate(-2, -2).colliderect(other.rect)
    ]
