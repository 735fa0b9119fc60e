"""What a member makes of the others, from what they have done and from nothing else."""

import pytest
from msgspec.structs import replace

from ai.committee import habits, hint, policy
from ai.committee.sight import Sight
from game.committee.actions import Invest, Veto
from game.committee.rules import PlayRight
from game.committee.steps.resolution import Reinvest
from game.core.contract import Pass
from game.core.dice import Dice
from tests.committee.meeting import Meeting

ANN, BOB, CAT = 1, 2, 3


def test_a_member_who_grabs_every_card_is_thought_rash_until_they_stop():
    def rashness():
        sight = Sight(meeting.game, meeting.game.view(meeting.state, 2), 2, Dice(0))
        return habits.rashness(sight, 0)

    meeting = Meeting.seated()
    unseen = rashness()
    meeting.turn(against=BOB)
    meeting.bring(*(meeting.lay("item") for _ in range(10)))
    grabbing = rashness()
    for _ in range(3):
        meeting.turn(against=BOB)
        meeting.do(Pass())
        meeting.world.past += (meeting.world.staged,)
    assert max(unseen, rashness()) < 0.3 < 0.6 < grabbing


def test_a_members_vetoes_are_expected_as_often_as_they_have_come():
    meeting = Meeting.seated()
    meeting.turn(against=BOB)
    for _ in range(3):
        meeting.speak(meeting.lay("item"))
        meeting.do(Pass(), seat=2)
        meeting.do(Veto(), seat=3)
    assert [habits.veto_rate(meeting.world, seat) for seat in (2, 3)] == [0, 0.75]


def test_it_turns_from_a_pile_of_beads_that_has_just_paid_its_owner():
    meeting = Meeting.seated()
    pile = meeting.lay("event", beads=(0, 0, 0, 16))
    for _ in range(2):
        meeting.lay("item", beads=(0, 5, 0, 0))
    meeting.lay("item", beads=(0, 0, 9, 0))

    def faced():
        meeting.turn()
        view = meeting.game.view(meeting.state, 0)
        return policy.decide(meeting.game, 0, view, Dice(0)).action.card

    assert faced() == pile
    other = meeting.lay("event", beads=(0, 0, 0, 30))
    meeting.turn(1, against=other)
    meeting.bring(pile)
    meeting.do(Pass())
    meeting.world.past += (meeting.world.staged,)
    del meeting.world.cards[other]
    assert faced() != pile


@pytest.mark.parametrize(("theirs", "bids"), [(3, True), (9, False)])
def test_it_bids_for_a_climax_only_if_it_can_take_the_lead(theirs, bids):
    meeting = Meeting.seated()
    meeting.world.sitting = 3
    climax = meeting.lay("climax", beads=(2, theirs))
    meeting.give(0, pool=4)
    meeting.begin(Reinvest(0))
    view = meeting.game.view(meeting.state, 0)
    assert (policy.decide(meeting.game, 0, view, Dice(0)).action == Invest(climax)) == bids
    assert ("take the lead" in hint.hint(meeting.game, 0, view, Dice(0)).reason) == bids


@pytest.mark.parametrize("skill", ["quick", "strong"])
def test_no_choice_depends_on_the_dice_to_come_or_on_the_others_skills(skill):
    """The dice are all that the rules hide. The seed would give them away, so it changes too."""

    def game(others, seed):
        seats = meeting.game.setup.seats
        seats = [replace(each, skill=others if at else skill) for at, each in enumerate(seats)]
        setup = replace(meeting.game.setup, seats=tuple(seats), seed=seed)
        return PlayRight(setup, meeting.game.content)

    meeting, steps = Meeting(3, seed=5), set()
    real, disguises = game("quick", 5), [game("random", 6), game("strong", 7)]
    while window := real.window(meeting.state):
        seat, count = window.seats[0], len(meeting.events)
        choice = policy.decide(real, seat, real.view(meeting.state, seat), Dice(count))
        if seat == 0:
            steps.add(type(meeting.step).__name__)
            other, state = disguises[count % 2], real.copy(meeting.state)
            state.dice = Dice.seeded(count)
            assert policy.decide(other, 0, other.view(state, 0), Dice(count)) == choice
        meeting.do(choice.action)
    assert steps >= {"PlaceBead", "StartConflict", "Pick", "Spend", "Reinvest", "MakeClimax"}
