from functools import cache

import pytest
from msgspec.structs import replace

from ai.theatre import lines
from ai.theatre.lines import manners, speaking
from ai.theatre.lines.book import pool
from ai.theatre.lines.moment import Moment
from ai.theatre.lines.notes import note
from ai.theatre.lines.rating import rating
from ai.theatre.sight import Sight
from game.core.dice import Dice
from game.core.minds import Choice, Rehearsal
from game.theatre.actions import MAX_EDIT, Rumour, Say
from game.theatre.aspects import MEANINGS
from game.theatre.kinds import KINDS
from game.theatre.script import Beat
from game.theatre.steps.lines import RateLines, Speak
from game.theatre.world import PLAYWRIGHT, Line
from scripts.measure_lines import decisions, staged

BANISH = Beat("banish", "lear", "cordelia")


@cache
def opening(source="king-lear"):
    game = staged(source)
    return game, game.view(game.start(), 1)


def moment(role, beat=BANISH, facts=(), source="king-lear", slot=0, **changes):
    game, view = opening(source)
    world = view.world
    course = (*world.course[:slot], beat)
    world = replace(world, course=course, slot=slot, facts=world.facts.union(facts), **changes)
    return Moment(game.content, world, role)


def said(at, seeds=40):
    return {speaking.line(at, Dice(seed)) for seed in range(seeds)}


def view_of(at, step):
    view = opening()[1]
    at.world.actors = {1: replace(view.world.actors[1], role=at.role)}
    return replace(view, world=at.world, step=step)


def test_whole_matches_repeat_nothing_and_refuse_only_an_actors_slips():
    slips = 0
    for seed, source in enumerate(("king-lear", "new-comedy")):
        game, texts = staged(source, 5, seed), []
        for view, action, _ in decisions(game):
            if isinstance(step := view.step, Speak) and isinstance(action, Say):
                at = Moment(game.content, view.world, step.role, step.soliloquy)
                slipped = manners.is_slip(action.text)
                assert rating(at, action.text).earned != slipped, action.text
                assert not (slipped and step.role in at.beat.principals)
                texts.append(action.text)
                slips += slipped
        assert len(set(texts)) == len(texts)
    assert slips


def test_only_an_idle_onlooker_slips_and_never_over_a_death():
    def slips(at):
        return sum(bool(manners.slip(at, Dice(seed))) for seed in range(100))

    assert 25 < slips(moment("kent")) < 55
    assert not slips(moment("kent", heard=tuple(s.mark for s in pool("slips.anyone")[:3])))
    assert not slips(moment("lear"))
    assert not slips(moment("kent", replace(BANISH, kind="murder")))


def test_an_onlooker_leaves_a_crowded_or_private_beat_alone_unless_spurred():
    def quiet(at):
        return sum(manners.keeps_quiet(at, Dice(seed)) for seed in range(100))

    crowd = (Line(1, "regan", "Oh!"), Line(2, "edgar", "Ah!"))
    assert not quiet(moment("kent"))
    assert quiet(moment("kent", lines=crowd)) > 70
    assert quiet(moment("kent", Beat("woo", "edmund", "regan"))) > 40
    assert not quiet(moment("kent", lines=crowd, spurs=(("kent", "Trust nobody."),)))
    assert not quiet(moment("cordelia", lines=crowd))


@pytest.mark.parametrize("foiled", [False, True])
def test_the_answer_belongs_to_the_line_before_it(foiled):
    for kind in (kind for kind, rules in KINDS.items() if rules.whom == "living"):
        beat = Beat(kind, "kent", "regan", foiled=foiled)
        first = speaking.line(moment("kent", beat), Dice(1))
        second = speaking.line(moment("regan", beat, lines=(Line(1, "kent", first),)), Dice(2))
        pairs = pool(f"{kind}.{'foiled' if foiled else 'played'}")
        assert any(pair.mark in first and pair.reply.mark in second for pair in pairs), kind


def test_the_script_is_spoken_until_the_beat_is_foiled():
    written = replace(BANISH, take=0)
    script = {text for _, text in opening()[0].content.slots[1][0].lines}
    assert said(moment("lear", written, slot=1)) <= script
    spurs = (("lear", MEANINGS["ruler"].compel.demand),)
    assert said(moment("lear", written, slot=1, spurs=spurs)) <= script
    assert said(moment("lear", replace(written, foiled=True), slot=1)).isdisjoint(script)


def test_the_scripts_answer_follows_the_line_that_was_said_whoever_said_it():
    at = moment("lear", replace(BANISH, take=0), lines=(Line(1, "cordelia", "Second?"),))
    script = ("First?", "To the first.", "Second?", "To the second.")
    at.take = replace(at.take, lines=tuple(zip(("cordelia", "lear") * 2, script, strict=True)))
    assert said(at, 5) == {"To the second."}


def test_a_line_claims_a_crown_or_kin_only_when_it_is_so():
    def claims(texts):
        return {word for word in ("By this crown", "no kin") if word in " ".join(texts)}

    assert claims(said(moment("lear"))) == {"By this crown", "no kin"}
    assert not claims(said(moment("edgar", Beat("banish", "edgar", "regan"))))


def test_nobody_names_a_character_in_disguise():
    beat = Beat("banish", "lear", "kent")
    assert "Kent" in " ".join(said(moment("lear", beat)))
    assert "Kent" not in " ".join(said(moment("lear", beat, ["disguised kent"])))


def test_a_motive_names_its_third_character_with_a_capital_only_where_due():
    beat = Beat("counsel", "kent", "lear", motive="warning", about="fool")
    texts = " ".join(said(moment("kent", beat)))
    assert "Keep away from the Fool, Lear." in texts
    assert "The Fool means you harm." in texts


def test_a_watcher_takes_a_side():
    beat, gloating = Beat("banish", "lear", "regan"), "Do let me help you pack, Regan."
    assert gloating in said(moment("goneril", beat))
    assert gloating not in said(moment("cordelia", beat))


def test_a_compel_is_answered_whether_the_speaker_leads_or_watches():
    demand = MEANINGS["ruler"].compel.demand
    for role, name in (("lear", "asides"), ("kent", "lines")):
        for text in said(at := moment(role, spurs=((role, demand),)), 10):
            assert any(speech.mark in text for speech in pool(f"spur-ruler.{name}")), text
            assert rating(at, text).why == "spurred"


def test_a_speaker_never_runs_dry():
    heard = ()
    for seed in range(120):
        heard += (speaking.line(moment("lear", heard=heard), Dice(seed)),)
    assert len(set(heard)) == 120


def test_a_players_braces_stay_text():
    at = moment("lear", replace(BANISH, take=0))
    at.take = replace(at.take, lines=(("lear", "Go {A}, {0} and {b.x}!"),))
    assert said(at, 1) == {"Go {A}, {0} and {b.x}!"}
    at = moment("lear")
    at.world.roles = at.world.roles | {"cordelia": replace(at.world.roles["fool"], name="{x}")}
    assert "{x}" in " ".join(said(at))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("No!", "direct"),
        ("please dont send me away", "apt"),
        ("Prithee, wherefore speakest thou so?", "period"),
        ("You will regret this", "dramatic"),
        ("What has Kent to say?", "named"),
    ],
)
def test_an_honest_line_earns_its_point(text, why):
    assert rating(moment("cordelia"), text)[:2] == (True, why)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "empty"),
        ("asdkj qwpoe zxmnv", "mash"),
        ("king king king king king", "repeat"),
        ("father the banish of go crown a never sword", "salad"),
        ("crown, sword, blood, death, throne", "list"),
        ("Lear", "bare"),
        ("Forsooth, my wifi is down", "modern"),
        ("Sorry, what is my line?", "backstage"),
        ("Draw, sheriff!", "elsewhere"),
        ("What do you want for lunch on Tuesday?", "adrift"),
        ("Oh, you have broken my poor heart, cruel father", "stale"),
    ],
)
def test_the_rest_earn_nothing_and_are_told_why(text, why):
    at = moment("cordelia", heard=("You have broken my poor heart, cruel father!",))
    assert (rated := rating(at, text))[:2] == (False, why)
    assert note(at, rated, Dice(0))


def test_what_suits_depends_on_the_genre_the_character_and_the_play():
    pie = "My lord, have some custard!"
    assert rating(moment("kent"), pie).why == "farce"
    assert rating(moment("fool"), pie).earned
    assert rating(moment("puck", Beat("brood", "puck"), source="midsummer"), pie).earned
    at = moment("kent")
    assert not rating(at, "Beware the robot, my lord!").earned
    at.play = replace(at.play, synopsis="A king is served by robots.")
    assert rating(at, "Beware the robot, my lord!").earned


def test_one_good_line_of_two_earns_the_point_and_an_echo_does_not():
    good = "You will regret this, my lord."
    spoken = (Line(1, "kent", good, soliloquy=True), Line(1, "kent", "zz"), Line(2, "regan", good))
    step = RateLines((1, 2))
    sight = Sight(opening()[0], view_of(moment("kent", lines=spoken), step), PLAYWRIGHT, Dice(0))
    reward = lines.rate(sight, step).action
    assert (reward.seats, [*dict(reward.notes)]) == ((1,), [1, 2])


@pytest.mark.parametrize("soliloquy", [False, True])
@pytest.mark.parametrize("role", ["lear", "cordelia", "edgar"])
def test_suggestions_differ_change_with_the_seed_and_all_earn_the_point(role, soliloquy):
    game, view = opening()[0], view_of(moment(role), Speak(1, role, soliloquy))
    racks = [lines.advise(game, Rehearsal(1, view, seed=seed)).tiles for seed in range(4)]
    assert all(len(set(rack)) in (3, 4) for rack in racks)
    assert len(set(map(frozenset, racks))) > 2
    for text in racks[0]:
        assert lines.advise(game, Rehearsal(1, view, text=text)).verdict.satisfied
    assert not lines.advise(game, Rehearsal(1, view, text="qwe rty")).verdict.satisfied


def test_a_rumour_names_its_victim():
    game, view = opening()[0], view_of(moment("edmund"), None)
    choice = lines.with_words(Sight(game, view, 1, Dice(0)), Choice(Rumour("lear", "kent"), "Ha"))
    tiles = lines.advise(game, Rehearsal(1, view, "rumour lear kent")).tiles
    assert len(tiles) == 4
    assert all("Kent" in text and len(text) <= MAX_EDIT for text in (*tiles, choice.action.text))
    assert not lines.advise(game, Rehearsal(1, view, "rumour lear nobody")).tiles
