from datetime import date

import pytest
from msgspec.structs import replace

from game.cli.bench import new_match
from game.content.characters import seat_toys
from game.content.scores import PLACES, SCORES, Entry, Scores, entries_of, unranked
from game.core.contract import Pass
from game.core.history import Entry as Move
from game.imagination.actions import SpeakAloud


def entry(points, seed, table="arcade"):
    return Entry(table, "ABC", points, "socks", "Normal, 4 seats", date(2026, 1, 2), seed, 0)


def seated(game_id, skills, **terms):
    match = new_match(game_id, "quick", 0)
    match.game.setup = replace(match.game.setup, seats=seat_toys(skills.split(",")), **terms)
    return match


def test_a_table_keeps_its_best_ten_and_the_earlier_of_equals():
    scores = Scores().entered(entry(1, 0, "actor"))
    for seed in range(PLACES + 3):
        scores = scores.entered(entry(100 + seed // 2, seed))
    assert [each.seed for each in scores.table("arcade")] == [12, 10, 11, 8, 9, 6, 7, 4, 5, 2]
    assert len(scores.entries) == PLACES + 1


def test_a_match_played_again_from_a_copy_keeps_only_its_best():
    scores = Scores().entered(entry(50, 1)).entered(entry(70, 1)).entered(entry(60, 1))
    assert [each.points for each in scores.entries] == [70]


def test_scores_are_kept_between_runs():
    SCORES.save(scores := Scores().entered(entry(50, 1)))
    assert SCORES.load() == (scores, "")


def test_each_game_and_role_has_its_table():
    board = seated("imagi-nation", "human,quick,quick,quick")
    me = board.state.world.believers[0]
    me.points, me.realist_points = 30, 12
    play = seated("plays-the-thing", "human,human,quick,quick")
    play.state.world.applause |= {0: {"beats": 9}, 1: {"lines": 4, "edits": 3}}
    story = seated("play-right", "quick,quick,human,quick")
    members = story.state.world.members
    members[2] = replace(members[2], points=21)
    found = [(e.table, e.points) for m in (board, play, story) for e in entries_of(m, Scores())]
    assert found == [("classic", 42), ("playwright", 9), ("actor", 7), ("short", 21)]


@pytest.mark.parametrize(
    ("skills", "terms", "move", "why"),
    [
        ("human,quick,quick,quick", {}, Move(0, Pass()), ""),
        ("human,quick,quick,quick", {}, Move(0, SpeakAloud()), "your own judge"),
        ("human,human,quick,quick", {}, Move(0, SpeakAloud()), ""),
        ("human,quick,quick,quick", {"own_verdicts": True}, Move(0, Pass()), "your own judge"),
        ("human,quick,quick,quick", {}, Move(0, Pass(), reason="A hunch."), "The AI played"),
        ("human,quick,quick,quick", {"mode": "lesson"}, Move(0, Pass()), "lesson"),
    ],
)
def test_only_a_fairly_earned_score_is_ranked(skills, terms, move, why):
    match = seated("imagi-nation", skills, **terms)
    match.history.append(move)
    match.state.world.believers[0].points = 10
    assert why in unranked(match, 0)
    assert bool(list(entries_of(match, Scores()))) == (not why)
