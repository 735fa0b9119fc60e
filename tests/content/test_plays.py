"""Reading plays: the shipped ones, the woven ones, and errors that name the fix."""

import re
from collections import Counter
from itertools import product
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.content.play_weaver import loom, new_play, strands, weave
from game.content.plays import LESSON, is_generated, load_content, load_play, playbills, summary
from game.core.dice import Dice
from game.core.errors import PlayerError
from game.core.seats import Setup
from game.theatre.aspects import SETS
from game.theatre.course import as_written
from game.theatre.kinds import KINDS
from game.theatre.script import Beat

GUIDE = (Path(__file__).parents[2] / "docs" / "plays.md").read_text(encoding="utf-8")
BROOD = '[[act.beat]]\ndoes = "queen brood"\n'
ACT = '[[act]]\ntitle = "Later"\nset = "street"\n' + BROOD * 4
PLAY = re.search(r"```toml\n(.*?)```", GUIDE, re.DOTALL)[1] + BROOD * 3 + ACT * 4
GENRES = ("tragedy", "comedy")


def staged(source, seed=0, level=None):
    return load_content(Setup("plays-the-thing", (), seed, "", source=source), level)


def written(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "miller.toml"
    path.write_bytes(text.encode(encoding))
    return path


def assert_fully_written(play):
    assert all(beat.take == 0 for beat in as_written(play).beats)
    for take in (take for slot in play.slots for take in slot):
        spoken = Counter(who for who, _ in take.lines)
        principals = Beat(take.kind, take.who, take.whom).principals
        assert spoken == dict.fromkeys(principals, 2) | dict.fromkeys(take.watching, 1), take.why
        assert take.why and take.text
    assert len(play.newcomers) >= 6 and len(play.quirks) >= 10
    assert all(sum(scenery == x for x, _ in play.details) >= 5 for scenery in SETS)


@pytest.mark.parametrize("source", ["king-lear", "macbeth", "midsummer", LESSON])
def test_a_shipped_play_has_prose_and_lines_for_every_take(source):
    assert_fully_written(staged(source))


def test_the_lobby_lists_five_plays_under_their_own_titles():
    assert [is_generated(bill.id) for bill in playbills()] == [False] * 3 + [True] * 2
    assert all(staged(bill.id).title == bill.title for bill in playbills()[:3])
    assert staged("").title == "King Lear"
    with pytest.raises(PlayerError, match="unknown play 'macbath': did you mean 'macbeth'"):
        staged("macbath")


def test_t8_king_lear_has_the_rulebooks_cast():
    sheets = {
        role.name: [f"{x.name or x.kind} {x.toward}".strip() for x in role.aspects]
        for role in staged("king-lear").cast
    }
    assert sheets == {
        "Lear": ["ruler", "Father cordelia", "Father regan", "Father goneril"],
        "Kent": ["knight", "exile", "forsworn lear"],
        "Cordelia": ["maiden", "Daughter lear"],
        "Regan": ["maiden", "enemy goneril"],
        "Goneril": ["maiden", "enemy regan"],
        "Edgar": ["knight", "exile", "Brother edmund"],
        "Edmund": ["knight", "betrayer edgar"],
        "the Fool": ["fool", "love cordelia"],
    }


@pytest.mark.parametrize("genre", GENRES)
def test_any_three_strands_weave_into_a_play_even_with_the_longest_names(genre):
    frame = loom(genre)
    pools = ("men", "women", "sprites", "realms")
    longest = max(len(name) for pool in pools for name in getattr(frame, pool))
    padded = {x: tuple(name.ljust(longest, "o") for name in getattr(frame, x)) for x in pools}
    for seed, chosen in enumerate(product(*strands(genre))):
        play = weave(genre, chosen, replace(frame, **padded), Dice.seeded(seed))
        assert_fully_written(play)
        assert len(play.slots) == 20 and len(play.cast) in (7, 8)
        assert len({role.name[0] for role in play.cast}) == len(play.cast)


@pytest.mark.parametrize("genre", GENRES)
def test_the_seed_decides_what_happens_in_a_new_play(genre):
    plays = [new_play(genre, seed) for seed in range(10)]
    assert staged(f"new-{genre}", 3) == plays[3]
    assert len({as_written(play).beats for play in plays}) >= 9


def test_the_guides_example_is_a_play_and_is_topped_up(tmp_path):
    path = written(tmp_path, PLAY)
    play = staged("macbeth", level=path)
    banish, lament = play.slots[0]
    assert (banish.kind, banish.who, banish.whom) == ("banish", "queen", "miller")
    assert lament.why == "The mill has stopped."
    assert banish.lines[1] == ("miller", "You will miss me by lunchtime.")
    assert len(play.newcomers) == 6
    assert summary(path).endswith("As written, exiled: Hob; crowned: the Queen")


def test_the_guide_names_every_kind():
    assert [kind for kind in KINDS if f"`{kind}`" not in GUIDE] == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_play_reads_the_same_however_it_was_saved_or_capitalised(tmp_path, encoding):
    text = PLAY.replace('"Hob"', '"Zoë"')
    plain = load_play(written(tmp_path, text))
    text = text.replace("queen banish", " Queen  Banish").replace('"ruler"', '"The Ruler"')
    assert load_play(written(tmp_path, text.replace("\n", "\r\n"), encoding)) == plain


def test_a_change_brings_the_rules_bookkeeping_with_it(tmp_path):
    text = PLAY.replace("enemy miller queen", "crowned miller, wed queen miller")
    facts = as_written(load_play(written(tmp_path, text))).facts
    assert {"crowned miller", "married miller", "wed miller queen"} <= facts
    assert "crowned queen" not in facts


def test_an_invented_fact_is_allowed_once_something_sets_it(tmp_path):
    text = PLAY.replace("crowned queen", "no-flour")
    assert load_play(written(tmp_path, text)).slots[0][0].needs == "no-flour"


NEEDS, CHANGES = 'needs = "crowned queen"', '"enemy miller queen"'


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[play]", "[plays]", "unknown key 'plays': did you mean 'play'"),
        ("queen banish", "queen banesh", "Act 1, beat 1: unknown kind 'banesh': did you mean"),
        ("lament miller", "lament milner", "beat 1, stand-in 1: unknown character 'milner'"),
        ("banish miller", "banish", "must have the shape `WHO banish WHOM`"),
        ("banish miller", "banish queen", "two different characters"),
        ("why =", "whys =", "Act 1, beat 1: unknown key 'whys': did you mean 'why'"),
        ('["ruler"]', '["rular"]', "role 1: unknown Part 'rular': did you mean 'ruler'"),
        ('["ruler"]', '"ruler"', "parts must be a list"),
        ("enemy of miller", "enemy", "role 'queen': the Plot 'enemy' must point at one character"),
        ("enemy of miller", "enemy of queen", "points at its own character"),
        ("enemy of miller", "enemy of puck", "unknown character 'puck'"),
        ("enemy of miller", 'aunt to miller", "in love with miller', "kin, so they cannot be"),
        (CHANGES, '"family queen miller, love miller queen"', "beat 1: miller and queen are kin"),
        ('id = "miller"', 'id = "queen"', "role 2: give 'Hob' an id and a name that nobody else"),
        ('id = "miller"', 'id = "the miller"', "cannot be an id"),
        ('"Hob"', f'"{"o" * 25}"', "has 25 characters: shorten it to 24"),
        ("by lunchtime", "o" * 140, "shorten it to 140"),
        ("miller: You", "You", "as `id: what they say`"),
        ('why = "The mill has stopped."', 'lines = "miller: Boo."', "miller is dead in this beat"),
        (ACT, "", "it has 4 [[act]] tables, and needs exactly 5"),
        (BROOD, "", "Act 1: it has 3 [[act.beat]] tables, and needs 4 to 8"),
        (
            NEEDS,
            'needs = "mad queen"',
            "beat 1: it cannot happen as written, because it needs 'mad",
        ),
        (
            CHANGES,
            '"dead queen"',
            "beat 2: it cannot happen as written, because it needs 'not dead",
        ),
        (NEEDS, 'needs = "crownd queen"', "sets the fact 'crownd queen': did you mean 'crowned'"),
        (NEEDS, 'needs = "no-flour"', "add it to the opening or to some `changes`"),
        (NEEDS, 'needs = "crowned queen mad queen"', "put commas between facts"),
        (NEEDS, 'needs = "not mad queen or mad miller"', "mixes `not` and `or`"),
        (NEEDS, 'needs = "not not mad queen"', "is not a fact"),
        (NEEDS, 'needs = "no-flour or"', "is not a fact"),
        (CHANGES, '"exild queen"', "unknown fact 'exild': did you mean 'exiled'"),
        (CHANGES, '"mad queen or mad miller"', "can be needed, but not made true"),
        (CHANGES, '"not dead miller"', "can be needed, but not made true"),
        (CHANGES, '"not cast miller"', "the word 'cast' cannot be part of one"),
        ('opening = "crowned', 'opening = "dead', "opening: remove 'dead queen'"),
        ("[play]", "#" * 1_000_000, "limit of 1,000,000 bytes"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_named_with_its_place_and_fix(tmp_path, old, new, message):
    path = written(tmp_path, PLAY.replace(old, new, 1))
    with pytest.raises(PlayerError, match=re.escape(message)) as error:
        load_play(path)
    assert str(error.value).startswith(str(path))
