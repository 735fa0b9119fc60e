"""What a person sees and can do at each point of a sitting."""

import pygame
import pytest
from msgspec.structs import replace

from game.committee.actions import Bring, Invest, Join, Oppose, Veto
from game.content.characters import seat_toys
from game.core.contract import Pass
from tests.screens.cards.member import Member
from tests.screens.cards.tables import Arranged

PEOPLE, ONLOOKER = "human,human,human,human", "quick,quick,human,quick"


@pytest.fixture
def member():
    with Member((640, 360), device="mouse") as seated:
        yield seated


def duel(skills=PEOPLE, mine=2, theirs=3):
    """Seat 0's character against seat 1's, with so many dice each."""
    table = Arranged(PEOPLE)
    table.game.setup = replace(table.game.setup, seats=seat_toys(skills.split(",")))
    hero, rival = (table.world.character(seat).id for seat in (0, 1))
    return table.load(hero, mine).load(rival, theirs).do(Oppose(rival, "win"))


def own(match, seat=0):
    return [entry.action for entry in match.history if entry.seat == seat]


def test_the_sides_show_their_prospects_and_what_the_focused_card_would_change(member):
    table = duel()
    card = table.middle()[0]
    table.world.cards[card] = replace(table.world.cards[card], beads=(0, 0, 3, 0))
    member.sit_at(table)
    member.tab_to("button:Roll the dice")
    assert {"34%", "66%", "Underdog: win or lose, scores its 2 dice"} <= set(member.texts)
    assert member.sees("2 dice against 3, 34% to win, and 2 points to their 1")
    assert "70%" not in member.texts
    member.tab_to(f"card:{card}")
    assert {"34%", "70%", "30%", "With this card: win or lose, scores half of their 3 dice"} <= set(
        member.texts
    )
    assert member.sees("5 dice against 3, 70% to win, and 1 point to their 3")


def test_a_barred_card_says_why_and_changes_nothing(member):
    table = duel()
    match = member.sit_at(table)
    member.click(f"card:{table.world.character(1).id}")
    assert member.sees("The two starting cards never move.")
    assert not match.history


def test_a_brought_card_slides_to_its_side_and_a_steal_takes_it_across(member):
    table = duel()
    card = table.middle()[0]
    member.sit_at(table)
    for seat, line in enumerate(["Mine.", "No, mine."]):
        member.press(f"card:{card}")
        member.press("way:type")
        member.type(line)
        member.press("line:send")
        member.wait_for_turn()
        assert member.sees(line)
        member.press("wave")
        member.wait_for_turn()
        across = member.targets[f"card:{card}"].box.centerx / 1920
        assert across > 0.8 if seat else across < 0.2
    assert member.sees("Robbed!")
    assert "Steal" in member.texts


def test_any_person_may_veto_and_the_card_is_taken_up_again(member):
    table = duel()
    card = table.middle()[0]
    match = member.sit_at(table.do(Bring(card, "Well, it might.")))
    member.press("buzzer:3")
    member.wait_for_turn()
    assert own(match, 3) == [Veto()]
    assert member.sees("Vetoed! Show it better.")


@pytest.mark.parametrize("skills", [PEOPLE, ONLOOKER])
def test_a_line_stands_by_itself_once_there_has_been_time_to_read_it(member, skills):
    table = duel(skills)
    match = member.sit_at(table.do(Bring(table.middle()[0], "Well, it might.")))
    member.frame(2)
    assert not match.history
    member.frame(1.5)
    assert own(match, 2) == [Pass(timed_out=True)]


def test_with_timers_off_a_line_waits_for_a_press(member):
    member.client.change(timers="off")
    table = duel(ONLOOKER)
    match = member.sit_at(table.do(Bring(table.middle()[0], "Well, it might.")))
    member.frame(600)
    member.press("button:Veto")
    assert own(match, 2) == [Veto()]


def test_an_invited_member_picks_a_side(member):
    table = duel()
    guest = table.world.character(2).id
    match = member.sit_at(table.do(Bring(guest, "Come in."), Pass(), Pass()))
    due = member.screen.show.world.cards[guest].strength
    member.tab_to("button:Side with Sprocket")
    assert member.sees(f"Sprocket would have {3 + due} dice against 2")
    assert member.sees("With this card: win or lose, scores its 2 dice")
    member.press("button:Side with Sprocket")
    assert own(match, 2) == [Join(1)]


def test_successes_are_spent_in_all_five_ways(member):
    table = duel(mine=60, theirs=2).do(Pass())
    world, doomed = table.world, table.middle()[-1]
    world.scene = replace(world.scene, successes=20)
    hero, rival = (world.character(seat).id for seat in (0, 1))
    member.sit_at(table)
    for way, card in [("Enhance", hero), ("Reduce", rival), ("Delete", doomed), ("Reword", rival)]:
        member.press(f"button:{way}")
        member.press(f"card:{card}")
        member.wait_for_turn()
    member.press("way:type")
    member.type("Humbled Hugo")
    member.press("line:send")
    for name in ("button:Add", "kind:emotion", "whose:0"):
        member.press(name)
    member.tab_to("field")
    member.type("smugness")
    member.press("line:send")
    assert (world.cards[hero].dice, world.cards[rival].dice) == (61, 1)
    assert world.cards[rival].text == "Humbled Hugo"
    assert doomed not in world.cards
    assert world.cards[world.next_id - 1].text == "smugness"
    assert world.cards[world.next_id - 1].holder == world.of_kind("character")[1].id


def test_the_reckoning_says_where_points_came_from_and_beads_went(member):
    table = duel(mine=60, theirs=2)
    rival = table.world.character(1)
    table.world.cards[rival.id] = replace(rival, beads=(0, 0, 2, 0))
    member.sit_at(table.do(Pass()))
    member.press("button:Done")
    assert {"Underdog: win or lose, scores its 4 dice", "+4", "+2"} <= set(member.texts)
    assert member.sees("a bead from each card that was used: Marigold +1")


def test_a_run_of_an_ais_beads_is_one_line_in_the_log(member):
    table = duel("human,quick,human,human", mine=60).do(Pass(), Pass())
    match = member.sit_at(table)
    placed = sum(isinstance(action, Invest) for action in own(match, 1))
    lines = [line.text for line in member.screen.show.log if " puts " in line.text]
    assert len(lines) == 1
    assert lines[0].startswith(f"Sprocket puts {placed} beads on")


def test_a_lone_person_places_beads_without_waiting_for_the_others(member):
    match = member.begin()
    member.wait_for_turn()
    for _ in range(8):
        member.click("card:3")
    for _ in range(60):
        member.frame(0)
    assert own(match) == [Invest(3)] * 8


def test_every_card_of_a_crowded_scene_can_be_reached(member):
    table = duel().crowd(100)
    member.sit_at(table)
    seen = set()
    for _ in member.screen.felt.pages:
        seen |= {name for name in member.targets if name.startswith("card:")}
        member.press("pager")
    assert len(seen) == 100


def test_a_full_match_waits_between_sittings_and_can_be_put_down(member):
    table = Arranged(PEOPLE, "full")
    while table.world.sitting == 1:
        before = table.game.copy(table.state)
        legal = table.game.actions(table.state, table.game.window(table.state).seats[0])
        table.do(Pass() if Pass() in legal else legal[0])
    table.state = before
    member.press("play-right")
    match = member.sit_at(table)
    member.frame(125)
    assert member.sees("2 of 60 min")
    member.press("button:Done")
    member.frame(300)
    assert member.sees("Sitting 2 of 10") and member.sees("0 of 60 min")
    member.press("button:Stop for now")
    member.press("Continue")
    member.frame()
    assert member.screen.match.state == match.state
    assert member.sees("Your scene!")


def test_escape_closes_a_sheet_before_it_pauses(member):
    table = Arranged(PEOPLE)
    member.sit_at(table)
    member.press(f"card:{table.middle()[0]}")
    member.key(pygame.K_ESCAPE)
    assert member.sees("Your scene!")
    member.key(pygame.K_ESCAPE)
    assert member.sees("Paused")
