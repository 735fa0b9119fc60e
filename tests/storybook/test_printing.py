import string

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import json
from msgspec.structs import replace

from game.content.paths import shipped
from game.content.pictures import picture_of
from game.core.improv import Rule, Verdict
from game.core.seats import Seat
from game.imagination.events import battle, board
from game.imagination.mode import Content
from game.imagination.rules import ImagiNation
from game.storybook.pictures import Pictures

MARKUP = [
    "<script>alert(1)</script>",
    '"><img src=x onerror=alert(1)>',
    "</style></title><!-- <![CDATA[",
    "&amp; &#60; &copy;",
    "*a* **b** _c_ ~~d~~ `e`",
    "[a](b) ![c](d) <mailto:e@f.invalid>",
    "[a]: b",
    "# a #",
    "- a",
    "+ a",
    "> a",
    "12. a",
    "1) a",
    "```",
    "~~~",
    "---",
    "===",
    "    a",
    "a | b\n--- | ---",
    "a\\",
    "{place} {0} %s",
]


@pytest.fixture
def everywhere(classic, script):
    """A match with the same words in every place that a player can write."""

    def build(words):
        content = json.encode(classic.content)
        for name in (b"Avalon", b"Mythville", b"Poem", b"Lie"):
            content = content.replace(b'"%b"' % name, json.encode(words))
        setup = replace(classic.setup, seats=(Seat(words, "fizz", "quick"),) * 3)
        story = script(ImagiNation(setup, json.decode(content, type=Content)))
        story.then(board.Thrown((), (2,)), board.Fell(words), board.Destroyed(1))
        for game, performers in (("poem", (0,)), ("story-words", (0, 1))):
            story.battle(game, performers, words).then(
                battle.WordNamed(words),
                battle.RulePlayed("title", Rule("title", words)),
                battle.Said(0, "part", f"{words}\n{words}\n\n{words}"),
                battle.Said(1, "part", words),
                battle.Said(2, "question", words),
                battle.Said(0, "answer", words),
                battle.Spoken(0, words),
                battle.Assessed(Verdict(True, notes=(words,))),
            ).settle()
        return story.match

    return build


def assert_stays_text(everywhere, read, suffix, words):
    """The page is the same as with a plain word, but for that word. Line breaks may differ."""
    plain, page = read(everywhere("Zzyzx"), suffix), read(everywhere(words), suffix)
    shapes = [[each for each in book.elements if each[0] != "br"] for book in (plain, page)]
    assert shapes[0] == shapes[1]
    assert "".join(page.text.split()) == "".join(plain.text.replace("Zzyzx", words).split())


@pytest.mark.parametrize("words", MARKUP)
def test_markup_stays_text(everywhere, read, suffix, words):
    assert_stays_text(everywhere, read, suffix, words)


@settings(max_examples=25, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.text(string.punctuation + "a1 \n", min_size=1, max_size=12).filter(str.strip))
def test_any_punctuation_stays_text_in_markdown(everywhere, read, words):
    assert_stays_text(everywhere, read, ".md", words)


def test_addresses_are_broken_up_for_dialects_that_link_them(everywhere, read, tmp_path):
    read(everywhere("https://a.invalid www.b.invalid :smile: $x$"), ".md")
    source = (tmp_path / "book.md").read_text(encoding="utf-8")
    assert not any(live in source for live in ("https:", "www.", " :smile", " $x"))


def test_control_characters_never_reach_the_page(everywhere, read, suffix):
    assert "Zzyzx" in read(everywhere("Z\0z\x1by\u202ez\u200bx"), suffix).text


def test_the_censor_sees_everything(everywhere, read, suffix):
    text = read(everywhere("Zzyzx"), suffix, lambda text: text.replace("Zzyzx", "*****")).text
    assert "Zzyzx" not in text
    assert "*****" in text


def test_the_censor_sees_a_spelling_whole(script, read, suffix):
    story = script().battle("spelling-bee", (0, 1))
    story.then(*(battle.Said(0, "spelling", letter) for letter in "zap"))
    read(story.match, suffix, lambda text: text.replace("zap", "***")).tells("* * *")


def test_a_poem_keeps_its_lines_in_markdown(script, read):
    story = script().battle("poem").then(battle.Said(0, "part", "One\nTwo\nThree"))
    assert read(story.match, ".md").elements.count(("br", {})) == 3


def test_html_embeds_each_picture_once_and_fetches_nothing(everywhere, read, tmp_path):
    page = read(everywhere("Zzyzx"), ".html")
    ids, links = page.values("id"), page.values("href")
    assert len(ids) == len(set(ids))
    symbols = {f"#{attrs['id']}" for tag, attrs in page.elements if tag == "symbol"}
    assert symbols == set(links)
    assert len(links) > len(symbols)
    assert "plate fall" in page.values("class")
    source = (tmp_path / "book.html").read_text(encoding="utf-8")
    assert not any(live in source for live in ("<script", "<link", " src=", "://", "@import"))
    for address in source.split("url(")[1:]:
        assert address.startswith("data:") or address[1:].partition(")")[0] in ids


def test_every_shipped_picture_can_be_embedded():
    pictures, paths = Pictures(), list(shipped("assets", "art").glob("*/*.svg"))
    for path in paths:
        pictures.show(f"{path.parent.name}/{path.stem}", "")
    assert pictures.embedded().count("<symbol ") == len(paths)


@pytest.mark.parametrize(
    "art", ["", "nowhere", "../props/tie", "/a", "*", '"><b>', "a\0", "a" * 999], ids=len
)
def test_a_saves_picture_names_are_not_trusted(classic, script, read, art):
    spaces = tuple(replace(space, art=art) for space in classic.content.board.spaces)
    content = replace(classic.content, board=replace(classic.content.board, spaces=spaces))
    setup = replace(classic.setup, seats=(Seat("Ada", art, "human"),) * 3)
    links = read(script(ImagiNation(setup, content)).then(board.Fell("Avalon")).match, ".html")
    (avalon,) = (space for space in spaces if space.name == "Avalon")
    guessed = picture_of(replace(avalon, art="")).replace("/", "-")
    assert {f"#{guessed}", "#cards-unknown"} <= set(links.values("href"))
    assert "#props-tie" not in links.values("href")
