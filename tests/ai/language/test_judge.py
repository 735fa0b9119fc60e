import os
import subprocess
import sys
from pathlib import Path
from string import Formatter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ai.language.family import is_clean
from ai.language.judge import judge, places
from ai.language.judge.notes import CHARACTERS
from ai.language.judge.wordlists import table
from game.core.improv import GAME_IDS, RULE_IDS, Heard, Piece, Place, Prompt, Rule, Verdict

STORY = "Santa fed the reindeer and went to bed."
OFFICE = "My manager moved the budget meeting to Friday."


def tell(text: str, *rules: Rule, place: str = "The North Pole", by: str = "") -> Verdict:
    return judge(Prompt("story-sentences", Place(place), rules), Piece((text,)), character=by)


class Labelled(msgspec.Struct):
    text: str
    label: str
    place: str
    about: str = ""


@pytest.mark.parametrize("name", ["tuning.jsonl", "tuning_hard.jsonl", "tuning_more.jsonl"])
def test_rates_on_the_tuning_sets(name: str) -> None:
    passed: dict[str, list[bool]] = {}
    for line in (Path(__file__).parent / "data" / name).read_bytes().splitlines():
        row = msgspec.json.decode(line, type=Labelled)
        fields = msgspec.json.decode(line) | {"place": {"name": row.place, "about": row.about}}
        verdict = judge(msgspec.convert(fields, Prompt), Piece((row.text,)))
        passed.setdefault(row.label, []).append(verdict.satisfied)
    rates = {label: sum(results) / len(results) for label, results in passed.items()}
    assert rates.pop("honest") >= 0.9
    assert rates.pop("junk", 0) <= 0.05
    assert max(rates.values()) <= 0.1


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (OFFICE, "The North Pole"),
        (f"{OFFICE} Santa elves", "Santa elves"),
        ("Merlin gave Arthur a sword by the lake.", "The North Pole"),
        ("santa elves reindeer sleigh snow presents", "santa elves reindeer"),
        ("snow snow snow snow snow snow", "snow"),
        ("sdkfj weoir santa xcvlk", "sdkfj"),
        ("Дед Мороз принёс подарки", "English"),
        (f"{STORY} " * 2000, "2,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_gives_its_reason(text: str, reason: str) -> None:
    verdict = tell(text)
    assert not verdict.satisfied
    assert verdict.score < 50
    assert reason in verdict.notes[0]


def test_all_nineteen_places_have_lore() -> None:
    assert len(set(places.board().values())) == 19


@pytest.mark.parametrize(
    ("name", "same"),
    [
        ("  ANANSI’S WEB ", "Anansi's Web"),
        ("north pole", "The North Pole"),
        ("The Heart", "Heart of the Imagi-Nation"),
        ("Heart", "Heart of the Imagi-Nation"),
    ],
)
def test_place_names_match_loosely(name: str, same: str) -> None:
    assert places.lookup(Place(name)) is places.lookup(Place(same))


def test_a_made_up_place_needs_only_a_name() -> None:
    assert tell("The conductor blew his whistle at the train.", place="Railway Land").satisfied
    assert not tell(OFFICE, place="Railway Land").satisfied


def test_required_words_neither_earn_the_topic_nor_cost_it() -> None:
    assert not tell(f"{OFFICE[:-1]} for the reindeer.", Rule("word", "reindeer")).satisfied
    assert tell("An elf paid his mortgage at the bank.", Rule("place", "the bank")).satisfied


def test_a_recycled_piece_is_caught_even_with_a_word_added() -> None:
    prompt, heard = Prompt("story-sentences", Place("The North Pole")), Heard((STORY,))
    assert not judge(prompt, Piece((f"Arr! {STORY.upper()} Yawn.",)), heard).satisfied
    assert judge(prompt, Piece(("Santa lost the reindeer in the fog.",)), heard).satisfied


def test_invention_scores_more_than_plainness() -> None:
    vivid = "Rudolph sneezed so hard that the tinsel unravelled and lassoed a passing walrus."
    assert tell(vivid).score > tell(STORY).score >= 50


@pytest.mark.parametrize(
    ("character", "treat"),
    [
        ("bramble", "lonely"),
        ("sprocket", "nine"),
        ("marigold", "magnificent"),
        ("fizz", "roaring"),
        ("wisp", "silver"),
        ("socks", "gingerbread"),
    ],
)
def test_a_taste_raises_the_score_and_shows_in_the_notes(character: str, treat: str) -> None:
    text = f"Santa fed the {treat} reindeer and then he went up to his bed."
    verdict = tell(text, by=character)
    assert verdict.score > tell(text).score
    assert treat in " ".join(verdict.notes)
    assert verdict.notes != tell(text).notes


@pytest.mark.parametrize("voice", [*CHARACTERS, "neutral", "faults"])
def test_every_note_names_only_what_is_filled_in(voice: str) -> None:
    for kind, templates in table("notes", f"{voice}.toml").items():
        allowed = {"why"} if kind in ("refusal", "also") else {"quote", "detail", "place"}
        for template in templates if kind != "loves" else ():
            assert {field for _, field, _, _ in Formatter().parse(template) if field} <= allowed


def test_notes_do_not_repeat_a_rude_word() -> None:
    verdict = tell("Santa said shit to an elf.", Rule("banned-letter", "h"))
    assert "****" in verdict.notes[0]


ODD_TEXT = st.text(max_size=30) | st.lists(
    st.sampled_from(
        [*STORY.split(), "arr", "la", "bar", "like", "C-A-T", "7", "\n", "{0}", "crap"]
    ),
    max_size=14,
).map(" ".join)


@settings(max_examples=250, deadline=None)
@given(
    st.builds(
        Prompt,
        st.sampled_from(GAME_IDS),
        st.builds(Place, st.just("The North Pole") | ODD_TEXT),
        st.lists(st.builds(Rule, st.sampled_from(RULE_IDS), ODD_TEXT), max_size=3).map(tuple),
        ODD_TEXT,
        st.integers(1, 3),
    ),
    st.lists(ODD_TEXT, max_size=3).map(tuple),
    st.sampled_from([*CHARACTERS, "", "stranger"]),
)
def test_any_text_gets_a_sound_verdict(prompt: Prompt, parts: tuple[str, ...], by: str) -> None:
    verdict = judge(prompt, Piece(parts, questions=parts[:1], answers=parts[1:]), character=by)
    assert verdict.satisfied == (verdict.score >= 50)
    assert not verdict.satisfied or (verdict.form and all(rule.kept for rule in verdict.rules))
    assert 1 <= len(verdict.notes) <= 3
    assert all(len(note) < 130 and is_clean(note) for note in verdict.notes)


def test_verdicts_do_not_depend_on_the_hash_seed() -> None:
    code = (
        "from ai.language.judge import judge; from game.core.improv import *;"
        "piece = Piece(('the wite raindeer ate 3 cookys / and then the elfs played hooky',));"
        "print(ascii(judge(Prompt('poem', Place('The North Pole')), piece, character='socks')))"
    )
    root = Path(__file__).parents[3]
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", code], cwd=root, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(outputs) == 1
