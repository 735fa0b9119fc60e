"""The puppets on the stage: where they stand, how they look, and what they do."""

import math
from functools import partial

from pygame import FRect

from game.core.text import shortened
from game.screens.stage import dossiers, playhouse, puppets, words
from game.screens.stage.puppets import Face
from game.screens.stage.scene import Scene
from game.screens.toys import portrait, toy
from game.theatre.events import stage
from game.theatre.kinds import KINDS
from game.theatre.world import PLAYWRIGHT, World
from game.ui import art, theme
from game.ui.geometry import around, cut_left, hop, inset, overshoot, smooth

_WINGS, _ELBOW_ROOM, _CROWD = 130, 270, 6
_TENDER = ("woo", "wed")


def height(box: FRect) -> float:
    return min(440, box.h * 0.47)


def _spacing(box: FRect, count: int) -> float:
    return min(_ELBOW_ROOM, (box.w - 2 * _WINGS) / max(1, count))


def marks(box: FRect, world: World) -> dict[str, float]:
    """How far across each character stands."""
    count, step = len(world.onstage), _spacing(box, len(world.onstage))
    return {who: box.centerx + (n - (count - 1) / 2) * step for n, who in enumerate(world.onstage)}


def _places(scene: Scene) -> dict[str, float]:
    """Those who enter and leave are on their way from and to the nearer wing."""
    box, beat = scene.layout.stage, scene.show.beat
    now = marks(box, scene.world)
    if beat is None or beat.before.onstage == scene.world.onstage:
        return now
    then = marks(box, beat.before)
    if isinstance(beat.event, stage.Died | stage.CurtainFell):
        return then
    share, places = smooth(scene.moved(min(0.55, beat.caption.seconds))), {}
    for who, x in (then | now).items():
        wing = box.left - 100 if x < box.centerx else box.right + 100
        start = then.get(who, wing)
        places[who] = start + (now.get(who, wing) - start) * share
    return places


def speaker(scene: Scene) -> str:
    event = scene.show.event
    if isinstance(event, stage.Said):
        return event.line.role
    return event.role if isinstance(event, stage.Spurred | stage.Struck) else scene.page.speaker


def _face(scene: Scene, who: str) -> Face:
    world, event, beat = scene.world, scene.show.event, scene.world.beat
    resting = puppets.resting_face(world, who)
    if isinstance(event, stage.Said) and event.line.role == who:
        return "speaking" if scene.ui.wave(3) > 0.4 and scene.show.progress < 0.8 else resting
    if resting in ("dead", "mad") or not (beat and world.in_beat and who in beat.principals):
        return resting
    if beat.kind in _TENDER and not beat.foiled:
        return "smitten" if who == beat.who or world.has("love", who, beat.who) else resting
    stance = KINDS[beat.kind].stance
    if stance == "none":
        return "sad" if KINDS[beat.kind].whom == "dead" else resting
    if (stance == "help") != beat.foiled:
        return "glad"
    return "sad" if who == beat.subject else "angry"


def _deed(scene: Scene) -> tuple[str, str, str] | None:
    """Who is doing what to whom."""
    match scene.show.event:
        case stage.BeatPlayed(_, beat):
            return beat.who, beat.kind, beat.who if beat.foiled else beat.subject
        case stage.Struck(role, victim, poison):
            return role, "poison" if poison else "wound", victim
        case stage.Spurred(role, other, _, aspect) if aspect:
            return role, aspect.kind, other or role
        case stage.Rumoured(_, hearer):
            return hearer, "rumour", hearer
    return None


def _draw_puppets(scene: Scene, places: dict[str, float]) -> None:
    canvas, world, box, beat = scene.canvas, scene.world, scene.layout.stage, scene.show.beat
    tall, floor, deed, talking = height(box), playhouse.floor(box), _deed(scene), speaker(scene)
    pair = world.beat.principals if world.beat and world.in_beat else ()
    if talking in places:
        playhouse.draw_spotlight(canvas, box, places[talking])
    for who in sorted(places, key=lambda who: who in pair):
        x, lean = places[who], 0.0
        partner = next((places[o] for o in pair if who in pair and o != who and o in places), None)
        flipped = x > (box.centerx + 1 if partner is None else partner)
        bob = 0 if scene.show.stopped or scene.still else 3 * math.sin(scene.ui.time * 2.2 + x / 90)
        if beat and isinstance(beat.event, stage.Died) and beat.event.role == who:
            lean, bob = (-82 if flipped else 82) * scene.moved(0.6) ** 2, -24 * scene.moved(0.6)
        elif deed and who == deed[0]:
            lunge = math.sin(math.pi * scene.moved(0.7))
            lean, bob = round((12 if flipped else -12) * lunge), -22 * lunge
        elif who == talking and beat and not scene.still:
            bob = -9 * abs(math.sin(beat.elapsed * 7))
        puppet = puppets.dress(world, world.roles[who])
        puppets.stand(canvas, puppet, _face(scene, who), (x, floor + bob), tall, flipped, lean)


def draw_players(scene: Scene) -> None:
    canvas, box = scene.canvas, scene.layout.stage
    places, tall, floor, deed = _places(scene), height(box), playhouse.floor(box), _deed(scene)
    with canvas.clipped(canvas.rect(box)):
        _draw_puppets(scene, places)
    if deed and deed[0] in places:
        start, end = places[deed[0]], places.get(deed[2], places[deed[0]])
        aside = 84 if end < start or (start == end and end < box.centerx) else -84
        y = floor - tall * 0.55
        at = hop((start, y), (end + aside, y), scene.moved(0.7), 90)
        canvas.picture(f"emblems/{deed[1]}", around(at, 120), zoom=overshoot(scene.moved(0.4)))


def draw_tags(scene: Scene) -> None:
    """Each puppet's name, who plays it, and the worst that ails it. A crowd takes two rows."""
    canvas, world, box = scene.canvas, scene.world, scene.layout.stage
    places, step = marks(box, world), _spacing(box, len(world.onstage))
    if isinstance(scene.show.event, stage.Died | stage.Entered | stage.Left):
        return
    crowd = len(places) > _CROWD
    width = min(250, step * (2 if crowd else 1) - 10)
    for number, (who, x) in enumerate(places.items()):
        seat, tall = world.seat_of(who), height(box)
        tag = around((x, box.bottom - 27 - 46 * (crowd and number % 2)), width, 42)
        body = FRect(x - min(step, 170) / 2, tag.bottom - tall, min(step, 170), tall)
        about = partial(dossiers.of_role, scene.show, who)
        focused = scene.ui.focus.add(scene.target(f"role:{who}", body, about))
        character = scene.show.seats[seat].character
        fill = art.blend(toy(character).colour, theme.PAPER, 0.6) if seat else theme.PAPER
        canvas.panel(tag, theme.WHITE if focused else fill, radius=12, line=3 + 2 * focused, drop=3)
        inside = inset(tag, 6, 2)
        if seat != PLAYWRIGHT:
            face, inside = cut_left(inside, 36, 2)
            portrait(canvas, character, around(face.center, 44))
        name = shortened(words.name(world, who), int(inside.w / 11))
        canvas.text(name, inside, theme.BILLING.sized(28), "centre")
        if not crowd and (ills := words.states(world, who)[:1]) and ills[0] in words.PLIGHTS:
            ribbon = around((x, tag.y - 17), 136, 30)
            canvas.panel(ribbon, theme.DARK_RED, radius=10, line=2, drop=0)
            canvas.text(ills[0], ribbon, theme.LABEL.coloured(theme.WHITE), "centre")
