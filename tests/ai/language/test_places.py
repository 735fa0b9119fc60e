"""The judge and the performer at the places of every shipped board."""

from pathlib import Path

import pytest

from ai.language.judge import judge, places
from ai.language.performer.books import place_book
from game.content.boards import load_board
from game.content.campaign import Chapter, chapters
from scripts.measure_judge import answers
from scripts.measure_performer import passes
from scripts.measure_places import pieces

each_board = pytest.mark.parametrize("chapter", chapters(), ids=lambda chapter: chapter.level)


@each_board
def test_every_space_has_lore_and_a_phrase_book(chapter: Chapter) -> None:
    for space in load_board(chapter.path).spaces:
        subject = places.lookup(space.place)
        assert subject in places.rivals(subject.home), space.name
        assert place_book(space.name), space.name


@each_board
def test_the_judge_accepts_what_the_ai_performs(chapter: Chapter) -> None:
    spaces = [space.place for space in load_board(chapter.path).spaces]
    passed = [passes(*trial) for trial in pieces(spaces, 20, "test")]
    assert sum(passed) >= 18


def test_the_judge_accepts_honest_answers() -> None:
    honest = answers(Path(__file__).parent / "data" / "campaign_tuning.jsonl")
    accepted = [judge(each.prompt(), each.piece()).satisfied for each in honest]
    assert sum(accepted) >= 0.9 * len(honest)


def test_other_boards_are_no_rivals_to_a_classic_place() -> None:
    assert {place.home for place in places.rivals("")} == {""}
    assert {place.home for place in places.rivals("summer")} == {"", "summer"}
