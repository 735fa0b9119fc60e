"""Paper puppets, dressed for their Parts and marked by what has happened to them."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from typing import Literal, NamedTuple
from zlib import crc32

import pygame
from pygame import FRect, Surface

from game.theatre.facts import Facts
from game.theatre.script import Role
from game.theatre.world import World
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.chores import Chore
from game.ui.geometry import Point

Face = Literal["calm", "speaking", "glad", "angry", "sad", "dead", "mad", "smitten"]

WIDTH, HEIGHT, SOLES = 240, 400, 368
_HEAD = FRect(37, 22, 170, 170)
_GARMENTS = (
    *(theme.VIOLET, theme.GREEN, theme.SKY, "#b92f45"),
    *(theme.TEAL, theme.ORANGE, "#4056b8", theme.PINK),
)
_SKINS = ("#f6c49a", "#e8b07e", "#d99a66", "#b0744a")
_HAIR = ("#6e4229", theme.YELLOW, theme.ORANGE, "#4a3550", "#a8442e")
_BACKS = ("hero", "magician", "exile")
_COSTUMES = ("magician", "fool", "knight", "maiden", "exile", "ruler", "hero", "invented")
_HATS = ("fool", "magician", "maiden")
_MARKS = {
    "poisoned": "poisoned",
    "wounded": "wounded",
    "disguised": "disguised",
    "captive": "captive",
    "married": "wed",
}


class Puppet(NamedTuple):
    """The layers that go under the face and over it, and the colours that they take."""

    under: tuple[str, ...]
    over: tuple[str, ...]
    garment: str
    skin: str
    hair: str


def dress(world: World, role: Role) -> Puppet:
    return _dress(role, world.facts, (*world.roles, role.id).index(role.id))


@lru_cache(maxsize=256)
def _dress(role: Role, facts: Facts, number: int) -> Puppet:
    """`number` is its place in the cast, which gives neighbours different colours."""

    def has(state: str) -> bool:
        return f"{state} {role.id}" in facts

    who, parts = role.id, {str(part.kind) for part in role.parts}
    crowned = has("crowned")
    parts |= {"ruler"} if crowned else set()
    parts |= {"exile"} if has("exiled") else set()
    head = "ass" if "fool" in parts and has("enchanted") else role.look
    under = (
        *(f"part-{part}-back" for part in _BACKS if part in parts),
        "body-woman" if "woman" in role.look else "body-man",
        *(f"part-{part}" for part in _COSTUMES if part in parts),
        f"head-{head}",
    )
    over = (
        *(f"part-{part}-hat" for part in _HATS if part in parts),
        *["part-ruler-hat"] * crowned,
        *(f"state-{mark}" for state, mark in _MARKS.items() if has(state)),
    )
    lot = crc32(who.encode())
    hair = (
        theme.GREEN
        if role.look == "sprite"
        else _HAIR[(number + number // len(_HAIR)) % len(_HAIR)]
    )
    return Puppet(under, over, _GARMENTS[number % len(_GARMENTS)], _SKINS[lot % len(_SKINS)], hair)


def resting_face(world: World, who: str) -> Face:
    if world.has("dead", who):
        return "dead"
    if world.has("mad", who):
        return "mad"
    if any(world.has(state, who) for state in ("doomed", "wounded", "poisoned", "captive")):
        return "sad"
    return "smitten" if world.has("enchanted", who) else "calm"


def _layers(puppet: Puppet, names: tuple[str, ...], size: art.Size) -> Surface:
    def make() -> Surface:
        swaps = {
            "#ff00ff": puppet.garment,
            "#cc00cc": art.blend(puppet.garment, "#4a1f55", 0.25),
            "#00ffff": puppet.skin,
            "#00ff00": puppet.hair,
        }
        layers = [art.recoloured(f"puppets/{name}", size, swaps) for name in names]
        surface = art.blank(size)
        surface.fblits([(layer, (0, 0)) for layer in layers])
        return surface

    return art.cached(("layers", names, puppet[2:], size), make)


def _backed(puppet: Puppet, size: art.Size) -> Surface:
    """What is under the face, on the paper that the whole puppet was cut from."""

    def make() -> Surface:
        under, surface = _layers(puppet, puppet.under, size), art.blank(size)
        shape = under.copy()
        shape.blit(_layers(puppet, puppet.over, size))
        shape.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
        shape.fill(theme.PAPER, special_flags=pygame.BLEND_RGB_MULT)
        reach, turns = size[1] / 100, [step * math.tau / 8 for step in range(8)]
        surface.fblits(
            [(shape, (round(reach * math.cos(t)), round(reach * math.sin(t)))) for t in turns]
        )
        surface.blit(under)
        return surface

    return art.cached(("backed", puppet, size), make)


def _size(height: int) -> art.Size:
    return round(height * WIDTH / HEIGHT), height


def prepare(puppet: Puppet, faces: Iterable[Face], height: int) -> Iterator[Chore]:
    for names in (puppet.under, puppet.over, *((f"face-{face}",) for face in faces)):
        yield partial(_layers, puppet, names, _size(height))
    yield partial(_backed, puppet, _size(height))


def figure(puppet: Puppet, face: Face, height: int, flipped: bool = False) -> Surface:
    size = _size(height)

    def make() -> Surface:
        surface = _backed(puppet, size).copy()
        surface.blit(_layers(puppet, (f"face-{face}",), size))
        surface.blit(_layers(puppet, puppet.over, size))
        return pygame.transform.flip(surface, True, False) if flipped else surface

    return art.cached(("figure", puppet, face, size, flipped), make)


def stand(
    canvas: Canvas,
    puppet: Puppet,
    face: Face,
    feet: Point,
    height: float,
    flipped: bool = False,
    lean: float = 0,
) -> None:
    """It leans about its feet, anticlockwise in degrees."""
    rise, turn = height * (SOLES / HEIGHT - 0.5), math.radians(lean)
    centre = feet[0] - rise * math.sin(turn), feet[1] - rise * math.cos(turn)
    sprite = figure(puppet, face, canvas.px(height), flipped)
    canvas.sprite(pygame.transform.rotate(sprite, lean) if lean else sprite, centre)


def cameo(canvas: Canvas, world: World, role: Role, box: FRect) -> None:
    """The head alone, in a ring of the puppet's own colour."""
    puppet, face = dress(world, role), resting_face(world, role.id)
    side = 2 * canvas.px(min(box.size) / 2)

    def make() -> Surface:
        # One size serves every cameo, since dressing a puppet afresh is slow.
        whole = figure(puppet, face, canvas.px(HEIGHT * 0.6))
        scale = whole.height / HEIGHT
        head = whole.subsurface([length * scale for length in _HEAD])
        ground = art.blend(puppet.garment, theme.WHITE, 0.6)
        surface, disc = art.blank((side, side)), art.ring(side, theme.WHITE, 1, theme.WHITE)
        surface.fill(ground)
        surface.blit(pygame.transform.smoothscale(head, (side, side)))
        surface.blit(disc, special_flags=pygame.BLEND_RGBA_MIN)
        surface.blit(art.ring(side, theme.INK, max(1.5, side * 0.04)))
        return art.drained(surface) if face == "dead" else surface

    canvas.sprite(art.cached(("cameo", puppet, face, side), make), box.center)
