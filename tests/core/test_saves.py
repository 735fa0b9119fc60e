import codecs
import json

import pytest
from msgspec.structs import replace

from game.content.catalog import GAMES
from game.core import saves
from game.core.contract import Pass
from game.core.errors import PlayerError
from game.core.saves import Match
from game.core.table import Table
from game.imagination.actions import Throw
from game.imagination.rules import ImagiNation
from tests.core.fakes import FakeMinds, Scripted, Write, scripted
from tests.imagination.scene import content, setup_for

KNOWN = {Scripted.id: Scripted}


@pytest.fixture
def match():
    table = Table(Match.begin(scripted(1, 1, 1, 0, seed=2**70)), FakeMinds())
    for text in "Zoë’s “hat” 🎩", "two\nlines", "apple":
        table.act(1, Write(text), "Just because.")
    return table.match


@pytest.fixture
def path(tmp_path):
    return tmp_path / "match.json"


def parts(match):
    return match.game.setup, match.game.content, match.state, match.opening, match.history


def refusal(path, data):
    path.write_bytes(data)
    with pytest.raises(PlayerError) as refused:
        saves.load(path, KNOWN)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (data, [path])
    assert str(refused.value).startswith(f"cannot open the save {path}: ")
    return str(refused.value).removeprefix(f"cannot open the save {path}: ")


def indented(data, **options):
    return json.dumps(json.loads(data), indent=2, **options).encode()


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: data,
        indented,
        lambda data: indented(data, ensure_ascii=False).replace(b"\n", b"\r\n"),
        lambda data: codecs.BOM_UTF8 + data + b"\n",
    ],
    ids=["as written", "indented and escaped", "Windows lines", "byte-order mark"],
)
def test_a_save_loads_whole(match, path, resave):
    path.write_bytes(resave(saves.encode(match)))
    assert parts(saves.load(path, KNOWN)) == parts(match)


@pytest.mark.parametrize("data", [b"", b" \r\n", codecs.BOM_UTF8])
def test_an_empty_save_is_refused(path, data):
    assert refusal(path, data) == "it is empty"


def test_a_save_cut_short_anywhere_is_refused(match, path):
    data = saves.encode(match)
    for length in range(1, len(data), 7):
        assert refusal(path, data[:length]).startswith("it is damaged (")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"apple", b"maple", "it is damaged (its contents do not match its checksum)"),
        (b'"format":1', b'"format":2', "it comes from a newer version of the game (format 2)"),
        (b'"format":1', b'"format":0', "it is damaged (there is no format 0)"),
        (b'"format":1,', b"", "it is damaged (Object missing required field `format`)"),
        (b'"scripted"', b'"chess"', "unknown game 'chess': choose from scripted"),
        (
            b'"write"',
            b'"sing"',
            "it is damaged (Invalid value 'sing' - at `$.history[0].action.do`)",
        ),
    ],
)
def test_an_edited_save_is_refused_with_its_cause(match, path, old, new, cause):
    assert refusal(path, saves.encode(match).replace(old, new)) == cause


def test_a_newer_save_is_named_as_newer_whatever_its_shape(path):
    assert refusal(path, b'{"format": 9}') == "it comes from a newer version of the game (format 9)"


@pytest.mark.parametrize(
    "data",
    [b"[]", b"\x00" * 64, b"\x89PNG\r\n", b'{"a":' * 100_000],
    ids=["a list", "zeros", "a picture", "deep nesting"],
)
def test_another_kind_of_file_is_refused(path, data):
    assert refusal(path, data).startswith("it is damaged (")


def test_no_flipped_bit_changes_a_match_unnoticed(match):
    data = saves.encode(match)
    for index in range(len(data)):
        damaged = bytearray(data)
        damaged[index] ^= 1 << index % 8
        with pytest.raises(PlayerError):
            saves.decode(bytes(damaged), KNOWN)


def test_a_missing_save_is_named(path):
    with pytest.raises(PlayerError) as refused:
        saves.load(path, KNOWN)
    assert str(refused.value) == f"cannot open the save {path}: No such file or directory"


def test_a_save_resumes_with_its_own_content_not_the_shipped():
    mode = content().mode
    own = replace(content(), mode=replace(mode, tracks=replace(mode.tracks, end=2)))
    table = Table(Match.begin(ImagiNation(setup_for(seats=3), own)), FakeMinds())
    for seat, sign in enumerate(["paper", "rock", "rock"]):
        table.act(seat, Throw(sign))
    resumed = Table(saves.decode(saves.encode(table.match), GAMES), FakeMinds())
    while resumed.window:
        seat = resumed.window.seats[0]
        actions = resumed.view(seat).actions
        resumed.act(seat, Pass() if Pass() in actions else actions[0])
    assert (resumed.match.outcome.ending, resumed.match.state.world.age) == ("age", 2)


def test_saving_again_keeps_up_with_actions_undos_and_handovers():
    table = Table(Match.begin(scripted(1, 1, 1, 1, 0)), FakeMinds())
    match, encoder = table.match, saves.Encoder(table.match)

    def check():
        saved = saves.decode(encoder.capture()(), KNOWN)
        assert (parts(saved), saved.handovers) == (parts(match), match.handovers)

    check()
    for text in "one", "two":
        table.act(1, Write(text))
        check()
    table.undo()
    table.act(1, Write("as many actions, but not the same ones"))
    check()
    table.undo()
    check()
    match.hand_over(1, "quick")
    check()


def test_a_captured_match_is_saved_as_it_was_however_play_goes_on():
    table = Table(Match.begin(scripted(1, 1, 1, 0)), FakeMinds())
    encoder = saves.Encoder(table.match)
    table.act(1, Write("one"))
    captured, then = encoder.capture(), saves.encode(table.match)
    table.act(1, Write("two"))
    assert encoder.capture()() != then
    assert captured() == then
