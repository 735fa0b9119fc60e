"""How a seat stands: the Applause that it has, and about what it can expect by the end.

The rates are those of matches between `quick` seats.
"""

from math import exp, log

from game.theatre import ambitions, applause
from game.theatre.kinds import DEADLY
from game.theatre.script import ACTS, Play
from game.theatre.world import PLAYWRIGHT, World

IN_OWN_BEAT, LOOKING_ON = 0.97, 0.71
"""How often an Actor onstage earns a line's point."""
_OWN_BEAT = applause.STAGE_TIME + IN_OWN_BEAT * applause.LINE
_ANOTHERS_BEAT = applause.STAGE_TIME + LOOKING_ON * applause.LINE
_LATER_ACTS = 0.6
"""How much of a later Act's cast list can be counted on."""
_RIVALRY, _CLOSE_RACE = 0.6, 8
"""How much the leading rival's Applause counts against one, and how near others count too."""

# What is yet to be earned in an Act with no beats left, with one, with two, and so on.
_FIRST_CUT = (0, 1.8, 2.5, 2.8)
_FIRST_NOTE = (0, 0.7, 0.9)
_ENDING = (4, 3, 2.1, 1.4, 0.6)
# The Playwright's gain from Edits, less the beats that they cost, once 0, 1 or 2 are carried.
_EDITS = ((0, 3.4, 4.8, 5.9, 6.5), (0, 1.5, 2.1, 2.3, 2.2), (0, -0.5, -1.1, -1.8, -2.4))
_LAST_EDITS = ((0, 3.8, 5.5, 5.8, 5), (0, 1.5, 2, 1.2, -0.8), (0, -0.8, -2.5, -4.6, -7.5))
_HELD, _LAST_HELD = 0.06, 0.28
"""For each beat left, until an Edit has failed on the dice."""
_BEAT_TO_COME = 0.75 * applause.BEAT_KEPT


def _at(rates: tuple[float, ...], beats_left: int) -> float:
    return rates[min(beats_left, len(rates) - 1)]


def _stage_time(play: Play, world: World, role: str) -> float:
    """Everyone has a beat in every Act, and the dead are recast for the next (T15)."""
    acts, alive = [0.0] * (ACTS + 1), not world.has("dead", role)
    for slot, beat in enumerate(world.course[world.slot :], world.slot):
        if beat is None or not alive:
            break
        act, take = play.act_of[slot], play.take(slot, beat)
        if role in beat.principals:
            acts[act] += _OWN_BEAT
            alive = beat.foiled or beat.kind not in DEADLY or beat.subject != role
        elif slot == world.slot and world.in_beat:
            acts[act] += _ANOTHERS_BEAT * (role in world.onstage)
        elif (take and role in take.watching) or (act == world.act and role in world.called):
            acts[act] += _ANOTHERS_BEAT
    now, later = acts[world.act], acts[world.act + 1 :]
    if f"appeared {role}" not in world.this_act and not world.has("dead", role):
        now = max(now, _ANOTHERS_BEAT)
    return now + _LATER_ACTS * sum(max(each, _ANOTHERS_BEAT) for each in later)


def _of_actor(play: Play, world: World, seat: int) -> float:
    """Only the most applauded wins, so the leading rival counts for most."""
    played = world.slot + world.in_beat
    left, left_in_act = len(world.course) - played, play.slots_in(world.act).stop - played

    def in_sight(each: int) -> float:
        """All that an Actor can expect but for their ambition."""
        purse = 3 * log(2 + world.points[each]) * min(1, left / 5)
        cut = _at(_FIRST_CUT, left_in_act) * (f"cut {each}" not in world.this_act)
        return world.total(each) + _stage_time(play, world, world.actors[each].role) + purse + cut

    rivals = [in_sight(other) for other in world.actors if other != seat]
    leader = _CLOSE_RACE * log(sum(exp(each / _CLOSE_RACE) for each in rivals))
    wish = world.actors[seat].ambition
    assert wish
    # While there are beats left, a won ambition can be lost and a lost one won.
    on_course = ambitions.met(wish, world.foreseen)
    odds = 1 - 0.01 * min(12, left) if on_course else 0.75 * (1 - 0.8**left)
    return in_sight(seat) + odds * applause.AMBITION - _RIVALRY * leader


def _of_playwright(play: Play, world: World) -> float:
    """Each Act is scored against its own announcement, so only this one counts."""
    slots = range(world.slot, play.slots_in(world.act).stop)
    left, last = len(slots), world.act == ACTS
    kept = sum(
        bool((x := world.course[slot]) and x.same_as(world.announced[slot])) for slot in slots
    )
    return (
        world.total(PLAYWRIGHT)
        + _BEAT_TO_COME * kept
        + _at((_LAST_EDITS if last else _EDITS)[min(2, world.carried)], left)
        + (_LAST_HELD if last else _HELD) * left * ("held" not in world.this_act)
        + _at(_FIRST_NOTE, left) * ("note" not in world.this_act)
        + _at(_ENDING, left) * (world.promised == world.foreseen)
    )


def standing(play: Play, world: World, seat: int) -> float:
    """Only differences matter, between worlds at the same point of the play."""
    return _of_playwright(play, world) if seat == PLAYWRIGHT else _of_actor(play, world, seat)
