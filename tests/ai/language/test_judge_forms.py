import pytest

from ai.language.judge import judge
from game.core.improv import GameId, Piece, Place, Prompt, Rule

POLE = Place("The North Pole")


def form(game: GameId, text: str, *rules: Rule, word: str = "") -> bool:
    return judge(Prompt(game, POLE, rules, word), Piece((text,))).form


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("story-sentences", "Santa lost his hat"),
        ("poem", "Santa has a sleigh / he rides it every day"),
        ("poem", "Santa has a sleigh, he rides it every day"),
        ("poem", "santa has a big red sleigh he rides it nearly every day"),
        ("poem", "The elves are out\nto see the snow\nthey wave their hats\nand off they go"),
        ("poem", "The elves have baked a cake / and dropped it off the plate"),
        ("poem", "Santa counted up to 8 / and then he saw that he was late"),
        ("poem", "Santa has a sleigh, arr / he rides it every day, matey"),
        ("song", "Santa is coming\nthe elves are asleep"),
        ("song", "santa is on his way la la la"),
        ("song", "jingle bells jingle bells santa is here"),
        ("joke", "An elf walks into a bar. Ouch."),
        ("joke", "Why did Rudolph leave the pub? It had no sleigh parking."),
        ("metaphor", "Life is like a sleigh because it goes downhill fast"),
        ("metaphor", "Life is a snowman: lovely until the sun comes out."),
    ],
)
def test_pieces_with_their_form(game: GameId, text: str) -> None:
    assert form(game, text)


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("story-sentences", "Santa"),
        ("story-sentences", "sdkfj weoir xcvlk qwpoe"),
        ("poem", "Santa has a sleigh / he keeps it in the shed"),
        ("poem", "Santa has a sleigh / I like his sleigh"),
        ("poem", "Santa has a sleigh"),
        ("song", "Santa went to the workshop and checked his list."),
        ("joke", "An elf walks into a bar"),
        ("joke", "An elf walks into a bar and the bartender says"),
        ("joke", "An elf walks into a workshop and makes a toy."),
        ("metaphor", "Life is like a sleigh"),
        ("metaphor", "I like Santa because he brings presents"),
        ("metaphor", "Santa is a kind man and he has many elves"),
    ],
)
def test_pieces_without_their_form(game: GameId, text: str) -> None:
    assert not form(game, text)


def test_a_rule_can_replace_the_bar() -> None:
    text = "An elf walks into a cafe and asks for a short coffee."
    assert not form("joke", text)
    assert form("joke", text, Rule("banned-letter", "b"))
    assert form("joke", text.replace("cafe", "library"), Rule("place", "a library"))


@pytest.mark.parametrize(
    "text",
    [
        "E-L-F. The elf wrapped a toy.",
        "e l f a little elf wrapped a toy",
        "E. L. F. I saw an elf wrap a toy.",
        "Elf, E-L-F. The elves wrapped a toy.",
        "Santa asked an E-L-F to wrap a toy.",
        "The elf wrapped a toy.",
    ],
)
def test_good_spellings(text: str) -> None:
    assert form("spelling-bee", text, word="elf")


@pytest.mark.parametrize(
    "text",
    [
        "E-L-P-H. The elf wrapped a toy.",
        "E-L-F-A. The elf wrapped a toy.",
        "The ellf wrapped a toy.",
        "Elf. E-L-F. Santa wrapped a toy.",
        "E-L-F",
    ],
)
def test_bad_spellings(text: str) -> None:
    assert not form("spelling-bee", text, word="elf")


def test_a_spelling_given_apart_from_its_sentence() -> None:
    prompt = Prompt("spelling-bee", POLE, word="sleigh", performers=2)
    parts = ("Santa", "parked", "his", "sleigh", "beside", "the", "reindeer.")
    assert judge(prompt, Piece(parts, spelling="S L E I G H")).satisfied
    assert not judge(prompt, Piece(parts, spelling="slay")).form


def test_group_verse_rhymes_in_pairs() -> None:
    prompt = Prompt("poem", POLE, performers=4)
    a, b = "Santa has a sleigh", "He rides it every day"
    c, d = "The elves are in the snow", "They wave to see him go"
    assert judge(prompt, Piece((a, b, c, d))).satisfied
    assert judge(prompt, Piece((a, b, c))).form
    assert not judge(prompt, Piece((a, c, b, d))).form


def test_a_group_joke_needs_the_bartenders_reply() -> None:
    prompt = Prompt("joke", POLE, performers=2)
    walk_in = "A reindeer walks into a bar with a red nose."
    assert not judge(prompt, Piece((walk_in,))).form
    assert judge(prompt, Piece((walk_in, "I think you have had enough."))).satisfied


def test_a_story_told_a_word_at_a_time_may_stumble() -> None:
    words = "Santa the ate reindeer cookies and very sleigh flew."
    assert judge(Prompt("story-words", POLE, performers=3), Piece(tuple(words.split()))).satisfied
