"""The options and commands that the theatre and the committee add."""

import pytest

from game.content.catalog import GAMES
from game.content.paths import shipped
from game.core import saves


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["plays-the-thing", "--play", "macbth"], "did you mean 'macbeth'"),
        (["plays-the-thing", "--mode", "short"], "unknown mode"),
        (["plays-the-thing", "--seats", "quick,quick"], "a Playwright, then the Actors"),
        (["plays-the-thing", "--twist", "noir"], "--twist is only for play-right"),
        (["imagi-nation", "--play", "macbeth"], "--play is only for plays-the-thing"),
        (["play-right", "--story", "cinderela"], "did you mean 'cinderella'"),
        (["play-right", "--twist", "space-opra"], "did you mean 'space-opera'"),
    ],
)
def test_a_wrong_option_is_named(cli, arguments, cause):
    cli("simulate", *arguments).refuses(cause)


def test_each_generated_match_is_the_play_of_its_own_seed(cli, tmp_path):
    def last(*options):
        cli("simulate", "plays-the-thing", "--play", "new-comedy", "--save", "m.json", *options)
        return saves.load(tmp_path / "m.json", GAMES).game.content

    assert last("--games", 2, "--seed", 4) == last("--seed", 5) != last("--seed", 4)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("plays-the-thing", ["--play", "macbeth"]),
        ("play-right", ["--story", "The Day the Bus Flew", "--twist", "space-opera", "--by-hand"]),
    ],
)
def test_another_process_plays_the_same_match(cli, launch, game, options):
    command = ["simulate", game, "--json", *options]
    elsewhere = launch(*command, PYTHONHASHSEED="77")
    (here,) = cli(*command).records
    assert here["digest"] in elsewhere.communicate()[0]


def test_check_tells_plays_stories_and_card_packs_apart(cli):
    files = [
        ("plays", "macbeth.toml"),
        ("stories", "tales", "cinderella.toml"),
        ("cards", "rules.toml"),
    ]
    result = cli("check", *(shipped("assets", *parts) for parts in files))
    assert result.code == 0
    assert all(words in result.out for words in ("Macbeth", "Cinderella", "card pack"))
