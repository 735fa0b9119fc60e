import errno
import os
import threading

import pytest

from game.core import storage
from game.core.errors import PlayerError
from game.core.storage import BackgroundWriter, write_atomically


@pytest.fixture
def path(tmp_path):
    return tmp_path / "saves" / "match.json"


def fill_the_disk(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)


def test_a_write_makes_its_folder_and_replaces_the_whole_file(path):
    write_atomically(path, b"a long first draft")
    write_atomically(path, b"new")
    assert (path.read_bytes(), list(path.parent.iterdir())) == (b"new", [path])


def test_a_failed_write_names_the_cause_and_keeps_the_old_file(path, monkeypatch):
    write_atomically(path, b"old")
    fill_the_disk(monkeypatch)
    with pytest.raises(PlayerError) as failed:
        write_atomically(path, b"new")
    assert str(failed.value) == f"cannot write {path}: No space left on device"
    assert (path.read_bytes(), list(path.parent.iterdir())) == (b"old", [path])


def test_a_file_in_the_way_of_the_folder_is_reported(path):
    path.parent.write_bytes(b"not a folder")
    with pytest.raises(PlayerError, match="cannot write"):
        write_atomically(path, b"new")


def test_a_slow_disk_holds_nobody_up_and_only_the_newest_data_waits(path, monkeypatch):
    started, carry_on, written = threading.Event(), threading.Event(), []

    def slow(path, data):
        started.set()
        carry_on.wait(10)
        written.append(data)

    monkeypatch.setattr(storage, "write_atomically", slow)
    writer = BackgroundWriter(path)
    writer.write(lambda: b"1")
    assert started.wait(10)
    writer.write(lambda: b"2")
    writer.write(lambda: b"3")
    assert written == []
    carry_on.set()
    writer.flush()
    assert written == [b"1", b"3"]


def test_a_flush_leaves_the_last_write_on_disk(path):
    writer = BackgroundWriter(path)
    writer.flush()
    for burst in range(5):
        for number in range(20):
            writer.write(f"{burst}.{number}".encode)
        writer.flush()
        assert path.read_bytes() == b"%d.19" % burst


def test_a_background_failure_is_kept_until_a_write_succeeds(path, monkeypatch):
    writer = BackgroundWriter(path)
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        writer.write(lambda: b"lost")
        writer.flush()
    assert writer.problem == f"cannot write {path}: No space left on device"
    writer.write(lambda: b"kept")
    writer.flush()
    assert (writer.problem, path.read_bytes()) == ("", b"kept")
