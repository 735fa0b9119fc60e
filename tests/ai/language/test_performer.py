"""The performer, through its public functions."""

import importlib.util
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from msgspec.structs import replace

from ai.language.judge.places import lookup, only_a_namesake
from ai.language.performer import answer_why, ask_why, best_effort, perform, spell
from ai.language.performer.books import VOICES
from ai.language.performer.cues import shortfall
from ai.language.performer.described import cast_and_props, labels_for
from ai.language.performer.listening import events, mentions
from ai.language.performer.lore import lore_of
from ai.language.rhyme import rhymes
from game.content.boards import load_board
from game.content.homemade import shipped_boards
from game.core.dice import Dice
from game.core.improv import (
    CONSONANTS,
    FEWEST_WORDS,
    GAME_IDS,
    MOST_WORDS,
    RULE_IDS,
    GameId,
    Heard,
    Piece,
    Place,
    Prompt,
    Rule,
)

ROOT = Path(__file__).parents[3]
_SPEC = importlib.util.spec_from_file_location("measure", ROOT / "scripts/measure_performer.py")
assert _SPEC and _SPEC.loader
measure = importlib.util.module_from_spec(_SPEC)
_SPEC.loader.exec_module(measure)

POLE = Place("The North Pole")
ODD_TEXTS = ["", "   ", "🎉🎉", "\x00\x1b[0m", "Привет мир", "{who} [a|b] // \\1", "la " * 660]


def finish(prompt: Prompt, typed: list[str], seed: int = 0) -> Piece:
    """A Group in which a person takes the first turns that `typed` fills, and AIs the rest."""
    piece, dice = Piece(), Dice(seed)
    while not piece.finished(prompt):
        turn = len(piece.parts)
        if turn < len(typed) and typed[turn]:
            piece = replace(piece, parts=(*piece.parts, typed[turn]))
        else:
            line = perform(prompt, piece, Heard(), VOICES[turn % len(VOICES)], dice)
            piece = Piece((*piece.parts, line.text), frames=piece.frames + line.frames)
    return piece


def test_rules_are_kept_in_random_set_ups() -> None:
    trials = list(measure.trials("test", 500, [1, 2, 3], []))
    assert sum(not measure.broken_rules(*trial) for trial in trials) >= 490


def test_the_judge_passes_nearly_every_best_effort() -> None:
    assert (
        sum(measure.passes(*trial) for trial in measure.trials("test", 200, [0, 1, 2], [])) >= 188
    )


@pytest.mark.parametrize("letter", CONSONANTS)
def test_every_place_and_game_can_do_without_any_consonant(letter: str) -> None:
    for seed, name in enumerate(measure.PLACES):
        for game in GAME_IDS:
            prompt = Prompt(game, Place(name), (Rule("banned-letter", letter),))
            text = best_effort(prompt, seed)
            assert letter not in text.lower() and len(text.split()) > 4, text


def test_no_frame_returns_in_a_match() -> None:
    assert [measure.match_repeats(seed)[0] for seed in range(3)] == [0, 0, 0]


def test_no_frame_returns_in_a_real_rematch() -> None:
    again = measure.real_match(6, 1, measure.real_match(6, 0))
    frames = [frame for frame in again if " " not in frame]
    assert frames and len(frames) == len(set(frames))


def test_a_spent_pool_gives_up_its_oldest_frame() -> None:
    prompt, heard = Prompt("poem", POLE), Heard()
    asked: list[str] = []
    for turn in range(24):
        asked += ask_why(prompt, Piece(("...",)), heard, "nobody", Dice(turn)).frames
        heard = Heard(frames=tuple(asked))
    pool = len(set(asked))
    assert pool < 12 and asked[pool:] == asked[:-pool]


def test_nearly_every_piece_gives_its_place_away() -> None:
    trials = measure.trials("test", 300, [0, 1, 2, 3], [])
    vague = [
        shortfall(prompt, lore_of(prompt.place), piece.text(prompt)) for prompt, piece in trials
    ]
    assert vague.count(0) >= 285


def test_words_that_realists_pick_are_used_rather_than_quoted() -> None:
    picks = tomllib.loads((ROOT / "assets/language/voices/picks.toml").read_text("utf-8"))
    words = [word for table in picks.values() for word in table["spelling"] + table["word"]]
    for seed, word in enumerate([*words, "Wednesday", "although", "swimming", "believe"]):
        text = best_effort(Prompt("spelling-bee", POLE, word=word), seed)
        assert f'"{word}' not in text, text


def test_a_pirate_group_hails_once() -> None:
    prompt = Prompt("story-sentences", POLE, (Rule("pirate"),), performers=5)
    for seed in range(10):
        parts = finish(prompt, [], seed).parts
        assert [bool(re.match("(Y?[Aa]rr|Ahoy|Avast|Yo ho)", p)) for p in parts[1:]] == [False] * 4


@pytest.mark.parametrize(
    ("typed", "follows"),
    [
        ("The king wanted", r"to \w+"),
        ("The fox likes to", r"(?!the |Santa|Rudolph)\w+"),
        ("Santa swallowed an", r"[aeiou]"),
        ("The baby ate lots", r"of "),
        ("When the elf sneezed", r".*, \w+"),
        ("Why", r"(did|would|can) .*\?$"),
    ],
)
def test_a_persons_words_are_carried_on_grammatically(typed: str, follows: str) -> None:
    words = typed.split()
    for seed in range(10):
        parts = finish(Prompt("story-words", POLE, performers=3), words, seed).parts
        assert re.match(follows, " ".join(parts[len(words) :])), parts


def test_listening_takes_no_verb_or_half_name_for_a_thing() -> None:
    assert not mentions("all of the Lego Fortress tips to the left")[0].words.endswith("tips")
    assert mentions("we ran to Mother Goose's cottage")[0].words == "Mother Goose"
    assert events('The elf pulled the lever marked "No".') == []


@pytest.mark.parametrize("game", GAME_IDS)
def test_pieces_differ(game: GameId) -> None:
    assert len({best_effort(Prompt(game, POLE, word="elbow"), seed) for seed in range(200)}) >= 180


def test_text_does_not_depend_on_the_process() -> None:
    command = [sys.executable, "-m", "scripts.measure_performer", "--samples", "40"]
    runs = [
        subprocess.run(
            command,
            cwd=ROOT,
            env={**os.environ, "PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        ).stdout
        for seed in ("1", "2")
    ]
    assert runs[0] == runs[1]


@pytest.mark.parametrize("name", ["  ANANSI’S WEB ", "anansi's web"])
def test_places_match_however_they_are_typed(name: str) -> None:
    expected = best_effort(Prompt("joke", Place("Anansi's Web")), 1)
    assert best_effort(Prompt("joke", Place(name)), 1) == expected


def test_a_made_up_place_lends_its_own_words() -> None:
    place = Place("Pickle Swamp", "Frogs guard a jar of mustard")
    texts = [best_effort(Prompt("story-sentences", place), seed).lower() for seed in range(20)]
    assert all(any(word in text for word in ("pickle", "swamp", "frog", "jar")) for text in texts)
    assert any("frog" in text for text in texts)


@pytest.mark.parametrize(
    ("about", "cast", "props"),
    [
        ("Mum burns the toast and Max hides", ["Mum", "Max"], ["a heap of toast"]),
        ("rusty motorbikes, a seagull", ["a seagull"], ["a rusty motorbike"]),
        ("Saturday lessons at Acacia Road", [], []),
    ],
)
def test_a_description_gives_its_people_and_things(
    about: str, cast: list[str], props: list[str]
) -> None:
    assert cast_and_props(about) == (cast, props)


@pytest.mark.parametrize(
    ("name", "labels"), [("St Mary's Primary", ["primary"]), ("The Big Slide", ["slide"])]
)
def test_a_name_lends_only_its_nouns(name: str, labels: list[str]) -> None:
    assert labels_for(name, []) == labels


def test_a_familys_place_is_not_mistaken_for_its_namesake() -> None:
    theirs = Place("Grandmother's House", "Babcia makes pierogi and keeps bees")
    assert "Babcia" in lore_of(theirs).pools["who"]
    assert "pierogi" in lookup(theirs).vocabulary
    ours = [space.place for path in shipped_boards() for space in load_board(path).spaces]
    assert list(filter(only_a_namesake, ours)) == []


@pytest.mark.parametrize("word", ["sleigh", "nose", "orange", "purple", "month", "Dave", "bucket"])
def test_a_persons_line_is_rhymed(word: str) -> None:
    piece = finish(Prompt("poem", POLE, performers=2), [f"An elf was looking at {word}"])
    assert rhymes(*piece.parts)


def test_a_persons_characters_are_picked_up() -> None:
    prompt = Prompt("story-sentences", POLE, performers=2)
    for seed in range(10):
        ending = finish(prompt, ["A penguin stole a banjo."], seed).parts[1]
        assert "penguin" in ending or "banjo" in ending


def test_the_last_contributor_mops_up() -> None:
    rules = (Rule("word", "kazoo"), Rule("place", "Paris"), Rule("title", "Moon Soup"))
    for game in ("story-sentences", "poem"):
        prompt = Prompt(game, POLE, rules, performers=2)
        assert not measure.broken_rules(prompt, finish(prompt, ["Santa lost his hat"]))


@pytest.mark.parametrize("typed", [[], ["Once", "upon"], ["", "zxqv", "", "of"], ["🎉", "", "and"]])
def test_word_at_a_time_pieces_end_properly(typed: list[str]) -> None:
    prompt = Prompt("spelling-bee", POLE, word="giraffe", performers=2)
    for seed in range(10):
        parts = finish(prompt, typed, seed).parts
        assert FEWEST_WORDS <= len(parts) <= MOST_WORDS and parts[-1].endswith(".")
        assert all(len(part.split()) == 1 for part in parts) and "giraffe" in " ".join(parts)


def test_questions_and_answers_are_about_what_was_said() -> None:
    prompt = Prompt("story-sentences", POLE, (Rule("but-why"), Rule("banned-letter", "s")))
    piece = Piece(("The penguin hid a banjo in the oven.",))
    question = ask_why(prompt, piece, Heard(), "socks", Dice(1)).text
    assert "the penguin hide a banjo in the oven" in question
    answer = answer_why(prompt, replace(piece, questions=(question,)), Heard(), "fizz", Dice(1))
    assert "s" not in answer.text.lower()


def test_spelling() -> None:
    alone, group = (Prompt("spelling-bee", POLE, word="Cat", performers=n) for n in (1, 3))
    assert spell(alone, "", "wisp", Dice(0)) == "C-A-T"
    assert spell(group, "C", "wisp", Dice(0)) == "A"
    assert best_effort(alone, 0).startswith("C-A-T. ")
    spellings = [spell(alone, "", "wisp", Dice(seed), slips=True) for seed in range(200)]
    assert set(spellings) == {"C-A-T", "K-A-T"}


def test_slips_show_and_grow_with_the_rules() -> None:
    def slips(rules: int) -> int:
        trials = measure.trials("test", 300, [rules], [], slips=True)
        return sum(bool(measure.broken_rules(*trial)) for trial in trials)

    assert 15 < slips(1) < slips(3) < 120


@pytest.mark.parametrize("odd", ODD_TEXTS, ids=range(len(ODD_TEXTS)))
def test_odd_input_still_gets_a_performance(odd: str) -> None:
    for game in GAME_IDS:
        for rule in RULE_IDS:
            prompt = Prompt(game, Place(odd, odd), (Rule(rule, odd),), word=odd)
            assert len(best_effort(prompt, 0).split()) > 3
        group = Prompt(game, POLE, performers=2)
        piece = Piece((odd,), questions=(odd,))
        for write in (perform, ask_why, answer_why):
            assert write(group, piece, Heard(), "nobody", Dice(0)).text
