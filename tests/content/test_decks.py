"""Reading card packs: what editors save, and errors that name the fix."""

import pytest

from game.content.decks import load_pack
from game.core.errors import PlayerError
from game.imagination.cards import Equipment, GameCard, Item, RuleCard

PACK = """
[[card]]
type = "equipment"
id = "kazoo"
name = "Zoë’s Kazoo"
text = "Keep your Song."
slot = "weapon"
keeps_game = "song"
keeps_truth = true
points = 2

[[card]]
type = "rule"
id = "shanty"
name = "Shanty"
text = "Arr."
rule = "pirate"
games = ["song", "poem"]

[[card]]
type = "item"
id = "bus"
name = "Bus"
text = "Ride to Avalon."
effect = "teleport"
destination = "Avalon"

[[card]]
type = "game"
id = "duet"
name = "Duet"
text = "Sing."
group = "Sing together."
game = "song"
most_performers = 2
copies = 3
"""
EXPECTED = (
    Equipment(
        id="kazoo",
        name="Zoë’s Kazoo",
        text="Keep your Song.",
        slot="weapon",
        keeps_game="song",
        keeps_truth=True,
        points=2,
    ),
    RuleCard(id="shanty", name="Shanty", text="Arr.", rule="pirate", games=("song", "poem")),
    Item(id="bus", name="Bus", text="Ride to Avalon.", effect="teleport", destination="Avalon"),
    GameCard(
        id="duet",
        name="Duet",
        text="Sing.",
        group="Sing together.",
        game="song",
        most_performers=2,
        copies=3,
    ),
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "pack.toml"


def edited(path, old, new):
    assert old in PACK
    path.write_text(PACK.replace(old, new), encoding="utf-8")
    return path


def refusal(path):
    with pytest.raises(PlayerError) as refused:
        load_pack(path)
    assert str(refused.value).startswith(f"{path}: ")
    return str(refused.value).removeprefix(f"{path}: ")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_pack_reads_the_same_however_an_editor_saved_it(path, encoding, newline):
    path.write_bytes(PACK.replace("\n", newline).encode(encoding))
    assert load_pack(path) == EXPECTED


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"rule"', '"RULE"'),
        ('"Arr."', "“Arr.”"),
        ("points =", "Points\u00a0="),
        ("points =", '" Points" ='),
        ("= true", "= TRUE"),
        ('[[card]]\ntype = "item"', '\u3000[[ Card ]]\ntype = "item"'),
        ('"song"', '" Song"'),
        ('"Avalon"', '"Avalon\u00a0"'),
        ('"Keep your Song."', '"""\nKeep your\nSong.\u200b\n"""'),
    ],
)
def test_letter_case_and_stray_spaces_do_not_matter(path, old, new):
    assert load_pack(edited(path, old, new)) == EXPECTED


KAZOO = "card 'Zoë’s Kazoo': "
NUMBER = KAZOO + "points must be a whole number from 0 to 99, unquoted"
MISTAKES = [
    ('"equipment"', '"equipement"', KAZOO + "unknown type 'equipement': did you mean 'equipment'?"),
    (
        'type = "item"',
        "",
        "card 'Bus': it needs a type: choose from game, equipment, item, memory, rule, "
        "usable-rule, fall, kind",
    ),
    ("points", "pionts", KAZOO + "unknown field 'pionts': did you mean 'points'?"),
    ('"weapon"', '"hat"', KAZOO + "unknown slot 'hat': choose from armor, charm, weapon"),
    ('"poem"', '"poems"', "card 'Shanty': unknown games 'poems': did you mean 'poem'?"),
    ('["song", "poem"]', '"song"', "card 'Shanty': games must be a list in square brackets"),
    ("points = 2", 'points = "2"', NUMBER),
    ("points = 2", "points = -1", NUMBER),
    ("points = 2", "points = 2.5", NUMBER),
    ("points = 2", "points = true", NUMBER),
    ("= true", '= "yes"', KAZOO + "keeps_truth must be true or false, unquoted"),
    ('"Arr."', "7", "card 'Shanty': text must be text in quotes"),
    ('name = "Shanty"', "", "card 2: it needs a line `name = ...`"),
    ('"shanty"', '" "', "card 'Shanty': it needs an id and a name"),
    ('"shanty"', '"kazoo"', "2 cards have the id 'kazoo'; use `copies`"),
    (
        'destination = "Avalon"',
        "",
        "card 'Bus': a teleport needs a destination: name a Realm or a space",
    ),
    (
        "most_performers = 2",
        "most_performers = 1",
        "card 'Duet': a Group is two or more: raise most_performers, or remove group",
    ),
    ("[[card]]", "[[cards]]", "'cards' is outside any card: start each with [[card]]"),
    (PACK, "", "it holds no cards: start each with [[card]]"),
    (PACK, '[card]\nid = "x"', "it holds no cards: start each with [[card]]"),
    ('"Arr."', "Arr.", "not valid TOML: Invalid value (at line 16, column 8): text = Arr."),
]


@pytest.mark.parametrize(("old", "new", "message"), MISTAKES, ids=[m[2][-40:] for m in MISTAKES])
def test_a_mistake_names_the_file_the_card_and_the_fix(path, old, new, message):
    assert refusal(edited(path, old, new)) == message


def test_a_missing_file_is_named(path):
    assert refusal(path) == "No such file or directory"
