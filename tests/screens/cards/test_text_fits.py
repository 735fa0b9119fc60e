"""Every screen at its worst: six members, sixty cards, and the longest text that can be typed."""

import pygame
import pytest
from msgspec.structs import replace

from game.committee.actions import Create, Oppose
from game.committee.events import SittingBegan
from game.committee.wording import MAX_LINE, MAX_STAKE, MAX_TITLE, MAX_WORDING
from game.core.contract import Pass
from game.core.history import Entry
from game.screens.cards.results import Results
from tests.screens.cards.member import Member
from tests.screens.cards.tables import Arranged, longest
from tests.screens.sizes import LOOKS

WIDE_NAME = "W" * 9
SIX = ",".join(["human"] * 6)


@pytest.fixture(params=LOOKS, ids=str)
def member(request):
    with Member(*request.param, device="mouse") as seated:
        faults = seated.watch_text()
        yield seated
        assert not faults


def say(member, text):
    member.press("way:type")
    member.frame()
    member.type(text)
    member.press("line:send")
    member.wait_for_turn(watch=True)


def test_the_worst_of_every_screen(member):
    lobby_and_guide(member)
    table = Arranged(SIX, source=longest(MAX_TITLE)).crowd(60)
    seats = [replace(seat, name=f"{WIDE_NAME}{n}") for n, seat in enumerate(table.game.setup.seats)]
    table.game.setup = replace(table.game.setup, seats=tuple(seats))
    table.world.members[1] = replace(table.world.members[1], points=888)
    table.load(table.world.character(0).id, 45)
    match = table.match()
    match.history.append(Entry(0, Pass(), (SittingBegan(1),)))
    member.open(match)
    member.settle()
    in_sight = [name for name in member.targets if name.startswith("card:")]
    assert len(in_sight) >= (60 if member.client.settings.text_scale == 100 else 30)
    a_scene(member, table)
    spending(member, table)
    table.world.phase = "over"
    member.screen.show.catch_up()
    member.frame()
    member.frame(5)
    assert isinstance(member.screen, Results)


def lobby_and_guide(member):
    for name in ("play-right", "tale:typed"):
        member.press(name)
    member.type(longest(MAX_TITLE))
    for _ in range(2):
        member.press("start")
    assert member.sees("Wonderful mammoth")
    member.client.push(member.screen.guide(member.client))
    member.frame()
    assert member.sees("The underdog scores more")


def a_scene(member, table):
    rival = f"card:{table.world.character(1).id}"
    member.click(rival, pygame.BUTTON_RIGHT)
    assert member.sees(f"{WIDE_NAME}1 owns it")
    member.key(pygame.K_ESCAPE)
    member.press(rival)
    say(member, longest(MAX_STAKE))
    member.press(member.live_targets("card:")[-1])
    say(member, longest(MAX_LINE))
    member.press("buzzer:2")
    member.wait_for_turn(watch=True)
    say(member, longest(MAX_LINE, "Again"))
    member.press("wave")
    member.wait_for_turn(watch=True)
    member.press("button:Roll the dice")
    member.wait_for_turn(watch=True)


def spending(member, table):
    for name in ("button:Add", "kind:relationship", "whose:2"):
        member.press(name)
    say(member, longest(MAX_WORDING))
    member.press("button:Done")
    member.wait_for_turn(watch=True)
    assert table.world.past


def test_the_last_sittings_long_opening_fits():
    table = Arranged(SIX).crowd(20)
    while table.world.sitting < 3:
        legal = table.game.actions(table.state, table.game.window(table.state).seats[0])
        if Create("climax") in legal:
            table.do(Create("climax", longest(MAX_WORDING, table.world.next_id)))
        else:
            table.do(Pass() if Pass() in legal else replace(legal[0], stake=longest(MAX_STAKE)))
    with Member(text_scale=150) as member:
        faults = member.watch_text()
        member.sit_at(table)
        member.press(member.live_targets("card:")[0])
        say(member, longest(MAX_STAKE))
    assert len(table.world.scene.opening) > 400
    assert not faults


def test_a_side_holds_all_the_cards_that_it_can_get():
    table = Arranged(SIX).crowd(60)
    first, *rest = table.middle()
    scene = table.do(Oppose(first, "win")).world.scene
    table.world.scene = replace(scene, sides=((*scene.sides[0], *rest[:9]), scene.sides[1]))
    with Member(text_scale=150) as member:
        faults = member.watch_text()
        member.sit_at(table)
        side = [member.targets[f"card:{card}"].box for card in table.world.scene.sides[0]]
    assert all(box.collidelistall(side) == [index] for index, box in enumerate(side))
    assert not faults
