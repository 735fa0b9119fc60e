import io
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from game.cli.main import main

ROOT = Path(__file__).resolve().parents[2]


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def records(self):
        assert (self.code, self.err) == (0, "")
        return [json.loads(line) for line in self.out.splitlines()]

    def refuses(self, cause, code=1):
        assert self.code == code
        assert len(self.err.splitlines()) == 1
        assert self.err.startswith("imagination")
        assert cause in self.err


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs a command in this process, so that the language data loads only once."""

    def run(*arguments, stdin=b""):
        data = stdin if isinstance(stdin, bytes) else "\n".join(map(json.dumps, stdin)).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            code = main(list(map(str, arguments)))
        except SystemExit as stopped:
            code = stopped.code
        return Result(code, *capsys.readouterr())

    return run


@pytest.fixture
def launch():
    """Starts a command in a process of its own."""
    started = []

    def start(*arguments, stdout=subprocess.PIPE, **variables):
        process = subprocess.Popen(
            [sys.executable, "-m", "game", *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=stdout,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": ""} | variables,
        )
        started.append(process)
        return process

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.fixture(scope="session")
def finished_save(tmp_path_factory):
    path = tmp_path_factory.mktemp("saves") / "match.json"
    assert main(["simulate", "imagi-nation", "--seed", "3", "--save", str(path)]) == 0
    return path.read_bytes()


@pytest.fixture
def save(finished_save, tmp_path):
    path = tmp_path / "my mätch.json"
    path.write_bytes(finished_save)
    return path
