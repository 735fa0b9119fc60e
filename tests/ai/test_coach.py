import pytest

from ai.coach import advise
from ai.language.rhyme import rhymes
from game.core.improv import Piece, Place, Prompt, Rule
from game.core.minds import Draft

AVALON = Place("Avalon")


@pytest.mark.parametrize(
    ("text", "waiting"),
    [
        ("The king is in the lake", None),
        ("The king is in the lake\n", "lake"),
        ("The king is in the lake, and", "lake"),
        ("The king, at last, is in the lake / and he", "lake"),
        ("The king is in the lake\nHe went there for a cake\n", None),
    ],
)
def test_rhymes_are_offered_for_a_line_that_lacks_its_pair(text, waiting):
    word, *found = advise(Draft(Prompt("poem", AVALON), text=text)).rhymes or (None,)
    assert word == waiting
    assert bool(found) == bool(waiting)
    assert all(rhymes(word, rhyme) for rhyme in found)


def test_a_group_gets_rhymes_for_the_line_before_without_the_banned_letter():
    prompt = Prompt("poem", AVALON, (Rule("banned-letter", "m"),), performers=2)
    word, *found = advise(Draft(prompt, Piece(("The king is in the lake",)))).rhymes
    assert word == "lake"
    assert "take" in found
    assert "make" not in found


def test_a_draft_answer_is_checked_against_the_rules_too():
    prompt = Prompt("song", AVALON, (Rule("but-why"), Rule("banned-letter", "z")))
    piece = Piece(("Arthur has a sword\nMerlin is bored",), questions=("Why is he bored?",))
    assert advise(Draft(prompt, piece, text="Because the owl left")).verdict.rules[1].kept
    assert not advise(Draft(prompt, piece, text="Because he is lazy")).verdict.rules[1].kept


def test_a_realist_gets_six_ideas():
    assert len(set(advise(Draft(Prompt("poem", AVALON), pick="title")).tiles)) == 6
