"""Closing the window finishes the last save, or says why it could not."""

import time
from unittest.mock import Mock

import pytest

from ai.inline import InlineMinds
from game.cli import windowed
from game.core import storage
from game.core.storage import BackgroundWriter


@pytest.fixture(autouse=True)
def slow_disk_and_no_worker(monkeypatch):
    minds, write = InlineMinds(), storage.write_atomically
    minds.close = Mock()
    monkeypatch.setattr(windowed, "WorkerMinds", lambda: minds)
    monkeypatch.setattr(windowed, "memory", Mock())
    monkeypatch.setattr(storage, "write_atomically", lambda *it: time.sleep(0.1) or write(*it))


def save_and_crash(path):
    with windowed.open_client((640, 360)) as client:
        client.autosave = BackgroundWriter(path)
        client.autosave.write(lambda: b"the last action")
        raise KeyboardInterrupt


def test_the_last_save_is_written_whatever_ends_the_game(tmp_path, capsys):
    with pytest.raises(KeyboardInterrupt):
        save_and_crash(tmp_path / "match.json")
    assert (tmp_path / "match.json").read_bytes() == b"the last action"
    assert capsys.readouterr().err == ""


def test_a_last_save_that_fails_is_reported(tmp_path, capsys):
    (tmp_path / "saves").write_text("a file where the folder should be")
    with pytest.raises(KeyboardInterrupt):
        save_and_crash(tmp_path / "saves" / "match.json")
    assert capsys.readouterr().err.startswith("imagination: the match was not saved: cannot write")
