"""What the soundtrack asks of the mixer as the real screens are played."""

from types import SimpleNamespace

import pygame
import pytest

from game.committee import events as committee
from game.committee.world import Line as CardLine
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.content.settings import Settings
from game.core.contract import Action
from game.core.history import Entry
from game.core.saves import Match
from game.core.seats import Seat, Setup
from game.imagination.events import battle, board
from game.screens import soundtrack
from game.screens.board.show import Show
from game.screens.scores import Initials
from game.screens.soundtrack import Soundtrack, speech
from game.theatre.events import stage
from game.theatre.script import Role
from game.theatre.world import Line
from game.ui.sound import book
from game.ui.window import Screen
from tests.screens.board_sitter import BoardSitter


class Listener:
    def __init__(self, volumes):
        self.volumes, self.heard, self.theme = volumes, [], None

    def prepare(self, name):
        assert name in book.recipes()

    def play(self, lane, name):
        self.prepare(name)
        self.heard.append(name)

    def speak(self, voice, text):
        self.heard.append(voice)

    def update(self, seconds, theme, lost):
        self.theme = theme, lost

    def close(self):
        pass


def client_with(*screens):
    return SimpleNamespace(settings=Settings(), window=SimpleNamespace(screens=screens))


@pytest.fixture
def seated(monkeypatch):
    monkeypatch.setattr(soundtrack, "Mixer", Listener)
    with BoardSitter(size=(640, 360)) as sitter:
        track = Soundtrack(sitter.client, on_dummy=True)
        sitter.window.on_frame, sitter.window.on_feedback = track.frame, track.feedback
        sitter.frame()
        assert track.mixer is None, "the first frame must not wait for a device"
        sitter.frame()
        yield sitter, track.mixer


def test_a_visit_to_the_board(seated):
    sitter, mixer = seated
    assert mixer.theme == ("title", 0)
    sitter.key(pygame.K_TAB)
    sitter.client.change(voices_volume=20)
    sitter.frame()
    assert (mixer.heard, mixer.volumes.voices) == (["move", "bramble"], 20)

    sitter.begin()
    assert mixer.theme == ("imagi-nation", 0)
    assert mixer.heard[2:] == ["your-turn"]

    for left in (9, 4.9, 4.5, 1.5):
        sitter.screen.seconds_left = lambda left=left: left
        sitter.frame()
    assert mixer.heard[3:] == ["tick", "last-tick"]


def test_a_high_score_gets_one_fanfare(monkeypatch):
    monkeypatch.setattr(soundtrack, "Mixer", Listener)
    run(track := Soundtrack(client_with(Initials.__new__(Initials)), on_dummy=True))
    assert track.mixer.heard.count("high-score") == 1


@pytest.fixture
def watching(monkeypatch):
    """Events played back at the board, under another screen, with no drawing."""
    monkeypatch.setattr(soundtrack, "Mixer", Listener)
    match = Match.begin(new_game(Setup("imagi-nation", seat_toys(["quick"] * 4), 1, "classic")))
    show = Show(match, None)
    track = Soundtrack(client_with(SimpleNamespace(show=show), Screen()), on_dummy=True)
    track.frame(0)
    track.frame(0)

    def happen(*events):
        match.history.append(Entry(0, Action(), events))
        show.skip_beat()
        track.frame(0)

    return SimpleNamespace(show=show, track=track, mixer=track.mixer, happen=happen)


def test_a_beat_is_heard_once_and_what_is_skipped_not_at_all(watching):
    watching.happen(board.Aged(7), board.FaithRose(2), board.FaithRose(3))
    watching.track.frame(0.1)
    watching.show.catch_up()
    watching.track.frame(0.1)
    assert watching.mixer.heard == ["birthday"]


def test_table_talk_is_in_the_toys_voice(watching):
    watching.happen(board.TiePassed(2))
    assert watching.mixer.heard == ["tie", watching.show.seats[2].character]


def test_each_fallen_realm_takes_an_instrument_even_when_skipped(watching):
    realms = watching.show.content.board.bronze.values()
    assert len(book.theme("imagi-nation").stems) == len(realms) + 1
    for fallen, lands in enumerate(realms, 1):
        watching.happen(*map(board.Fell, lands))
        assert watching.mixer.theme == ("imagi-nation", fallen - 1)
        watching.show.catch_up()
        watching.track.frame(0)
        assert watching.mixer.theme == ("imagi-nation", fallen)


def test_the_sting_waits_for_the_ending_and_plays_once(watching):
    watching.show.match.state.world.ending = "heart"
    watching.happen(board.Aged(7), board.Ended("heart"))
    assert watching.mixer.heard == ["birthday"]
    watching.show.catch_up()
    watching.track.frame(0)
    watching.track.frame(0)
    assert watching.mixer.heard == ["birthday", "tear", "defeat"]


@pytest.mark.parametrize(
    ("event", "said"),
    [
        (battle.Said(0, "part", "Hi"), ("wisp", "Hi")),
        (committee.Spoke(0, CardLine(0, 1, "Hi")), ("wisp", "Hi")),
        (committee.Spoke(0, CardLine(0, 1, "Hi", aloud=True)), None),
        (stage.Said(Line(0, "lear", "Hi")), ("old-man", "Hi")),
        (stage.Said(Line(0, "lear", "Hi", aloud=True)), None),
    ],
)
def test_who_speaks(event, said):
    world = SimpleNamespace(roles={"lear": Role("lear", "Lear", look="old-man")})
    show = SimpleNamespace(seats=[Seat("Ann", "wisp", "human")], world=world)
    assert speech(show, event) == said


def run(track):
    for _ in range(3):
        track.feedback("press")
        track.frame(0.02)


def test_the_dummy_driver_is_never_opened():
    run(Soundtrack(client_with()))
    assert not pygame.mixer.get_init()


def test_no_device_means_silence_and_nothing_else(monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    run(track := Soundtrack(client_with()))
    assert track.mixer is None
    assert capfd.readouterr() == ("", "")


def test_a_device_that_vanishes_means_silence():
    client = client_with()
    client.settings = Settings(music_volume=0)
    run(track := Soundtrack(client, on_dummy=True))
    assert track.mixer
    pygame.mixer.quit()
    run(track)
    assert track.mixer is None
