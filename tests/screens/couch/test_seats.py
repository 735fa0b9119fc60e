"""Pads and seats during a match."""

import pygame
import pytest
from msgspec import json

from game.content.catalog import GAMES as RULES
from game.core import saves
from game.core.history import Handover
from tests.screens.couch.decisions import begun, kind_of, stopped_at
from tests.screens.couch.sofa import GAMES
from tests.screens.sitter import Sitter
from tests.ui.virtual_pad import BUTTONS

TURNS = dict(zip(GAMES, ("believer-acts", "create-actor", "place-bead"), strict=True))


def on_a_turn(sofa, game, **options):
    seated = sofa(game, **options)
    match = seated.seat_pads(stopped_at(game, TURNS[game]))
    seated.wait_for_turn()
    return seated, match, seated.screen.view.seat


@pytest.mark.parametrize("game", GAMES)
def test_four_pads_play_from_the_title_and_one_is_unplugged(sofa, game, monkeypatch):
    """scripts/play_with_pads.py does the same to the end of the match."""
    monkeypatch.setattr("secrets.randbits", lambda bits: 1)
    seated = sofa(game)
    seated.gather()
    seated.choose(seated.pads[0], "start")
    match = seated.screen.match
    seated.play(3)
    seated.lose_and_regain()
    seated.play(20)
    assert {entry.seat for entry in match.history} >= {0, 1, 2, 3}
    assert all(pad.rumbles for pad in seated.pads)


@pytest.mark.parametrize("game", GAMES)
def test_a_pad_cannot_act_for_another_seat(sofa, game):
    seated, match, seat = on_a_turn(sofa, game)
    live = seated.screen
    before = (json.encode((match.state, match.history)), live.focus.id)
    other = next(pad for pad in seated.pads if pad is not seated.pad_of(seat))
    seated.tap(other, *(name for name in BUTTONS if name != "start"), "lt", "rt", "next", "a")
    seated.key(pygame.K_RETURN)
    seated.click(live.focus.id)
    assert seated.screen is live
    assert (json.encode((match.state, match.history)), live.focus.id) == before
    assert seated.sees(f"It is {match.game.setup.seats[seat].name}'s turn.")
    assert live.curtain.opened_by is None


def test_a_pad_cannot_take_a_hint_or_an_undo_for_another_seat(sofa):
    seated, match, seat = on_a_turn(sofa, "imagi-nation")
    own = seated.pad_of(seat)
    other, played = next(pad for pad in seated.pads if pad is not own), len(match.history)
    seated.tap(own, "lt", "y")
    seated.frame()
    assert seated.screen.focus.id == "take"
    seated.tap(other, "a")
    seated.tap(own, "b")
    seated.screen.act(seated.screen.view.actions[0])
    assert seated.screen.table.can_undo
    seated.tap(other, "lb")
    assert len(match.history) == played + 1


def test_only_the_pad_whose_turn_it_is_rumbles(sofa):
    seated, _, seat = on_a_turn(sofa, "imagi-nation")
    assert [len(pad.rumbles) for pad in seated.pads] == [index == seat for index in range(4)]


def test_a_lost_pads_seat_can_be_shared(sofa):
    seated, match, seat = on_a_turn(sofa, "imagi-nation")
    played, other = len(match.history), seated.pads[seat - 1]
    seated.pad_of(seat).unplug()
    seated.frame()
    seated.tap(other, "b")
    seated.choose(other, "button:End turn")
    assert match.history[played].seat == seat


@pytest.mark.parametrize("game", GAMES)
def test_a_lost_pads_seat_can_go_to_the_ai_and_be_taken_back(sofa, game):
    seated, match, seat = on_a_turn(sofa, game)
    played, own, other = len(match.history), seated.pad_of(seat), seated.pads[seat - 1]
    own.unplug()
    seated.frame()
    seated.choose(other, "to-ai")
    seated.wait_for_turn()
    assert (match.history[played].seat, seat in match.game.setup.people) == (seat, False)
    own.plug()
    seated.frame()
    seated.tap(own, "start")
    seated.choose(own, "Seats and pads")
    seated.choose(own, f"take:{seat}")
    seated.tap(own, "b", "b")
    seated.play(4)
    assert seated.pad_of(seat) is own
    seated.client.flush()
    loaded = saves.load(seated.screen.path, RULES)
    assert loaded.game.setup.people == (0, 1, 2, 3)
    assert [each.became for each in loaded.handovers] == ["quick", "human"]
    assert loaded.handovers[0] == Handover(played, seat, "human", "quick")


@pytest.mark.parametrize(
    ("game", "kind", "skills"),
    [
        ("imagi-nation", "give-verdict", "human,human,human,human"),
        ("imagi-nation", "volunteer", "human,human,human,human"),
        ("plays-the-thing", "ask-the-house", "quick,human,human,human"),
        ("play-right", "vetoes", "human,human,human,human"),
    ],
)
def test_what_only_people_heard_is_answered_before_their_seats_go_to_the_ai(
    sofa, game, kind, skills
):
    seated = sofa(game, pads=0)
    match = seated.open(stopped_at(game, kind, skills))
    people, usher = match.game.setup.people, seated.screen.usher
    for seat in people:
        usher = usher.hand_over(seat, "quick")
    seated.frame()
    assert (kind_of(match), match.game.setup.people) == (kind, people)
    for _ in range(200):
        if not match.game.setup.people:
            break
        seated.screen.show.catch_up()
        seated.frame()
        if seated.screen.view:
            seated.key(pygame.K_RETURN)
        else:
            Sitter.answer_together(seated)
    played = len(match.history)
    for _ in range(30):
        seated.screen.update(60)
    assert not match.game.setup.people and len(match.history) > played


def test_a_friend_takes_over_an_ai_seat_and_the_curtain_falls(sofa):
    seated = sofa(pads=2)
    match = seated.seat_pads(stopped_at("imagi-nation", "believer-acts", "quick,human,quick"))
    assert any(name.startswith("card:") for name in seated.targets)
    friend = seated.pads[1]
    seated.tap(friend, "start")
    seated.choose(friend, "Seats and pads")
    seated.choose(friend, "take:2")
    seated.tap(friend, "b", "b")
    assert [seated.pad_of(seat) for seat in match.game.setup.people] == seated.pads
    assert not any(name.startswith("card:") for name in seated.targets)


def test_the_actions_and_the_handovers_decide_a_match(sofa):
    seated = sofa(pads=1)
    match = seated.open(begun("imagi-nation", "human,quick,quick"))
    for seat, skill in [(1, "human"), (0, "quick")]:
        seated.play(6)
        seated.wait_for_turn()
        seated.screen.usher.hand_over(seat, skill)
    seated.play(6)
    again = begun("imagi-nation", "human,quick,quick")
    for number, entry in enumerate(match.history):
        for handover in (each for each in match.handovers if each.actions == number):
            again.hand_over(handover.seat, handover.became)
        again.game.apply(again.state, entry.seat, entry.action)
    assert len(match.handovers) == 2 and again.state == match.state


def test_after_a_restart_each_person_claims_their_seat_with_their_pad(sofa):
    seated = sofa(pads=2)
    seated.open(begun("imagi-nation", "human,quick,human"))
    seated.tap(seated.pads[1], "a")
    seated.tap(seated.pads[0], "a", "a")
    assert [seated.pad_of(seat) for seat in (0, 2)] == seated.pads[::-1]
