from itertools import pairwise, starmap
from pathlib import Path

import pytest

from ai.language.judge import judge, pairs
from ai.language.judge.reading import read
from game.core.improv import GameId, Piece, Place, Prompt, Rule
from scripts.measure_judge import answers, tacked_on, unrelated

OFFICE = "My manager moved the budget meeting to Friday"


def passes(place: str, text: str, *rules: Rule, game: GameId = "story-sentences") -> bool:
    return judge(Prompt(game, Place(place), rules), Piece((text,))).satisfied


def test_place_words_stuck_on_by_script_seldom_pass() -> None:
    bodies = unrelated(answers(Path(__file__).parent / "data" / "tuning.jsonl"))
    passed: dict[str, list[bool]] = {}
    for answer in tacked_on(bodies, 2, "test"):
        verdict = judge(answer.prompt(), answer.piece())
        passed.setdefault(answer.kind.partition(",")[0], []).append(verdict.satisfied)
    rates = {kind: sum(results) / len(results) for kind, results in passed.items()}
    assert rates.pop("middle") < 0.2
    assert max(rates.values()) < 0.05


@pytest.mark.parametrize(
    ("place", "text"),
    [
        ("Avalon", f"{OFFICE} sword in the stone"),
        ("Avalon", f"lady of the lake grail {OFFICE.lower()}."),
        ("The North Pole", f"{OFFICE}, Santa, elves, reindeer."),
        ("The North Pole", f"{OFFICE}, Santa, Santa."),
        ("The North Pole", f"Santa, {OFFICE.lower()}, Santa."),
        ("The North Pole", f"{OFFICE} Santa and Rudolph"),
        ("The North Pole", f"The North Pole, {OFFICE.lower()}."),
        ("The North Pole", "My manager moved Santa sleigh the budget meeting to Friday."),
        ("Emerald City", "I went to the chiropractor and he cracked my back. Wizard of Oz."),
        ("Undertable Forest", f"{OFFICE}. under the table"),
        ("Heart", "Humpty Dumpty Bo Peep make-believe daydreams lullaby"),
    ],
)
def test_loose_place_words_earn_nothing(place: str, text: str) -> None:
    assert not passes(place, text)


@pytest.mark.parametrize(
    ("place", "text"),
    [
        ("Neverland", "Yesterday Captain Hook tried to scratch his nose and went to hospital."),
        ("Neverland", "Nobody at the office wanted to share a desk with Captain Hook."),
        ("Neverland", "Captain Hook hates clapping."),
        ("Grandmother's House", "Granny put the phone in the fridge again."),
        ("Grandmother's House", "I told Granny about my homework and she did it for me."),
        ("Grandmother's House", "Thank you for the socks, Granny."),
    ],
)
def test_a_name_with_a_place_in_its_sentence_counts(place: str, text: str) -> None:
    assert passes(place, text)


def test_one_pull_agrees_with_a_sentence_of_them() -> None:
    words = read("Santa's sleigh kettle of flew over the zzyzx")
    assert [*starmap(pairs.pull, pairwise(words))] == pairs.links(words).by_word.tolist()


def test_a_name_sung_as_a_refrain_counts() -> None:
    assert passes("Grandmother's House", "Grandma, grandma, let me in, let me in", game="song")


def test_alliteration_is_no_jumble_while_someone_does_something() -> None:
    rule = Rule("alliteration")
    sentence = "Happy Harry's hands hit the hallway, hanging huge handprints here, higher, highest."
    assert passes("Handprint Hall", sentence, rule)
    assert not passes("Handprint Hall", "paint palms prints pinky pots purple", rule)


def test_one_loose_association_is_not_a_topic() -> None:
    text = "A cargo ship blocked the canal on Friday and oil prices jumped."
    assert not passes("Lego Fortress", text)
