import json

import pytest

from game.core.improv import GAME_IDS, RULE_IDS

SET_UP = {"game": "poem", "place": "The North Pole"}
POEM = SET_UP | {"text": "The reindeer flew across the snow,\nand Santa’s elves waved down below."}
LINE = json.dumps(POEM, ensure_ascii=False)


def test_a_verdict_has_the_promised_fields(cli):
    rules = [{"rule": "banned-letter", "value": "z"}, {"rule": "word", "value": "pickle"}]
    plain, ruled = cli("judge", stdin=[POEM, POEM | {"rules": rules}]).records
    assert set(plain) == {"satisfied", "score", "form", "rules", "notes"}
    assert (plain["satisfied"], plain["form"], plain["rules"]) == (True, True, [])
    assert 0 < plain["score"] <= 100
    assert plain["notes"]
    assert not ruled["satisfied"]
    assert ruled["rules"] == [
        {"rule": "banned-letter", "kept": True},
        {"rule": "word", "kept": False},
    ]


@pytest.mark.parametrize(
    "change", [{}, {"place": "  the NORTH pole "}, {"rules": None}, {"id": 7, "seed": 1}]
)
def test_each_line_is_judged_alone_however_it_is_spelt(cli, change):
    first, second = cli("judge", stdin=[POEM, POEM | change]).records
    assert first == second


@pytest.mark.parametrize(
    ("encoding", "end"),
    [
        ("utf-8", "\r"),
        ("utf-8", "\n\n"),
        ("utf-8-sig", "\r\n"),
        ("utf-16", "\r\n"),
        ("cp1252", "\r\n"),
    ],
)
def test_input_is_read_as_other_systems_write_it(cli, encoding, end):
    expected = cli("judge", stdin=[POEM, POEM]).records
    assert cli("judge", stdin=(2 * (LINE + end)).encode(encoding)).records == expected


def test_a_capitalised_field_is_not_ignored(cli):
    [verdict] = cli("judge", stdin=[POEM | {"Rules": [{"Rule": "pirate"}]}]).records
    assert verdict["rules"] == [{"rule": "pirate", "kept": False}]


@pytest.mark.parametrize(
    "text", ["", "🎅🎅", "\0\x1b", "\ud83c", "北極", "snow " * 20_000], ids=len
)
def test_any_text_gets_a_verdict(cli, text):
    [verdict] = cli("judge", stdin=[POEM | {"text": text}]).records
    assert not verdict["satisfied"]
    assert verdict["notes"]


@pytest.mark.parametrize("value", [None, "", "7", "two words", "☃\ud83c"], ids=ascii)
def test_any_rule_value_and_any_place_will_do(cli, value):
    lines = [
        POEM | {"game": game, "place": "Gran's Shed", "word": value, "rules": [rule]}
        for game in GAME_IDS
        for rule in ({"rule": name, "value": value} for name in RULE_IDS)
    ]
    assert len(cli("judge", stdin=lines).records) == len(lines)
    assert all(piece["text"] for piece in cli("perform", stdin=lines).records)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "not valid JSON"),
        ("[" * 100_000, "line 2"),
        ("9" * 5_000, "line 2"),
        ("[]", "Expected `object`"),
        (json.dumps(SET_UP), "`text`"),
        (json.dumps(POEM | {"text": 4}), "$.text"),
        (json.dumps(POEM | {"game": "pome"}), "did you mean 'poem'"),
        (json.dumps(POEM | {"place": " "}), "the place is empty"),
        (json.dumps(POEM | {"rules": [{"rule": "pirates"}]}), "did you mean 'pirate'"),
        (json.dumps(POEM | {"rule": "pirate"}), '"rules"'),
        (json.dumps(POEM | {"Text": "again"}), "given twice"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_line_is_named_after_the_good_ones_are_answered(cli, line, cause):
    result = cli("judge", stdin=f"{LINE}\n{line}\n{LINE}".encode())
    result.refuses(cause)
    assert "line 2: " in result.err
    assert len(result.out.splitlines()) == 1


@pytest.mark.parametrize("command", ["judge", "perform"])
def test_no_input_gives_no_output(cli, command):
    assert cli(command) == (0, "", "")


def test_the_judge_accepts_the_performers_best(cli):
    rules = [{"rule": "word", "value": "pickle"}]
    lines = [SET_UP | {"game": game, "word": "sleigh", "rules": rules} for game in GAME_IDS]
    pieces = cli("perform", stdin=[line | {"seed": 1} for line in lines]).records
    assert all(set(piece) == {"text"} for piece in pieces)
    performed = [line | piece for line, piece in zip(lines, pieces, strict=True)]
    assert all(verdict["satisfied"] for verdict in cli("judge", stdin=performed).records)


def test_a_seed_gives_its_piece_anywhere_and_without_waiting_for_more_input(cli, launch):
    process = launch("perform", PYTHONHASHSEED="7")
    here, other = cli("perform", stdin=[SET_UP | {"seed": seed} for seed in (1, 2)]).records
    print(json.dumps(SET_UP | {"seed": 1}), file=process.stdin, flush=True)
    assert json.loads(process.stdout.readline()) == here != other
