import json

import pytest

from game.content.catalog import GAMES
from game.content.paths import shipped
from game.core import saves

SIMULATE = ("simulate", "imagi-nation")


def test_the_summary_has_the_promised_fields(cli):
    [summary] = cli(*SIMULATE, "--games", 2, "--seats", "quick,random,quick", "--json").records
    assert set(summary) == {"games", "endings", "wins", "actions", "digest", "decision_ms"}
    endings = summary["endings"]
    assert set(endings) == {"age", "faith", "heart", "wiped"}
    assert summary["games"] == sum(endings.values()) == 2
    assert summary["wins"] == [endings["age"] + endings["faith"]] * 3
    assert summary["actions"] > 0
    assert 0 < summary["decision_ms"]["p50"] <= summary["decision_ms"]["p99"]


def test_the_seed_alone_decides_the_digest(cli, launch):
    command = (*SIMULATE, "--seats", "quick,random,random", "--json", "--seed")
    runs = [launch(*command, 5, PYTHONHASHSEED=hashing) for hashing in "12"]
    first, again = (json.loads(run.communicate()[0])["digest"] for run in runs)
    assert first == again != cli(*command, 6).records[0]["digest"]


def test_workers_change_neither_the_summary_nor_the_files(cli, tmp_path):
    def run(workers):
        save, report = tmp_path / f"{workers}.json", tmp_path / f"{workers}.html"
        [summary] = cli(
            *(*SIMULATE, "--seats", "random,random,random", "--games", 3, "--json"),
            *("--workers", workers, "--save", save, "--report", report),
        ).records
        assert saves.load(save, GAMES).game.setup.seed == 2
        return summary | {"decision_ms": None}, report.read_text(encoding="utf-8")

    alone = run(1)
    assert alone == run(2)
    assert all(title in alone[1] for title in ("Fallen Lands", "Game cards", "Spaces fought over"))


@pytest.mark.parametrize(
    ("game", "titles"),
    [("plays-the-thing", ("Applause", "Types", "Roles")), ("play-right", ("Points", "Characters"))],
)
def test_each_game_reports_what_matters_in_it(cli, tmp_path, game, titles):
    assert cli("simulate", game, "--seats", "quick,quick,quick", "--report", "a.html").code == 0
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert all(f"<h2>{title}</h2>" in page for title in titles)


def test_a_prototype_report_knows_its_sides(cli, tmp_path):
    options = "--mode", "prototype", "--seats", "quick,random,random", "--report", "a.html"
    assert cli("simulate", "imagi-nation", *options).code == 0
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert all(words in page for words in ("Realist, quick", "Characters", "in Common Combat"))


def test_a_saved_match_keeps_its_options_and_replays(cli, tmp_path):
    path = tmp_path / "new folder" / "match.json"
    [summary] = cli(
        *(*SIMULATE, "--json", "--save", path, "--seed", -4, "--seats", "Random, random,random"),
        *("--mode", "by-the-book", "--difficulty", "harsh", "--realist", "quick"),
        *("--level", shipped("levels", "classic.tmx")),
    ).records
    assert cli("replay", path, "--json").records == [
        {"game": "imagi-nation", "actions": summary["actions"], "finished": True}
    ]
    setup = saves.load(path, GAMES).game.setup
    assert (setup.seed, setup.mode, setup.difficulty) == (-4, "by-the-book", "harsh")
    assert (setup.realist, [seat.skill for seat in setup.seats]) == ("quick", ["random"] * 3)


def test_without_json_it_prints_a_table_and_keeps_no_files(cli, tmp_path):
    result = cli(*SIMULATE, "--seats", "random,random,random")
    assert (result.code, result.out.split()[:3]) == (0, ["games:", "1", "endings:"])
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["simulate", "imagination"], "did you mean 'imagi-nation'"),
        ([*SIMULATE, "--seats", "quick,quick"], "3 to 6"),
        ([*SIMULATE, "--seats", ",".join(["quick"] * 7)], "3 to 6"),
        ([*SIMULATE, "--seats", "human,quick,quick"], "only AI"),
        ([*SIMULATE, "--mode", "clasic"], "did you mean 'classic'"),
        ([*SIMULATE, "--level", "missing.tmx"], "missing.tmx"),
        ([*SIMULATE, "--seats", "random,random,random", "--save", "."], "cannot write"),
        ([*SIMULATE, "--report", "report.pdf"], "must end in .html"),
        ([*SIMULATE, "--report", "a.html", "--save", "./a.html"], "the same file"),
    ],
)
def test_a_match_that_cannot_be_played_or_kept_says_why(cli, arguments, cause):
    cli(*arguments).refuses(cause)
