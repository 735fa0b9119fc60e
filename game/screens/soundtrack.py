"""Watches the screens, and plays what is due. No screen knows of it."""

import math
import os
from typing import TYPE_CHECKING, Any

import pygame

from game.committee import events as committee
from game.core.contract import Event
from game.imagination.events import battle
from game.imagination.measures import fallen_realms
from game.imagination.rules import ImagiNation
from game.screens.match.show import Playback
from game.theatre.events import stage
from game.ui.sound import book
from game.ui.sound.mixer import LaneName, Mixer, Volumes
from game.ui.window import Screen

if TYPE_CHECKING:
    from game.screens.client import Client

SPEECH = "speech"
FEEDBACK: dict[str, LaneName] = {
    "move": "interface",
    "press": "interface",
    "back": "interface",
    "type": "interface",
    "barred": "interface",
    "join": "alert",
    "notice": "alert",
}
_LOW_SECONDS, _LAST_SECONDS = 5, 2
# Someone making several choices in a row needs no chime for each.
_WAITED_SECONDS = 2.5


def _word(value: object) -> str:
    return "negative" if isinstance(value, int) and value < 0 else str(value).lower()


def cue_for(game: str, event: Event) -> str | None:
    cues, tag = book.cue_sheets()[game].cues, event.__struct_config__.tag
    keys = [f"{tag} {field}={_word(getattr(event, field))}" for field in event.__struct_fields__]
    return next((cues[key] for key in (*keys, str(tag)) if key in cues), None)


def speech(show: Playback[Any], event: Event) -> tuple[str, str] | None:
    """Whose voice, and the words. Nobody babbles over a person who is speaking aloud."""
    match event:
        case battle.Said(seat, _, text):
            return show.seats[seat].character, text
        case committee.Spoke(seat, line) if not line.aloud:
            return show.seats[seat].character, line.text
        case stage.Said(said) if not said.aloud:
            role = show.world.roles.get(said.role)
            return role.look if role else show.seats[said.seat].character, said.text
    return None


def _realms_fallen(show: Playback[Any]) -> int:
    game = show.match.game
    return len(fallen_realms(game.content, show.world)) if isinstance(game, ImagiNation) else 0


class Soundtrack:
    """Screens import the Client that owns this, so they are known here by their attributes."""

    def __init__(self, client: "Client", on_dummy: bool = False) -> None:
        """SDL's dummy audio driver gets no sound, and costs nothing, unless `on_dummy`."""
        self.client = client
        self.mixer: Mixer | None = None
        self._wanted = on_dummy or os.environ.get("SDL_AUDIODRIVER") != "dummy"
        self._frames = 0
        self._felt: dict[LaneName, str] = {}
        self._show: Playback[Any] | None = None
        self._beat: object = None
        self._remark: object = None
        self._stung = False
        self._waited = 0.0
        self._second = 0

    def feedback(self, kind: str) -> None:
        # A barred press also raises a notice, which has nothing to add.
        if kind in FEEDBACK and self._felt.get("interface") != "barred":
            if kind == "barred":
                self._felt.clear()
            self._felt[FEEDBACK[kind]] = kind

    def frame(self, seconds: float) -> None:
        self._frames += 1
        # Opening a device can be slow, so the title is shown first.
        if self._wanted and self._frames > 1:
            try:
                self._play(self.mixer or self._open(), seconds)
            except pygame.error:
                self.close()
        self._felt.clear()

    def close(self) -> None:
        if self.mixer:
            self.mixer.close()
        self.mixer, self._wanted = None, False

    def _volumes(self) -> Volumes:
        settings = self.client.settings
        return Volumes(settings.music_volume, settings.effects_volume, settings.voices_volume)

    def _open(self) -> Mixer:
        self.mixer = Mixer(self._volumes())
        for kind in FEEDBACK:
            self.mixer.prepare(kind)
        return self.mixer

    def _play(self, mixer: Mixer, seconds: float) -> None:
        before, mixer.volumes = mixer.volumes, self._volumes()
        if mixer.volumes.voices != before.voices:
            mixer.speak("bramble", "Like so?")
        for lane, kind in self._felt.items():
            mixer.play(lane, kind)
        theme, lost, screens = "title", 0, self.client.window.screens
        for screen in reversed(screens):
            if isinstance(show := getattr(screen, "show", None), Playback):
                theme, lost = show.match.game.id, _realms_fallen(show)
                self._follow(mixer, show)
                if screen is screens[-1]:
                    self._prompt(mixer, screen, seconds)
                break
            if isinstance(game := getattr(screen, "game", None), str) and game in book.cue_sheets():
                theme = game
                break
        else:
            self._show = self._beat = None
        mixer.update(seconds, theme, lost)

    def _follow(self, mixer: Mixer, show: Playback[Any]) -> None:
        """Only the beat on screen is heard, so whatever is skipped makes no sound."""
        game, event = show.match.game.id, show.event
        if show is not self._show:
            self._show, self._stung, self._waited = show, False, _WAITED_SECONDS
        if show.beat and show.beat is not self._beat:
            if event is None and show.beat.caption.text:
                mixer.play("match", "pass")
            elif event and (cue := cue_for(game, event)):
                if cue != SPEECH:
                    mixer.play("match", cue)
                elif said := speech(show, event):
                    mixer.speak(*said)
        remark = getattr(show, "remark", None)
        if remark and remark is not self._remark:
            mixer.speak(show.seats[remark.seat].character, remark.text)
        self._beat, self._remark = show.beat, remark
        last = show.idle or (event is not None and event.__struct_config__.tag == "ended")
        outcome = show.match.outcome if last else None
        if outcome and not self._stung:
            mixer.play("sting", book.cue_sheets()[game].stings[outcome.ending])
        self._stung = outcome is not None

    def _prompt(self, mixer: Mixer, screen: Screen, seconds: float) -> None:
        asked = getattr(screen, "view", None) is not None
        if asked and self._waited >= _WAITED_SECONDS:
            mixer.play("alert", "your-turn")
        self._waited = 0.0 if asked else self._waited + seconds
        left = getattr(screen, "seconds_left", lambda: None)()
        second = math.ceil(left or 0)
        if second != self._second and 0 < second <= _LOW_SECONDS:
            mixer.play("alert", "tick" if second > _LAST_SECONDS else "last-tick")
        self._second = second
