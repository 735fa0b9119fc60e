"""Watches the screens, and plays what is due. No screen knows of it."""

import math
import os
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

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


@runtime_checkable
class _Live(Protocol):
    show: Playback[Any]
    view: object

    def only_onlooking(self, view: Any) -> bool: ...

    def seconds_left(self) -> float | None: ...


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


def _sound_event(mixer: Mixer, lane: LaneName, show: Playback[Any], event: Event) -> None:
    if said := speech(show, event):
        mixer.speak(*said)
    elif (cue := cue_for(show.match.game.id, event)) and cue != SPEECH:
        mixer.play(lane, cue)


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
        self._heard: dict[str, object] = {}
        self._stung = False
        self._waited = 0.0
        self._second = 0

    def feedback(self, kind: str) -> None:
        # A press that turns out to be barred sounds barred.
        if kind in FEEDBACK and self._felt.get(FEEDBACK[kind]) != "barred":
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
        if screens and screens[-1].moment == "initials" and self._fresh("initials", screens[-1]):
            mixer.play("sting", "high-score")
        for screen in reversed(screens):
            if isinstance(show := getattr(screen, "show", None), Playback):
                theme, lost = show.match.game.id, _realms_fallen(show)
                self._follow(mixer, show)
                if screen is screens[-1] and isinstance(screen, _Live):
                    self._prompt(mixer, screen, seconds)
                break
            if isinstance(game := getattr(screen, "game", None), str) and game in book.cue_sheets():
                theme = game
                break
        mixer.update(seconds, theme, lost)

    def _follow(self, mixer: Mixer, show: Playback[Any]) -> None:
        """Only what is on screen is heard, so whatever is skipped makes no sound."""
        if show is not self._show:
            self._show, self._stung, self._waited = show, False, _WAITED_SECONDS
        beat, remark = show.beat, getattr(show, "remark", None)
        flight = next(reversed(getattr(show, "flights", ())), None)
        if beat and self._fresh("beat", beat):
            if beat.event:
                _sound_event(mixer, "match", show, beat.event)
            elif beat.caption.text:
                mixer.play("match", "pass")
        if remark and self._fresh("remark", remark):
            mixer.speak(show.seats[remark.seat].character, remark.text)
        if (flying := getattr(flight, "event", None)) and self._fresh("flight", flight):
            _sound_event(mixer, "flight", show, flying)
        last = show.idle or (show.event is not None and show.event.__struct_config__.tag == "ended")
        outcome = show.match.outcome if last else None
        if outcome and not self._stung:
            # The ending is heard even if it was skipped, or has no beat.
            _sound_event(mixer, "match", show, show.match.history[-1].events[-1])
            mixer.play("sting", book.cue_sheets()[show.match.game.id].stings[outcome.ending])
        self._stung = outcome is not None

    def _fresh(self, kind: str, thing: object) -> bool:
        fresh, self._heard[kind] = thing is not self._heard.get(kind), thing
        return fresh

    def _prompt(self, mixer: Mixer, live: _Live, seconds: float) -> None:
        if live.view is None:
            self._waited += seconds
        else:
            if self._fresh("person", live.show.viewer) or self._waited >= _WAITED_SECONDS:
                onlooking = live.only_onlooking(live.view)
                mixer.play("alert", "your-chance" if onlooking else "your-turn")
            self._waited = 0.0
        second = math.ceil(live.seconds_left() or 0)
        if second != self._second and 0 < second <= _LOW_SECONDS:
            mixer.play("alert", "tick" if second > _LAST_SECONDS else "last-tick")
        self._second = second
