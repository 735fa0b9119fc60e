import os
from pathlib import Path

import pytest

from game import __version__
from game.cli.parser import build_parser

COMMANDS = ("play", "demo", "simulate", "replay", "export", "judge", "perform", "check")
COMMANDS += ("starter",)


def test_version(cli):
    assert cli("--version") == (0, f"imagination {__version__}\n", "")


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_listed_and_has_help(cli, command):
    assert command in cli("--help").out
    assert cli(command, "--help").out.startswith(f"usage: imagination {command}")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "'dance'"),
        (["simulate"], "GAME"),
        (["export", "match.json"], "--out"),
        (["check"], "FILE"),
        (["judge", "two\nlines"], "two lines"),
        (["simulate", "imagi-nation", "--games", "0"], "'0' is not a whole number"),
        (["simulate", "imagi-nation", "--seed", "1.5"], "'1.5' is not a whole number"),
        (["simulate", "imagi-nation", "--seats", "quick,quik"], "did you mean 'quick'"),
        (["simulate", "imagi-nation", "--difficulty", "mean"], "gentle"),
        (["simulate", "imagi-nation", "--realist", "human"], "--realist"),
        (["play", "imagi-nation", "--window", "big"], "such as 1280x720"),
        (["play", "imagi-nation", "--window", "10x10"], "from 640x360"),
    ],
)
def test_bad_usage_is_one_line(cli, arguments, cause):
    cli(*arguments).refuses(cause, code=2)


def test_a_window_size_may_come_before_or_after_the_command():
    parse, play, size = build_parser().parse_args, ["play", "imagi-nation"], ["--window", "800x600"]
    assert parse(play + size).window == parse(size + play).window == (800, 600)
    assert parse(play).window is parse([]).window is None


def test_a_real_process_fails_with_one_line(launch):
    process = launch("replay", "nowhere-☃.json", "--json", PYTHONIOENCODING="ascii")
    out, err = process.communicate()
    assert (process.returncode, out, err.count("\n")) == (1, "", 1)
    assert "nowhere" in err


@pytest.mark.skipif(os.name != "posix", reason="Windows reports closed pipes differently")
def test_a_closed_pipe_ends_quietly(launch, save):
    reader, writer = os.pipe()
    os.close(reader)
    process = launch("replay", save, "--json", stdout=writer)
    os.close(writer)
    assert (process.communicate()[1], process.returncode) == ("", 141)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_one_line(launch, save):
    with Path("/dev/full").open("wb") as full:
        process = launch("replay", save, "--json", stdout=full)
    [line] = process.communicate()[1].splitlines()
    assert process.returncode == 1
    assert "No space left" in line
