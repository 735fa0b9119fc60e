import re
from collections import Counter

import pytest

from ai.language.family import is_clean
from ai.theatre.lines.book import pool, pools
from ai.theatre.lines.hearing import vocabulary
from ai.theatre.lines.notes import notes
from ai.theatre.lines.sources import SPURS
from game.theatre.actions import MAX_EDIT, MAX_LINE
from game.theatre.facts import BONDS, STATES, terms
from game.theatre.kinds import KINDS
from game.theatre.motives import MOTIVES

SPEECHES = [
    (name, said)
    for name, speeches in pools().items()
    for speech in speeches
    for said in (speech, speech.reply)
    if said and name != "anyone.spare"
]


def worded(speech):
    return re.sub(r"\{\w+\}", "Lady Macbeth", speech.template)


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_beat_has_lines_for_everyone_in_it(kind):
    names = ["played", "foiled", "watchers", "friends", "foes", "foiled_watchers"]
    paired = KINDS[kind].whom == "living"
    assert all(pool(f"{kind}.{name}") for name in names + ["answers", "foiled_answers"] * paired)
    for speech in (*pool(f"{kind}.played"), *pool(f"{kind}.foiled")):
        assert bool(speech.reply) == paired, speech.template
    assert vocabulary().beats[kind]


def test_a_motives_lines_fit_its_kind_and_name_only_its_characters():
    written = {name.partition(".")[2] for name in pools() if name.startswith("motive.")}
    assert written <= MOTIVES.keys()
    for name in written:
        motive = MOTIVES[name]
        for speech in pool(f"motive.{name}"):
            assert bool(speech.reply) == (KINDS[motive.kind].whom == "living"), name
            assert "C" in motive.needs or speech.letters.isdisjoint("Cc"), name


def test_every_compel_and_direction_has_an_answer():
    for kind in set(SPURS.values()) - {"ham"}:
        assert pool(f"spur-{kind}.lines"), kind
        assert all(aside.reply for aside in pool(f"spur-{kind}.asides")), kind


def test_lines_are_short_clean_and_well_formed():
    for name, speech in SPEECHES:
        text = worded(speech)
        assert len(text) <= (MAX_LINE if name.startswith("soliloquy") else 140), text
        assert is_clean(text), text
        assert re.fullmatch(r"[A-Z“][^\[\]{}/^~'\"]*[.!?”]", text), text
        assert speech.letters <= set("ABCabc"), text


def test_a_line_is_known_by_words_that_no_other_has():
    marks = Counter(speech.mark for _, speech in SPEECHES)
    assert [mark for mark, count in marks.items() if count > 1 or len(mark) < 8] == []


def test_needs_speak_only_of_facts_that_can_be_true():
    known = {*STATES, *BONDS, "tragedy", "comedy", "grave", "glad", "calm", "act", "in"}
    for _, speech in SPEECHES:
        needs = terms(speech.needs, "a", "b", "c")
        for fact in set(needs.yes).union(needs.no, *needs.either):
            assert fact.split()[0] in known, speech.needs


def test_every_note_fits_with_the_longest_name_and_quote():
    for templates in notes().values():
        for template in templates:
            assert len(template.format(quote="q" * 32, name="n" * 40, genre="tragedy")) <= MAX_EDIT
