"""The `strong` Actor and Playwright."""

from functools import cache

import pytest
from msgspec.structs import replace

from ai.theatre import policy, strong
from ai.theatre.sight import Sight
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.core.contract import Pass
from game.core.dice import Dice
from game.core.seats import Setup
from game.theatre import actions as do
from game.theatre import ambitions
from game.theatre.aspects import Aspect
from game.theatre.rules import PlaysTheThing
from game.theatre.steps.act import SetTheAct
from game.theatre.steps.lines import AskTheHouse, RateLines, Speak
from game.theatre.world import Ambition, Edit
from tests.conformance.suite import pick
from tests.conformance.theatre import Theatre
from tests.theatre.troupe import Troupe

WORDS = (Speak, RateLines, AskTheHouse)


def think(game, state, seat, seed=0, work=20):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(strong, "WORK", work)
        return policy.decide(game, seat, game.view(state, seat), Dice(seed))


def seated(game, skills, seed=0):
    return PlaysTheThing(replace(game.setup, seats=seat_toys(skills), seed=seed), game.content)


@cache
def rehearsal(source, *skills):
    """Each strong choice, in a match whose people do anything at all that the rules allow."""
    game = new_game(Setup(PlaysTheThing.id, seat_toys(skills), 3, "classic", source=source))
    state, dice, choices = game.start(), Dice(3), []
    while game.window(state):
        seat, action = pick(Theatre(), game, state, dice)
        if skills[seat] == "strong" and not isinstance(state.stack[-1], WORDS):
            choice = think(game, state, seat, len(choices))
            choices.append((game, game.copy(state), seat, len(choices), choice))
            action = choice.action
        game.apply(state, seat, action)
    return choices


def every_choice():
    return [
        *rehearsal("king-lear", "strong", "human", "strong", "human"),
        *rehearsal("midsummer", "human", "strong", "human", "strong"),
        *rehearsal("lesson", "strong", "strong", "human"),
    ]


def test_every_choice_is_legal_and_gives_a_reason_of_one_line():
    choices = [choice for *_, choice in every_choice()]
    used = {type(choice.action) for choice in choices}
    assert used >= {do.Claim, do.Cut, do.Propose, do.Force, do.Oppose, do.Accept, do.Compel}
    for choice in choices:
        assert 0 < len(choice.reason) <= 96 and "\n" not in choice.reason, choice


def test_shuffling_all_that_is_hidden_from_a_seat_changes_no_choice():
    for game, state, seat, seed, choice in every_choice():
        shuffled = game.copy(state)
        Theatre().scramble(game, shuffled, seat, Dice(seed))
        # Nor may it know the match's seed, or how well the other AI seats play.
        skills = [each.skill.replace("strong", "random") for each in game.setup.seats]
        skills[seat] = "strong"
        assert think(seated(game, skills, seed=99), shuffled, seat, seed) == choice


def test_looking_ahead_leaves_the_view_as_it_was():
    for game, state, seat, seed, _ in every_choice()[::25]:
        view = game.view(state, seat)
        strong.decide(Sight(game, view, seat, Dice(seed)))
        assert view == game.view(state, seat)


def asked(troupe, seat):
    game = seated(troupe.game, ["strong"] * len(troupe.game.setup.seats))
    return think(game, troupe.state, seat, work=strong.WORK).action


def test_an_actor_cuts_to_win_their_ambition_at_the_last_moment():
    troupe = Troupe("ham kent", "lead edgar", beats={19: "edmund murder cordelia"}).wings(slot=19)
    troupe.world.change_actor(1, ambition=(wish := Ambition("survive", "cordelia")))
    troupe.do(1, asked(troupe, 1)).do(1, asked(troupe, 1)).do(0, do.Accept())
    assert ambitions.met(wish, troupe.finish().world.ending)


def test_an_actor_opposes_a_rivals_edit_that_would_cost_them_their_ambition():
    troupe = Troupe("ham kent 132", "lead edgar 132", beats={19: "edmund murder cordelia"})
    troupe.wings(slot=19).world.change_actor(2, ambition=Ambition("fall", "cordelia"))
    troupe.force(1, Edit("prevent"))
    # So that both have a fair chance of their target.
    troupe.world.sides = (replace(troupe.world.sides[0], size="trivial"),)
    assert isinstance(asked(troupe, 2), do.Oppose)


def test_the_playwright_welcomes_an_acts_first_edit_and_refuses_its_third():
    troupe = Troupe("ham kent", "lead edgar").wings().propose(1, Edit("prevent"))
    assert isinstance(asked(troupe, 0), do.Accept)
    troupe.world.carried = 2
    assert isinstance(asked(troupe, 0), do.Refuse)


def test_the_playwright_wins_back_the_promised_ending():
    troupe = Troupe("ham kent", "lead edgar", beats={17: "edmund murder cordelia"})
    troupe.wings(slot=17).carry(1, Edit("prevent")).notes(slot=19)
    assert troupe.world.foreseen != troupe.world.promised
    troupe.do(0, asked(troupe, 0))
    assert troupe.finish().world.applause[0]["ending"]


def test_the_playwright_writes_in_the_unscripted_beats_and_then_raises_the_curtain():
    troupe = Troupe("ham kent", "lead edgar", beats={0: "edmund murder fool"}).wings()
    troupe.until(SetTheAct, slot=4)
    course = troupe.world.course
    while (action := asked(troupe, 0)) != Pass():
        troupe.do(0, action)
    assert troupe.world.pinned and troupe.world.course == course


def test_a_lead_keeps_a_part_back_to_bring_on_later():
    troupe = Troupe("lead lear 312", "ham edgar").cast()
    troupe.world.roles["lear"] = replace(
        lear := troupe.world.roles["lear"], aspects=(*lear.aspects, Aspect("friend", "kent"))
    )
    troupe.do(0, Pass()).do(1, think(troupe.game, troupe.state, 1).action).wings()
    assert think(troupe.game, troupe.state, 1).action == do.BringMore(Aspect("ruler"))
