"""Players' packs: reading conditions, writing cards, and dealing them."""

import html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from ai.inline import InlineMinds
from game.content.card_conditions import condition
from game.content.catalog import GAMES, new_game
from game.content.characters import seat_toys
from game.content.decks import cards_in, load_pack
from game.content.pack_writing import encoded, fresh_pack, put_card, remove_card
from game.content.reading import one_line, parse_pack
from game.core import saves
from game.core.errors import PlayerError
from game.core.improv import Rule
from game.core.seats import Setup
from game.core.table import Table
from game.imagination.cards import FallEvent, GameCard, RuleCard
from game.imagination.events.battle import GamePlayed, RulePlayed
from game.storybook import export
from tests.content.own_pack import PACK, TABOO

RULE = '[[card]]\ntype = "rule"\nid = "x"\nname = "X"\ntext = "Hm."\n[card.conditions]\n'
HUSH = RuleCard(id="", name="Hush", text="Whisper.", conditions=(Rule("table"),))
ECHO = GameCard(id="", name="Echo", text="Twice.", game="song")


def typed(tmp_path, text):
    (path := tmp_path / "typed.toml").write_text(text, encoding="utf-8")
    return path


def names(path):
    return [card.name for card in load_pack(path)]


def game_with(*packs, mode="by-the-book", skill="quick"):
    return new_game(Setup("imagi-nation", seat_toys([skill] * 3), 5, mode), None, packs)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ('Banned_Words = "Very, NICE very"', [("banned-words", "very nice")]),
        ('banned-words = ["a", "the"]', [("banned-words", "a the")]),
        ('most-words = " 12"\nrhyme = false', [("most-words", "12")]),
        ('initial = "B"\nColour = TRUE', [("initial", "b"), ("colour", "")]),
    ],
)
def test_conditions_are_read_as_people_type_them(tmp_path, lines, expected):
    (card,) = load_pack(typed(tmp_path, RULE + lines))
    assert [(rule.rule, rule.value) for rule in card.conditions] == expected


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("color = true", "unknown condition 'color': did you mean 'colour'?"),
        ('rhyme = "yes"', "rhyme: it must be true or false"),
        ("most-words = 3", "most-words: choose a number from 10 to 60"),
        ("most-words = true", "most-words: choose a number from 10 to 60"),
        ('banned-letter = "e"', "choose one letter that is not a vowel"),
        ('word = "two words"', "word: give one word"),
        ('opening = "..."', "opening: give from one to 8 words"),
        ("opening = 7", "opening: it must be text in quotes"),
        ('banned-words = "a b c d e f g"', "give from one to 6 words"),
        ('word = "cat"\nbanned-letter = "t"', "“cat” is required, and holds the banned letter T"),
        ('ending = "The end"\nbanned-words = "end"', "cannot be both required and banned"),
        ("most-words = 20\nfewest-words = 20", "stay safely within 20"),
        ("rhyme = true\nfood = true\nnoise = true\nanimal = true", "room for 3 conditions"),
        ("rhyme = false", "a Rule needs a line `rule = ...` or else [card.conditions]"),
    ],
)
def test_a_mistaken_condition_names_its_card_and_the_fix(tmp_path, lines, cause):
    with pytest.raises(PlayerError, match="card 'X'") as refused:
        load_pack(typed(tmp_path, RULE + lines))
    assert cause in str(refused.value)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(max_size=40) | st.text("\"'\\#=[]{}“”„%\n a", max_size=12))
def test_any_text_survives_the_file(text):
    text = one_line(f"A{text}")
    asked = (Rule("table"), condition("opening", f"O {text[:12]}"))
    card = replace(ECHO, id="x", name=text, text=text, group=text, conditions=asked)
    assert cards_in(parse_pack(encoded([card]))) == (card,)


def test_cards_are_added_changed_and_removed_and_the_file_goes_with_the_last():
    path = put_card(fresh_pack(), HUSH).path
    assert put_card(path, HUSH).backup is None
    first, second = load_pack(path)
    assert (first.id, second.id) == ("hush", "hush-2")
    put_card(path, replace(first, name="Shush"), first)
    remove_card(path, second)
    assert names(path) == ["Shush"]
    remove_card(path, load_pack(path)[0])
    assert list(path.parent.iterdir()) == []


def test_a_pack_that_was_edited_by_hand_is_kept_as_it_was_typed():
    path = put_card(fresh_pack(), HUSH).path
    (old,) = load_pack(path)
    path.write_bytes(mine := path.read_bytes().replace(b"Whisper.", b"Mime.") + b"# Ours\r\n")
    with pytest.raises(PlayerError, match="not deleted"):
        remove_card(path, old)
    written = put_card(path, replace(old, name="Shush"), old)
    assert written.backup.read_bytes() == mine
    assert [card.text for card in load_pack(path)] == ["Mime.", "Whisper."]


@pytest.mark.parametrize("spoilt", [b"[[card]\nname =", b"format = 2\n[[card]]\nnew = 1", b""])
def test_a_damaged_or_newer_pack_is_never_touched(spoilt):
    path = put_card(fresh_pack(), HUSH).path
    path.write_bytes(spoilt)
    other = put_card(path, ECHO).path
    assert (path.read_bytes(), other.name, names(other)) == (spoilt, "Our cards 2.toml", ["Echo"])
    with pytest.raises(PlayerError, match="newer version" if b"2" in spoilt else path.name):
        load_pack(path)


@pytest.mark.parametrize("mode", ["by-the-book", "prototype"])
def test_packs_add_to_the_decks_and_unrank_the_match(mode):
    plain, game = game_with(mode=mode), game_with(PACK, PACK, mode=mode)
    added = {
        deck: len(game.content.decks[deck]) - len(was) for deck, was in plain.content.decks.items()
    }
    assert added == {"whimsy": 40, "rules": 36, "events": 0}
    assert (plain.setup.homemade, game.setup.homemade) == (False, True)
    assert len(game.content.card) == len(plain.content.card) + 22


def test_other_kinds_of_card_are_fitted_to_the_board_and_kept_out_of_the_prototype(tmp_path):
    kinds = (
        'type = "item"\neffect = "teleport"\ndestination = "avalon"\nart = "../icons/cog"',
        'type = "fall"\nland = "AVALON"',
        'type = "kind"\neffect = "love"',
    )
    cards = (f'[[card]]\n{k}\nid = "{n}"\nname = "N{n}"\ntext = "T"\n' for n, k in enumerate(kinds))
    path = typed(tmp_path, "".join(cards))
    content = game_with(path, mode="classic").content
    bus = content.card["own:0:0"]
    assert (bus.destination, bus.art, "own:0:2" in content.decks["events"]) == (
        "Avalon",
        "unknown",
        True,
    )
    falls = [card for card in content.cards if isinstance(card, FallEvent)]
    assert [card.name for card in falls if card.land == "Avalon"] == ["N1"]
    assert game_with(path, mode="prototype").content == game_with(mode="prototype").content


@pytest.mark.parametrize("mode", ["by-the-book", "prototype"])
def test_a_match_outlives_its_pack_and_is_told_with_its_cards_as_text(tmp_path, mode):
    news, *_, taboo = load_pack(PACK)[:6]
    path = typed(tmp_path, encoded([replace(news, copies=99), replace(taboo, copies=99)]).decode())
    table = Table(match := saves.Match.begin(game_with(path, mode=mode)), InlineMinds())
    for _ in range(10):
        table.tick()
    (save := tmp_path / "save.json").write_bytes(saves.encode(match))
    path.unlink()
    table = Table(match := saves.load(save, GAMES), InlineMinds())

    def played(kind):
        return {e.card for entry in match.history for e in entry.events if isinstance(e, kind)}

    while not (TABOO in played(RulePlayed) and any("own:" in card for card in played(GamePlayed))):
        assert match.outcome is None
        for _ in range(10):
            table.tick()
    export(match, book := tmp_path / "book.html")
    page = book.read_text(encoding="utf-8")
    assert "<b>{0}</b>" not in page
    assert 'Zoë\'s "Taboo" <b>{0}</b>: Never say “very”, “nice” or “good”' in html.unescape(page)
