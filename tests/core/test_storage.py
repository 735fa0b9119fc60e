import errno
import os
import stat
import threading
import time

import pytest

from game.core import storage
from game.core.errors import PlayerError
from game.core.storage import BackgroundWriter, Written, write_atomically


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
    assert writer.written.lost
    assert str(writer.written.problem) == f"cannot write {path}: No space left on device"
    writer.write(lambda: b"kept")
    writer.flush()
    assert (writer.written, path.read_bytes()) == (Written(), b"kept")


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot sync a folder")
def test_the_data_is_synced_before_it_is_named_and_each_new_name_after(path, monkeypatch):
    synced, fsync = [], os.fsync

    def watch(descriptor):
        facts = os.fstat(descriptor)
        synced.append((facts.st_ino, facts.st_size * stat.S_ISREG(facts.st_mode), path.exists()))
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", watch)
    write_atomically(path, b"new")
    above, folder, file = (each.stat().st_ino for each in (path.parents[1], path.parent, path))
    assert synced == [(above, 0, False), (file, 3, False), (folder, 0, True)]


@pytest.mark.parametrize("burst", [2, 3, 6])
def test_keeping_up_leaves_at_most_the_last_write_undone(path, monkeypatch, burst):
    written = []

    def slowly(path, data):
        time.sleep(0.02)
        written.append(int(data))

    monkeypatch.setattr(storage, "write_atomically", slowly)
    writer = BackgroundWriter(path)
    for number in range(1, burst + 1):
        writer.write(str(number).encode)
        time.sleep(0.001)
    writer.keep_up()
    assert written[-1] >= burst - 1


def test_a_spare_takes_the_data_until_the_file_can(path, tmp_path):
    path.parent.write_bytes(b"not a folder")
    writer = BackgroundWriter(path, lambda: tmp_path / "spare.json")
    writer.write(lambda: b"kept")
    writer.flush()
    assert (writer.written.lost, writer.written.spare.read_bytes()) == (False, b"kept")
    path.parent.unlink()
    writer.retry()
    writer.flush()
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"kept", [path.parent])
