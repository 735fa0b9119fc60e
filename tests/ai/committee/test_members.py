"""How the AI plays, writes and listens."""

import re
from functools import cache

import pytest
from msgspec.structs import replace

from ai.committee import books, hint, policy, shapes, spending
from ai.committee.sight import Sight
from game.committee import actions as do
from game.committee import phrasing, rehearsals
from game.committee.steps.casting import PlaceBead
from game.committee.steps.sittings import MakeClimax
from game.committee.world import AGAINST
from game.content.characters import characters
from game.core.contract import Pass
from game.core.dice import Dice
from game.core.minds import Rehearsal
from scripts import measure_committee as measure
from tests.committee.meeting import Meeting

ANN, BOB, CAT = 1, 2, 3


def decide(meeting, seed=0):
    seat = meeting.asked[0]
    return policy.decide(meeting.game, seat, meeting.game.view(meeting.state, seat), Dice(seed))


def advise(meeting, action=None, text="", seed=0):
    seat = meeting.asked[0]
    view = meeting.game.view(meeting.state, seat)
    return policy.advise(meeting.game, Rehearsal(seat, view, rehearsals.about(action), text, seed))


def accepted(meeting, action):
    meeting.game.apply(meeting.game.copy(meeting.state), meeting.asked[0], action)
    return True


@cache
def finished(seed, skills=("quick",) * 3):
    return measure.play(seed, skills, "short", {})


@pytest.mark.parametrize("seed", [7, 20], ids=["a twisted tale", "a typed story mapped by hand"])
def test_a_match_reads_as_sentences_with_nothing_said_twice_or_vetoed(seed):
    past = finished(seed).past
    lines = [line for scene in past for line in scene.lines]
    texts = [line.text for line in lines] + [t for s in past for t in (s.opening, s.roll.outcome)]
    assert len(set(texts)) == len(texts) and 2 <= len(lines) / len(past) <= 7
    assert all(re.fullmatch(r"“?[A-Z][^{}]*[.!?]”?", text) for text in texts)
    assert all(scene.stake for scene in past) and all(line.vetoed_by is None for line in lines)


def test_results_become_cards_that_later_scenes_bring():
    world = finished(7)
    cards = [*world.cards.values(), *world.gone]
    brought = {card for scene in world.past for card in scene.cards}
    assert any(card.kind == "backstory" and card.id > 15 and card.id in brought for card in cards)


def test_random_members_finish_their_matches_and_score_less_than_a_quick_one():
    worlds = [finished(seed, ("random", "quick", "random")) for seed in (1, 2, 3)]
    totals = [sum(world.members[seat].points for world in worlds) for seat in range(3)]
    assert max(totals) == totals[1]


def test_it_takes_the_card_that_leaves_it_just_the_underdog():
    meeting = Meeting.seated((3, 9, 2, 2))
    _, best, _ = (meeting.lay("item", beads=(beads,)) for beads in (1, 5, 7))
    meeting.turn(against=BOB)
    meeting.world.scene = replace(meeting.world.staged, picks=(0, 5))
    choice = decide(meeting)
    assert choice.action.card == best and "8 dice to 9: the underdog" in choice.reason


def test_it_rolls_when_any_card_would_cost_it_the_underdogs_points():
    meeting = Meeting.seated((12, 13, 9, 9))
    meeting.lay("item", beads=(4,))
    meeting.turn(against=BOB)
    meeting.world.scene = replace(meeting.world.staged, picks=(2, 2))
    assert decide(meeting).action == Pass()


def test_it_steals_when_that_is_the_way_to_close_the_gap():
    meeting = Meeting.seated((2, 9, 30, 30))
    nothing, prize = meeting.lay("item"), meeting.lay("item", beads=(0, 6))
    meeting.turn(against=BOB)
    meeting.bring(nothing, prize)
    assert decide(meeting).action.card == prize


def test_a_guest_sides_against_whoever_beat_them():
    meeting = Meeting.seated((1, 1, 1, 1))
    meeting.turn(against=CAT)
    meeting.roll(6, 1)
    meeting.do(Pass())
    meeting.turn(against=BOB)
    meeting.bring(CAT)
    assert (decide(meeting).action, "Ann" in decide(meeting).reason) == (do.Join(AGAINST), True)


@pytest.mark.parametrize(("faces", "card"), [((6, 1), "got on the guest"), ((1, 6), "left off")])
def test_the_winner_puts_the_result_on_the_table(faces, card):
    meeting = Meeting.seated((1, 1, 1))
    meeting.world.cards[ANN] = replace(meeting.world.cards[ANN], text="Cinderella")
    meeting.turn(against=BOB, stake="get her name on the guest list")
    meeting.roll(*faces)
    assert card in decide(meeting).action.text


def test_it_does_not_write_out_a_card_with_the_roll_that_made_it():
    meeting = Meeting.seated((2, 1, 1))
    older = meeting.lay("backstory", beads=(1,))
    meeting.turn(against=BOB)
    meeting.roll(6, 6, 1)
    meeting.do(do.Create("backstory", "Ann won"))
    sight = Sight(meeting.game, meeting.game.view(meeting.state, 0), 0, Dice(0))
    weighed = [action for _, action, _ in spending.successes(sight)]
    assert [action for action in weighed if isinstance(action, do.Delete)] == [do.Delete(older)]


@pytest.mark.parametrize(
    ("line", "vetoed"),
    [
        ("I throw my shoe at him", False),
        ("I sing a song about the weather", True),
        ("glass slipper", True),
        ("the of slipper went banana under why glass", True),
    ],
)
def test_the_advice_on_a_line_is_what_the_committee_then_does(line, vetoed):
    meeting = Meeting.seated(people=[0])
    slipper = meeting.lay("item", "a glass slipper")
    meeting.turn(against=BOB)
    assert advise(meeting, do.Bring(slipper), line).verdict.satisfied != vetoed
    meeting.do(do.Bring(slipper, line))
    assert decide(meeting).action == (do.Veto() if vetoed else Pass())


def test_honest_lines_survive_and_others_do_not():
    results = measure.vetoed_lines(measure.LINES / "tuning.jsonl")
    rates = {label: sum(vetoed) / len(vetoed) for label, vetoed in results.items()}
    assert rates["honest"] <= 0.1 and min(rates["unrelated"], rates["junk"]) >= 0.9


def test_a_member_who_vetoes_everybody_is_vetoed_back():
    meeting = Meeting.seated()
    slipper, hat = meeting.lay("item", "a glass slipper"), meeting.lay("item")
    meeting.turn(against=BOB)
    for card in slipper, hat:
        for _ in range(2):
            meeting.speak(card)
            meeting.do(do.Veto(), seat=3)
        meeting.bring(meeting.lay("item"))
    meeting.do(Pass(), Pass())
    meeting.give(3, allowed=0)
    meeting.turn(3, against=BOB)
    meeting.do(do.Bring(slipper, "I throw the glass slipper at him"))
    assert "vetoes everybody" in decide(meeting).reason


def test_it_bluffs_now_and_then_but_only_for_a_person_to_catch():
    def bluffs(people):
        meeting = Meeting.seated((2, 9, 30, 30), people=people)
        meeting.lay("item", "a glass slipper", beads=(3,))
        meeting.turn(against=BOB)
        return sum("slipper" not in decide(meeting, seed).action.line for seed in range(50))

    assert bluffs([1]) == 0 < bluffs([2]) < 12


@pytest.mark.parametrize(("text", "objects"), [("Zorblax", False), ("asdfghjk", True)])
def test_it_objects_only_to_a_mashed_keyboard(text, objects):
    meeting = Meeting(by_hand=True)
    meeting.do(do.Create("character", text))
    assert decide(meeting).action == (do.Object() if objects else Pass())


@pytest.mark.parametrize(
    ("kind", "text", "shape", "said"),
    [
        ("item", "Magic sword", "thing", "the magic sword"),
        ("item", "Excalibur", "thing", "Excalibur"),
        ("item", "a key that opens anything", "thing", "the key that opens anything"),
        ("character", "wolf", "thing", "the wolf"),
        ("event", "the castle burns down", "clause", "the castle burns down"),
        ("event", "a series of grand balls", "thing", "the series of grand balls"),
        ("backstory", "Her mother was a revolutionary", "clause", "her mother was a revolutionary"),
        ("backstory", "I stole the crown", "other", "I stole the crown"),
        ("emotion", "Fear of mice", "thing", "fear of mice"),
        ("emotion", "very jealous", "other", "very jealous"),
        ("relationship", "strained", "other", "strained"),
    ],
)
def test_a_typed_card_is_used_as_its_grammar_allows(kind, text, shape, said):
    assert shapes.phrase(kind, text) == (shape, said)
    meeting = Meeting.seated(people=[0])
    of = {"emotion": (ANN,), "relationship": (BOB, CAT)}.get(kind, ())
    card = meeting.lay(kind, text, of=of)
    meeting.turn(against=BOB)
    tiles = advise(meeting, do.Bring(card)).tiles
    assert len(set(tiles)) == 3 and all(said.lower() in tile.lower() for tile in tiles)


def test_every_suggestion_and_hint_for_a_person_can_be_played():
    meeting, steps = Meeting(3, people=[0], by_hand=True, source="Moby Dick"), set()
    while (window := meeting.game.window(meeting.state)) and meeting.world.sitting < 2:
        view = meeting.game.view(meeting.state, window.seats[0])
        if type(view.step) not in steps:
            steps.add(type(view.step))
            given = hint.hint(meeting.game, view.seat, view, Dice(0))
            assert given.deed and given.reason and accepted(meeting, given.action)
            assert all(accepted(meeting, rehearsals.ready_made(t)) for t in advise(meeting).tiles)
            for action in {type(action): action for action in view.actions}.values():
                if isinstance(action, do.Bring | do.Oppose | do.Reword):
                    tiles = advise(meeting, action, seed=1).tiles
                    assert tiles and all(
                        accepted(meeting, type(action)(action.card, t)) for t in tiles
                    )
        choice = decide(meeting, len(meeting.events))
        assert choice.reason
        meeting.do(choice.action)
    assert MakeClimax in steps and len(steps) >= 10


def test_each_toy_has_tastes_and_backs_what_it_favours():
    assert len({books.toy(toy).backs for toy in characters()}) == 6
    meeting = Meeting.seated((1, 1, 1, 1))
    meeting.world.phase = "investing"
    meeting.world.cards.clear()
    cards = {kind: meeting.lay(kind, beads=(0,)) for kind in ("backstory", "event")}
    for seat, kind in (1, "backstory"), (3, "event"):
        meeting.give(seat, pool=1)
        meeting.begin(PlaceBead(seat))
        choices = [decide(meeting, seed).action.card for seed in range(20)]
        assert choices.count(cards[kind]) >= 16


def test_the_phrase_books_use_only_slots_that_are_filled():
    slots = phrasing.PEOPLE_SLOTS | {
        "card",
        "wording",
        "owner",
        "pair",
        "other",
        "want",
        "aim",
        "last",
    }
    for book in books.frames("lines"), *(books.toy(toy).lines for toy in characters()):
        for frames in book.values():
            assert set(phrasing.SLOT.findall(" ".join(frames))) <= slots
