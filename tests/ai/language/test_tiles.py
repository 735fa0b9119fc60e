import pytest

from ai.language.family import is_clean
from ai.language.judge import judge
from ai.language.rhyme import rhymes
from ai.language.tiles import LONGEST, append, tiles
from ai.language.tiles.book import common, extras, forms, paths, written_endings
from game.core.dice import Dice
from game.core.improv import CONSONANTS, GAME_IDS, MOST_WORDS, Piece, Place, Prompt, Rule
from scripts.measure_tiles import Player, places, set_up

POLE = Place("The North Pole")
STORY = Prompt("story-sentences", POLE)
RELAY = Prompt("story-words", POLE, performers=2)
NOTHING = Piece()
PLACES = places()


def hand(prompt, draft="", piece=NOTHING, seed=0):
    return tiles(prompt, piece, draft, Dice(seed))


def offered(prompt, draft="", piece=NOTHING):
    """Everything seen after pressing "more tiles" many times."""
    return {tile for seed in range(15) for tile in hand(prompt, draft, piece, seed)}


def wander(prompt, dice, steps):
    """The hands met by a player who picks anything at all."""
    draft, piece = "", NOTHING
    while steps and not piece.finished(prompt):
        dealt = tiles(prompt, piece, draft, dice)
        yield draft or piece.parts, dealt
        if prompt.unit == "word":
            piece = Piece((*piece.parts, dice.choice(dealt)))
        else:
            draft = append(draft, dice.choice(dealt))
        steps -= 1


def test_written_tiles_fit_and_are_clean():
    pools = [*common().values(), *extras().pirate.values(), *extras().puns.values()]
    for text in (*written_endings(), *(text for pool in pools for text in pool)):
        assert len(text) <= LONGEST and is_clean(text), text


def test_every_step_leads_to_a_state_of_its_form():
    for form in forms():
        graph = paths("verse", form) if form == "song" else paths(form)
        assert {step.then for steps in graph.values() for step in steps} <= graph.keys()


@pytest.mark.parametrize("letter", CONSONANTS)
def test_a_hand_is_twelve_tiles_and_a_third_avoid_the_banned_letter(letter):
    dice = Dice.seeded(letter)
    place = dice.choice([*PLACES, Place("Zorbleton")])
    for game in ("story-sentences", "story-words", "song", "joke", "metaphor"):
        performers = 2 if game == "story-words" else 1
        prompt = Prompt(game, place, (Rule("banned-letter", letter),), performers=performers)
        for said, dealt in wander(prompt, dice, 7):
            assert len(set(dealt)) == len(dealt) == 12, (said, dealt)
            assert all(0 < len(tile) <= LONGEST for tile in dealt)
            assert sum(letter not in tile.lower() for tile in dealt) >= 4, (place, said, dealt)


def test_some_tiles_do_hold_the_banned_letter():
    prompt = Prompt("story-sentences", POLE, (Rule("banned-letter", "s"),))
    assert any("s" in tile for tile in hand(prompt))


def test_the_dice_alone_decide():
    assert hand(STORY, "Santa") == hand(STORY, "Santa") != hand(STORY, "Santa", seed=1)


def test_every_place_has_its_own_people_and_puns():
    for place in PLACES:
        dealt = hand(Prompt("joke", place), "Al walks into a bar. Jo says:")
        assert {pun.lower() for pun in extras().puns[place.name]} & {*map(str.lower, dealt)}
    assert len({frozenset(hand(Prompt("joke", place))) for place in PLACES}) == 19


def test_a_made_up_place_works_from_its_description():
    swamp = Place("Pickle Swamp", "A bog where a troll sells jars.")
    assert "A troll" in offered(Prompt("story-sentences", swamp))


@pytest.mark.parametrize(
    ("game", "draft", "tile"),
    [
        ("story-sentences", "my big brother", "woke an elf"),
        ("story-sentences", "My big brother kicked", "Rudolph"),
        ("story-sentences", "My big brother kicked the", "reindeer"),
        ("story-sentences", "My big brother kicked the ball", "."),
        ("story-sentences", "Santa wanted to", "crash the sleigh"),
        ("story-sentences", "In the kitchen", "an elf"),
        ("story-sentences", "Santa slept.", "An elf"),
        ("joke", "A big dog", "walks into a bar"),
        ("joke", "A big dog walks into a bar and orders a beer.", "The barman says:"),
        ("joke", "A dog walks into a bar. The barman says", "Help your elf!"),
        ("metaphor", "Life", "is like"),
        ("metaphor", "Life is like a big box", "because"),
        ("poem", "Santa ate a pie", "/"),
        ("song", "", "La la la,"),
    ],
)
def test_a_typed_draft_is_carried_on(game, draft, tile):
    assert tile in offered(Prompt(game, POLE), draft)


@pytest.mark.parametrize(
    "draft", ["😀", "да нет", "\x00", "///", ". , !", '"', "a " * 3000, "x" * 9000]
)
def test_any_draft_gets_tiles(draft):
    for game in GAME_IDS[1:]:
        assert len(hand(Prompt(game, POLE), draft)) == 12


@pytest.mark.parametrize("last", ["pie", "trombone", "spider"])
def test_some_endings_rhyme_with_a_partners_line(last):
    piece = Piece((f"An elf was eaten by a {last},",))
    dealt = hand(Prompt("poem", POLE, performers=2), "Santa sneezed", piece)
    assert 2 <= sum(rhymes(last, tile) for tile in dealt) < 9
    assert "/" not in dealt


def test_a_required_word_is_offered_until_it_is_used():
    prompt = Prompt("spelling-bee", POLE, word="walrus")
    assert all("A walrus" in hand(prompt, seed=seed) for seed in range(5))
    assert "a walrus" not in offered(prompt, "A walrus tickled")
    assert '"zorp"' in hand(Prompt("poem", POLE, (Rule("word", "zorp"),)), "Santa shouted")


def test_a_long_title_comes_in_pieces():
    title = "The Day That Absolutely Everything Went Sideways"
    prompt = Prompt("story-sentences", POLE, (Rule("title", title),))
    draft = "Santa shouted"
    while not draft.endswith('"'):
        (tile,) = [tile for tile in hand(prompt, draft) if tile in f'"{title}"']
        assert len(tile) <= LONGEST
        draft = append(draft, tile)
    assert draft == f'Santa shouted "{title}"'
    assert "." in hand(prompt, draft)


def test_words_come_singly_and_may_stop_only_when_the_piece_may():
    said = ("Today", "the", "big", "elf", "tickled", "the", "sleepy")
    early, late = (hand(RELAY, piece=Piece(said[:count])) for count in (5, 6))
    assert not any(" " in word for word in early + late)
    assert not any(word.endswith(".") for word in early)
    assert 0 < sum(word.endswith(".") for word in late) < 12


def test_the_last_word_of_all_finishes_the_sentence():
    said = (("Santa", "hid", "and") * MOST_WORDS)[: MOST_WORDS - 3]
    assert all(word.endswith(".") for word in hand(RELAY, piece=Piece((*said, "under", "the"))))


def test_a_question_is_about_what_was_said_and_an_answer_gives_a_reason():
    prompt = Prompt("poem", POLE, (Rule("but-why"),))
    told = ("My penguin stole the kettle.",)
    assert all("why" in tile.lower() for tile in hand(prompt, piece=Piece(told)))
    draft = "But why did"
    for tile in ("the penguin", "steal", "the kettle", "?"):
        assert tile in hand(prompt, draft, Piece(told))
        draft = append(draft, tile)
    assert "Because" in offered(prompt, piece=Piece(told, questions=(draft,)))


@pytest.mark.parametrize("group", [False, True])
def test_a_careful_player_usually_passes(group):
    passed = 0
    for number, place in enumerate(PLACES):
        dice = Dice.seeded(group, number)
        prompt = set_up(place, group, dice)
        passed += judge(prompt, Player(prompt, dice).perform()).satisfied
    assert passed >= 14
