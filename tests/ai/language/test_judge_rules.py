import pytest

from ai.language.judge import judge
from game.core.improv import RULE_IDS, Piece, Place, Prompt, Rule, RuleId

STORY = "Santa fed the reindeer and went to bed."


def kept(rule: Rule, piece: Piece) -> bool:
    return judge(Prompt("story-sentences", Place("The North Pole"), (rule,)), piece).rules[0].kept


@pytest.mark.parametrize(
    ("rule", "value", "text", "expected"),
    [
        ("pirate", "", "Arrrr, Santa lost his hat.", True),
        ("pirate", "", "Me sleigh be stuck in the snow.", True),
        ("pirate", "", "Santa met a pirate on a ship.", False),
        ("banned-letter", "z", STORY, True),
        ("banned-letter", "s", "Tiny elf. SNOW!", False),
        ("banned-letter", "N", "The elf had a piñata.", False),
        ("alliteration", "", "Santa sang seven silly songs to the snowman.", True),
        ("alliteration", "", "The kind king kept cold cocoa.", True),
        ("alliteration", "", "Santa Santa Santa went home to bed.", False),
        ("alliteration", "", STORY, False),
        ("title", "The Long Wait", "The elves waited a long time for Santa.", True),
        ("title", "The Long Wait", "Santa has a long beard.", False),
        ("word", "pickle", "Santa pickled his boots.", True),
        ("word", "fly", "Rudolph flew home.", True),
        ("word", "umbrella", "Santa lost his umbrela.", True),
        ("word", "car", "Santa sent a card to the carpet shop.", False),
        ("place", "a dentist's waiting room", "Santa sat at the dentist's all day.", True),
        ("place", "the moon", STORY, False),
    ],
)
def test_rules(rule: RuleId, value: str, text: str, expected: bool) -> None:
    assert kept(Rule(rule, value), Piece((text,))) is expected


@pytest.mark.parametrize("rule", ["but-why", "banned-letter", "title", "word", "place"])
def test_a_rule_that_asks_nothing_is_kept(rule: RuleId) -> None:
    assert kept(Rule(rule), Piece((STORY,)))


def test_every_rule_is_reported_in_order_even_for_an_empty_draft() -> None:
    rules = tuple(Rule(rule, "q") for rule in reversed(RULE_IDS))
    verdict = judge(Prompt("poem", Place("Avalon"), rules), Piece())
    assert [check.rule for check in verdict.rules] == [rule.rule for rule in rules]


def test_a_banned_letter_covers_answers_and_spellings_but_not_questions() -> None:
    rule = Rule("banned-letter", "z")
    assert kept(rule, Piece((STORY,), questions=("Lazy?",), answers=("Tired.",)))
    assert not kept(rule, Piece((STORY,), questions=("Why?",), answers=("Lazy.",)))
    assert not kept(rule, Piece((STORY,), spelling="z"))


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Because the moon told him to.", True),
        ("magic", True),
        ("Because he could.", True),
        ("", False),
        ("because", False),
        ("I don't know", False),
        ("Because Santa fed the reindeer.", False),
        ("sdfkj wqoeiu", False),
        (STORY, False),
    ],
)
def test_but_why(answer: str, expected: bool) -> None:
    piece = Piece((STORY,), questions=("Why did Santa feed the reindeer?",), answers=(answer,))
    assert kept(Rule("but-why"), piece) is expected


def test_one_answer_does_not_serve_for_two_questions() -> None:
    piece = Piece((STORY,), questions=("Why feed them?", "Why bed?"), answers=("Magic!", "magic"))
    assert not kept(Rule("but-why"), piece)
