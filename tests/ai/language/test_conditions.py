"""The conditions on players' own cards: judged, performed, and helped with tiles."""

import pytest
from msgspec.structs import replace

from ai.language import lexicon
from ai.language.judge import judge
from ai.language.judge.wordlists import listed
from ai.language.performer.books import book, tables
from ai.language.picks import picks
from ai.language.tiles import tiles
from game.core.dice import Dice
from game.core.improv import CONSONANTS, MENTIONS, Piece, Place, Prompt, Rule
from game.imagination import wording
from game.imagination.conditions import CONDITIONS, MOST_BANNED
from scripts.measure_conditions import KINDS, performed, prompts

POLE = Place("The North Pole")
PLAIN = "Santa lost his sleigh in the snow and had to walk home."


def asking(game="story-sentences", performers=1, **asked):
    conditions = tuple(Rule(kind.replace("_", "-"), value) for kind, value in asked.items())
    return Prompt(game, POLE, performers=performers, conditions=conditions)


@pytest.mark.parametrize(
    ("kind", "value", "keeps", "note"),
    [
        ("opening", "Dear Diary,", f"dear diary... {PLAIN}", "begin with “Dear Diary”"),
        ("ending", "The end", f"{PLAIN} THE END!", "“The end”"),
        ("banned-words", "lose elf", "Santa parked his sleigh in the snow.", "“lost”"),
        ("initial", "w", "Santa went walking with his reindeer.", "start with W"),
        (
            "most-words",
            "10",
            "Santa lost his sleigh on the merry-go-round in the snow.",
            "12 words",
        ),
        ("fewest-words", "15", f"{PLAIN} The elves laughed.", "only 12 of the 15"),
        ("short-words", "5", "Santa can't find his sled in the snow.", "“sleigh” has more than 5"),
        ("long-word", "11", "Santa lost his magnificent sleigh in the snow.", "11 letters"),
        ("rhyme", "", "Santa lost his sleigh, so he walked all day.", "rhyme"),
        ("question", "", "Did Santa lose his sleigh in the snow?", "question mark"),
        ("colour", "", "Santa painted his sleigh green for Christmas.", "no colour"),
        ("number", "", "Santa lost 42 presents in the snow.", "no number"),
        ("animal", "", "Two wolves pulled Santa's sleigh through the snow.", "no animal"),
        ("food", "", "Santa dropped his cherries down the chimney.", "you can eat"),
        ("noise", "", "Santa's sleigh crashed into the snow.", "no noise"),
    ],
)
def test_each_condition_is_kept_or_else_named_in_the_note(kind, value, keeps, note):
    prompt = asking(**{kind: value})
    assert judge(prompt, Piece((keeps,))).satisfied
    broken = judge(prompt, Piece((PLAIN,)))
    assert (broken.satisfied, [check.kept for check in broken.rules]) == (False, [False])
    assert note in broken.notes[0]


@pytest.mark.parametrize(
    ("asked", "text"),
    [
        ({"long_word": "11"}, "Santa lost his sleigh in the qwrtzplkjhgf snow."),
        ({"initial": "s"}, "The snow and the snow and the snow fell on Rudolph."),
        ({"opening": "Dear Diary"}, f"{PLAIN} Dear Diary."),
        ({"rhyme": ""}, "Santa lost his sleigh, and he found his sleigh."),
    ],
)
def test_shortcuts_do_not_keep_a_condition(asked, text):
    assert not judge(asking(**asked), Piece((text,))).rules[0].kept


def test_meeting_the_conditions_is_not_being_about_the_place():
    prompt = asking(opening="Santa says", colour="")
    verdict = judge(prompt, Piece(("Santa says my tax return is in the blue folder.",)))
    assert all(check.kept for check in verdict.rules) and not verdict.satisfied


def test_a_required_word_is_excused_from_the_bans():
    prompt = asking(word="jumping", short_words="5", banned_words="jump")
    assert judge(prompt, Piece(("Santa went jumping in the snow with an elf.",))).satisfied


def test_a_group_is_brief_a_turn_at_a_time_and_may_end_outside_its_rhyme():
    lines = "Santa has a great big shiny sleigh", "He rides it through the snow all day. The end."
    assert judge(asking("poem", 2, most_words="10", ending="The end"), Piece(lines)).satisfied


def test_the_table_has_no_tick_and_a_value_is_never_a_template():
    verdict = judge(asking(table="Mime it.", opening="{0} {place} %s"), Piece((PLAIN,)))
    assert [check.rule for check in verdict.rules] == ["opening"]
    assert "{0} {place} %s" in verdict.notes[0]


@pytest.mark.parametrize("kind", MENTIONS)
def test_no_bans_can_use_up_what_there_is_to_name(kind):
    for letter in CONSONANTS:
        left = [word for word in listed(kind) if letter not in word and len(word) <= 5]
        # Digits have no letters to ban.
        assert kind == "number" or len(left) > MOST_BANNED
    assert all(listed(kind) & {*lexicon.words(word)} for word in book("frames/*").pools[kind])


def test_the_books_have_words_for_every_value():
    for letter in CONDITIONS["initial"].choices:
        assert {word[0] for word in " ".join(tables().initials[letter]).split()} == {letter}
    assert all(map(lexicon.known, book("frames/*").pools["big-words"]))


def test_the_ai_performs_under_every_condition_and_most_pairs():
    dice = Dice.seeded("own cards", 1)
    mixes = [[kind] for kind in KINDS] + [[kind, dice.choice(KINDS)] for kind in KINDS]
    asked = list(filter(None, (next(prompts(mix, [POLE], dice), None) for mix in mixes)))
    passed = sum(judge(prompt, performed(prompt, dice)).satisfied for prompt in asked)
    assert passed >= 0.9 * len(asked) > 30


def test_the_ai_still_performs_when_its_books_cannot_meet_a_card():
    prompt = asking("metaphor", banned_words="a is life day love up", short_words="5", initial="q")
    assert len(performed(prompt, Dice(1)).parts[0].split()) > 5


def test_a_realist_can_always_name_a_value_for_a_rule_that_may_be_played():
    dice = Dice.seeded("picks", 1)
    for _ in range(40):
        mix = ["most-words", dice.choice(KINDS), dice.choice(KINDS)]
        for prompt in filter(None, [next(prompts(mix, [POLE], dice), None)]):
            for kind in wording.NEEDS_VALUE:
                if not wording.clash_with(prompt, Rule(kind)):
                    (value,) = picks(prompt, kind, dice)
                    assert not wording.rule_objection(prompt, Rule(kind, value))


def test_tiles_offer_the_opening_the_ending_and_something_to_name():
    prompt, dice = asking(opening="Dear Diary", ending="The end", animal=""), Dice(1)
    assert tiles(prompt, Piece(), "", dice) == ["Dear Diary"]
    offered = tiles(prompt, Piece(), "Dear Diary, Santa found", dice)
    assert offered[-1] == "The end" and len(offered) == 12
    assert listed("animal") & {*lexicon.words(" ".join(offered))}
    group = replace(prompt, game="story-words", performers=2)
    said = Piece(("Dear", "Diary", "Santa", "fell", "off", "a", "goat", "The"))
    assert tiles(group, said, "", dice)[-1] == "end."
