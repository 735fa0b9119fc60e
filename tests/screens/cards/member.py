"""Someone on the committee, who presses whatever glows."""

import pygame

from game.screens.cards.maker import Maker
from tests.screens.sitter import Sitter, text_faults

TOOLS = ("undo", "log", "back", "pager", "button:Back to the table", "button:Skip to me (S)")


class Member(Sitter):
    game = "play-right"

    def watch_text(self):
        """Returns a set that gathers the text faults of every frame from now on."""
        faults = set()
        self.on_frame = lambda: faults.update(text_faults(self.window.canvas))
        return faults

    def sit_at(self, table):
        match = self.open(table.match())
        self.wait_for_turn()
        return match

    def live_targets(self, *prefixes):
        return [
            name
            for name, target in self.targets.items()
            if target.live and name.startswith(prefixes) and name not in TOOLS
        ]

    def settle(self):
        """Let the cards finish sliding, without running down anybody's clock."""
        self.window.time += 2
        self.frame(0)

    def wait_for_turn(self, watch=False):
        """Sheets that wait for a press get one. Without `watch`, other beats go undrawn."""
        live = self.screen
        for _ in range(20_000):
            if self.screen is not live or live.view or live.together:
                break
            if live.show.opening or live.show.in_recess:
                self.settle()
                self.press("button:Begin" if live.show.opening else "button:Carry on")
            elif watch and live.show.beat:
                self.frame(live.show.beat.caption.seconds * 0.7)
            else:
                live.update(live.show.beat.caption.seconds if live.show.beat else 0)
        else:
            raise AssertionError("the turn never came")
        self.settle()

    def take_turn(self):
        if self.answer_together():
            return
        if self.screen.composer:
            self.write()
            return
        ways = self.live_targets("button:Enh", "button:Red", "button:Rew", "button:Del")
        if ways:
            self.press(self.random.choice(ways))
        cards = self.live_targets("card:")
        buttons = [name for name in self.live_targets("button:") if name not in ways]
        scene = self.screen.view.world.scene
        eager = not buttons or (scene and not scene.lines) or self.random.random() < 0.3
        chosen = cards if cards and eager else buttons
        self.press(self.random.choice(chosen))

    def write(self):
        """Pick a suggestion with the mouse; with the keyboard, sometimes type."""
        composer = self.screen.composer
        if self.device == "keyboard" and self.random.random() < 0.5:
            if isinstance(composer, Maker) and (kinds := self.live_targets("kind:")[1:]):
                self.press(self.random.choice(kinds))
            self.press("way:type")
            self.tab_to("field")
            self.type(f"Notion {self.random.getrandbits(24)}")
            self.key(pygame.K_RETURN)
        else:
            if "way:pick" in self.live_targets("way:") and "field" in self.targets:
                self.press("way:pick")
            self.press("line:0")
        if self.screen.composer is composer:
            self.press("button:Back to the table")
