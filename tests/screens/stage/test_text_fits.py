"""Every page and every kind of beat, with the longest names and texts that the rules allow."""

from functools import cache

import pygame
import pytest
from msgspec.structs import replace

from game.core.saves import Match
from game.screens.stage.live import LiveMatch
from game.screens.stage.pages.first import PAGES
from game.screens.stage.results import CurtainCall
from game.screens.stage.watching import Watching
from game.theatre.actions import MAX_EDIT, MAX_LINE, MAX_NAME, Say
from game.theatre.aspects import PARTS, Aspect
from game.theatre.steps.act import BringAspects
from game.theatre.steps.casting import Recast
from game.theatre.steps.cut import ChooseEdit, Contest, GatherDice, MayReroll, RuleOnEdit, SizeEdit
from game.theatre.steps.lines import AskTheHouse, RateLines, Speak
from game.theatre.steps.notes import AnswerCompel, GiveNotes
from game.theatre.steps.wings import Wings
from game.theatre.world import Edit, Line, Side
from game.ui import art, svg
from tests.screens.sitter import text_faults
from tests.screens.sizes import LOOKS
from tests.screens.stage.rehearsals import asking, handed_over, moments, staged
from tests.screens.stage.sitter import StageSitter

LONG_HINT = 90
NAMES = ["Wilhelmina", "Bartholomew", "Marmaduke", "Maximilian", "Gwendolyn", "Humphrey"]


def words(length):
    return ("Whom mortal mummers wound, we mourn somewhat. " * 12)[: length - 1] + "."


def wordy_game(seed):
    game = staged(6, seed)
    play = game.content

    def role(number, old):
        name = f"{NAMES[number % 6]} {'XYZ'[number // 6 % 3]} of Northumberland"[:MAX_NAME]
        return replace(old, name=name.strip(), about=words(140))

    def act(old):
        slots = [[replace(t, why=words(240), text=words(240)) for t in s] for s in old.slots]
        return replace(old, title=words(48), place=words(24), slots=tuple(map(tuple, slots)))

    roles = [role(number, old) for number, old in enumerate(play.cast + play.newcomers)]
    play = replace(
        play,
        title=words(48),
        synopsis=words(480),
        cast=tuple(roles[:12]),
        newcomers=tuple(roles[12:]),
        acts=tuple(map(act, play.acts)),
        details=tuple((where, words(140)) for where, _ in play.details),
    )
    seats = tuple(replace(seat, name="Mammowammo") for seat in game.setup.seats)
    return type(game)(replace(game.setup, seats=seats), play)


def overloaded(match):
    """Seat 1 is onstage as an Ingenue with a bursting sheet, among five Actors who have rolled."""
    match = handed_over(match)
    world = match.state.world
    me, edit = world.actors[1].role, Edit(words=words(MAX_EDIT))
    plots = (Aspect("invented", who, words(MAX_NAME)) for who in world.roles if who != me)
    sheet = (*map(Aspect, PARTS), *plots)
    world.roles[me] = replace(world.roles[me], aspects=sheet)
    world.change_actor(1, type="ingenue", brought=sheet[4:10])
    world.onstage, world.points[1] = tuple(world.living), 12
    world.sides = tuple(
        Side(seat, edit, "major", "pathos", seat > 2, pool=8, dice=(2,) * 8)
        for seat in world.actors
    )
    world.lines = tuple(Line(s, a.role, words(MAX_LINE)) for s, a in world.actors.items())
    return match, sheet


@cache
def rehearsal():
    """A finished match, and copies that ask a person each kind of question."""
    match, stops = Match.begin(wordy_game(1)), {}
    for table in moments(match):
        step, seat = type(match.state.stack[-1]), table.window.seats[0]
        if step not in stops:
            stops[step] = handed_over(match, seat)
        if step is Speak:
            table.act(seat, Say(words(MAX_LINE)))
    calm = stops[Wings]
    busy, sheet = overloaded(calm)
    asked = [
        *(asking(step, 1, match=calm) for step in (Recast(1), ChooseEdit(1))),
        *(asking(step, 0, match=busy) for step in (SizeEdit(1), RuleOnEdit(), GiveNotes())),
        asking(RateLines((1, 2, 3, 4, 5)), 0, match=busy),
        asking(RateLines((1, 2, 3)), 0, match=busy),
    ]
    steps = BringAspects(1), GatherDice(1), Contest((1,)), MayReroll(), AskTheHouse(1)
    asked += [asking(step, 1, match=busy) for step in (*steps, AnswerCompel(1, 0, sheet[-1]))]
    for onstage in (True, False):
        villain = asking(Wings(), 1, match=calm)
        world = villain.state.world
        world.change_actor(1, type="villain")
        world.points[1] = 5
        world.onstage = tuple(w for w in world.living if onstage or w != world.actors[1].role)
        asked.append(villain)
    known = {type(each.state.stack[-1]) for each in asked}
    return match, asked + [stop for step, stop in stops.items() if step not in known]


@pytest.fixture(params=LOOKS, ids=str)
def sitter(request, monkeypatch):
    # Pictures would take most of the time, and have no say in where the text goes.
    monkeypatch.setattr(art, "cached", type(art.cached)())
    monkeypatch.setattr(svg, "_load", lambda _, size: art.blank([min(n, 300) for n in size]))
    with StageSitter(*request.param) as seated:
        faults = set()
        seated.on_frame = lambda: faults.update(text_faults(seated.window.canvas))
        yield seated
        assert not faults


def explore(sitter, seen):
    """Points at the wordiest hint, and opens each page that this one leads to, once."""
    live = sitter.screen
    if "field" in sitter.targets:
        sitter.type(f"Bartholomew X of Northum murders me. {words(MAX_LINE)}")
    targets = list(sitter.targets.values())
    wordiest = max(targets, key=lambda target: len(target.barred or target.hint))
    if len(wordiest.barred or wordiest.hint) > LONG_HINT:
        live.focus.id = wordiest.id
        sitter.frame()
    for target in targets:
        if target.live and getattr(target.press, "func", None) == live._go:
            (leaf,) = target.press.args
            if (code := getattr(leaf, "func", leaf).__code__) not in seen:
                seen.add(code)
                target.press()
                sitter.frame()
                explore(sitter, seen)
                live._back()


def test_every_page_beat_and_sheet(sitter):
    finished, stops = rehearsal()
    assert {type(match.state.stack[-1]) for match in stops} == PAGES.keys()
    seen = set()
    for match in stops:
        mine = handed_over(match, *match.game.setup.people)
        sitter.client.over_title(LiveMatch(sitter.client, mine, keep=False))
        sitter.frame()
        assert sitter.screen.view
        explore(sitter, seen)

    sitter.client.over_title(replay := Watching(sitter.client, finished, sitter.screen.path))
    longest = {}
    while replay.show.skip_beat() or replay.show.beat:
        beat = replay.show.beat
        if (size := len(beat.caption.text) // 60 + len(beat.before.sides)) > longest.get(
            replay.moment, -1
        ):
            longest[replay.moment], beat.elapsed = size, 0.58 * beat.caption.seconds
            sitter.frame(0)
    assert {"stage-rolled", "stage-said", "casting-bid-made"} <= longest.keys()
    sitter.key(pygame.K_o)
    assert sitter.sees("As written")
    sitter.client.over_title(CurtainCall(replay))
    sitter.frame(5)
    sitter.click("seat:1", pygame.BUTTON_RIGHT)
    assert sitter.sees("Secret ambition")
    sitter.client.over_title()
    sitter.frame()
    for name in ("guide:plays-the-thing", "plays-the-thing"):
        sitter.press(name)
        sitter.key(pygame.K_ESCAPE)
