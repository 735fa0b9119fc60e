"""The AI's Actors and Playwright, in whole matches."""

from functools import cache

import pytest
from msgspec.structs import replace

from ai.theatre import policy
from ai.theatre.guesses import SENSES
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.core.contract import Pass
from game.core.dice import Dice
from game.core.minds import Rehearsal
from game.core.seats import Setup
from game.theatre import actions as do
from game.theatre import ambitions, course, edits, offers, review
from game.theatre.clauses import clauses
from game.theatre.reading import understand
from game.theatre.steps.cut import ChooseEdit
from game.theatre.steps.wings import Wings
from game.theatre.wording import fill
from game.theatre.world import Ambition, Edit


def stage(source="king-lear", seed=0, skill="quick", seats=4):
    toys = seat_toys([skill] * seats)
    return new_game(Setup("plays-the-thing", toys, seed, "classic", source=source))


def decide(game, state, seed=0):
    seat = game.window(state).seats[0]
    return seat, policy.decide(game, seat, game.view(state, seat), Dice(seed))


@cache
def performance(source, seed, skill="quick"):
    """The game, its last state, and each move with the state before it."""
    game, moves = stage(source, seed, skill, 5), []
    state = game.start()
    while game.window(state):
        seat, choice = decide(game, state, len(moves))
        moves.append((game.copy(state), seat, choice))
        game.apply(state, seat, choice.action)
    return game, state, moves


def every_move():
    plays = ("king-lear", "macbeth", "midsummer", "new-tragedy", "new-comedy")
    return [move for source in plays for move in performance(source, 1)[2]]


def as_written_until(game, kind, whom):
    """Nobody interferes, until that beat is about to be played."""
    state = game.start()
    while True:
        beat, step = state.world.beat, state.stack[-1]
        if isinstance(step, Wings) and (beat.kind, beat.whom) == (kind, whom):
            return state
        seat = game.window(state).seats[0]
        idle = Pass() in game.actions(state, seat) and state.world.act
        action = Pass() if idle else decide(game, state)[1].action
        game.apply(state, seat, Pass() if isinstance(action, do.Bid) else action)


def test_the_company_uses_the_whole_ruleset():
    used = {type(choice.action) for _, _, choice in every_move()}
    assert used >= {do.Bid, do.Claim, do.Cut, do.Force, do.Oppose, do.Say, do.Summon, do.Reward}
    assert used >= {do.Offer, do.Compel, do.Direct, do.Decree, do.Accept, do.Refuse}


def test_every_ruling_and_every_deed_has_a_reason():
    for _, _, choice in every_move():
        if isinstance(choice.action, do.Accept | do.Refuse):
            assert choice.action.reason
        assert choice.reason or isinstance(choice.action, Pass | do.Say | do.Reward)


def test_a_decision_ignores_the_other_actors_ambitions():
    game, _, moves = performance("king-lear", 1)
    for number, (state, seat, choice) in list(enumerate(moves))[::4]:
        other = game.copy(state)
        other.dice.state += 1
        for each in set(other.world.actors) - {seat}:
            other.world.change_actor(each, ambition=Ambition("crown", "kent"))
        assert decide(game, other, number)[1] == choice


def test_an_actor_cuts_to_save_the_character_that_their_ambition_needs():
    game = stage()
    state = as_written_until(game, "murder", "cordelia")
    seat, wish = game.window(state).seats[0], Ambition("survive", "cordelia")
    state.world.change_actor(seat, ambition=wish)
    assert decide(game, state)[1].action == do.Cut()
    game.apply(state, seat, do.Cut())
    game.apply(state, seat, decide(game, state)[1].action)
    game.apply(state, 0, do.Accept())
    assert ambitions.met(wish, state.world.foreseen)


def test_an_actor_opposes_only_an_edit_that_hurts_them():
    def answer(wish):
        game = stage()
        state = as_written_until(game, "murder", "cordelia")
        principals = state.world.beat.principals
        actors = state.world.actors
        other = next(seat for seat, actor in actors.items() if actor.role not in principals)
        caller = next(seat for seat in actors if seat != other)
        state.world.change_actor(other, ambition=wish)
        for seat, action in (caller, do.Cut()), (caller, do.Propose(Edit("prevent"))):
            game.apply(state, seat, action)
        game.apply(state, 0, do.Refuse())
        game.apply(state, caller, do.Force())
        return policy.decide(game, other, game.view(state, other), Dice(0)).action

    assert isinstance(answer(Ambition("fall", "cordelia")), do.Oppose)
    assert answer(Ambition("survive", "cordelia")) == Pass()


def test_the_edits_on_offer_differ_and_each_leads_where_it_says():
    game, _, moves = performance("macbeth", 1, "random")
    cuts = [(state, seat) for state, seat, _ in moves if isinstance(state.stack[-1], ChooseEdit)]
    for state, seat in [cut for cut in cuts if not cut[0].world.sides][::3]:
        world = game.view(state, seat).world
        offered = offers.edits_for(game.content, world, seat)
        assert len(set(offered)) == len(offered) >= 4
        assert len({edit.kind for edit in offered}) >= 3
        for edit in offered:
            tried, prospect = game.copy(state), offers.prospect(game.content, world, seat, edit)
            game.apply(tried, seat, do.Propose(edit))
            game.apply(tried, 0, do.Accept())
            assert tried.world.foreseen == prospect.ending


@pytest.mark.parametrize("source", ["king-lear", "midsummer", "new-comedy"])
def test_ambitions_are_unmet_as_written_and_differ(source):
    play = stage(source).content
    written = course.ending(course.as_written(play).facts, tuple(role.id for role in play.cast))
    for seed in range(10):
        wishes = ambitions.deal(play, 5, Dice(seed))
        assert not any(ambitions.met(wish, written) for wish in wishes)
        assert len({wish.kind for wish in wishes}) >= 3


def test_the_review_tells_what_changed_and_follows_the_applause():
    game, state, _ = performance("king-lear", 1)
    world = state.world.copy()
    world.ending = replace(world.ending, dead=("lear",))
    world.applause[0] = {"beats": 44, "enlivened": 70}
    rave = review.review(game.content, world)
    world.applause[0] = {"beats": 4}
    pan = review.review(game.content, world)
    assert "Cordelia, Regan, Goneril and Edmund live." in rave.paragraphs[0]
    assert (rave.stars, pan.stars) == (5, 1)
    assert rave.headline != pan.headline


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("Kent knocks the sentence out of Lear's hand", "Lear relents."),
        ("Regan throws her soup at Goneril in a rage", "Regan quarrels with Goneril."),
        ("Edgar turns Edmund into a frog", "Edgar enchants Edmund."),
        ("Kent stages a coup", "Kent takes the crown."),
    ],
)
def test_words_that_the_rules_cannot_read_get_guesses_that_they_can(words, meant):
    game = stage()
    state = as_written_until(game, "banish", "cordelia")
    view = game.view(state, 1)
    tiles = policy.advise(game, Rehearsal(1, view, "edit", words)).tiles
    assert meant in tiles
    assert all(understand(game.content, view.world, 1, tile).kind != "free" for tile in tiles)


def test_the_rules_can_read_every_sentence_that_is_guessed():
    world = stage().start().world
    for sentence in SENSES:
        assert list(clauses(world, "kent", fill(world, sentence, "edgar", "regan"))), sentence


def test_the_playwright_welcomes_a_persons_first_rescue():
    game = stage()
    state = as_written_until(game, "banish", "cordelia")
    seats = seat_toys(["quick", "human", "quick", "quick"])
    game = type(game)(replace(game.setup, seats=seats), game.content)
    for action in do.Cut(), do.Propose(Edit("prevent")):
        game.apply(state, 1, action)
    assert isinstance(decide(game, state)[1].action, do.Accept)


def test_an_edit_that_changes_no_beat_is_cheered_as_trivial():
    def cheers(edit):
        game = stage()
        state = as_written_until(game, "banish", "cordelia")
        felt = offers.prospect(
            game.content, state.world, 1, edits.completed(state.world, edit)
        ).felt
        for seat, action in (1, do.Cut()), (1, do.Propose(edit)), (0, do.Accept()):
            game.apply(state, seat, action)
        return felt, state.world.applause[1]["edits"], state.world.carried

    assert cheers(Edit("place", value="Broom Cupboard")) == ("trivial", 1, 0)
    assert cheers(Edit("prevent")) == ("minor", 3, 1)
