"""What can be pointed at, and which of those things has the focus.

Screens list their targets afresh as they draw each frame; intents act on the latest list.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.ui.geometry import Point
from game.ui.intents import Intent

_DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


@dataclass(slots=True)
class Target:
    """`barred` says why it cannot be pressed. The highest `rank` takes a focus that is lost."""

    id: str
    box: FRect
    press: Callable[[], object] | None = None
    barred: str = ""
    hint: str = ""
    inspect: Callable[[], object] | None = None
    handle: Callable[[Intent], bool] | None = None
    rank: int = 1
    round: bool = False
    typing: bool = False
    blank: bool = False
    """A field with nothing in it yet."""

    @property
    def live(self) -> bool:
        return not self.barred and (self.press is not None or self.handle is not None)


class Focus:
    def __init__(self) -> None:
        self.targets: dict[str, Target] = {}
        self.id = ""

    @property
    def target(self) -> Target | None:
        return self.targets.get(self.id)

    def begin(self) -> None:
        self.targets = {}

    def add(self, target: Target) -> bool:
        """True if it has the focus."""
        self.targets[target.id] = target
        return target.id == self.id

    def cover(self, box: FRect) -> None:
        """Forget the targets that a sheet is about to hide."""
        self.targets = {k: t for k, t in self.targets.items() if not box.colliderect(t.box)}

    def settle(self) -> bool:
        """Give a lost focus to the likeliest choice. True if it has just found one."""
        if self.target:
            return False
        live = (t for t in self.targets.values() if t.live and t.rank > 0)
        best = max(live, key=lambda target: target.rank, default=None)
        self.id = best.id if best else ""
        return best is not None

    def at(self, point: Point, inspecting: bool = False) -> Target | None:
        """The topmost target there, preferring one that can be pressed unless `inspecting`."""
        under = [t for t in reversed(self.targets.values()) if t.box.collidepoint(point)]
        return min(under, key=lambda target: not (inspecting or target.live), default=None)

    def flanked(self, box: FRect) -> bool:
        """Whether something that can be pressed stands to the left or right of the box."""
        return any(
            target.live and target.box.top < box.centery < target.box.bottom
            for target in self.targets.values()
            if not target.box.colliderect(box)
        )

    def cycle(self, step: int) -> None:
        """Tab visits what can be pressed; the arrows also reach what can only be inspected."""
        ids = [target.id for target in self.targets.values() if target.live]
        if ids:
            index = ids.index(self.id) + step if self.id in ids else min(step, 0)
            self.id = ids[index % len(ids)]

    def move(self, direction: str) -> None:
        current = self.target
        if current is None:
            self.id = next(iter(self.targets), "")
            return
        dx, dy = _DIRECTIONS[direction]

        def cost(target: Target) -> float:
            a, b = current.box, target.box
            ahead = (b.centerx - a.centerx) * dx + (b.centery - a.centery) * dy
            gap_x = max(0.0, b.left - a.right, a.left - b.right)
            gap_y = max(0.0, b.top - a.bottom, a.top - b.bottom)
            along, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
            drift = abs(b.centery - a.centery if dx else b.centerx - a.centerx)
            if ahead <= 1 or (not along and drift > 2 * ahead):
                return math.inf
            distance = along + 2.5 * aside + 0.2 * (ahead + drift)
            # Someone moving among the choices most likely wants another choice.
            return distance / 4 if current.live and target.live and target.rank else distance

        nearest = min(self.targets.values(), key=cost)
        if cost(nearest) < math.inf:
            self.id = nearest.id
        elif dx:
            # A row of like things wraps round.
            size, y = current.box.size, current.box.centery
            row = [
                t
                for t in self.targets.values()
                if t.box.size == size and t.box.top < y < t.box.bottom
            ]
            self.id = min(row, key=lambda target: dx * target.box.x, default=current).id
