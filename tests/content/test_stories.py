"""Tales, twists, typed stories and a player's own files."""

import re
from collections import Counter

import pytest

from game.committee import phrasing
from game.committee.rules import PlayRight
from game.committee.wording import MAX_LINE, MAX_STAKE, MAX_WORDING
from game.content import stories
from game.content.characters import seat_toys
from game.content.paths import shipped
from game.core.errors import PlayerError
from game.core.seats import Setup

HEAD = '[story]\nname = "Pigs"\n'
BEARS = ["the First Bear", "the Second Bear", "the Third Bear"]
PIG = HEAD + '[[character]]\ntext = "The Pig"\n'


def load(source="", twist="", level=None, mode="short"):
    return stories.load_content(Setup(PlayRight.id, (), 0, mode, source=source, twist=twist), level)


def cast(story, core=False):
    return [e.text for e in story.elements if e.kind == "character" and (e.core or not core)]


@pytest.fixture
def file(tmp_path):
    def write(text, encoding="utf-8"):
        (path := tmp_path / "pigs.toml").write_text(text, encoding=encoding)
        return path

    return write


def test_six_tales_five_twists_and_two_forms_are_listed():
    assert (len(stories.tales()), next(iter(stories.tales()))) == (6, "cinderella")
    assert len(stories.twists()) == 5 and "space-opera" in stories.twists()
    assert list(stories.modes()) == ["short", "full"]


@pytest.mark.parametrize("tale", stories.tales())
def test_a_tale_has_a_whole_story_for_seven_characters_and_lines_for_every_card(tale):
    story = load(tale).story
    kinds = Counter(element.kind for element in story.elements)
    assert kinds["character"] == 7 and kinds["climax"] >= 6 and min(kinds.values()) >= 4
    for element in story.elements:
        assert element.lines, element.text
        if element.kind == "character":
            assert len(element.plots) == 3 and element.finale and element.about and element.balks
            assert all(p.opening and p.won and p.lost and p.prize and p.scar for p in element.plots)


@pytest.mark.parametrize("twist", stories.twists())
@pytest.mark.parametrize("tale", stories.tales())
def test_every_twisted_tale_still_fits_its_cards(tale, twist):
    story = load(tale, twist).story
    names = cast(story)
    slots = phrasing.people(story, "Cinderella", "the Prince")
    assert len(set(names)) == 8
    for element in story.elements:
        assert set(element.of) <= set(names)
        if element.kind == "emotion":
            assert not any(re.match("(an?|the) ", t) for t in (element.text, *element.becomes))
        assert max(map(len, (element.text, *element.becomes))) <= MAX_WORDING
        assert all(len(plot.want) <= MAX_STAKE for plot in element.plots)
        assert all(
            len(phrasing.sentence(f, slots)) <= MAX_LINE for f in element.lines + element.own
        )


def test_no_sentence_puts_an_article_before_a_name_that_may_have_its_own():
    for path in (
        *shipped("assets", "stories").rglob("*.toml"),
        *shipped("assets", "committee").iterdir(),
    ):
        text = path.read_text(encoding="utf-8")
        assert not re.findall(
            r"(?i)\b(?:the|an?)(?: old| new| poor| real)? \{(?:me|foe|card)\}", text
        )


def test_a_twist_rewords_the_tale_and_adds_cards():
    story = load(twist="space-opera").story
    assert story.title == "Cinderella: Space opera"
    assert {"the Robot Godmother", "the Emperor", "the Admiral"} < set(cast(story))
    assert story.element("item", "a second-hand ray wand").of == ("the Robot Godmother",)


def test_a_tale_is_found_by_its_name_too():
    assert load(" Robin  HOOD ").story.id == "robin-hood"


@pytest.mark.parametrize(
    ("title", "leads"),
    [
        ("Beauty and the Beast", ["Beauty", "the Beast", "the Court Jester"]),
        ("Hamlet: Ophelia, the Ghost", ["Hamlet", "Ophelia", "the Ghost", "the Court Jester"]),
        ("Alice in Wonderland", ["Alice", "the Retired Witch"]),
        ("Star Wars", ["the Ship's Computer"]),
        ("Goldilocks & the 3 Bears", ["Goldilocks", *BEARS, "the Charcoal Burner"]),
        ("???", []),
    ],
)
def test_a_typed_story_casts_the_people_in_its_name_and_finds_a_setting(title, leads):
    story = load(title).story
    assert (story.id, cast(story, core=True)) == ("", leads)
    assert len(cast(story)) >= 7


def test_a_slip_in_an_id_is_caught_and_a_title_is_not():
    with pytest.raises(PlayerError, match="did you mean 'cinderella'"):
        stories.check_source("cinderela")
    for source in "Cinderela", "hamlet", "aladdin", "":
        stories.check_source(source)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"twist": "nior"}, "did you mean 'noir'"),
        ({"mode": "long"}, "choose from short, full$"),
        ({"source": "a" * 61}, "cut it to 60"),
    ],
)
def test_a_bad_set_up_names_the_cause(options, words):
    with pytest.raises(PlayerError, match=words):
        load(**options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_one_card_story_is_filled_out_and_dealt(file, encoding):
    content = load(level=file(PIG, encoding))
    game = PlayRight(Setup(PlayRight.id, seat_toys(["quick"] * 6), 0, "short"), content)
    cards = game.start().world.cards
    assert (content.story.name, cards[1].text, len(cards)) == ("Pigs", "the Pig", 24)


def test_a_players_twist_is_laid_over_the_chosen_tale(file):
    story = load("aladdin", level=file('[twist]\nname = "Wet"\nswaps = { lamp = "kettle" }')).story
    assert story.title == "Aladdin: Wet" and story.element("item", "the old brass kettle")


def test_the_summary_says_what_was_read(file):
    path = file(PIG + '[[emotion]]\ntext = "fear"\nof = "the Pig"\nlines = "{me} squealed."')
    assert stories.summary(path).splitlines() == [
        "story 'Pigs': 1 character, 1 emotion",
        "  the Pig (character, 0 lines)",
        "  fear (emotion, the Pig, 1 line)",
    ]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("[story", "not valid TOML"),
        ("name = 'x'", "it needs one [story] or one [twist] table"),
        ("[story]", '[story]: it has no name: add name = "..."'),
        (HEAD, "a story needs a character"),
        (HEAD + "[[charcter]]", "unknown key 'charcter': did you mean 'character'?"),
        (HEAD + "[[character]]\ntext = 3", "character 1: text must be text in quotes"),
        (
            PIG + "pronoun = 'hee'",
            "character 1 ('The Pig'): unknown pronoun 'hee': did you mean 'he'?",
        ),
        (PIG + "core = 'yes'", "core must be true or false"),
        (PIG + "lines = ['{fo} ran']", "lines: unknown slot 'fo': did you mean 'foe'?"),
        (PIG + "lines = ['{me ran']", "lines has a lone brace"),
        (PIG + "[[character.plot]]\nwon = 'x'", "('The Pig'): plot 1: it has no want"),
        (PIG + "[[character]]\ntext = 'the pig'", "character 2 ('the pig'): an earlier character"),
        (PIG + "[[emotion]]\ntext = 'fear'", "emotion 1 ('fear'): of must name one character"),
        (PIG + "[[item]]\ntext = 'a'\nof = 'the Pug'", "did you mean 'the Pig'?"),
        (PIG + "[[relationship]]\ntext = 'a'\nof = 'the Pig'", "two or more different characters"),
        (PIG + f"[[event]]\ntext = '{'a' * 49}'", "text has 49 characters: cut it to 48"),
        ("[twist]\nname = 'x'\nswaps = 3", "[twist]: swaps: it must be a table"),
    ],
)
def test_an_error_names_the_file_the_place_and_the_fix(file, text, problem):
    with pytest.raises(PlayerError) as error:
        stories.summary(path := file(text))
    assert str(error.value).startswith(f"{path}: ") and problem in str(error.value)
